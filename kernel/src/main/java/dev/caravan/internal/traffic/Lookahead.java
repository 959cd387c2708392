package dev.caravan.internal.traffic;

import static dev.caravan.internal.traffic.Roster.NOBODY;

import dev.caravan.internal.loops.DriverLoops;
import dev.caravan.internal.track.LimitTable;

/**
 * Lowers one driver's speed for what lies beyond its leader: limits, its stop, lights, later legs and merges. It reads
 * only the state at the start of the frame. An instance belongs to one thread.
 */
final class Lookahead {
    /** A way that is this share of the distance to a stop has reached it, so rounding cannot carry a driver past. */
    private static final double REACHED = 1 - 0x1p-20;

    // The first light or stop that holds the driver, if any.
    boolean held;
    boolean atStop;
    double holdWay;
    int holdLeg;
    double holdPlace;
    int holdLaps;

    private final Roster roster;
    private final Merges merges;
    private final Caution caution = new Caution();

    Lookahead(Roster roster, Order order, Network network) {
        this.roster = roster;
        merges = new Merges(roster, order, network, caution);
    }

    void prepare() {
        merges.prepare();
    }

    /** Returns the speed, which is no more than the given one. */
    float choose(int who, DriverData driver, float speed, double seconds, float widestGap) {
        held = false;
        if (roster.waiting[who]) {
            return 0;
        }
        caution.begin(driver, speed, seconds);
        Itinerary itinerary = roster.itinerary(who);
        boolean loops = roster.loops[who];
        int leg = roster.legs[who];
        Road road = roster.road(who);
        // The way from the driver to the start of the road.
        double way = -roster.places[who];
        for (int passed = 0, laps = 0; ; passed++) {
            if (road.limits != null && !road.limits.lowest.allAbove(-way, caution.horizon(0) - way, caution.speed())) {
                heedLimits(road.limits, way, passed == 0, roster.column(who, DriverLoops.SPEED), driver.braking);
            }
            if (!held && (road.lights != 0 || roster.stopTracks[who] != null)) {
                heedStopAndLight(who, driver, road, leg, laps, way, passed == 0);
            }
            way += road.length;
            int next = itinerary.after(leg, loops);
            if (next < 0 || passed == itinerary.roads.length || way > caution.horizon(widestGap)) {
                return caution.roundedSpeed();
            }
            Road via = road;
            laps += next == 0 ? 1 : 0;
            leg = next;
            road = itinerary.roads[leg];
            if (driver.keepsGap()) {
                int hindmost = road.rear == who ? roster.ahead[who] : road.rear;
                if (hindmost != NOBODY) {
                    caution.atMost(
                            caution.safeBehind(way + roster.places[hindmost], driver.gap, roster.forward[hindmost]));
                }
                if (road.feeders.length > 1 && !held) {
                    merges.giveWay(who, driver, road, via, way);
                }
            }
        }
    }

    /** Whether the latest choice takes the driver to what holds it in this frame. */
    boolean arrives(float speed, double seconds) {
        return held && (holdWay > 0 ? speed * seconds >= holdWay * REACHED : atStop);
    }

    /** Within a frame's way a limit may count as it is. Beyond that, only the one that needs the earliest braking can. */
    private void heedLimits(LimitTable table, double way, boolean own, float speed, float braking) {
        int point = own ? table.after(-way) : 0;
        if (own) {
            caution.slowTo(table.limit(point, -way), speed);
        }
        double half = caution.way() / 2 - way;
        for (; point < table.count && way + table.place(point) <= caution.way(); point++) {
            passHalf(table, point, half, speed);
            caution.brakeFor(way + table.place(point), table.limit(point));
        }
        if (point < table.count) {
            passHalf(table, point, half, speed);
        }
        if (point < table.count && way + table.place(point) <= caution.horizon(0)) {
            point = table.hardest(point, braking);
            caution.brakeFor(way + table.place(point), table.limit(point));
        }
    }

    /** Between points, the limit half a frame on counts like the one here. */
    private void passHalf(LimitTable table, int end, double half, float speed) {
        if (end > 0 && half >= table.place(end - 1) && half < table.place(end)) {
            caution.slowTo(table.limit(end, half), speed);
        }
    }

    private void heedStopAndLight(int who, DriverData driver, Road road, int leg, int laps, double way, boolean own) {
        boolean light = Signals.lightHolds(roster, who, driver, road, leg, way);
        atStop = Signals.stopIsAhead(roster, who, road, way, own) && !(light && roster.stopPlaces[who] > road.stopLine);
        if (!light && !atStop) {
            return;
        }
        held = true;
        holdPlace = atStop ? roster.stopPlaces[who] : road.stopLine;
        holdWay = way + holdPlace;
        holdLeg = leg;
        holdLaps = laps;
        if (!atStop && holdWay <= caution.horizon(0)) {
            roster.willStop[who] = leg + 1;
        }
        caution.brakeFor(holdWay, 0);
    }
}
