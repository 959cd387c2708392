package dev.caravan.internal.loops;

import static dev.caravan.internal.loops.Columns.ARRIVING;
import static dev.caravan.internal.loops.Columns.AXIS;
import static dev.caravan.internal.loops.Columns.CHORD;
import static dev.caravan.internal.loops.Columns.ENTRY;
import static dev.caravan.internal.loops.Columns.INVERSE;
import static dev.caravan.internal.loops.Columns.LEAVING;
import static dev.caravan.internal.loops.Columns.SIZE;
import static dev.caravan.internal.loops.Columns.VELOCITY;
import static dev.caravan.internal.loops.Columns.WAY;
import static dev.caravan.internal.loops.Columns.WAY_LOW;
import static dev.caravan.internal.loops.Columns.X;
import static dev.caravan.internal.loops.Columns.Y;
import static dev.caravan.internal.loops.Columns.Z;
import static dev.caravan.internal.loops.Scratch.A;
import static dev.caravan.internal.loops.Scratch.B;
import static dev.caravan.internal.loops.Scratch.OUT_X;
import static dev.caravan.internal.loops.Scratch.OUT_Y;
import static dev.caravan.internal.loops.Scratch.OUT_Z;
import static dev.caravan.internal.loops.Scratch.TANGENT_X;
import static dev.caravan.internal.loops.Scratch.TANGENT_Y;
import static dev.caravan.internal.loops.Scratch.TANGENT_Z;
import static dev.caravan.internal.loops.Scratch.TRUST;

import dev.caravan.internal.math.Hermite;

/**
 * The loops in plain Java. C2 vectorises a loop by itself if it has one index with constant offsets and is short: about
 * six loads and stores, and a dozen operations. So results are built up in scratch columns.
 */
public final class PlainLoops implements Loops {
    public static final Loops INSTANCE = new PlainLoops();

    private PlainLoops() {}

    /** One follower's u. */
    public static float progress(float[] block, int i) {
        return block[ENTRY + i] + block[WAY + i] * block[INVERSE + i];
    }

    /** Leaves every u in B. */
    private static void progress(float[] block, int n, float[] s) {
        for (int i = 0; i < n; i++) {
            s[B + i] = progress(block, i);
        }
    }

    /** One coordinate of one follower, whose cubic's start is at this index. */
    public static float position(float[] block, int at, float u) {
        return block[at] + offset(block, at, u);
    }

    /** One follower's part of {@link #tangents2D} or {@link #tangents3D}. */
    public static boolean tangent(float[] block, int dimensions, int i, float u, float[] s) {
        float squared = 0;
        float chord = 0;
        for (int axis = 0; axis < dimensions; axis++) {
            s[TANGENT_X + axis * SIZE + i] = slope(block, X + axis * AXIS + i, u);
            squared += square(s[TANGENT_X + axis * SIZE + i]);
            chord += square(block[X + axis * AXIS + CHORD + i]);
        }
        for (int axis = 0; axis < dimensions; axis++) {
            s[TANGENT_X + axis * SIZE + i] /= (float) Math.sqrt(squared);
        }
        return squared >= chord * TRUSTED + TINY;
    }

    @Override
    public void move(float[] block, int n, float seconds, float[] s, long[] words) {
        multiply(block, n, seconds, s);
        add(block, n, s);
        margins(block, n, s);
        Signs.whereClear(s, A, n, words);
    }

    @Override
    public boolean keepCourse(float[] speeds, int from, float[] block, int n, float[] s) {
        return SpeedLoops.keepCourse(speeds, from, block, n, s);
    }

    @Override
    public void nearGoal(float[] changes, int n, float time, float[] s, long[] words) {
        SpeedLoops.nearGoal(changes, n, time, s, words);
    }

    @Override
    public void accelerate(float[] changes, float[] block, int n, float seconds, float[] s) {
        SpeedLoops.accelerate(changes, block, n, seconds, s);
    }

    @Override
    public void positions(float[] block, int n, float[] s, float[] x, int atX, float[] y, int atY) {
        progress(block, n, s);
        offsetsX(block, n, s);
        offsetsY(block, n, s);
        addStarts(block, n, s);
        System.arraycopy(s, OUT_X, x, atX, n);
        System.arraycopy(s, OUT_Y, y, atY, n);
    }

    @Override
    public void depths(float[] block, int n, float[] s, float[] z, int at) {
        for (int i = 0; i < n; i++) {
            s[OUT_Z + i] = offset(block, Z + i, s[B + i]);
        }
        for (int i = 0; i < n; i++) {
            s[OUT_Z + i] += block[Z + i];
        }
        System.arraycopy(s, OUT_Z, z, at, n);
    }

