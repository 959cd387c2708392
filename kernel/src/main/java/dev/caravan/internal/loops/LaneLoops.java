package dev.caravan.internal.loops;

import static dev.caravan.internal.loops.Columns.SIZE;
import static dev.caravan.internal.loops.Scratch.A;
import static dev.caravan.internal.loops.Scratch.OUT_X;

/**
 * The arithmetic of lane changes, in plain loops. A change is a cubic in t, the share of its time that is left, so it
 * ends exactly on its target. The columns lie in an array of their own.
 */
public final class LaneLoops {
    public static final int DURATION = 0;
    public static final int FROM = SIZE;

    /** The sideways speed at the start, times the duration. */
    public static final int SLOPE = 2 * SIZE;

    public static final int TARGET = 3 * SIZE;
    public static final int LENGTH = 4 * SIZE;

    private static final Loop[] EASE = {LaneLoops::shares, LaneLoops::lanes};

    private LaneLoops() {}

    /** Takes time off the seconds that every change has left, and writes the lanes. */
    public static void ease(double[] left, float[] changes, int n, double time, float[] s, float[] lanes) {
        for (int i = 0; i < n; i++) {
            left[i] -= time;
            s[A + i] = (float) left[i];
        }
        Loop.runAll(EASE, changes, s, n);
        System.arraycopy(s, OUT_X, lanes, 0, n);
    }

    public static float lane(float[] changes, int i, float t) {
        float squared = t * t;
        float weight = squared * (3f - (t + t));
        return changes[FROM + i] * weight
                + changes[TARGET + i] * (1f - weight)
                + changes[SLOPE + i] * (squared - squared * t);
    }

    private static void shares(float[] changes, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            s[A + i] = Math.max(s[A + i], 0) / changes[DURATION + i];
        }
    }

    private static void lanes(float[] changes, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            s[OUT_X + i] = lane(changes, i, s[A + i]);
        }
    }
}
