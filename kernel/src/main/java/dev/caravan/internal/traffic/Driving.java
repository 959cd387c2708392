package dev.caravan.internal.traffic;

import static dev.caravan.internal.loops.Columns.MASK;
import static dev.caravan.internal.loops.Columns.SHIFT;
import static dev.caravan.internal.loops.DriverLoops.CHOICE;
import static dev.caravan.internal.loops.DriverLoops.FACTOR;
import static dev.caravan.internal.loops.DriverLoops.GAP;
import static dev.caravan.internal.loops.DriverLoops.HEADWAY;
import static dev.caravan.internal.loops.DriverLoops.SPEED;
import static dev.caravan.internal.loops.DriverLoops.WISH;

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
 * Chooses every driver's speed for a frame. The loops do it from the leader on the same road, and those with more in sight
 * take a {@link Lookahead}. Nobody's speed changes until all have chosen. Whoever reaches a light or its stop is then
 * taken exactly there, and stands for the frame.
 */
final class Driving {
    /** With fewer than one driver in this many followers, only the roads that the drivers look at are put in order. */
    private static final int FEW = 16;

    /** About how many roads stay in a core's cache. */
    private static final int CACHED_ROADS = 4096;

    private final Crowd crowd;
    private final Roster roster;
    private final Order order;
    private final Roads roads;
    private final Spacing spacing;
    private final Belts belts;
    private final Junctions junctions;
    private final BlockTask choose = this::choose;

    /** A chooser for each thread. */
    private Chooser[] choosers = {};

    // A bit for each slot: its speed depends on its leader's move; and it may arrive at what holds it.
    private long[] onBelt = {};
    private long[] arriving = {};

    private float seconds;

    Driving(Crowd crowd, Roster roster, Order order, Roads roads, Junctions junctions) {
        this.crowd = crowd;
        this.junctions = junctions;
        this.roster = roster;
        this.order = order;
        this.roads = roads;
        spacing = new Spacing(crowd, roster, order);
        belts = new Belts(roster);
    }

    void drive(float frame) {
        seconds = frame;
        order.update();
        prepare();
        if (roster.driverCount < crowd.size() / FEW) {
            chooseFew();
        } else {
            spacing.measureAll(frame);
            crowd.forEachBlock(choose);
        }
        for (int word = 0; word < Bits.words(crowd.size()); onBelt[word++] = 0) {
            for (long bits = onBelt[word]; bits != 0; bits &= bits - 1) {
                chooseOnBelt(Bits.lowest(word, bits));
            }
        }
        if (roster.claimantCount > 0) {
            junctions.lowerChoices(frame);
        }
        belts.settle(frame);
        for (int word = 0; word < Bits.words(crowd.size()); arriving[word++] = 0) {
            for (long bits = arriving[word]; bits != 0; bits &= bits - 1) {
                arrive(Bits.lowest(word, bits));
            }
        }
        setSpeeds();
        int[] past = roster.stopping;
        roster.stopping = roster.willStop;
        roster.willStop = past;
    }

    private void prepare() {
        if (choosers.length != crowd.threads()) {
            choosers = new Chooser[crowd.threads()];
            for (int thread = 0; thread < choosers.length; thread++) {
                choosers[thread] = new Chooser(new Lookahead(roster, order, roads));
            }
        }
        if (arriving.length < roster.ahead.length / 64) {
            arriving = new long[roster.ahead.length / 64];
            onBelt = new long[arriving.length];
        }
    }

    private void chooseFew() {
        for (int number = 0; number < crowd.slots.blockCount(); number++) {
            for (int word = 0; word < Bits.WORDS; word++) {
                for (long bits = roster.driving[number][word]; bits != 0; bits &= bits - 1) {
                    spacing.measureOne((number << SHIFT) + Bits.lowest(word, bits), seconds);
                }
            }
            choose(crowd.slots.block(number), number, crowd.worker);
        }
    }

    private void choose(Block block, int number, Worker worker) {
        long[] driving = roster.driving[number];
        if (!Bits.any(driving)) {
            return;
        }
        float[] s = worker.scratch;
        float[] columns = roster.columns[number];
        Chooser chooser = choosers[worker.thread];
        long[] further = chooser.further;
        int first = number << SHIFT;
        int n = block.count;
        Arrays.fill(roster.willStop, first, first + n, 0);
        block.speeds.read(s, SPEED, n);
        boolean factored = block.speeds.readFactors(s, FACTOR, n);
        DriverLoops.choose(LoopChoice.loops(), columns, n, seconds, roster.extremes.longestBody, s, further);
        for (int i = factored || roster.extremes.shortestHeadway < seconds ? 0 : n; i < n; i++) {
            if (s[FACTOR + i] == 0) {
                columns[CHOICE + i] = s[SPEED + i];
                roster.willStop[first + i] = roster.stopping[first + i];
                Bits.put(further, i, false);
            } else if (Bits.get(driving, i)
                    && columns[GAP + i] >= 0
                    && columns[HEADWAY + i] < (double) seconds * s[FACTOR + i]
                    && (Bits.get(further, i) || columns[CHOICE + i] < columns[WISH + i])) {
                Bits.set(onBelt, first + i);
                Bits.put(further, i, false);
            }
        }
        if (roads.numbers() > CACHED_ROADS) {
            chooser.fetched += fetchRoads(first, further, driving);
        }
        for (int word = 0; word < Bits.WORDS; word++) {
            for (long bits = further[word] & driving[word]; bits != 0; bits &= bits - 1) {
                int slot = first + Bits.lowest(word, bits);
                float choice = columns[CHOICE + (slot & MASK)];
                if (choice > 0 || roster.stopTracks[slot] != null) {
                    begin(slot, choice, chooser.lookahead, chooser.caution);
                    lookAhead(slot, chooser.lookahead, chooser.caution);
                }
            }
        }
    }

