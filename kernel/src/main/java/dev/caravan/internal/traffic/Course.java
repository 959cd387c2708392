package dev.caravan.internal.traffic;

import static dev.caravan.internal.loops.Columns.MASK;

import dev.caravan.internal.store.Block;
import dev.caravan.internal.track.RouteData;
import dev.caravan.internal.track.TrackData;
import org.jspecify.annotations.Nullable;

/**
 * Walks along one follower's route, from its own road on and for at most a lap, and notes the first light or stop that
 * holds it. A driver and those who would give way to it walk alike, so they agree. An instance belongs to one thread.
 */
final class Course {
    /** Nobody for a driver that is only thought of. */
    int slot;

    /** The driver's own speed, before its factor. */
    double speed;

    /** The frame's length, times the driver's factor. */
    double seconds;

    // Where the walk is.
    int leg;
    int laps;
    /** The joints that the walk has passed. */
    int passed;
    /** The distance from the follower to the start of the road. */
    double way;

    /** The distance to the first merge that the walk has come to; infinite before that. */
    double firstMergeWay;

    // The first light or stop so far that holds the driver.
    /** The distance to what holds the driver; infinite if nothing does. */
    double holdWay;

    double holdPlace;
    int holdLeg;
    int holdLaps;
    boolean holdIsStop;

    private final Roster roster;
    private final Roads roads;

    // Roads are kept by their numbers, and the route and driver by the slot, so a walk holds no track.
    private int road;
    private int via;
    private int legCount;
    private boolean loops;
    private boolean hasStop;

    private @Nullable DriverData supposedDriver;
    private @Nullable RouteData supposedRoute;

    Course(Roster roster, Roads roads) {
        this.roster = roster;
        this.roads = roads;
    }

    void begin(int follower, double frame) {
        Block block = roster.block(follower);
        int i = follower & MASK;
        slot = follower;
        speed = block.speeds.speed(i);
        seconds = frame * block.speeds.factor(i);
        hasStop = roster.stopTracks[follower] != null;
        legCount = roster.outlooks[Roster.OUTLOOK * follower];
        start(roster.loops[follower], block.leg(i), roster.road(follower), block.distances[i]);
    }

    /**
     * Notes, for a follower that has come onto a road, the count of its legs, and the numbers of its next roads, or −1.
     */
    void writeOutlook(int follower) {
        slot = follower;
        loops = roster.loops[follower];
        RouteData route = route();
        legCount = route == null ? 1 : route.legs.length;
        roster.outlooks[Roster.OUTLOOK * follower] = legCount;
        Road next = roster.road(follower);
        for (int k = 1; k < Roster.OUTLOOK; k++) {
            next = next == null ? null : after(next, (roster.block(follower).leg(follower & MASK) + k - 1) % legCount);
            roster.outlooks[Roster.OUTLOOK * follower + k] = next == null ? -1 : next.number;
        }
    }

    /** Supposes a driver that is not there, and has no stop. The caller then {@link #start}s the walk. */
    void suppose(DriverData driver, RouteData route, double itsSpeed, double frame) {
        slot = Roster.NOBODY;
        supposedDriver = driver;
        supposedRoute = route;
        speed = itsSpeed;
        seconds = frame;
        hasStop = false;
        legCount = route.legs.length;
    }

    void forgetSupposed() {
        supposedRoute = null;
    }

    @Nullable
    DriverData driver() {
        return slot == Roster.NOBODY ? supposedDriver : roster.drivers[slot];
    }

    Road road() {
        return roads.get(road);
    }

    /** The road before, once a joint has been passed. */
    Road via() {
        return roads.get(via);
    }

    /** The road after this one; null where the route ends. */
    @Nullable
    Road nextRoad() {
        if (passed + 1 < Roster.OUTLOOK && slot != Roster.NOBODY) {
            int number = roster.outlooks[Roster.OUTLOOK * slot + 1 + passed];
            return number < 0 ? null : roads.get(number);
        }
        return after(road(), leg);
    }

    /** Goes on to the next road, unless the route or the lap ends. */
    boolean next() {
        Road next = passed == legCount ? null : nextRoad();
        if (next == null) {
            return false;
        }
        way += road().length;
        via = road;
        road = next.number;
        passed++;
        firstMergeWay = next.feederCount > 1 && way < firstMergeWay ? way : firstMergeWay;
        leg = leg + 1 == legCount ? 0 : leg + 1;
        laps += leg == 0 ? 1 : 0;
        findHold();
        return true;
    }

