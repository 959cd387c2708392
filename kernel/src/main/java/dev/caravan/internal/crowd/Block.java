package dev.caravan.internal.crowd;

import static dev.caravan.internal.loops.Columns.ARRIVING;
import static dev.caravan.internal.loops.Columns.CHORD;
import static dev.caravan.internal.loops.Columns.ENTRY;
import static dev.caravan.internal.loops.Columns.LEAVING;
import static dev.caravan.internal.loops.Columns.RATE;
import static dev.caravan.internal.loops.Columns.SINCE;
import static dev.caravan.internal.loops.Columns.START;

import dev.caravan.internal.loops.Columns;
import dev.caravan.internal.loops.PlainLoops;
import dev.caravan.internal.track.TrackData;
import org.jspecify.annotations.Nullable;

/**
 * The storage of {@link #SIZE} neighbouring slots, as columns of floats. A block fits the first-level cache, so all the
 * passes of a frame run over it before the next is touched. Columns lie at constant offsets in a few arrays, which lets
 * the compiler merge bounds checks and vectorise the plain loops.
 *
 * <p>The truth about a follower is its anchor, in a double: distance = anchor + velocity·(now − since). The floats
 * are derived from it whenever it enters a step.
 */
public final class Block {
    static final int SHIFT = Columns.SHIFT;
    static final int SIZE = 1 << SHIFT;
    public static final int MASK = SIZE - 1;

    final float[] timing = new float[3 * SIZE];
    final float[] x = new float[4 * SIZE];
    final float[] y = new float[4 * SIZE];
    final float[][] axes;
    /** For each follower, the bits of its anchor and its {@link State}. */
    final long[] motion = new long[2 * SIZE];

    final @Nullable TrackData[] tracks = new TrackData[SIZE];
    final int[] ids = new int[SIZE];
    /** One bit for each follower that the floats cannot move, and that so needs a visit in every frame. */
    final int[] restless = new int[SIZE / 32];

    float @Nullable [] lanes;

    @Nullable
    SpeedChanges paces;

    int count;
    /** The last frame whose crossings have been dealt with. */
    long frame;

    Block(int dimensions) {
        axes = dimensions == 2 ? new float[][] {x, y} : new float[][] {x, y, new float[4 * SIZE]};
    }

    @SuppressWarnings("NullAway") // Every slot below count has a track.
    TrackData track(int i) {
        return tracks[i];
    }

    long state(int i) {
        return motion[2 * i + 1];
    }

    /** Where the follower's velocity takes it by this time, whatever lies in the way. */
    double reach(int i, double now) {
        return Double.longBitsToDouble(motion[2 * i]) + State.velocity(state(i)) * (now - timing[SINCE + i]);
    }

    /** The follower's distance. Rounding never takes it over a boundary that it has not been seen to cross. */
    double distance(int i, double now) {
        long state = state(i);
        double[] starts = track(i).starts;
        double start = starts[State.step(state)];
        double end = starts[State.step(state) + 1];
        boolean backward = (state & State.BACKWARD) != 0;
        if ((state & State.AT_END) != 0) {
            return backward ? start : end;
        }
        double reach = reach(i, now);
        if (reach <= start) {
            return backward ? Math.nextUp(start) : start;
        }
        if (reach >= end) {
            boolean seam = (state & State.LOOPS) != 0 && end == starts[starts.length - 1];
            return backward && !seam ? end : Math.nextDown(end);
        }
        return reach;
    }

    float progress(int i, Clock clock) {
        return PlainLoops.progress(timing, i, clock.coarse, clock.fine);
    }

    public float speed(int i) {
        return (state(i) & State.PACED) != 0 ? (float) paces().speeds[i] : State.velocity(state(i));
    }

    public float lane(int i) {
        return lanes == null ? 0 : lanes[i];
    }

    public void setLane(int i, float offset) {
        if (lanes == null && offset != 0) {
            lanes = new float[SIZE];
        }
        if (lanes != null) {
            lanes[i] = offset;
        }
    }

    SpeedChanges paces() {
        if (paces == null) {
            paces = new SpeedChanges();
        }
        return paces;
    }

    void setRestless(int i, boolean value) {
        restless[i >> 5] = (restless[i >> 5] & ~(1 << i)) | (value ? 1 << i : 0);
    }

    void setMotion(int i, double anchor, long state, float entry, float since, float rate) {
        motion[2 * i] = Double.doubleToRawLongBits(anchor);
        motion[2 * i + 1] = state;
        timing[RATE + i] = rate;
        timing[ENTRY + i] = entry;
        timing[SINCE + i] = since;
    }

    static void setCubic(float[] axis, int i, float start, float chord, float leaving, float arriving) {
        axis[ARRIVING + i] = arriving;
        axis[START + i] = start;
        axis[CHORD + i] = chord;
        axis[LEAVING + i] = leaving;
    }

    void loadCubics(int i, float[] cubics, int step) {
        int at = 4 * axes.length * step;
        if (axes.length == 3) {
            loadCubic(axes[2], i, cubics, at + 8);
        }
        loadCubic(y, i, cubics, at + 4);
        loadCubic(x, i, cubics, at);
    }

    static void loadCubic(float[] axis, int i, float[] cubics, int at) {
        float arriving = cubics[at + 3];
        setCubic(axis, i, cubics[at], cubics[at + 1], cubics[at + 2], arriving);
    }

    /** Copies a follower, bit for bit, into slot i. */
    void copy(int i, Block from, int j) {
        float[] other = from.timing;
        double anchor = Double.longBitsToDouble(from.motion[2 * j]);
        setMotion(i, anchor, from.state(j), other[ENTRY + j], other[SINCE + j], other[RATE + j]);
        for (int axis = 0; axis < axes.length; axis++) {
            float[] cubic = from.axes[axis];
            setCubic(axes[axis], i, cubic[START + j], cubic[CHORD + j], cubic[LEAVING + j], cubic[ARRIVING + j]);
        }
        tracks[i] = from.tracks[j];
        ids[i] = from.ids[j];
        setRestless(i, (from.restless[j >> 5] & (1 << j)) != 0);
        setLane(i, from.lane(j));
        if ((from.state(j) & State.PACED) != 0) {
            SpeedChanges old = from.paces();
            paces().set(i, old.speeds[j], old.factors[j], old.targets[j], old.accelerations[j]);
        }
    }
}
