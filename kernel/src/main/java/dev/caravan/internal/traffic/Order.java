package dev.caravan.internal.traffic;

import static dev.caravan.internal.loops.Columns.MASK;
import static dev.caravan.internal.loops.Columns.SHIFT;
import static dev.caravan.internal.traffic.Roster.NOBODY;

import dev.caravan.internal.frame.BlockTask;
import dev.caravan.internal.frame.Crowd;
import dev.caravan.internal.frame.Worker;
import dev.caravan.internal.loops.Bits;
import dev.caravan.internal.loops.DriverLoops;
import dev.caravan.internal.motion.Follower;
import dev.caravan.internal.store.Block;
import dev.caravan.internal.track.RouteData;
import java.util.Arrays;

/**
 * Keeps the followers of each road in a list, from front to rear. The lists last from frame to frame: only those who have
 * changed road are linked afresh, and only a road on which someone has overtaken is sorted.
 */
final class Order {
    /** A newcomer is nearly always the hindmost. One that is further up than this has its road sorted. */
    private static final int MOST_PASSED = 8;

    private final Crowd crowd;
    private final Roster roster;
    private final Network network;

    private final BlockTask read = this::read;
    private final BlockTask measure = this::measure;

    /** Those that are to be linked afresh; then those of a road that is being sorted. */
    private int[] list = {};

    private int[] spare = {};
    /** A bit for each slot whose road may be out of order. */
    private long[] doubts = {};

    private long version = -1;
    private long frame = -1;

    Order(Crowd crowd, Roster roster, Network network) {
        this.crowd = crowd;
        this.roster = roster;
        this.network = network;
    }

    /** For a query. Unless there has been a frame, it looks only at those who have been put somewhere. */
    void update() {
        if (frame != crowd.frame()) {
            updateAll(false);
        } else if (version != crowd.changes.version()) {
            insert(takeDisplaced(false));
            mend();
        }
    }

    /** Also writes each follower's way to its leader, its leader's speed and its clear way into its block's columns. */
    void updateAll(boolean anyWagons) {
        crowd.catchUp();
        int displaced = takeDisplaced(true);
        crowd.forEachBlock(read);
        if (anyWagons) {
            lendSpeeds();
        }
        insert(displaced);
        crowd.forEachBlock(measure);
        mend();
        frame = crowd.frame();
    }

    /** Of two at one place, or equally near a joint. An engine is ahead of its wagons, and a train stays together. */
    boolean winsTie(int who, int other) {
        Car car = roster.cars[who];
        Car otherCar = roster.cars[other];
        if (car != null && otherCar != null && car.engine == otherCar.engine) {
            return car.isAheadOf(otherCar);
        }
        return (car == null ? crowd.slots.handleAt(who - 1) : car.engine.handle)
                < (otherCar == null ? crowd.slots.handleAt(other - 1) : otherCar.engine.handle);
    }

    /** Has a follower's place in its list checked, as after a change in who wins its ties. */
    void doubt(int who) {
        Bits.set(doubts(), who - 1);
        version = -1;
    }

    private boolean isAhead(int who, int other) {
        double lead = roster.places[who] - roster.places[other];
        return lead > 0 || (lead == 0 && winsTie(who, other));
    }

    private long[] doubts() {
        if (list.length < roster.ahead.length) {
            list = new int[roster.ahead.length];
            doubts = Arrays.copyOf(doubts, list.length / 64 + 1);
        }
        return doubts;
    }

    /** Unlinks those whose place in a list is in doubt, and returns how many it has listed. */
    private int takeDisplaced(boolean willMeasure) {
        doubts();
        int count = 0;
        for (int block = 0; block < crowd.slots.blockCount(); block++) {
            long[] words = crowd.slots.block(block).displaced;
            Bits.keepFirst(words, crowd.slots.block(block).count);
            for (int word = 0; word < Bits.WORDS; words[word++] = 0) {
                for (long bits = words[word]; bits != 0; bits &= bits - 1) {
                    int who = (block << SHIFT) + Bits.lowest(word, bits) + 1;
                    double before = roster.places[who];
                    Road road = locate(who);
                    if (!willMeasure || road != roster.roads[who] || roster.places[who] < before) {
                        roster.unlink(who);
                        list[count++] = who;
                    }
                }
            }
        }
        network.forgetUnusedIfMany();
        version = crowd.changes.version();
        return count;
    }

    private Road locate(int who) {
        Block block = crowd.block(who - 1);
        int i = (who - 1) & MASK;
        RouteData route = block.route(i);
        Itinerary itinerary = roster.itineraries[who];
        if (itinerary == null || itinerary.path != (route == null ? block.track(i) : route)) {
            if (itinerary != null) {
                network.release(itinerary);
            }
            itinerary = network.take(route, block.track(i));
            roster.itineraries[who] = itinerary;
        }
        roster.loops[who] = block.mode(i) == Follower.LOOPS;
        if (roster.loops[who] && !itinerary.looped) {
            itinerary.looped = true;
            itinerary.connect();
        }
        roster.legs[who] = block.leg(i);
        roster.places[who] = block.distances[i];

        Bits.put(
                roster.onEnd,
                who - 1,
                block.mode(i) == Follower.STOPS
                        && block.distances[i] == block.track(i).length());
        return itinerary.roads[roster.legs[who]];
    }