    @Override
    public boolean tangents2D(float[] block, int n, float[] s) {
        slopes(block, n, s);
        for (int i = 0; i < n; i++) {
            float squared = square(s[TANGENT_X + i]) + square(s[TANGENT_Y + i]);
            s[TRUST + i] = squared - ((square(block[X + CHORD + i]) + square(block[Y + CHORD + i])) * TRUSTED + TINY);
        }
        normalise2D(n, s);
        return Signs.allClear(s, TRUST, n);
    }

    @Override
    public boolean tangents3D(float[] block, int n, float[] s) {
        slopes(block, n, s);
        slopesZ(block, n, s);
        sizes3D(block, n, s);
        for (int i = 0; i < n; i++) {
            float size = (float) Math.sqrt(s[A + i]);
            s[TANGENT_X + i] /= size;
            s[TANGENT_Y + i] /= size;
            s[TANGENT_Z + i] /= size;
        }
        return Signs.allClear(s, TRUST, n);
    }

    /** Leaves velocity × seconds in A, and what was rounded off with the way's low part in B. */
    static void multiply(float[] block, int n, float seconds, float[] s) {
        float high = Split.high(seconds);
        float low = seconds - high;
        for (int i = 0; i < n; i++) {
            float velocity = block[VELOCITY + i];
            float cut = Split.high(velocity);
            float tail = velocity - cut;
            float main = velocity * seconds;
            s[A + i] = main;
            s[B + i] = cut * high - main + cut * low + tail * high + tail * low + block[WAY_LOW + i];
        }
    }

    /** Adds A and B to the way by Knuth's two-sum, which leaves what was rounded off in the low part. */
    static void add(float[] block, int n, float[] s) {
        for (int i = 0; i < n; i++) {
            float way = block[WAY + i];
            float main = s[A + i];
            float rest = s[B + i];
            float sum = way + (main + rest);
            float taken = sum - way;
            block[WAY + i] = sum;
            block[WAY_LOW + i] = ((main - taken) + rest) + (way - (sum - taken));
        }
    }

    /** Negative for a follower that is in reach. */
    private static void margins(float[] block, int n, float[] s) {
        for (int i = 0; i < n; i++) {
            s[A + i] = Math.abs(progress(block, i) - 0.5f) - REACH;
        }
    }

    private static void offsetsX(float[] block, int n, float[] s) {
        for (int i = 0; i < n; i++) {
            s[OUT_X + i] = offset(block, X + i, s[B + i]);
        }
    }

    private static void offsetsY(float[] block, int n, float[] s) {
        for (int i = 0; i < n; i++) {
            s[OUT_Y + i] = offset(block, Y + i, s[B + i]);
        }
    }

    private static void addStarts(float[] block, int n, float[] s) {
        for (int i = 0; i < n; i++) {
            s[OUT_X + i] += block[X + i];
            s[OUT_Y + i] += block[Y + i];
        }
    }

    private static void slopes(float[] block, int n, float[] s) {
        progress(block, n, s);
        for (int i = 0; i < n; i++) {
            s[TANGENT_X + i] = slope(block, X + i, s[B + i]);
        }
        for (int i = 0; i < n; i++) {
            s[TANGENT_Y + i] = slope(block, Y + i, s[B + i]);
        }
    }

    private static void slopesZ(float[] block, int n, float[] s) {
        for (int i = 0; i < n; i++) {
            s[TANGENT_Z + i] = slope(block, Z + i, s[B + i]);
        }
    }

    private static void normalise2D(int n, float[] s) {
        for (int i = 0; i < n; i++) {
            float x = s[TANGENT_X + i];
            float y = s[TANGENT_Y + i];
            float size = (float) Math.sqrt(x * x + y * y);
            s[TANGENT_X + i] = x / size;
            s[TANGENT_Y + i] = y / size;
        }
    }

    private static void sizes3D(float[] block, int n, float[] s) {
        for (int i = 0; i < n; i++) {
            s[A + i] = square(s[TANGENT_X + i]) + square(s[TANGENT_Y + i]) + square(s[TANGENT_Z + i]);
        }
        for (int i = 0; i < n; i++) {
            float chord = square(block[X + CHORD + i]) + square(block[Y + CHORD + i]) + square(block[Z + CHORD + i]);
            s[TRUST + i] = s[A + i] - (chord * TRUSTED + TINY);
        }
    }

    /** One axis of the way from the start of one follower's cubic. */
    private static float offset(float[] block, int at, float u) {
        return Hermite.chordWeight(u) * block[at + CHORD]
                + Hermite.leavingWeight(u) * block[at + LEAVING]
                + Hermite.arrivingWeight(u) * block[at + ARRIVING];
    }

    /** One axis of the slope of one follower's cubic. */
    private static float slope(float[] block, int at, float u) {
        float uu = u * u;
        float twice = u + u;
        float ofArriving = uu * 3f - twice;
        return (u - uu) * 6f * block[at + CHORD]
                + (ofArriving - twice + 1f) * block[at + LEAVING]
                + ofArriving * block[at + ARRIVING];
    }

    private static float square(float value) {
        return value * value;
    }
}
