package dev.caravan.internal.traffic;

import static dev.caravan.internal.traffic.Roster.NOBODY;

import dev.caravan.internal.track.TrackData;
import java.util.Objects;

/**
 * Finds the followers that a driver keeps behind, beyond its own road: on each later road, and just past a fork. Each
 * thread has its own.
 */
final class Leaders {
    private final Roster roster;
    private final Order order;
    private final RoadSearch search;

    /** The leader's course, for walking its earlier legs. */
    private final Course theirs;

    Leaders(Roster roster, Order order, Roads roads) {
        this.roster = roster;
        this.order = order;
        search = new RoadSearch(roads);
        theirs = new Course(roster, roads);
    }

    /** How far a walk must go for all who could slow the driver. */
    double reach(Caution caution) {
        return caution.horizon(caution.gap + roster.extremes.longestBody);
    }

    /** Keeps a driver behind the leader on its own road. */
    void heedOwnLeader(int leader, Course own, Caution caution) {
        if (leader != NOBODY) {
            double way = own.way + roster.place(leader) - roster.length(leader);
            caution.keepBehind(leader, way, roster.forward(leader), roster.braking(leader), Caution.NO_MERGE);
        }
    }

    /** Keeps a driver behind the hindmost follower on a road that the walk has just entered. */
    void heedHindmost(Course own, Caution caution) {
        int leader = order.checked(own.road()).rear;
        leader = leader != NOBODY && leader == own.slot ? roster.ahead[leader] : leader;
        if (leader != NOBODY) {
            heed(leader, own.way + roster.place(leader) - roster.length(leader), 0, own, caution);
        }
    }

    /**
     * Keeps a driver behind followers that have left the walk's road by another exit, and whose rear is not yet the
     * driver's gap beyond it.
     */
    void heedFork(Course own, Caution caution) {
        Road fork = own.road();
        Road next = fork.exitCount == 0 ? null : own.nextRoad();
        if (fork.exitCount == (next == null ? 0 : 1)) {
            return;
        }
        double reach = caution.gap + roster.extremes.longestBody;
        search.begin();
        search.offer(fork.exits, fork.exitCount, next, 0);
        for (Road road = search.take(); road != null; road = search.take()) {
            double start = search.way;
            for (int other = order.checked(road).rear;
                    other != NOBODY && start + roster.place(other) < reach;
                    other = roster.ahead[other]) {
                heedIfTurnedOff(other, start, own, caution);
            }
            if (start + road.length < reach) {
                search.offer(road.exits, road.exitCount, null, start + road.length);
            }
        }
    }

    /** One whose route begins beyond the fork may have come from anywhere, and counts by the shortest way. */
    private void heedIfTurnedOff(int other, double start, Course own, Caution caution) {
        if (other == own.slot) {
            return;
        }
        theirs.begin(other, 0);
        double rear = roster.place(other) - roster.length(other);
        double beyond = rear;
        int legs = 1;
        TrackData before = theirs.before(legs);
        for (; before != null && before != own.road().track() && beyond < caution.gap; before = theirs.before(++legs)) {
            beyond += before.length();
        }
        if (before == null
                && legs > 1
                && roster.claims(other)
                && own.road().exit(Objects.requireNonNull(theirs.before(legs - 1))) == null) {
            return; // Its body lies on a road that the fork does not lead to.
        }
        beyond = before == null ? Math.max(beyond, start + rear) : beyond;
        // On a network, claims keep the two apart from a width beyond the fork on.
        if (beyond < (roster.claims(other) ? Math.min(roster.networkWidth, caution.gap) : caution.gap)) {
            heed(other, own.way + own.road().length + beyond, legs, own, caution);
        }
    }

    /** @param legs how many the leader is beyond the walk's road */
    private void heed(int leader, double way, int legs, Course own, Caution caution) {
        if (way <= caution.horizon(caution.gap)) {
            caution.keepBehind(
                    leader, way, roster.forward(leader), roster.braking(leader), mergeWay(leader, legs, own));
        }
    }

    /** The way to the merge by which a leader came onto the driver's route, if that is still ahead of the driver. */
    private double mergeWay(int leader, int legs, Course own) {
        if (own.passed == 0 || (own.passed == 1 && own.road().feederCount == 1)) {
            return Caution.NO_MERGE;
        }
        theirs.begin(leader, 0);
        double way = own.way;
        for (int back = 1; back <= own.passed; back++) {
            TrackData before = theirs.before(legs + back);
            if (before == null || before != own.before(back)) {
                return before == null ? Caution.NO_MERGE : way;
            }
            way -= before.length();
        }
        return Caution.NO_MERGE;
    }
}
