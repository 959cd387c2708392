package dev.caravan.internal.traffic;

/**
 * Lowers one driver's speed for all that the loops know nothing of: limits, its stop, lights, later legs, forks and merges.
 * It reads only the state at the start of the frame. An instance belongs to one thread.
 */
final class Lookahead {
    /** A way that is this share of the distance to a stop has reached it, so rounding cannot carry a driver past. */
    private static final double REACHED = 1 - 0x1p-20;

    private static final double NOT_QUITE = 1 - 0x1p-18;

    /** A driver may come to rest from this many times what it can shed in a frame. */
    private static final double RESTING = 1.001;

    final Course course;
    final Leaders leaders;

    private final Roster roster;
    private final Merges merges;

    Lookahead(Roster roster, Order order, Roads roads) {
        this.roster = roster;
        course = new Course(roster, roads);
        leaders = new Leaders(roster, order, roads);
        merges = new Merges(roster, order, roads);
    }

    /** The course and the caution have begun. */
    void lower(Caution caution, double frame) {
        boolean keepsGap = course.keepsGap();
        boolean held = false;
        while (true) {
            Road road = course.road();
            if (caution.speed > road.leastLimit && road.limits != null) {
                Limits.heed(road.limits, course, caution);
            }
            if (!held && course.holdWay < Double.POSITIVE_INFINITY) {
                held = true;
                heedHold(caution);
            }
            if (caution.isSettled() || course.way + road.length > leaders.reach(caution)) {
                return;
            }
            if (keepsGap) {
                leaders.heedFork(course, caution);
            }
            if (!course.next()) {
                return;
            }
            if (keepsGap) {
                leaders.heedHindmost(course, caution);
                if (course.road().feederCount > 1 && roster.hasOutsiders()) {
                    merges.giveWay(course, caution, frame);
                }
            }
        }
    }

    /** Whether a speed takes the driver to what holds it in this frame. */
    boolean arrives(float speed) {
        return course.holdWay > 0 ? speed * course.seconds >= course.holdWay * REACHED : course.holdIsStop;
    }

    private void heedHold(Caution caution) {
        double way = course.holdWay;
        if (way > caution.horizon(caution.gap)) {
            return;
        }
        if (!course.holdIsStop && course.slot != Roster.NOBODY) {
            roster.willStop[course.slot] = course.holdLeg + 1;
        }
        caution.atMost(caution.stopping(way));
        // A driver who arrives is at rest. If that would be too sudden, it leaves the last hair for the next frame.
        if (course.speed > RESTING * caution.braking * caution.seconds && way > 0x1p22 * Math.ulp(course.holdPlace)) {
            caution.atMost(way * NOT_QUITE / caution.seconds);
        }
    }
}
