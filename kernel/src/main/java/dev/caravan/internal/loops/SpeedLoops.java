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
 * The arithmetic of new speeds, factors and acceleration, in plain loops that C2 vectorises. The columns below lie in an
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

    private SpeedLoops() {}

    static boolean keepCourse(float[] speeds, int from, float[] block, int n, float[] s) {
        System.arraycopy(speeds, from, s, A, n);
        for (int i = 0; i < n; i++) {
            s[A + i] = s[A + i] * block[FACING + i] + 0f;
        }
        return Signs.allClearAndFinite(s, A, n);
    }

    /** Sets every velocity to speed × factor. */
    public static void applyFactors(float[] changes, float[] block, int n) {
        for (int i = 0; i < n; i++) {
            block[VELOCITY + i] = changes[SPEED + i] * changes[FACTOR + i];
        }
    }

    static void nearGoal(float[] changes, int n, float time, float[] s, long[] words) {
        for (int i = 0; i < n; i++) {
            float rate = changes[RATE + i];
            s[A + i] = (changes[SPEED + i] + rate * time - changes[GOAL + i]) * rate + 0f;
        }
        Signs.whereClear(s, A, n, words);
    }

    static void accelerate(float[] changes, float[] block, int n, float seconds, float[] s) {
        PlainLoops.multiply(changes, n, Math.abs(seconds), s);
        means(changes, n, s);
        PlainLoops.add(changes, n, s);
        for (int i = 0; i < n; i++) {
            float factor = changes[FACTOR + i];
            block[VELOCITY + i] = s[MEAN + i] * factor;
            block[WAY_LOW + i] += s[MEAN_LOW + i] * factor * seconds;
        }
    }

    private static void means(float[] changes, int n, float[] s) {
        for (int i = 0; i < n; i++) {
            float speed = changes[SPEED + i];
            float half = s[A + i] * 0.5f;
            float mean = speed + half;
            float taken = mean - speed;
            s[MEAN + i] = mean;
            s[MEAN_LOW + i] = ((half - taken) + (speed - (mean - taken))) + (changes[SPEED_LOW + i] + s[B + i]) * 0.5f;
        }
    }
}