    /** Walks on to the start of a road, and returns whether it comes there within a reach. */
    boolean goTo(Road goal, double reach) {
        while (way + road().length <= reach && next()) {
            if (road == goal.number) {
                return true;
            }
        }
        return false;
    }

    /** Walks on, and returns the way to the first light or stop that holds the driver. Beyond a reach it may be infinite. */
    double holdWithin(double reach) {
        for (boolean more = true; more; ) {
            more = holdWay == Double.POSITIVE_INFINITY && way + road().length <= reach && next();
        }
        return holdWay;
    }

    /** The track so many legs before this one, which may be on the lap before; null before the route's start. */
    @Nullable
    TrackData before(int legs) {
        if (legs > (loops ? legCount : leg)) {
            return null;
        }
        RouteData route = route();
        return route == null ? road().track() : route.legs[legs > leg ? leg - legs + legCount : leg - legs];
    }

    /** Whether the driver stays behind others and gives way. A stunned driver can do neither. */
    boolean keepsGap() {
        DriverData driver = driver();
        return driver != null && driver.keepsGap() && seconds > 0;
    }

    /** The driver's gap; 0 if it keeps none. */
    double gap() {
        DriverData driver = driver();
        return driver == null ? 0 : Math.max(0, driver.gap);
    }

    /** The distance from the driver's point to the rear of its body, or of its train. */
    double extent() {
        return slot != Roster.NOBODY ? roster.extent(slot) : supposedDriver == null ? 0 : supposedDriver.length;
    }

    float forward() {
        return slot == Roster.NOBODY ? (float) speed : roster.forward(slot);
    }

    float braking() {
        DriverData driver = driver();
        return driver == null ? roster.braking(slot) : driver.braking;
    }

    void start(boolean looping, int firstLeg, Road first, double place) {
        loops = looping;
        leg = firstLeg;
        road = first.number;
        way = -place;
        passed = 0;
        laps = 0;
        firstMergeWay = Double.POSITIVE_INFINITY;
        holdIsStop = slot != Roster.NOBODY && roster.waiting[slot];
        holdWay = holdIsStop ? 0 : Double.POSITIVE_INFINITY;
        findHold();
    }

    private @Nullable RouteData route() {
        return slot == Roster.NOBODY ? supposedRoute : roster.block(slot).route(slot & MASK);
    }

    private @Nullable Road after(Road from, int number) {
        if (number + 1 == legCount && !loops) {
            return null;
        }
        RouteData route = route();
        return route == null ? from : from.exit(route.legs[number + 1 == legCount ? 0 : number + 1]);
    }

    private void findHold() {
        Road here = road();
        DriverData driver = here.lights == 0 && !hasStop ? null : driver();
        if (driver == null || holdWay < Double.POSITIVE_INFINITY) {
            return;
        }
        boolean light = lightHolds(driver, here);
        holdIsStop = stopIsAhead(here) && !(light && roster.stopPlaces[slot] > here.stopLine);
        if (light || holdIsStop) {
            holdPlace = holdIsStop ? roster.stopPlaces[slot] : here.stopLine;
            holdWay = way + holdPlace;
            holdLeg = leg;
            holdLaps = laps;
        }
    }

    /** Amber holds one who has begun to stop for it, or can still stop, and do so short of any merge behind it. */
    private boolean lightHolds(DriverData own, Road here) {
        int lights = way + here.lightEnd < 0 ? 0 : here.lightsFor(here.lights < Road.TURNS ? null : nextRoad());
        if (lights != Road.AMBER || (slot != Roster.NOBODY && roster.stopping[slot] == leg + 1)) {
            return lights != 0;
        }
        double rest = here.stopLine;
        double beyond = 0;
        Road next = nextRoad();
        for (int k = 1; next != null && beyond < own.gap && k <= legCount; k++) {
            rest = next.feederCount > 1 ? Math.min(rest, here.length + beyond - own.gap) : rest;
            beyond += next.length;
            next = after(next, (leg + k) % legCount);
        }
        return speed * speed <= 2.0 * own.braking * Math.max(0, way + rest);
    }

    /** A stop on which the driver stands is the next visit's, if its route comes there again. */
    private boolean stopIsAhead(Road here) {
        if (!hasStop || roster.stopTracks[slot] != here.track()) {
            return false;
        }
        RouteData route = route();
        double ahead = way + roster.stopPlaces[slot];
        return passed > 0
                || ahead > 0
                || (ahead == 0 && !loops && (route == null || !route.hasFrom(leg + 1, here.track())));
    }
}
