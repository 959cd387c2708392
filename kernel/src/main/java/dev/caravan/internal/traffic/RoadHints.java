package dev.caravan.internal.traffic;

import java.util.Arrays;

/**
 * For each stretch of a crowded road, a follower that was near it lately, from which to look for a place in the road's list.
 * A hint may be stale or wrong. The hints are renewed once the steps that they have wasted would have paid for that.
 */
final class RoadHints {
    private static final int FOLLOWERS_A_HINT = 4;

    private int[] slots = {Roster.NOBODY};
    private int wasted;

    /** A follower on the road, or its hindmost. */
    int near(Roster roster, Road road, double place) {
        if (wasted > road.count) {
            renew(roster, road);
        }
        int slot = slots[stretch(road, place)];
        return slot != Roster.NOBODY && roster.roads[slot] == road ? slot : road.rear;
    }

    /** @param steps from the hint to the follower that was found */
    void found(Road road, double place, int slot, int steps) {
        slots[stretch(road, place)] = slot;
        wasted += Math.max(0, steps - FOLLOWERS_A_HINT);
    }

    private void renew(Roster roster, Road road) {
        wasted = 0;
        if (slots.length < road.count / FOLLOWERS_A_HINT) {
            slots = new int[2 * road.count / FOLLOWERS_A_HINT];
        }
        int filled = 0;
        for (int slot = road.rear; slot != Roster.NOBODY; slot = roster.ahead[slot]) {
            for (int last = stretch(road, roster.place(slot)); filled <= last; ) {
                slots[filled++] = slot;
            }
        }
        Arrays.fill(slots, filled, slots.length, road.front);
    }

    private int stretch(Road road, double place) {
        return Math.min(slots.length - 1, (int) (place / road.length * slots.length));
    }
}
