package dev.caravan.internal.traffic;

import java.util.Arrays;

/**
 * For each stretch of a crowded road, a follower that was near it lately, from which to look for a place in the road's list.
 * A hint may be stale or wrong. The hints are renewed once the steps that they have wasted would have paid for that.
 */
final class RoadHints {
    private static final int FOLLOWERS_A_HINT = 4;

    /** A road with fewer followers is searched from its rear. */
    private static final int LEAST_HINTED = 16;

    private RoadHints() {}

    /** A follower on the road, or its hindmost. */
    static int near(Roster roster, Road road, double place) {
        if (road.count < LEAST_HINTED) {
            return road.rear;
        }
        if (road.wastedSteps > road.count || road.hints.length == 0) {
            renew(roster, road);
        }
        int slot = road.hints[stretch(road, place)];
        return slot != Roster.NOBODY && roster.roads[slot] == road ? slot : road.rear;
    }

    /** Notes the follower that was found near a place, so many steps from the hint. */
    static void found(Road road, double place, int slot, int steps) {
        if (road.count >= LEAST_HINTED) {
            road.hints[stretch(road, place)] = slot;
            road.wastedSteps += Math.max(0, steps - FOLLOWERS_A_HINT);
        }
    }

    private static void renew(Roster roster, Road road) {
        road.wastedSteps = 0;
        if (road.hints.length < road.count / FOLLOWERS_A_HINT) {
            road.hints = new int[2 * road.count / FOLLOWERS_A_HINT];
        }
        int filled = 0;
        for (int slot = road.rear; slot != Roster.NOBODY; slot = roster.ahead[slot]) {
            for (int last = stretch(road, roster.place(slot)); filled <= last; ) {
                road.hints[filled++] = slot;
            }
        }
        Arrays.fill(road.hints, filled, road.hints.length, road.front);
    }

    private static int stretch(Road road, double place) {
        return Math.min(road.hints.length - 1, (int) (place / road.length * road.hints.length));
    }
}
