package dev.caravan.internal.traffic;

import static dev.caravan.internal.loops.Columns.MASK;
import static dev.caravan.internal.loops.Columns.SHIFT;
import static dev.caravan.internal.loops.Columns.SIZE;

import dev.caravan.internal.loops.Bits;
import dev.caravan.internal.loops.DriverLoops;
import dev.caravan.internal.math.Floats;
import dev.caravan.internal.store.Block;
import dev.caravan.internal.store.Slots;
import dev.caravan.internal.track.LimitTable;
import dev.caravan.internal.track.RouteData;
import dev.caravan.internal.track.TrackData;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What traffic keeps for each follower, by slot, and how it reads the rest from the crowd's blocks, which are up to date. */
final class Roster {
    static final int NOBODY = -1;
    static final int OUTLOOK = 3;

    final Extremes extremes = new Extremes();

    // A follower's role, which is saved.
    @Nullable
    DriverData[] drivers = {};

    @Nullable
    TrackData[] stopTracks = {};

    double[] stopPlaces = {};
    /** Whether each driver has reached its stop. */
    boolean[] waiting = {};
    /** One more than the leg at whose light it has begun to stop, or 0: as of the last frame, and for the next. */
    int[] stopping = {};

    int[] willStop = {};

    @Nullable
    Car[] cars = {};

    /** For each block, a bit for each driver. */
    long[][] driving = {};

    int driverCount;
    int wagonCount;

    /** The width of the network in use, on which claims order the drivers who keep a gap; 0 with none. */
    double networkWidth;

    int claimantCount;

    // Each follower's place in the order, which is worked out from the crowd.
    /** The neighbours on the same road. */
    int[] ahead = {};

    int[] behind = {};
    /** Each follower's road; null while it is on no list. */
    @Nullable
    Road[] roads = {};

    /** The route or lone track that {@link Roads} counts for it, if any, and whether as a loop. */
    @Nullable
    Object[] paths = {};

    boolean[] loops = {};

    /** For each follower, {@link #OUTLOOK} ints that spare most walks its route: see {@link Course#writeOutlook}. */
    int[] outlooks = {};

    /** On a network: the odometer at the start of each follower's road. */
    double[] roadStarts = {};

    /** The drivers' columns for each block, as {@link DriverLoops} lays them out. */
    float[][] columns = {};

    private final Slots slots;

    Roster(Slots slots) {
        this.slots = slots;
    }

    void ensure(int followers) {
        if (followers <= ahead.length) {
            return;
        }
        int blocks = ((followers + followers / 8) >> SHIFT) + 1;
        int length = blocks * SIZE;
        drivers = Arrays.copyOf(drivers, length);
        stopTracks = Arrays.copyOf(stopTracks, length);
        stopPlaces = Arrays.copyOf(stopPlaces, length);
        waiting = Arrays.copyOf(waiting, length);
        stopping = Arrays.copyOf(stopping, length);
        willStop = Arrays.copyOf(willStop, length);
        cars = Arrays.copyOf(cars, length);
        ahead = Arrays.copyOf(ahead, length);
        behind = Arrays.copyOf(behind, length);
        roads = Arrays.copyOf(roads, length);
        paths = Arrays.copyOf(paths, length);
        loops = Arrays.copyOf(loops, length);
        outlooks = Arrays.copyOf(outlooks, OUTLOOK * length);
        int had = columns.length;
        columns = Arrays.copyOf(columns, blocks);
        driving = Arrays.copyOf(driving, blocks);
        for (int block = had; block < blocks; block++) {
            columns[block] = new float[DriverLoops.LENGTH];
            driving[block] = new long[Bits.WORDS];
        }
    }

    Block block(int slot) {
        return slots.block(slot >> SHIFT);
    }

    /** A follower's distance on its road. */
    double place(int slot) {
        return block(slot).distances[slot & MASK];
    }

    /** How far a follower's body trails its point. */
    float length(int slot) {
        DriverData driver = extremes.longestBody == 0 ? null : drivers[slot];
        return driver == null ? 0 : driver.length;
    }

    /** On a network: the distance along its route, plus the route's length for each lap. */
    double odometer(int slot) {
        return roadStarts[slot] + place(slot);
    }

    /** Notes the odometer for a follower that has come onto a road. */
    void noteRoadStart(int slot) {
        if (networkWidth > 0) {
            Block block = block(slot);
            int i = slot & MASK;
            RouteData route = block.route(i);
            roadStarts = roadStarts.length < ahead.length ? Arrays.copyOf(roadStarts, ahead.length) : roadStarts;
            roadStarts[slot] = route == null
                    ? block.laps(i) * block.track(i).length()
                    : block.laps(i) * route.length() + route.starts[block.leg(i)];
        }
    }

    /** The distance from a follower's point to the rear of its body, or of its train. */
    double extent(int slot) {
        Car car = wagonCount == 0 ? null : cars[slot];
        return car == null ? length(slot) : Math.max(length(slot), car.engine.extent - car.behindEngine);
    }

    long handle(int slot) {
        return slots.handleAt(slot);
    }

    /** Whether claims order a follower, or its engine. */
    boolean claims(int slot) {
        DriverData driver = networkWidth > 0 ? drivers[engine(slot)] : null;
        return driver != null && driver.keepsGap();
    }

    /** False only if claims order everyone. */
    boolean hasOutsiders() {
        return networkWidth == 0 || claimantCount + wagonCount < slots.size();
    }

    /** A wagon's engine, or else the follower itself. */
    int engine(int slot) {
        Car car = wagonCount == 0 ? null : cars[slot];
        return car == null ? slot : car.engine.slot;
    }