    /** Reads the roads that a block's drivers will look at, with no branch between, so that they come from memory together. */
    private int fetchRoads(int first, long[] further, long[] driving) {
        int any = 0;
        for (int word = 0; word < Bits.WORDS; word++) {
            for (long bits = further[word] & driving[word]; bits != 0; bits &= bits - 1) {
                int slot = first + Bits.lowest(word, bits);
                Road road = roster.road(slot);
                Road next = roads.get(Math.max(0, roster.outlooks[Roster.OUTLOOK * slot + 1]));
                Road later = roads.get(Math.max(0, roster.outlooks[Roster.OUTLOOK * slot + 2]));
                any += road.lights
                        + next.lights
                        + later.lights
                        + lastRear(road.exits, road.exitCount)
                        + lastRear(later.feeders, later.feederCount);
            }
        }
        return any;
    }

    private static int lastRear(Road[] some, int count) {
        return count == 0 ? 0 : some[0].rear + some[count - 1].rear;
    }

    private void chooseOnBelt(int slot) {
        Lookahead lookahead = choosers[0].lookahead;
        float behindLeader = roster.column(slot, CHOICE);
        begin(slot, roster.column(slot, WISH), lookahead, belts);
        belts.add(slot);
        int leader = roster.ahead[slot];
        if (behindLeader < belts.speed && leader != Roster.NOBODY) {
            belts.note(leader, roster.place(leader) - roster.length(leader) - roster.place(slot), behindLeader);
        }
        lookAhead(slot, lookahead, belts);
    }

    @SuppressWarnings("NullAway") // It drives.
    private void begin(int slot, float speed, Lookahead lookahead, Caution caution) {
        lookahead.course.begin(slot, seconds);
        caution.begin(lookahead.course.driver(), speed, lookahead.course.seconds);
    }

    private void lookAhead(int slot, Lookahead lookahead, Caution caution) {
        float speed = 0;
        if (!roster.waiting[slot]) {
            lookahead.lower(caution, seconds);
            speed = Caution.rounded(caution.speed);
            if (lookahead.arrives(speed)) {
                Bits.set(arriving, slot);
            }
        }
        roster.setColumn(slot, CHOICE, speed);
    }

    /** Walks once more to what holds the driver, as threads keep nothing. On a belt it may not get there after all. */
    private void arrive(int slot) {
        Lookahead lookahead = choosers[0].lookahead;
        Course course = lookahead.course;
        course.begin(slot, seconds);
        course.holdWithin(Double.POSITIVE_INFINITY);
        if (lookahead.arrives(roster.column(slot, CHOICE))) {
            rest(
                    slot,
                    course,
                    (double) roster.column(slot, CHOICE)
                            * roster.block(slot).speeds.factor(slot & MASK));
            roster.setColumn(slot, CHOICE, 0);
        }
    }

    private void rest(int slot, Course course, double velocity) {
        EventBuffer events = crowd.events();
        if (events != null) {
            events.pace.set(
                    velocity,
                    0,
                    course.holdWay > 0 ? Math.max(0, seconds - course.holdWay / velocity) : seconds,
                    seconds);
        }
        Follower follower = crowd.open(slot);
        if (course.holdPlace == course.road().length && course.nextRoad() != null) {
            boolean seam = follower.route == null || course.holdLeg + 1 == follower.route.legs.length;
            crowd.mover.glide(follower, seam ? 0 : course.holdLeg + 1, 0, course.holdLaps + (seam ? 1L : 0));
        } else {
            crowd.mover.glide(follower, course.holdLeg, course.holdPlace, course.holdLaps);
        }
        if (course.holdIsStop) {
            follower.finished = true;
            follower.held = true; // Only the end of a route goes on holding it.
            roster.setStop(slot, null, 0, true);
        }
        crowd.close(slot);
        if (course.holdIsStop && events != null) {
            events.aim(crowd.slots.handleAt(slot), false, 0);
            events.add(EventBuffer.FINISHED, course.road().track(), 0, 0);
        }
    }

    private void setSpeeds() {
        boolean measure = roster.extremes.renewFastest();
        for (int number = 0; number < crowd.slots.blockCount(); number++) {
            Block block = crowd.slots.block(number);
            Speeds speeds = block.speeds;
            long[] driving = roster.driving[number];
            float[] columns = roster.columns[number];
            boolean all = Bits.count(driving) == block.count;
            if (all) {
                speeds.setAll(columns, CHOICE, block.count, true);
                roster.extremes.includeSpeed(measure ? DriverLoops.fastest(columns, block.count) : 0);
            }
            for (int word = 0; word < Bits.WORDS; word++) {
                for (long bits = all ? 0 : driving[word]; bits != 0; bits &= bits - 1) {
                    int i = Bits.lowest(word, bits);
                    speeds.setSteady(i, columns[CHOICE + i], speeds.factor(i));
                    roster.extremes.includeSpeed(columns[CHOICE + i]);
                }
                for (long bits = driving[word] & speeds.held[word]; bits != 0; bits &= bits - 1) {
                    speeds.setHeld(Bits.lowest(word, bits), true);
                }
            }
        }
    }

    /** What one thread needs. */
    private static final class Chooser {
        final Lookahead lookahead;
        final Caution caution = new Caution();

        /** A bit for each driver of a block who must look further than its leader. */
        final long[] further = new long[Bits.WORDS];

        /** Keeps the JIT from dropping the fetches. */
        @SuppressWarnings("UnusedVariable")
        int fetched;

        Chooser(Lookahead lookahead) {
            this.lookahead = lookahead;
        }
    }
}
