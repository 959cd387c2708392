package dev.caravan.internal.crowd;

import static dev.caravan.internal.loops.Columns.ARRIVING;
import static dev.caravan.internal.loops.Columns.AXIS;
import static dev.caravan.internal.loops.Columns.CHORD;
import static dev.caravan.internal.loops.Columns.ENTRY;
import static dev.caravan.internal.loops.Columns.FACING;
import static dev.caravan.internal.loops.Columns.INVERSE;
import static dev.caravan.internal.loops.Columns.LEAVING;
import static dev.caravan.internal.loops.Columns.SIZE;
import static dev.caravan.internal.loops.Columns.STATE;
import static dev.caravan.internal.loops.Columns.VELOCITY;
import static dev.caravan.internal.loops.Columns.WAY;
import static dev.caravan.internal.loops.Columns.WAY_LOW;
import static dev.caravan.internal.loops.Columns.X;
import static dev.caravan.internal.loops.Columns.Y;

import dev.caravan.internal.loops.Bits;
import dev.caravan.internal.loops.Columns;
import dev.caravan.internal.loops.Loops;
import dev.caravan.internal.loops.PlainLoops;
import dev.caravan.internal.track.RouteData;
import dev.caravan.internal.track.Rows;
import dev.caravan.internal.track.StepTable;
import dev.caravan.internal.track.TrackData;
import dev.caravan.internal.track.UpRule;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The storage of {@link Columns#SIZE} neighbouring slots. A block fits the first-level cache, so all the passes of a
 * frame run over it before the next is touched.
 *
 * <p>A follower's distance is its anchor, a double, plus the way since, in two floats. The anchor is the start of its
 * step, or the place in that step where it was put, so the floats stay small.
 */
final class Block {
    static final int MASK = SIZE - 1;

    /**
     * Adding to a way rounds by 2^-47 of it. So a follower whose way is more than this many of its frames is anchored
     * afresh, which keeps the rounding under 2^-34 of what it travels.
     */
    private static final float MOST_FRAMES = 0x1p13f;

    /** The slope of a parked cubic is this small, so that it is one point for any u. */
    private static final double PARKED_SLOPE = 0x1p-40;

    private static final float[] NO_ROWS = {};
    private static final int[] NO_LEGS = {};

    final int dimensions;
    final float[] floats;
    /** Only for those that are {@link State#ANCHORED}. */
    final double[] anchors = new double[SIZE];

    final @Nullable TrackData[] tracks = new TrackData[SIZE];
    /** The rows of each track, one load nearer to the frame loop. */
    final float[][] rows = new float[SIZE][];

    final int[] ids = new int[SIZE];
    /** The column of facings again, as a bit for each follower. */
    final long[] facingBack = new long[Bits.WORDS];

    /** An upright rule that every track here follows, if there has been no other since the block was empty. */
    @Nullable
    UpRule commonUp;

    final Laps laps = new Laps();

    @Nullable
    Lanes lanes;

    /** Only a block in which some follower has had a route has these. */
    private @Nullable RouteData @Nullable [] routes;

    private int[] legs = NO_LEGS;

    /** The channels that have been read. */
    @Nullable
    ChannelLines channels;

    /** Only with traffic: a bit for each follower that may have changed its track or been put somewhere. */
    long @Nullable [] displaced;

    @Nullable
    SpeedChanges changes;
    /** Only a block that has shared a frame with events among threads has this. */
    @Nullable
    Backlog backlog;

    /** While speeds are being set: the new ones turn nobody here round. */
    boolean keepsCourse;

    int count;
    /** The last frame through which it has been moved. */
    long frame;

    Block(int dimensions) {
        this.dimensions = dimensions;
        floats = Columns.allocate(dimensions);
    }

    /** The u of an anchor. */
    static float entry(double anchor, double start, float inverse) {
        return (float) (anchor - start) * inverse;
    }

    static float entry(StepTable steps, int step, double anchor) {
        return entry(anchor, steps.starts[step], steps.inverse(step));
    }

    static boolean isInReach(float u) {
        return Math.abs(u - 0.5f) < Loops.REACH;
    }

    @SuppressWarnings("NullAway") // Every slot below count has a track.
    TrackData track(int i) {
        return tracks[i];
    }

    /** See {@link State}. */
    int state(int i) {
        return Float.floatToRawIntBits(floats[STATE + i]);
    }

    void setState(int i, int state) {
        floats[STATE + i] = Float.intBitsToFloat(state);
    }

    void setTrack(int i, TrackData track) {
        if (tracks[i] != track) {
            tracks[i] = track;
            rows[i] = track.rows;
        }
        if (count == 1 || (commonUp != null && !commonUp.isUprightLike(track.up))) {
            commonUp = count == 1 && track.up.isUpright() ? track.up : null;
        }
    }

    int step(int i) {
        return state(i) & State.STEP;
    }

    boolean has(int i, int flag) {
        return (state(i) & flag) != 0;
    }

    boolean facesBack(int i) {
        return floats[FACING + i] < 0;
    }

    void setFacing(int i, boolean back) {
        floats[FACING + i] = back ? -1 : 1;
        Bits.put(facingBack, i, back);
    }

    double way(int i) {
        return (double) floats[WAY + i] + floats[WAY_LOW + i];
    }

    double anchor(int i) {
        return has(i, State.ANCHORED) ? anchors[i] : track(i).starts[step(i)];
    }

    double distance(int i) {
        return has(i, State.PARKED) ? anchors[i] : anchor(i) + way(i);
    }

    /** Returns whether anyone is parked. In two loops, as a conversion to double waits for whatever last used its register. */
    boolean distances(double[] out, int first) {
        int n = count;
        int states = 0;
        for (int i = 0; i < n; i++) {
            out[first + i] = way(i);
        }
        for (int i = 0; i < n; i++) {
            int state = state(i);
            if ((state & State.ANCHORED) == 0) {
                out[first + i] += track(i).starts[state & State.STEP];
            } else {
                out[first + i] = distance(i);
                states |= state;
            }
        }
        return (states & State.PARKED) != 0;
    }

    /** The follower's u, from its distance. */
    double exactProgress(int i) {
        return track(i).steps.progress(step(i), distance(i));
    }

    /** Whether the follower may be on an end of its step, where its direction decides which step it is in. */
    boolean isAtEdge(int i) {
        return has(i, State.PARKED) || !isInReach(PlainLoops.progress(floats, i));
    }

    /** Whether the way is so long that frames of this length would drift or stall in its rounding. */
    boolean hasLongWay(int i, float seconds) {
        float velocity = floats[VELOCITY + i];
        return Math.abs(floats[WAY + i]) > Math.abs(velocity * (seconds * MOST_FRAMES))
                && velocity != 0
                && !has(i, State.PARKED);
    }

    void markLongWays(float seconds, long[] words) {
        for (int i = 0; i < count; i++) {
            if (hasLongWay(i, seconds)) {
                Bits.set(words, i);
            }
        }
    }

    float speed(int i) {
        return changes == null ? floats[VELOCITY + i] : (float) changes.speed(i);
    }

    float factor(int i) {
        return changes == null ? 1 : changes.factor(i);
    }

    boolean accelerates(int i) {
        return changes != null && changes.accelerates(i);
    }

    /** Sets a steady speed, but not the facing. */
    void setSpeed(int i, float speed, float factor) {
        if (changes != null || factor != 1) {
            changes().setSteady(i, speed, factor);
        }
        floats[VELOCITY + i] = speed * factor;
    }

    SpeedChanges changes() {
        if (changes == null) {
            changes = new SpeedChanges(floats);
        }
        return changes;
    }

    Backlog backlog() {
        if (backlog == null) {
            backlog = new Backlog();
        }
        return backlog;
    }

    float lane(int i) {
        return lanes == null ? 0 : lanes.offsets[i];
    }

    float laneAfter(int i, float seconds) {
        return lanes == null ? 0 : lanes.after(i, seconds);
    }

    /** Null if every follower is in the middle. */
    float @Nullable [] lanesInUse() {
        return lanes != null && lanes.areInUse() ? lanes.offsets : null;
    }

    Lanes lanes() {
        if (lanes == null) {
            lanes = new Lanes();
        }
        return lanes;
    }

    void setLane(int i, float offset) {
        if (lanes != null || offset != 0) {
            lanes().set(i, offset);
        }
    }

    @Nullable
    RouteData route(int i) {
        return routes == null ? null : routes[i];
    }

    int leg(int i) {
        return routes == null ? 0 : legs[i];
    }

    void setRoute(int i, @Nullable RouteData route, int leg) {
        if (routes == null && route != null) {
            routes = new RouteData[SIZE];
            legs = new int[SIZE];
        }
        if (routes != null) {
            if (routes[i] != route) {
                routes[i] = route;
            }
            legs[i] = leg;
        }
    }

    /** Puts a follower on its next leg, or through its seam. Returns false if its way ends or turns here instead. */
    boolean passEnd(int i) {
        RouteData route = route(i);
        int next = route == null || legs[i] + 1 == route.legs.length ? 0 : legs[i] + 1;
        if (next == 0 && !has(i, State.LOOPS)) {
            return false;
        }
        if (next == 0) {
            laps.add(i, 1);
        }
        if (route != null) {
            legs[i] = next;
            setTrack(i, route.legs[next]);
        }
        displace(i);
        return true;
    }

    double remaining(int i, double distance) {
        RouteData route = route(i);
        return track(i).length() - distance + (route == null ? 0 : route.length() - route.starts[legs[i] + 1]);
    }

    boolean isResting(int i) {
        return has(i, State.FINISHED) || (has(i, State.RESTING) && floats[WAY + i] == 0);
    }

    /** Tells whatever keeps something of a follower that it may be anywhere. */
    void displace(int i) {
        if (displaced != null) {
            Bits.set(displaced, i);
        }
        for (ChannelLines lines = channels; lines != null; lines = lines.next) {
            lines.forget(i);
        }
    }

    ChannelLines channel(int number) {
        ChannelLines lines = channels;
        while (lines != null && lines.number != number) {
            lines = lines.next;
        }
        if (lines == null) {
            lines = new ChannelLines(number, channels);
            channels = lines;
        }
        return lines;
    }

    void setWay(int i, float way, float low) {
        floats[WAY + i] = way;
        floats[WAY_LOW + i] = low;
    }

    /** Anchors a follower in a step, and copies the step's cubic. */
    void enter(int i, StepTable steps, int step, double distance) {
        int width = Rows.width(dimensions);
        anchors[i] = distance;
        floats[ENTRY + i] = entry(steps, step, distance);
        floats[INVERSE + i] = steps.inverse(step);
        copyCubics(steps.rows, step * width, width, floats, i);
    }

    /**
     * Holds a follower on an exact point, at no cost to a frame. It sits at u = ½ of a cubic with no chord and equal
     * tangents, where the tangents' weights cancel and the slope is −½ of the tangent. Any way at all takes u out of
     * reach, unless the follower has finished.
     */
    void park(int i, StepTable steps, int step, double distance, boolean finished, double[] tangent) {
        anchors[i] = distance;
        floats[ENTRY + i] = 0.5f;
        floats[INVERSE + i] = finished ? 0 : Float.MAX_VALUE;
        double u = steps.progress(step, distance);
        steps.tangent(step, u, tangent);
        for (int axis = 0, at = X + i; axis < dimensions; axis++, at += AXIS) {
            floats[at] = (float) steps.position(step, u, axis);
            floats[at + CHORD] = 0;
            floats[at + LEAVING] = (float) (-2 * PARKED_SLOPE * tangent[axis]);
            floats[at + ARRIVING] = floats[at + LEAVING];
        }
    }

    /** Copies the cubics of the row at an index, which is this wide, to a follower. */
    static void copyCubics(float[] rows, int at, int width, float[] floats, int i) {
        copyCubic(rows, at + Rows.CUBICS + 4, floats, Y + i);
        copyCubic(rows, at + Rows.CUBICS, floats, X + i);
        if (width != Rows.width(2)) {
            // Constant offsets would be merged into the bounds checks above, which a 2D block would then fail.
            copyCubic(rows, at + width + Rows.LENGTH - 4, floats, floats.length - AXIS + i);
        }
    }

    private static void copyCubic(float[] cubics, int from, float[] floats, int to) {
        floats[to + ARRIVING] = cubics[from + 3];
        floats[to] = cubics[from];
        floats[to + CHORD] = cubics[from + 1];
        floats[to + LEAVING] = cubics[from + 2];
    }

    /** Copies a follower, bit for bit, into slot i. */
    void copy(int i, Block from, int j) {
        if (changes != null || from.factor(j) != 1 || from.accelerates(j)) {
            changes().copy(i, from, j);
        }
        float[] source = from.floats;
        for (int column = 0; column < source.length; column += SIZE) {
            floats[column + i] = source[column + j];
        }
        anchors[i] = from.anchors[j];
        setFacing(i, from.facesBack(j));
        setTrack(i, from.track(j));
        ids[i] = from.ids[j];
        laps.set(i, from.laps.get(j));
        setRoute(i, from.route(j), from.leg(j));
        LaneChanges change = from.lanes == null ? null : from.lanes.changeOf(j);
        setLane(i, from.lane(j));
        if (change != null) {
            lanes().changes().copy(i, lanes().offsets, change, j);
        }
        displace(i);
    }

    /** Empties the last slot, so that it holds no track and counts for no feature. */
    void dropLast() {
        count--;
        tracks[count] = null;
        rows[count] = NO_ROWS;
        setLane(count, 0);
        setSpeed(count, 0, 1);
        setRoute(count, null, 0);
        laps.set(count, 0);
        displace(count);
    }

    /** Empties a block whose followers have used no feature. */
    void dropTracks() {
        Arrays.fill(tracks, 0, count, null);
        Arrays.fill(rows, 0, count, NO_ROWS);
        count = 0;
    }
}
