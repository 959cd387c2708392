package dev.caravan.internal.frame;

import static dev.caravan.internal.loops.Columns.MASK;

import dev.caravan.internal.loops.Bits;
import dev.caravan.internal.motion.EventBuffer;
import dev.caravan.internal.motion.Follower;
import dev.caravan.internal.motion.Mover;
import dev.caravan.internal.store.Block;
import dev.caravan.internal.store.LandmarkWatch;
import dev.caravan.internal.store.Slots;
import dev.caravan.internal.track.TrackData;

/** Ends a frame for the followers that a {@link LandmarkWatch} has as due, in the order of their slots, with their events. */
final class EventReport {
    private final Slots slots;
    private final EventBuffer events;
    private final Mover mover = new Mover();
    private final Follower follower = new Follower();

    EventReport(Slots slots, EventBuffer events) {
        this.slots = slots;
        this.events = events;
        mover.reportTo(events);
    }

    @SuppressWarnings("NullAway") // The block has just been through a watched frame.
    void report(Block block, float seconds) {
        LandmarkWatch watch = block.caches.watch;
        for (int word = 0; word < Bits.words(block.count); word++) {
            long unmoved = watch.unmoved[word];
            long bits = watch.due[word] | unmoved;
            watch.due[word] = 0;
            watch.unmoved[word] = 0;
            for (; bits != 0; bits &= bits - 1) {
                int i = Bits.lowest(word, bits) & MASK;
                double goal = block.distances[i];
                TrackData track = block.track(i);
                block.speeds.pace(i, seconds, events.pace);
                if ((unmoved & 1L << i) != 0
                        || ((goal <= 0 || goal >= track.length()) && block.speeds.velocities[i] != 0)) {
                    move(block, i, watch.from[i], (unmoved & 1L << i) != 0, seconds);
                } else {
                    boolean backward = block.speeds.velocities[i] * seconds < 0;
                    events.aim(slots.handle(block, i), backward, goal);
                    int gap = events.addLandmarks(track, watch.from[i], goal, watch.gaps[i]);
                    watch.await(i, events.landmarks(track), gap, backward, track.length());
                }
            }
        }
    }

    private void move(Block block, int i, double from, boolean unmoved, float seconds) {
        block.load(i, follower);
        follower.handle = slots.handle(block, i);
        if (unmoved) {
            mover.runFrame(follower, seconds);
        } else {
            follower.distance = from;
            mover.arrive(follower, block.distances[i], block.speeds.velocities[i] * seconds);
        }
        block.store(i, follower);
    }
}
