package dev.caravan.internal.traffic;

import static dev.caravan.internal.traffic.Roster.NOBODY;

import dev.caravan.internal.track.RouteData;
import dev.caravan.internal.track.TrackData;
import java.util.Objects;

/**
 * Tells whether a driver could be put somewhere. It looks ahead as that driver would, and back for those who would come
 * upon it. It stands in for the driver's caution, and tests its speed in place of lowering it.
 */
final class Room extends Caution {
    /** No frame is known. One this short asks for the most room, since a longer one lets a driver brake within it. */
    private static final double INSTANT = 1e-9;

    private static final double SAME_SPEED = 1 - 1e-6;

    private final Roster roster;
    private final Order order;
    private final Roads roads;
    private final Lookahead lookahead;
    private final RoadSearch search;
    private final Course theirs;
    private boolean fits;

    Room(Roster roster, Order order, Roads roads) {
        this.roster = roster;
        this.order = order;
        this.roads = roads;
        lookahead = new Lookahead(roster, order, roads);
        search = new RoadSearch(roads);
        theirs = new Course(roster, roads);
    }

    /** The order is up to date, and the distance is along the whole route. */
    boolean isThere(RouteData route, double distance, float newSpeed, DriverData driver) {
        int leg = route.legAt(distance);
        // A long route is counted in only as far as the walks ahead and behind can come.
        begin(driver, newSpeed, INSTANT);
        double reach = 2 * (lookahead.leaders.reach(this) + gap + driver.length + roster.extremes.widestGap);
        int firstLeg = Math.max(0, route.legAt(Math.max(0, distance - reach)) - 1);
        int lastLeg = Math.min(route.legs.length - 1, route.legAt(distance + reach) + 1);
        Road last = roads.find(route.legs[route.legs.length - 1]);
        // If others go round from the route's end to its start, so may the driver.
        boolean loops = last != null && last.exit(route.legs[0]) != null;
        firstLeg = loops ? 0 : firstLeg;
        lastLeg = loops ? route.legs.length - 1 : lastLeg;
        roads.count(route, firstLeg, lastLeg, 1);
        double place = route.onLeg(leg, distance);
        Road road = order.checked(roads.road(route.legs[leg]));
        Course own = lookahead.course;
        own.suppose(driver, route, newSpeed, INSTANT);
        own.start(loops, leg, road, place);
        fits = true;

        int leader = order.leaderAt(road, place, NOBODY);
        lookBack(own, order.behind(road, leader), place);
        if (own.keepsGap()) {
            lookahead.leaders.heedOwnLeader(leader, own, this);
        }
        lookahead.lower(this, INSTANT);
        if (fits && place < driver.length) {
            checkForksUnderBody(route, distance - driver.length, leg);
        }
        own.forgetSupposed();
        roads.count(route, firstLeg, lastLeg, -1);
        return fits && speed >= newSpeed * SAME_SPEED;
    }

    @Override
    boolean isSettled() {
        return !fits;
    }

    @Override
    boolean mindsMerge(double way) {
        return way <= horizon(gap);
    }

    @Override
    void keepBehind(int leader, double way, float itsSpeed, float itsBraking, double mergeWay) {
        fits &= canKeepBehind(
                Objects.requireNonNull(lookahead.course.driver()), speed, way, itsSpeed, itsBraking, mergeWay);
    }

    @Override
    void goBefore(Course other, Course own) {
        boolean heldOutside = other.holdWay <= other.way - Math.max(gap, other.gap());
        fits &= heldOutside || letsIn(other, other.way - own.way - own.extent(), own, other.way);
    }

    /** Nobody may be just past a fork that the body would still cover. */
    private void checkForksUnderBody(RouteData route, double rear, int pointsLeg) {
        Course own = lookahead.course;
        int leg = route.legAt(Math.max(0, rear));
        own.start(false, leg, roads.road(route.legs[leg]), route.onLeg(leg, Math.max(0, rear)));
        for (; own.leg < pointsLeg; own.next()) {
            lookahead.leaders.heedFork(own, this);
        }
    }

