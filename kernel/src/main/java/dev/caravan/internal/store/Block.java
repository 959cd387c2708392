package dev.caravan.internal.store;

import static dev.caravan.internal.loops.Columns.SIZE;

import dev.caravan.internal.loops.Bits;
import dev.caravan.internal.motion.Follower;
import dev.caravan.internal.track.RouteData;
import dev.caravan.internal.track.TrackData;
import dev.caravan.internal.track.UpRule;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The followers of {@link dev.caravan.internal.loops.Columns#SIZE} neighbouring slots, in columns. All passes of a frame
 * run over one block before the next is touched. A follower's index i is its slot's lowest bits.
 *
 * <p>A follower is its route, leg, distance and speed. Everything in {@link Caches} follows from those.
 */
public final class Block {
    public final int dimensions;

    /** Each follower's distance along its leg. */
    public final double[] distances = new double[SIZE];

    public final Speeds speeds = new Speeds();
    public final Lanes lanes = new Lanes();
    public final Caches caches;

    /** A bit for each follower that is {@link Follower#finished}. */
    public final long[] finished = new long[Bits.WORDS];

    /** A bit for each follower that may have changed its track or been put somewhere, until traffic clears it. */
    public final long[] displaced = new long[Bits.WORDS];

    public int count;

    /** The last frame through which the block has been moved. */
    public long frame;

    /** For each follower, one long: its laps in the upper half; and in the lower its end mode, above its handle's id. */
    private final long[] tags = new long[SIZE];

    private final @Nullable TrackData[] tracks = new TrackData[SIZE];

    /** Each follower's route. The array is empty until some follower has had one. */
    private @Nullable RouteData[] routes = {};

    private int[] legs = {};

    /** An upright rule that every track here has followed since the block was empty, if there is one. */
    private @Nullable UpRule commonUp;

    private boolean mayRoll;

    public Block(int dimensions) {
        this.dimensions = dimensions;
        caches = new Caches(dimensions);
    }

    @SuppressWarnings("NullAway") // Every follower has a track.
    public TrackData track(int i) {
        return tracks[i];
    }

    public @Nullable RouteData route(int i) {
        return routes.length == 0 ? null : routes[i];
    }

    public int leg(int i) {
        return routes.length == 0 ? 0 : legs[i];
    }

    public int mode(int i) {
        return (int) tags[i] >>> Handles.ID_BITS;
    }

    public int laps(int i) {
        return (int) (tags[i] >> 32);
    }

    /** The id of a follower's handle; see {@link Handles}. */
    int id(int i) {
        return Handles.id(tags[i]);
    }

    /** Appends a slot, and stores a follower in it. */
    void append(int id, Follower follower) {
        tags[count] = id;
        store(count++, follower);
    }

    public double routeDistance(int i) {
        RouteData route = route(i);
        return route == null ? distances[i] : route.starts[legs[i]] + distances[i];
    }

    public double remaining(int i) {
        RouteData route = route(i);
        return track(i).length() - distances[i] + (route == null ? 0 : route.length() - route.starts[legs[i] + 1]);
    }

    public @Nullable UpRule commonUp() {
        return commonUp;
    }

    /** False only if no track here is banked. */
    public boolean mayRoll() {
        return mayRoll;
    }

    /** Loads all but the follower's handle. */
    public void load(int i, Follower follower) {
        follower.setPath(track(i), route(i), leg(i));
        follower.distance = distances[i];
        follower.mode = mode(i);
        follower.laps = laps(i);
        follower.finished = Bits.get(finished, i);
        speeds.load(i, follower);
    }

    /** Stores a follower, and makes it let go of its path. */
    public void store(int i, Follower follower) {
        setTrack(i, follower.track());
        setRoute(i, follower.route, follower.leg);
        distances[i] = follower.distance;
        tags[i] = (long) follower.laps << 32 | (long) follower.mode << Handles.ID_BITS | id(i);
        Bits.put(finished, i, follower.finished);

        speeds.store(i, follower);
        caches.forgetPlace(i);
        Bits.set(displaced, i);
        follower.release();
    }

    /** Takes over one follower, of this block or another. */
    void copy(int i, Block from, int j) {
        setTrack(i, from.track(j));
        setRoute(i, from.route(j), from.leg(j));
        distances[i] = from.distances[j];
        tags[i] = from.tags[j];
        Bits.copy(finished, i, from.finished, j);

        speeds.copy(i, from.speeds, j);
        lanes.copy(i, from.lanes, j);
        caches.steps.hint(i, from.caches.steps.rows[j]);
        caches.forgetPlace(i);
        Bits.set(displaced, i);
    }

    /** Takes over another block's followers. */
    public void copyFrom(Block other) {
        int n = Math.max(count, other.count);
        System.arraycopy(other.distances, 0, distances, 0, n);
        System.arraycopy(other.tags, 0, tags, 0, n);
        System.arraycopy(other.tracks, 0, tracks, 0, n);

        System.arraycopy(other.finished, 0, finished, 0, Bits.WORDS);

        if (other.routes.length > 0) {
            allocateRoutes();
            System.arraycopy(other.routes, 0, routes, 0, n);
            System.arraycopy(other.legs, 0, legs, 0, n);
        } else {
            Arrays.fill(routes, null);
            Arrays.fill(legs, 0);
        }

        speeds.copyFrom(other.speeds, n);
        lanes.copyFrom(other.lanes);
        caches.forgetFirst(n);
        Arrays.fill(displaced, -1);
        commonUp = other.commonUp;
        mayRoll = other.mayRoll;
        count = other.count;
    }

    /** Takes over another block's followers with their copies of steps, to be moved on at once. */
    public void copyWithStepsFrom(Block other) {
        copyFrom(other);
        caches.copySteps(other.caches);
    }

    /** Empties the last slot, so that it holds no track and counts for no feature. */
    public void dropLast() {
        int i = --count;
        tracks[i] = null;
        setRoute(i, null, 0);
        Bits.put(finished, i, false);

        speeds.clear(i);
        lanes.set(i, 0);
        caches.forgetTrack(i);
    }

    /** Lets go of every track. The block is then good only to be copied into. */
    public void release() {
        Arrays.fill(tracks, 0, count, null);
        Arrays.fill(routes, null);
        caches.forgetFirst(count);
        caches.rows(Caches.STEPS);
        count = 0;
    }

    private void setTrack(int i, TrackData track) {
        if (tracks[i] != track) {
            tracks[i] = track;
            caches.forgetTrack(i);
            if (dimensions == 3) {
                noteUp(track.up);
            }
        }
    }

    private void noteUp(UpRule up) {
        if (count == 1 || (commonUp != null && !commonUp.isUprightLike(up))) {
            commonUp = count == 1 && !up.isTransported() ? up : null;
        }
        mayRoll = (mayRoll && count > 1) || up.roll != null;
    }

    private void setRoute(int i, @Nullable RouteData route, int leg) {
        if (routes.length > 0 || route != null) {
            allocateRoutes();
            if (routes[i] != route) {
                routes[i] = route;
            }
            legs[i] = leg;
        }
    }

    private void allocateRoutes() {
        if (routes.length == 0) {
            routes = new RouteData[SIZE];
            legs = new int[SIZE];
        }
    }
}
