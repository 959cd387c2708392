package dev.caravan.internal.loops;

import static dev.caravan.internal.loops.Columns.FACING;
import static dev.caravan.internal.loops.Columns.SIZE;
import static dev.caravan.internal.loops.Columns.VELOCITY;
import static dev.caravan.internal.loops.Columns.WAY;
import static dev.caravan.internal.loops.Columns.WAY_LOW;
import static dev.caravan.internal.loops.Scratch.A;
import static dev.caravan.internal.loops.Scratch.B;
import static dev.caravan.internal.loops.Scratch.OUT_X;
import static dev.caravan.internal.loops.Scratch.OUT_Y;

/**
 * The arithmetic of new speeds, factors and acceleration, in plain loops. The columns below lie in an
 * array of their own, which only a block with a factor or an acceleration has.
 */
public final class SpeedLoops {
    /** A follower's own speed, as two floats. It grows by its rate as a way does by its velocity, in the same loops. */
    public static final int SPEED = WAY;

    public static final int SPEED_LOW = WAY_LOW;
    /** The acceleration with its sign, or 0. */
    public static final int RATE = VELOCITY;
    /** The speed at which the rate stops being the whole story: the target, or 0 on the way to it. */
    public static final int GOAL = 3 * SIZE;

    public static final int FACTOR = 4 * SIZE;
    public static final int LENGTH = 5 * SIZE;

    /** The column of scratch in which {@link Loops#accelerate} leaves each mean speed. */
    public static final int MEAN = OUT_X;

    private static final int MEAN_LOW = OUT_Y;

    private static final Loop[] AGREEMENTS = {SpeedLoops::agreements};
    private static final Loop[] FACTORS = {SpeedLoops::velocities};
    private static final Loop[] GOALS = {SpeedLoops::pastGoals};
    private static final Loop[] ACCELERATE = {
        PlainLoops::multiply, PlainLoops::multiplyTails, SpeedLoops::means, PlainLoops::add, SpeedLoops::factorMeans
    };
    private static final Loop[] USE_MEANS = {SpeedLoops::useMeans};

    private SpeedLoops() {}

    /** Sets every velocity to speed × factor. */
    public static void applyFactors(float[] changes, float[] block, int n) {
        Loop.runAll(FACTORS, changes, block, n);
    }

    static boolean keepCourse(float[] speeds, int from, float[] block, int n, float[] s) {
        System.arraycopy(speeds, from, s, A, n);
        Loop.runAll(AGREEMENTS, block, s, n);
        return Signs.allClearAndFinite(s, A, n);
    }

    static void nearGoal(float[] changes, int n, float time, float[] s, long[] words) {
        Loop.runAll(GOALS, changes, s, n, time);
        Signs.whereClear(s, A, n, words);
    }

    static void accelerate(float[] changes, float[] block, int n, float seconds, float[] s) {
        Loop.runAll(ACCELERATE, changes, s, n, Math.abs(seconds));
        Loop.runAll(USE_MEANS, block, s, n, seconds);
    }

    private static void velocities(float[] changes, float[] block, int n, float time) {
        for (int i = 0; i < n; i++) {
            block[VELOCITY + i] = changes[SPEED + i] * changes[FACTOR + i];
        }
    }

    /** Adding 0 leaves no negative zero. */
    private static void agreements(float[] block, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            s[A + i] = s[A + i] * block[FACING + i] + 0f;
        }
    }

    private static void pastGoals(float[] changes, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            float rate = changes[RATE + i];
            s[A + i] = (changes[SPEED + i] + rate * time - changes[GOAL + i]) * rate + 0f;
        }
    }

    private static void means(float[] changes, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            float speed = changes[SPEED + i];
            float half = s[A + i] * 0.5f;
            float mean = speed + half;
            float taken = mean - speed;
            s[MEAN + i] = mean;
            s[MEAN_LOW + i] = ((half - taken) + (speed - (mean - taken))) + (changes[SPEED_LOW + i] + s[B + i]) * 0.5f;
        }
    }

    private static void factorMeans(float[] changes, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            float factor = changes[FACTOR + i];
            s[A + i] = s[MEAN + i] * factor;
            s[B + i] = s[MEAN_LOW + i] * factor;
        }
    }

    private static void useMeans(float[] block, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            block[VELOCITY + i] = s[A + i];
            block[WAY_LOW + i] += s[B + i] * time;
        }
    }
}