    /** @param hindmost the first follower behind the place, on its own road */
    private void lookBack(Course own, int hindmost, double place) {
        Extremes extremes = roster.extremes;
        double reach = extremes.stoppingWay()
                + (double) extremes.fastest * extremes.longestHeadway
                + extremes.longestTrain
                + own.extent();
        Road road = own.road();
        for (int other = hindmost;
                fits && other != NOBODY && place - roster.place(other) <= reach;
                other = roster.behind[other]) {
            theirs.begin(other, INSTANT);
            fits = letsIn(theirs, place - roster.place(other) - own.extent(), own, NO_MERGE);
        }
        search.begin();
        search.offer(road.feeders, place <= reach ? road.feederCount : 0, null, place);
        for (Road before = search.take(); fits && before != null; before = search.take()) {
            double start = search.way + before.length;
            for (int other = order.checked(before).front;
                    fits && other != NOBODY && start - roster.place(other) <= reach;
                    other = roster.behind[other]) {
                theirs.begin(other, INSTANT);
                fits = letsInAhead(own, place, reach);
            }
            if (start <= reach) {
                search.offer(before.feeders, before.feederCount, null, start);
            }
        }
    }

    /**
     * Whether a follower on a road before the driver's can let the driver in. That follower may come onto the driver's
     * road, or pass a fork by which the driver has turned off.
     */
    private boolean letsInAhead(Course own, double place, double reach) {
        do {
            if (theirs.passed > 0 && theirs.road() == own.road()) {
                TrackData came = own.before(1);
                boolean joined = came != null && came != theirs.before(1);
                return letsIn(theirs, theirs.way + place - own.extent(), own, joined ? theirs.way : NO_MERGE);
            }
            double rear = pastFork(theirs.road(), own, place) - own.extent();
            if (theirs.keepsGap()
                    && rear < theirs.gap()
                    && !letsIn(theirs, theirs.way + theirs.road().length + rear, own, NO_MERGE)) {
                return false;
            }
        } while (theirs.way + theirs.road().length <= reach && theirs.next());
        return true;
    }

    /** How far the driver would be beyond the end of a road that it has left; infinite if it has not come from there. */
    private double pastFork(Road fork, Course own, double place) {
        double beyond = place;
        TrackData last = own.road().track();
        for (int back = 1; beyond <= roster.extremes.widestGap + own.extent(); back++) {
            TrackData before = own.before(back);
            if (before == null ? fork.exit(last) != null : before == fork.track()) {
                return beyond;
            }
            beyond += before == null ? Double.POSITIVE_INFINITY : before.length();
            last = before == null ? last : before;
        }
        return Double.POSITIVE_INFINITY;
    }

    /** Whether a follower could have the driver's rear a way ahead. One that keeps no gap must only be out of its body. */
    private boolean letsIn(Course other, double way, Course own, double mergeWay) {
        Car car = roster.cars[other.slot];
        if (car != null && car.leader != null && way + own.extent() < car.behindLeader) {
            return false;
        }
        DriverData driver = other.driver();
        if (driver == null || !driver.keepsGap()) {
            return way >= 0 || mergeWay > 0;
        }
        return canKeepBehind(driver, other.speed, way, own.forward(), own.braking(), mergeWay);
    }

    private static boolean canKeepBehind(
            DriverData driver, double own, double way, float itsSpeed, float itsBraking, double mergeWay) {
        double least = driver.gap * (1 - Belts.ROUNDING);
        double square = own * own * SAME_SPEED;
        double braking = 2.0 * driver.braking;
        // In a frame within its headway, a driver goes no further than its room. This frame takes it furthest.
        double frame = Math.min(driver.headway, own / braking);
        return square <= braking * (mergeWay - least)
                || (way - least >= (own - driver.braking * frame) * frame
                        && square + braking * own * driver.headway * SAME_SPEED
                                <= braking * (way - least)
                                        + DriverData.creditFor(driver.braking, itsSpeed, itsBraking, 0));
    }
}
