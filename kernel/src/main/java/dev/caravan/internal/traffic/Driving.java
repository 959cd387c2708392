package dev.caravan.internal.traffic;

import static dev.caravan.internal.loops.Columns.MASK;
import static dev.caravan.internal.loops.Columns.SHIFT;
import static dev.caravan.internal.loops.DriverLoops.CHOICE;
import static dev.caravan.internal.loops.DriverLoops.FACTOR;
import static dev.caravan.internal.loops.DriverLoops.SPEED;

import dev.caravan.internal.frame.BlockTask;
import dev.caravan.internal.frame.Crowd;
import dev.caravan.internal.frame.Worker;
import dev.caravan.internal.loops.Bits;
import dev.caravan.internal.loops.DriverLoops;
import dev.caravan.internal.loops.LoopChoice;
import dev.caravan.internal.motion.EventBuffer;
import dev.caravan.internal.motion.Follower;
import dev.caravan.internal.store.Block;
import dev.caravan.internal.store.Speeds;
import java.util.Arrays;

/**
 * Chooses every driver's speed for a frame. The loops do it from the leader alone, and those with more in sight take a
 * {@link Lookahead}. Whoever reaches a light or its stop is then taken exactly there, and stands for the frame.
 */
final class Driving {
    /** Where a driver who arrives keeps the speed that it chose. Its way to its leader has been used by then. */
    private static final int ARRIVING_SPEED = DriverLoops.AHEAD;

    /** No driver has had a wider gap. */
    float widestGap;

    private final Crowd crowd;
    private final Roster roster;
    private final Order order;
    private final Network network;
    private final BlockTask choose = this::choose;

    // One for each thread.
    private Lookahead[] lookaheads = {};
    private long[][] words = {};

    /** A bit for each slot. */
    private long[] arriving = {};

    private float seconds;

    Driving(Crowd crowd, Roster roster, Order order, Network network) {
        this.crowd = crowd;
        this.roster = roster;
        this.order = order;
        this.network = network;
    }

    /** The order is up to date. */
    void drive(float frame) {
        seconds = frame;
        prepare();
        for (int number = 0; number < crowd.slots.blockCount(); number++) {
            Block block = crowd.slots.block(number);
            block.speeds.read(roster.columns[number], SPEED, block.count);
        }
        crowd.forEachBlock(choose);
        for (int word = 0; word <= crowd.size() >> 6; word++) {
            for (long bits = arriving[word]; bits != 0; bits &= bits - 1) {
                arrive(Bits.lowest(word, bits));
            }
            arriving[word] = 0;
        }
        int[] past = roster.stopping;
        roster.stopping = roster.willStop;
        roster.willStop = past;
    }

    private void prepare() {
        if (lookaheads.length != crowd.threads()) {
            lookaheads = new Lookahead[crowd.threads()];
            words = new long[lookaheads.length][Bits.WORDS];
            for (int thread = 0; thread < lookaheads.length; thread++) {
                lookaheads[thread] = new Lookahead(roster, order, network);
            }
        }
        for (Lookahead lookahead : lookaheads) {
            lookahead.prepare();
        }
        if (arriving.length <= roster.ahead.length >> 6) {
            arriving = new long[(roster.ahead.length >> 6) + 1];
        }
    }

    private void choose(Block block, int number, Worker worker) {
        float[] s = worker.scratch;
        int first = (number << SHIFT) + 1;
        int n = block.count;
        long[] driving = roster.driving[number];
        long[] further = words[worker.thread];
        float[] columns = roster.columns[number];
        Arrays.fill(roster.willStop, first, first + n, 0);
        if (!Bits.any(driving)) {
            return;
        }
        boolean factored = block.speeds.readFactors(s, FACTOR, n);
        DriverLoops.choose(LoopChoice.loops(), columns, n, seconds, widestGap, s, further);
        for (int i = 0; factored && i < n; i++) {
            if (s[FACTOR + i] == 0) {
                s[CHOICE + i] = columns[SPEED + i];
                roster.willStop[first + i] = roster.stopping[first + i];
                Bits.put(further, i, false);
            }
        }
        Lookahead lookahead = lookaheads[worker.thread];
        int drivers = 0;
        for (int word = 0; word < Bits.WORDS; word++) {
            drivers += Long.bitCount(driving[word]);
            for (long bits = further[word] & driving[word]; bits != 0; bits &= bits - 1) {
                int i = Bits.lowest(word, bits);
                double time = (double) seconds * s[FACTOR + i];
                float speed = lookahead.choose(first + i, driver(first + i), s[CHOICE + i], time, widestGap);
                if (lookahead.arrives(speed, time)) {
                    Bits.set(arriving, first + i - 1);
                    columns[ARRIVING_SPEED + i] = speed;
                    speed = 0;
                }
                s[CHOICE + i] = speed;
            }
        }
        setSpeeds(block.speeds, s, driving, drivers == n ? n : 0);
    }

    /** @param all the followers in the block if each of them drives, or else 0 */
    private static void setSpeeds(Speeds speeds, float[] s, long[] driving, int all) {
        if (all > 0) {
            speeds.setAll(s, CHOICE, all, true);
        }
        for (int word = 0; word < Bits.WORDS; word++) {
            for (long bits = all > 0 ? 0 : driving[word]; bits != 0; bits &= bits - 1) {
                int i = Bits.lowest(word, bits);
                speeds.setSteady(i, s[CHOICE + i], speeds.factor(i));
            }
            for (long bits = driving[word] & speeds.held[word]; bits != 0; bits &= bits - 1) {
                speeds.setHeld(Bits.lowest(word, bits), true);
            }
        }
    }

    /** Looks ahead once more for where that is, as threads keep nothing. */
    private void arrive(int slot) {
        int who = slot + 1;
        Lookahead hold = lookaheads[0];
        float speed = roster.column(who, ARRIVING_SPEED);
        double factor = crowd.block(slot).speeds.factor(slot & MASK);
        hold.choose(who, driver(who), speed, seconds * factor, widestGap);
        EventBuffer events = crowd.events();
        if (events != null) {
            events.pace.set(
                    speed * factor,
                    0,
                    hold.holdWay > 0 ? Math.max(0, seconds - hold.holdWay / (speed * factor)) : seconds,
                    seconds);
        }
        Follower it = crowd.open(slot);
        Itinerary itinerary = roster.itinerary(who);
        Road road = itinerary.roads[hold.holdLeg];
        int next = itinerary.after(hold.holdLeg, roster.loops[who]);
        if (hold.holdPlace == road.length && next >= 0) {
            crowd.mover.glide(it, next, 0, hold.holdLaps + (next == 0 ? 1L : 0));
        } else {
            crowd.mover.glide(it, hold.holdLeg, hold.holdPlace, hold.holdLaps);
        }
        if (hold.atStop) {
            it.finished = true;
            it.held = true; // Only the end of a route goes on holding it.
            roster.setStop(who, null, 0, true);
        }
        crowd.close(slot);
        if (hold.atStop && events != null) {
            events.aim(crowd.slots.handleAt(slot), false, 0);
            events.add(EventBuffer.FINISHED, road.track, 0, 0);
        }
    }

    @SuppressWarnings("NullAway") // Its bit is set.
    private DriverData driver(int who) {
        return roster.drivers[who];
    }
}
