package dev.caravan.internal.traffic;

import static dev.caravan.internal.loops.Columns.SHIFT;
import static dev.caravan.internal.loops.Columns.SIZE;

import dev.caravan.internal.loops.Bits;
import dev.caravan.internal.loops.DriverLoops;
import dev.caravan.internal.track.TrackData;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * What traffic keeps for each follower, in columns. The index, "who", is the slot plus one. Index 0 is nobody, who stands
 * infinitely far ahead, so a follower with no leader needs no branch.
 */
final class Roster {
    static final int NOBODY = 0;

    /** The neighbours on the same road. */
    int[] ahead = {};

    int[] behind = {};
    /** Null until it has been put in order. */
    @Nullable
    Road[] roads = {};

    @Nullable
    Itinerary[] itineraries = {};

    int[] legs = {};
    boolean[] loops = {};
    /** The distance on its road, and how fast that really grows. */
    double[] places = {Double.POSITIVE_INFINITY};

    float[] forward = {0};
    /** The place from which on there is more to heed than the leader. */
    double[] attention = {};

    @Nullable
    DriverData[] drivers = {};

    @Nullable
    TrackData[] stopTracks = {};

    double[] stopPlaces = {};
    /** It has reached its stop. */
    boolean[] waiting = {};
    /** One more than the leg at whose light it has begun to stop, or 0: as of the last frame, and for the next. */
    int[] stopping = {};

    int[] willStop = {};

    @Nullable
    Car[] cars = {};

    /** For each block, as {@link DriverLoops} lays them out. */
    float[][] columns = {};
    /** For each block, a bit for each driver. */
    long[][] driving = {};

    /** A bit for each slot whose follower was on the end where it stops, when it was last put somewhere. */
    long[] onEnd = {};

    void ensure(int followers) {
        if (followers < ahead.length) {
            return;
        }
        int blocks = ((followers + followers / 8) >> SHIFT) + 1;
        int length = blocks * SIZE + 1;
        ahead = Arrays.copyOf(ahead, length);
        behind = Arrays.copyOf(behind, length);
        roads = Arrays.copyOf(roads, length);
        itineraries = Arrays.copyOf(itineraries, length);
        legs = Arrays.copyOf(legs, length);
        loops = Arrays.copyOf(loops, length);
        places = Arrays.copyOf(places, length);
        forward = Arrays.copyOf(forward, length);
        attention = Arrays.copyOf(attention, length);
        drivers = Arrays.copyOf(drivers, length);
        stopTracks = Arrays.copyOf(stopTracks, length);
        stopPlaces = Arrays.copyOf(stopPlaces, length);
        waiting = Arrays.copyOf(waiting, length);
        stopping = Arrays.copyOf(stopping, length);
        willStop = Arrays.copyOf(willStop, length);
        cars = Arrays.copyOf(cars, length);
        onEnd = Arrays.copyOf(onEnd, blocks * Bits.WORDS);
        int had = columns.length;
        columns = Arrays.copyOf(columns, blocks);
        driving = Arrays.copyOf(driving, blocks);
        for (int block = had; block < blocks; block++) {
            columns[block] = new float[DriverLoops.LENGTH];
            driving[block] = new long[Bits.WORDS];
        }
    }

    @SuppressWarnings("NullAway") // Everyone has one once the order is up to date.
    Road road(int who) {
        return roads[who];
    }

    @SuppressWarnings("NullAway") // Likewise.
    Itinerary itinerary(int who) {
        return itineraries[who];
    }

    float column(int who, int column) {
        return columns[(who - 1) >> SHIFT][column + ((who - 1) & (SIZE - 1))];
    }

    void setColumn(int who, int column, float value) {
        columns[(who - 1) >> SHIFT][column + ((who - 1) & (SIZE - 1))] = value;
    }