    /** The slot whose speed carries it forward: its engine's, unless it waits at the start of the route. */
    int mover(int slot) {
        int engine = engine(slot);
        return engine == slot || loops[slot] || block(slot).routeDistance(slot & MASK) > 0 ? engine : slot;
    }

    /** How fast a follower's distance really grows, or 0 if it does not. */
    float forward(int slot) {
        int mover = mover(slot);
        return block(mover).speeds.forward(mover & MASK);
    }

    /** How hard a follower may brake; 0 if that is not known, or if no driver brakes harder than another. */
    float braking(int slot) {
        DriverData driver = extremes.hardestBraking > extremes.weakestBraking ? drivers[engine(slot)] : null;
        return driver == null ? 0 : driver.braking;
    }

    /**
     * Whether a follower counts as ahead of another that is at the same place, or equally near a joint. An engine is
     * ahead of its wagons, and a train stays together.
     */
    boolean winsTie(int slot, int other) {
        Car car = cars[slot];
        Car otherCar = cars[other];
        if (car != null && otherCar != null && car.engine == otherCar.engine) {
            return car.isAheadOf(otherCar);
        }
        return slots.handleAt(engine(slot)) < slots.handleAt(engine(other));
    }

    boolean allDrive() {
        return driverCount == slots.size();
    }

    @SuppressWarnings("NullAway") // Everyone has one once the order is up to date.
    Road road(int slot) {
        return roads[slot];
    }

    float column(int slot, int column) {
        return columns[slot >> SHIFT][column + (slot & MASK)];
    }

    void setColumn(int slot, int column, float value) {
        columns[slot >> SHIFT][column + (slot & MASK)] = value;
    }

    /** Sets a follower's driver. With null, the follower also loses its stop. */
    void setDriver(int slot, @Nullable DriverData driver) {
        driverCount += (driver == null ? 0 : 1) - (drivers[slot] == null ? 0 : 1);
        drivers[slot] = driver;
        Bits.put(driving[slot >> SHIFT], slot & MASK, driver != null);
        if (driver != null) {
            extremes.include(driver);
            attend(slot);
        } else {
            setStop(slot, null, 0, false);
            stopping[slot] = 0;
            willStop[slot] = 0;
        }
    }

    void setStop(int slot, @Nullable TrackData track, double place, boolean waits) {
        stopTracks[slot] = track;
        stopPlaces[slot] = place;
        waiting[slot] = waits;
        attend(slot);
    }

    /** Tells the loops of a driver, and of where on its road there is more to heed than its leader. */
    void attend(int slot) {
        DriverData driver = drivers[slot];
        Road road = roads[slot];
        if (driver == null || road == null) {
            return;
        }
        LimitTable limits = road.limits;
        double place = stopTracks[slot] == road.track() ? Math.min(stopPlaces[slot], road.stopLine) : road.stopLine;
        float[] own = columns[slot >> SHIFT];
        int i = slot & MASK;
        own[DriverLoops.CRUISE + i] = limits == null ? driver.cruise : Math.min(driver.cruise, limits.highest);
        own[DriverLoops.ACCELERATION + i] = driver.acceleration;
        own[DriverLoops.BRAKING + i] = driver.braking;
        own[DriverLoops.HEADWAY + i] = driver.headway;
        own[DriverLoops.GAP + i] = driver.gap;
        own[DriverLoops.TOO_FAST + i] = Math.nextUp(road.leastLimit);
        own[DriverLoops.ATTENTION + i] = waiting[slot] ? Float.NEGATIVE_INFINITY : Floats.nextDown((float) place);
    }

    /** Gives a slot that has no role, and is on no list, all that another has. The caller mends the list. */
    void move(int from, int to) {
        roads[to] = roads[from];
        paths[to] = paths[from];
        loops[to] = loops[from];
        System.arraycopy(outlooks, OUTLOOK * from, outlooks, OUTLOOK * to, OUTLOOK);
        cars[to] = cars[from];
        if (from < roadStarts.length) {
            roadStarts[to] = roadStarts[from];
        }
        setDriver(to, drivers[from]);
        setStop(to, stopTracks[from], stopPlaces[from], waiting[from]);
        stopping[to] = stopping[from];
        roads[from] = null;
        paths[from] = null;
        cars[from] = null;
        setDriver(from, null);
    }

    /** Leaves the first followers with no role. */
    void clearRoles(int followers) {
        Arrays.fill(cars, 0, followers, null);
        Arrays.fill(drivers, 0, followers, null);
        Arrays.fill(stopTracks, 0, followers, null);
        Arrays.fill(waiting, 0, followers, false);
        Arrays.fill(stopping, 0, followers, 0);
        Arrays.fill(willStop, 0, followers, 0);
        for (long[] words : driving) {
            Arrays.fill(words, 0);
        }
        driverCount = 0;
        wagonCount = 0;
        extremes.forgetDrivers();
        extremes.longestTrain = 0;
    }

    /** Takes over the drivers and stops of another roster's first followers, who are all to be put in order afresh. */
    void copyRoles(Roster other, int followers) {
        System.arraycopy(other.drivers, 0, drivers, 0, followers);
        System.arraycopy(other.stopTracks, 0, stopTracks, 0, followers);
        System.arraycopy(other.stopPlaces, 0, stopPlaces, 0, followers);
        System.arraycopy(other.waiting, 0, waiting, 0, followers);
        System.arraycopy(other.stopping, 0, stopping, 0, followers);
        for (int block = 0; block << SHIFT < followers; block++) {
            System.arraycopy(other.driving[block], 0, driving[block], 0, Bits.WORDS);
        }
        driverCount = other.driverCount;
        wagonCount = other.wagonCount;
        extremes.copyFrom(other.extremes);
    }
}
