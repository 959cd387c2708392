package dev.caravan.internal.traffic;

import static dev.caravan.internal.loops.Columns.SHIFT;
import static dev.caravan.internal.loops.DriverLoops.CHOICE;
import static dev.caravan.internal.loops.DriverLoops.FACTOR;
import static dev.caravan.internal.loops.DriverLoops.SPEED;

import dev.caravan.internal.crowd.BlockTask;
import dev.caravan.internal.crowd.Crowd;
import dev.caravan.internal.crowd.Speeds;
import dev.caravan.internal.crowd.Steering;
import dev.caravan.internal.loops.Bits;
import dev.caravan.internal.loops.Columns;
import dev.caravan.internal.loops.DriverLoops;
import dev.caravan.internal.loops.LoopChoice;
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
        for (int block = 0; block < crowd.blockCount(); block++) {
            Steering.readSpeeds(crowd, block, roster.columns[block], SPEED);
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

    private void choose(int block, int thread, float[] s) {
        int first = (block << SHIFT) + 1;
        int n = Math.min(Columns.SIZE, crowd.size() + 1 - first);
        long[] driving = roster.driving[block];
        long[] further = words[thread];
        float[] columns = roster.columns[block];
        Arrays.fill(roster.willStop, first, first + n, 0);
        if (!Bits.any(driving)) {
            return;
        }
        boolean factored = Steering.readFactors(crowd, block, s, FACTOR);
        DriverLoops.choose(LoopChoice.loops(), columns, n, seconds, widestGap, s, further);
        for (int i = 0; factored && i < n; i++) {
            if (s[FACTOR + i] == 0) {
                s[CHOICE + i] = columns[SPEED + i];
                roster.willStop[first + i] = roster.stopping[first + i];
                Bits.put(further, i, false);
            }
        }
        Lookahead lookahead = lookaheads[thread];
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
        Steering.setSpeeds(crowd, block, s, CHOICE, driving, drivers);
    }

    /** Looks ahead once more for where that is, as threads keep nothing. */
    private void arrive(int slot) {
        int who = slot + 1;
        Lookahead hold = lookaheads[0];
        float speed = roster.column(who, ARRIVING_SPEED);
        double factor = Speeds.factor(crowd, slot);
        hold.choose(who, driver(who), speed, seconds * factor, widestGap);
        Steering.pace(
                crowd,
                speed * factor,
                hold.holdWay > 0 ? Math.max(0, seconds - hold.holdWay / (speed * factor)) : seconds,
                seconds);
        Itinerary itinerary = roster.itinerary(who);
        Road road = itinerary.roads[hold.holdLeg];
        int next = itinerary.after(hold.holdLeg, roster.loops[who]);
        if (hold.holdPlace == road.length && next >= 0) {
            Steering.glide(crowd, slot, next, 0, hold.holdLaps + (next == 0 ? 1L : 0), false);
        } else {
            Steering.glide(crowd, slot, hold.holdLeg, hold.holdPlace, hold.holdLaps, false);
        }
        if (hold.atStop) {
            Steering.finish(crowd, slot, road.track);
            roster.setStop(who, null, 0, true);
        }
    }

    @SuppressWarnings("NullAway") // Its bit is set.
    private DriverData driver(int who) {
        return roster.drivers[who];
    }
}