    void setDriver(int who, @Nullable DriverData driver) {
        drivers[who] = driver;
        Bits.put(driving[(who - 1) >> SHIFT], (who - 1) & (SIZE - 1), driver != null);
        if (driver != null) {
            setColumn(who, DriverLoops.CRUISE, driver.cruise);
            setColumn(who, DriverLoops.ACCELERATION, driver.acceleration);
            setColumn(who, DriverLoops.BRAKING, driver.braking);
            setColumn(who, DriverLoops.HEADWAY, driver.headway);
            setColumn(who, DriverLoops.GAP, driver.gap);
        }
    }

    void setStop(int who, @Nullable TrackData track, double place, boolean waits) {
        stopTracks[who] = track;
        stopPlaces[who] = place;
        waiting[who] = waits;
        attend(who);
    }

    void attend(int who) {
        Road road = roads[who];
        if (road != null && (road.limits != null || waiting[who])) {
            attention[who] = Double.NEGATIVE_INFINITY;
        } else if (road != null) {
            attention[who] = stopTracks[who] == road.track ? Math.min(stopPlaces[who], road.stopLine) : road.stopLine;
        }
    }

    /** Gives a follower that is on no road's list another's place in the roster, and empties that one. */
    void move(int from, int to) {
        Road road = roads[from];
        if (from != to) {
            roads[to] = road;
            itineraries[to] = itineraries[from];
            legs[to] = legs[from];
            loops[to] = loops[from];
            places[to] = places[from];
            stopping[to] = stopping[from];
            cars[to] = cars[from];
            setDriver(to, drivers[from]);
            setStop(to, stopTracks[from], stopPlaces[from], waiting[from]);
            if (road != null) {
                link(to, road, ahead[from], behind[from]);
            }
        }
        roads[from] = null;
        itineraries[from] = null;
        stopping[from] = 0;
        willStop[from] = 0;
        cars[from] = null;
        setDriver(from, null);
        setStop(from, null, 0, false);
    }

    /** Empties the places of the first followers. The caller empties their roads. */
    void clear(int followers) {
        Arrays.fill(roads, 0, followers + 1, null);
        Arrays.fill(itineraries, 0, followers + 1, null);
        Arrays.fill(cars, 0, followers + 1, null);
        Arrays.fill(drivers, 0, followers + 1, null);
        Arrays.fill(stopTracks, 0, followers + 1, null);
        Arrays.fill(waiting, 0, followers + 1, false);
        Arrays.fill(stopping, 0, followers + 1, 0);
        for (long[] words : driving) {
            Arrays.fill(words, 0);
        }
    }

    /** Takes over the drivers and stops of another roster's first followers. */
    void copyRoles(Roster other, int followers) {
        ensure(followers);
        System.arraycopy(other.drivers, 0, drivers, 0, followers + 1);
        System.arraycopy(other.stopTracks, 0, stopTracks, 0, followers + 1);
        System.arraycopy(other.stopPlaces, 0, stopPlaces, 0, followers + 1);
        System.arraycopy(other.waiting, 0, waiting, 0, followers + 1);
        System.arraycopy(other.stopping, 0, stopping, 0, followers + 1);
        for (int block = 0; block << SHIFT < followers; block++) {
            System.arraycopy(other.driving[block], 0, driving[block], 0, Bits.WORDS);
            System.arraycopy(other.columns[block], 0, columns[block], 0, DriverLoops.SPEED);
        }
    }

    /** Puts a follower between two neighbours. */
    void link(int who, Road road, int before, int after) {
        join(road, before, who);
        join(road, who, after);
    }

    void unlink(int who) {
        Road road = roads[who];
        if (road != null) {
            join(road, ahead[who], behind[who]);
            roads[who] = null;
        }
    }

    /** Makes two followers neighbours, either of which may be nobody. */
    void join(Road road, int before, int after) {
        if (before == NOBODY) {
            road.front = after;
        } else {
            behind[before] = after;
        }
        if (after == NOBODY) {
            road.rear = before;
        } else {
            ahead[after] = before;
        }
    }
}
