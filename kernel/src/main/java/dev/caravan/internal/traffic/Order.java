package dev.caravan.internal.traffic;

import static dev.caravan.internal.loops.Columns.MASK;
import static dev.caravan.internal.loops.Columns.SHIFT;
import static dev.caravan.internal.traffic.Roster.NOBODY;

import dev.caravan.internal.frame.ChangeLog;
import dev.caravan.internal.frame.Crowd;
import dev.caravan.internal.loops.Bits;
import dev.caravan.internal.motion.Follower;
import dev.caravan.internal.store.Block;
import dev.caravan.internal.track.RouteData;

/**
 * Keeps the followers of each road in a list, from front to rear. The lists last from frame to frame: only those who have
 * changed road, or were put somewhere, are linked afresh. Someone may overtake in a frame, so a list is checked before it
 * is next read, and only one that is out of order is sorted.
 */
final class Order {

    private final Crowd crowd;
    private final Roster roster;
    private final Roads roads;
    private final Course course;

    /** The slots that are to be linked afresh, or those of a road that is being sorted. */
    private int[] list = {};

    private int[] spare = {};
    private int listed;

    private long version = -1;
    private long frame = -1;

    /** Counts the frames after which the lists were brought up to date. */
    private long update;

    private boolean allChecked;

    Order(Crowd crowd, Roster roster, Roads roads) {
        this.crowd = crowd;
        this.roster = roster;
        this.roads = roads;
        course = new Course(roster, roads);
        crowd.changes.rememberSlots();
    }

    /** Puts everyone on the list of its road. Between frames this looks only at followers that have been changed. */
    void update() {
        long now = crowd.changes.version();
        if (version == now) {
            return;
        }
        crowd.catchUp();
        if (list.length < roster.ahead.length) {
            list = new int[roster.ahead.length];
        }
        if (frame != crowd.frame()) {
            frame = crowd.frame();
            update++;
            allChecked = false;
        }
        listed = 0;
        if (now - version <= ChangeLog.LENGTH) {
            for (; version < now; version++) {
                takeIfDisplaced(crowd.changes.slotAt(version));
            }
        } else {
            takeAllDisplaced();
        }
        version = now;
        for (int k = 0; k < listed; k++) {
            insert(list[k]);
        }
    }

    /** Returns the road, with its list in order. Only after {@link #noteAllChecked} may several threads ask. */
    Road checked(Road road) {
        if (!allChecked && road.checked != update) {
            road.checked = update;
            int slot = road.rear;
            while (slot != road.front && isAhead(roster.ahead[slot], slot)) {
                slot = roster.ahead[slot];
            }
            if (slot != road.front) {
                sort(road);
            }
        }
        return road;
    }

    /**
     * Notes that every list is in order. The caller has compared everyone with its leader, and has had the roads
     * checked where that failed.
     */
    void noteAllChecked() {
        allChecked = true;
    }

    boolean isAhead(int slot, int other) {
        return isAhead(slot, roster.place(other), other);
    }

    /**
     * The hindmost follower of a road that is ahead of a place, or nobody.
     *
     * @param newcomer who is at that place; or nobody, who loses every tie
     */
    int leaderAt(Road road, double place, int newcomer) {
        if (road.rear == NOBODY || isAhead(road.rear, place, newcomer)) {
            return road.rear;
        }
        int leader = RoadHints.near(roster, road, place);
        int steps = 0;
        for (; leader != NOBODY && !isAhead(leader, place, newcomer); steps++) {
            leader = roster.ahead[leader];
        }
        for (; behind(road, leader) != NOBODY && isAhead(behind(road, leader), place, newcomer); steps++) {
            leader = behind(road, leader);
        }
        RoadHints.found(road, place, leader == NOBODY ? road.front : leader, steps);
        return leader;
    }

    /** The follower behind one; behind nobody, the foremost. */
    int behind(Road road, int slot) {
        return slot == NOBODY ? road.front : roster.behind[slot];
    }

    /** Takes a follower off its list, and its route off the roads. */
    void forget(int slot) {
        unlink(slot);
        Object path = roster.paths[slot];
        if (path != null) {
            roads.count(path, roster.loops[slot], -1);
            roster.paths[slot] = null;
        }
    }

    /** Gives a forgotten slot the role and the place of another. */
    void move(int from, int to) {
        Road road = roster.roads[from];
        roster.move(from, to);
        if (road != null) {
            int after = roster.behind[from];
            join(road, roster.ahead[from], to);
            join(road, to, after);
        }
    }

    private boolean isAhead(int slot, double place, int other) {
        double own = roster.place(slot);
        return own > place || (own == place && (other == NOBODY || roster.winsTie(slot, other)));
    }

    private void takeAllDisplaced() {
        for (int number = 0; number < crowd.slots.blockCount(); number++) {
            Block block = crowd.slots.block(number);
            Bits.keepFirst(block.displaced, block.count);
            for (int word = 0; word < Bits.WORDS; word++) {
                for (long bits = block.displaced[word]; bits != 0; bits &= bits - 1) {
                    takeIfDisplaced((number << SHIFT) + Bits.lowest(word, bits));
                }
            }
        }
    }

    /** Unlinks and lists a follower that may have left its place in the order, and counts any new route of its. */
    private void takeIfDisplaced(int slot) {
        int i = slot & MASK;
        if (slot >= crowd.size() || !Bits.get(roster.block(slot).displaced, i)) {
            return;
        }
        Block block = roster.block(slot);
        Bits.put(block.displaced, i, false);
        unlink(slot);
        list[listed++] = slot;
        RouteData route = block.route(i);
        Object path = route == null ? block.track(i) : route;
        boolean loops = block.mode(i) == Follower.LOOPS;
        if (roster.paths[slot] != path || roster.loops[slot] != loops) {
            roads.count(path, loops, 1);
            forget(slot);
            roster.paths[slot] = path;
            roster.loops[slot] = loops;
        }
    }

    private void insert(int slot) {
        Road road = roads.road(roster.block(slot).track(slot & MASK));
        int leader = leaderAt(road, roster.place(slot), slot);
        int after = behind(road, leader);
        join(road, leader, slot);
        join(road, slot, after);
        road.count++;
        roster.roads[slot] = road;
        roster.attend(slot);
        roster.noteRoadStart(slot);
        course.writeOutlook(slot);
    }

    private void unlink(int slot) {
        Road road = roster.roads[slot];
        if (road != null) {
            join(road, roster.ahead[slot], roster.behind[slot]);
            road.count--;
            roster.roads[slot] = null;
        }
    }

    /** Makes two followers neighbours, either of which may be nobody. */
    private void join(Road road, int before, int after) {
        if (before == NOBODY) {
            road.front = after;
        } else {
            roster.behind[before] = after;
        }
        if (after == NOBODY) {
            road.rear = before;
        } else {
            roster.ahead[after] = before;
        }
    }

    private void sort(Road road) {
        if (spare.length < list.length / 2 + 1) {
            spare = new int[list.length / 2 + 1];
        }
        int count = 0;
        for (int slot = road.front; slot != NOBODY; slot = roster.behind[slot]) {
            list[count++] = slot;
        }
        sort(0, count);
        for (int k = 0; k <= count; k++) {
            join(road, k == 0 ? NOBODY : list[k - 1], k == count ? NOBODY : list[k]);
        }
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