    private void insert(int count) {
        for (int k = 0; k < count; k++) {
            int who = list[k];
            Road road = roster.itinerary(who).roads[roster.legs[who]];
            int before = road.rear;
            int after = NOBODY;
            for (int passed = 0; before != NOBODY && isAhead(who, before); passed++) {
                if (passed == MOST_PASSED) {
                    Bits.set(doubts, who - 1);
                    break;
                }
                after = before;
                before = roster.ahead[before];
            }
            roster.link(who, road, before, after);
            roster.roads[who] = road;
            roster.attend(who);
        }
    }

    /** Reads the distances, and how fast each follower really goes towards its end. */
    private void read(Block block, int number, Worker worker) {
        int first = (number << SHIFT) + 1;
        float[] forward = roster.forward;
        System.arraycopy(block.distances, 0, roster.places, first, block.count);
        block.speeds.readForward(forward, first, block.count);
        // A follower on the very end of its route goes nowhere, also before a frame has held it there.
        for (int word = 0; word < Bits.WORDS; word++) {
            for (long bits = roster.onEnd[number * Bits.WORDS + word]; bits != 0; bits &= bits - 1) {
                int i = Bits.lowest(word, bits);
                if (i < block.count && block.distances[i] == block.track(i).length()) {
                    forward[first + i] = 0;
                }
            }
        }
    }

    /** Lets drivers see a wagon go as fast as its engine, unless it waits at the start of the route. */
    private void lendSpeeds() {
        for (int who = 1; who <= crowd.size(); who++) {
            Car car = roster.cars[who];
            if (car != null && car.leader != null && (roster.loops[who] || car.engine.before >= car.behindEngine)) {
                roster.forward[who] = roster.forward[car.engine.who];
            }
        }
    }

    private void measure(Block block, int number, Worker worker) {
        int first = (number << SHIFT) + 1;
        int n = block.count;
        int[] ahead = roster.ahead;
        double[] places = roster.places;
        double[] attention = roster.attention;
        float[] forward = roster.forward;
        float[] columns = roster.columns[number];
        for (int i = 0; i < n; i++) {
            int leader = ahead[first + i];
            double way = places[leader] - places[first + i];
            columns[DriverLoops.AHEAD + i] = (float) way;
            columns[DriverLoops.LEADER_SPEED + i] = forward[leader];
            if (way <= 0 && !isAhead(leader, first + i)) {
                Bits.set(doubts, first + i - 1);
            }
        }
        for (int i = 0; i < n; i++) {
            columns[DriverLoops.CLEAR + i] = (float) (attention[first + i] - places[first + i]);
        }
    }

    /** Sorts the road of each follower that is in doubt, once. */
    private void mend() {
        for (int pass = 0; pass < 2; pass++) {
            for (int word = 0; word <= crowd.size() >> 6; word++) {
                for (long bits = doubts[word]; bits != 0; bits &= bits - 1) {
                    Road road = roster.roads[Bits.lowest(word, bits) + 1];
                    if (road != null && pass == 1 && road.disordered) {
                        sort(road);
                    }
                    if (road != null) {
                        road.disordered = pass == 0;
                    }
                }
                doubts[word] = pass == 0 ? doubts[word] : 0;
            }
        }
    }

    private void sort(Road road) {
        if (spare.length < list.length / 2 + 1) {
            spare = new int[list.length / 2 + 1];
        }
        int count = 0;
        for (int who = road.front; who != NOBODY; who = roster.behind[who]) {
            list[count++] = who;
        }
        sort(0, count);
        int leader = NOBODY;
        for (int k = 0; k < count; k++) {
            int who = list[k];
            roster.join(road, leader, who);
            roster.setColumn(who, DriverLoops.AHEAD, (float) (roster.places[leader] - roster.places[who]));
            roster.setColumn(who, DriverLoops.LEADER_SPEED, roster.forward[leader]);
            leader = who;
        }
        roster.join(road, leader, NOBODY);
    }

    /** A merge sort that skips what is in order, so a few overtakers cost one look at each follower. */
    private void sort(int from, int to) {
        int middle = (from + to) >>> 1;
        if (to - from < 2) {
            return;
        }
        sort(from, middle);
        sort(middle, to);
        int start = middle;
        while (start > from && isAhead(list[middle], list[start - 1])) {
            start--;
        }
        System.arraycopy(list, start, spare, 0, middle - start);
        for (int left = 0, right = middle, at = start; left < middle - start; at++) {
            list[at] = right < to && isAhead(list[right], spare[left]) ? list[right++] : spare[left++];
        }
    }
}
