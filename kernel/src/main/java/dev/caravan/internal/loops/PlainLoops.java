package dev.caravan.internal.loops;

import static dev.caravan.internal.loops.Columns.ARRIVING;
import static dev.caravan.internal.loops.Columns.CHORD;
import static dev.caravan.internal.loops.Columns.ENTRY;
import static dev.caravan.internal.loops.Columns.INVERSE;
import static dev.caravan.internal.loops.Columns.LEAVING;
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

import dev.caravan.internal.math.Hermite;

/** The loops in plain Java, each a run of {@link Loop}s. Moving and positions are here, and the rest beside it. */
public final class PlainLoops implements Loops {
    public static final Loops INSTANCE = new PlainLoops();

    private static final Loop[] MOVE = {
        PlainLoops::multiply, PlainLoops::multiplyTails, PlainLoops::add, PlainLoops::stretch
    };
    private static final Loop[] POSITIONS = {
        PlainLoops::progresses, PlainLoops::offsetsX, PlainLoops::offsetsY, PlainLoops::addStarts
    };
    private static final Loop[] DEPTHS = {PlainLoops::offsetsZ, PlainLoops::addStartsZ};

    private PlainLoops() {}

    /** One follower's u. */
    public static float progress(float[] block, int i) {
        return block[ENTRY + i] + block[WAY + i] * block[INVERSE + i];
    }

    /** One follower's share of {@link #move}, at any velocity. */
    public static void move(float[] block, int i, float velocity, float time) {
        float high = Split.high(time);
        float cut = Split.high(velocity);
        float main = velocity * time;
        float rest = cut * high
                - main
                + cut * (time - high)
                + (velocity - cut) * high
                + (velocity - cut) * (time - high)
                + block[WAY_LOW + i];
        float way = block[WAY + i];
        float sum = way + (main + rest);
        float taken = sum - way;
        block[WAY + i] = sum;
        block[WAY_LOW + i] = ((main - taken) + rest) + (way - (sum - taken));
    }

    /** One coordinate of one follower, whose cubic's start is at this index. */
    public static float position(float[] block, int at, float u) {
        return block[at] + offset(block, at, u);
    }

    @Override
    public void move(float[] block, int n, float seconds, float[] s, long[] words) {
        Loop.runAll(MOVE, block, s, n, seconds);
        Reach.whereBeyond(s, A, n, words);
    }

    @Override
    public void marks(float[] s, int n, long[] words) {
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
        Loop.runAll(POSITIONS, block, s, n);
        if (x != s) {
            System.arraycopy(s, OUT_X, x, atX, n);
            System.arraycopy(s, OUT_Y, y, atY, n);
        }
    }

    @Override
    public void depths(float[] block, int n, float[] s, float[] z, int at) {
        Loop.runAll(DEPTHS, block, s, n);
        if (z != s) {
            System.arraycopy(s, OUT_Z, z, at, n);
        }
    }

    @Override
    public boolean tangents2D(float[] block, int n, float[] s) {
        return TangentLoops.tangents2D(block, n, s);
    }

    @Override
    public boolean tangents3D(float[] block, int n, float[] s) {
        return TangentLoops.tangents3D(block, n, s);
    }

    @Override
    public boolean quaternions(int n, float[] s) {
        return QuaternionLoops.quaternions(n, s);
    }

    /** Leaves velocity × time in A, and begins in B to work out what that has rounded off. */
    static void multiply(float[] block, float[] s, int n, float time) {
        float high = Split.high(time);
        float low = time - high;
        for (int i = 0; i < n; i++) {
            float velocity = block[VELOCITY + i];
            float cut = Split.high(velocity);
            s[A + i] = velocity * time;
            s[B + i] = cut * high - s[A + i] + cut * low;
        }
    }

    /** Completes B, and adds the way's low part to it. */
    static void multiplyTails(float[] block, float[] s, int n, float time) {
        float high = Split.high(time);
        float low = time - high;
        for (int i = 0; i < n; i++) {
            float velocity = block[VELOCITY + i];
            float tail = velocity - Split.high(velocity);
            s[B + i] = s[B + i] + tail * high + tail * low + block[WAY_LOW + i];
        }
    }

    /**
     * Adds A and B to the way by Knuth's two-sum, which leaves what was rounded off in the low part. The sum is read
     * back, because JavaScript rounds to a float only when it stores one.
     */
    static void add(float[] block, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            float way = block[WAY + i];
            float main = s[A + i];
            float rest = s[B + i];
            block[WAY + i] = way + (main + rest);
            float sum = block[WAY + i];
            float taken = sum - way;
            block[WAY_LOW + i] = ((main - taken) + rest) + (way - (sum - taken));
        }
    }

    /** Leaves every u in B. */
    static void progresses(float[] block, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            s[B + i] = progress(block, i);
        }
    }

    private static void stretch(float[] block, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            s[A + i] = Reach.stretched(progress(block, i));
        }
    }

    private static void offsetsX(float[] block, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            s[OUT_X + i] = offset(block, X + i, s[B + i]);
        }
    }

    private static void offsetsY(float[] block, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            s[OUT_Y + i] = offset(block, Y + i, s[B + i]);
        }
    }

    private static void offsetsZ(float[] block, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            s[OUT_Z + i] = offset(block, Z + i, s[B + i]);
        }
    }

    private static void addStarts(float[] block, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            s[OUT_X + i] += block[X + i];
            s[OUT_Y + i] += block[Y + i];
        }
    }

    private static void addStartsZ(float[] block, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            s[OUT_Z + i] += block[Z + i];
        }
    }

    /** One axis of the way from the start of one follower's cubic. */
    private static float offset(float[] block, int at, float u) {
        return Hermite.chordWeight(u) * block[at + CHORD]
                + Hermite.leavingWeight(u) * block[at + LEAVING]
                + Hermite.arrivingWeight(u) * block[at + ARRIVING];
    }
}
