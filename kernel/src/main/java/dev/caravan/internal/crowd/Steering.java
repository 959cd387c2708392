package dev.caravan.internal.crowd;

import static dev.caravan.internal.crowd.Block.MASK;
import static dev.caravan.internal.loops.Columns.SHIFT;
import static dev.caravan.internal.loops.Columns.VELOCITY;

import dev.caravan.internal.loops.Bits;
import dev.caravan.internal.loops.SpeedLoops;
import dev.caravan.internal.track.TrackData;
import java.util.Arrays;

/** All that traffic reads from a crowd's blocks, and does to its followers, beyond what a caller can. */
public final class Steering {
    private Steering() {}

    /**
     * Writes a bit for each follower of a block that may have changed its track or been put somewhere since this was last
     * asked. The first time that is everyone. Returns whether there is any.
     */
    public static boolean takeDisplaced(Crowd crowd, int number, long[] words) {
        Block block = crowd.block(number << SHIFT);
        if (block.displaced == null) {
            block.displaced = new long[Bits.WORDS];
            Arrays.fill(block.displaced, -1);
        }
        System.arraycopy(block.displaced, 0, words, 0, Bits.WORDS);
        Arrays.fill(block.displaced, 0);
        Bits.keepFirst(words, block.count);
        return Bits.any(words);
    }

    /** Writes a block's distances from an index on, and how fast each follower really goes towards its end. */
    public static void read(Crowd crowd, int number, double[] distances, float[] forward, int first) {
        Block block = crowd.block(number << SHIFT);
        System.arraycopy(block.floats, VELOCITY, forward, first, block.count);
        boolean unusual = block.distances(distances, first)
                || Bits.any(block.facingBack)
                || (block.changes != null && block.changes.anyAccelerates());
        for (int i = 0; unusual && i < block.count; i++) {
            if (block.facesBack(i)
                    || (block.has(i, State.PARKED)
                            && !block.has(i, State.MODE)
                            && block.anchors[i] == block.track(i).length())) {
                forward[first + i] = 0;
            } else if (block.accelerates(i)) {
                forward[first + i] = block.speed(i) * block.factor(i);
            }
        }
    }

    /** Writes a block's own speeds from an index on. */
    public static void readSpeeds(Crowd crowd, int number, float[] out, int at) {
        Block block = crowd.block(number << SHIFT);
        if (block.changes == null) {
            System.arraycopy(block.floats, VELOCITY, out, at, block.count);
        } else {
            block.changes.read(SpeedLoops.SPEED, out, at, block.count);
        }
    }

    /** Likewise its speed factors. Returns whether any may be other than 1. */
    public static boolean readFactors(Crowd crowd, int number, float[] out, int at) {
        Block block = crowd.block(number << SHIFT);
        if (block.changes == null) {
            Arrays.fill(out, at, at + block.count, 1);
        } else {
            block.changes.read(SpeedLoops.FACTOR, out, at, block.count);
        }
        return block.changes != null;
    }

    /** Gives steady speeds, none negative, to those of a block whose bits are set, and who face forward. */
    public static void setSpeeds(Crowd crowd, int number, float[] speeds, int from, long[] words, int count) {
        Block block = crowd.block(number << SHIFT);
        if (count == block.count && block.changes == null) {
            System.arraycopy(speeds, from, block.floats, VELOCITY, count);
            return;
        }
        for (int word = 0; word < Bits.WORDS; word++) {
            for (long bits = words[word]; bits != 0; bits &= bits - 1) {
                int i = Bits.lowest(word, bits);
                block.setSpeed(i, speeds[from + i], block.factor(i));
            }
        }
    }

    public static boolean facesBack(Crowd crowd, int slot) {
        return crowd.block(slot).facesBack(slot & MASK);
    }

    /** Ends any acceleration, and sets the speed and the facing. */
    public static void setCourse(Crowd crowd, int slot, float speed, boolean facesBack) {
        Follower it = crowd.open(slot);
        it.speed = speed;
        it.acceleration = 0;
        it.facesBack = facesBack;
        crowd.close(slot);
    }

    /** Stands a follower on another's route or track, in its end mode and facing its way, with no event. */
    public static void putBehind(Crowd crowd, int slot, int leader, double behind) {
        Block ahead = crowd.block(leader);
        int j = leader & MASK;
        double place = Places.routeDistance(crowd, leader) - behind;
        Follower it = crowd.open(slot);
        it.setPath(ahead.track(j), ahead.route(j));
        it.mode = ahead.state(j) & State.MODE;
        it.speed = 0;
        it.acceleration = 0;
        it.facesBack = ahead.facesBack(j);
        if (behind == 0) {
            it.setLeg(ahead.leg(j));
            it.place(ahead.distance(j));
        } else {
            it.placeOnRoute(place);
        }
        crowd.close(slot);
    }

    /** Events from here on are of a steady speed that ends some seconds before the end of a frame. */
    public static void pace(Crowd crowd, double speed, double secondsAfter, float seconds) {
        crowd.worker.travel.pace(speed, 0, secondsAfter, Math.abs(seconds));
    }

    /** Events from here on are at the pace of a follower that accelerates. Returns false if it does not. */
    public static boolean paceOf(Crowd crowd, int slot, float seconds) {
        EventBuffer events = crowd.worker.travel.events();
        boolean accelerates = crowd.block(slot).accelerates(slot & MASK);
        if (accelerates && events != null) {
            events.passing.pace(crowd.block(slot), slot & MASK, seconds);
        }
        return accelerates;
    }

    /** Whether more events can be held. */
    public static boolean isRecording(Crowd crowd) {
        EventBuffer events = crowd.worker.travel.events();
        return events != null && !events.isFull();
    }

    public static long eventCount(Crowd crowd) {
        EventBuffer events = crowd.worker.travel.events();
        return events == null ? 0 : events.total();
    }

    /** Takes a follower exactly to a place, so many laps on, and faces it. It reports landmarks and laps. */
    public static void glide(Crowd crowd, int slot, int leg, double distance, long laps, boolean facesBack) {
        Travel travel = crowd.worker.travel;
        Block block = crowd.change(slot);
        travel.glide(block, slot & MASK, leg, distance, laps);
        travel.it.facesBack = facesBack;
        travel.it.alignStep();
        travel.end(block, slot & MASK);
    }

    /** A follower that has been brought to a stop on a track has finished there. */
    public static void finish(Crowd crowd, int slot, TrackData track) {
        Follower it = crowd.open(slot);
        it.resting = true;
        it.finished = true; // It stays so only on the end of a route.
        crowd.close(slot);
        EventBuffer events = crowd.worker.travel.events();
        if (events != null) {
            events.passing.aim(track, false, 0);
            events.add(EventBuffer.FINISHED, crowd.block(slot).ids[slot & MASK], 0, 0);
        }
    }
}
