package dev.caravan.internal.loops;

import static dev.caravan.internal.loops.Columns.SIZE;
import static dev.caravan.internal.loops.Scratch.A;
import static dev.caravan.internal.loops.Scratch.OUT_X;

/**
 * The arithmetic of lane changes, in plain loops. A change is a cubic in t, the share of its time that is left, so it
 * ends exactly on its target. The columns lie in an array of their own.
 */
public final class LaneLoops {
    /** The seconds left, as the sum of two floats; not above 0 once it is over. */
    public static final int LEFT = 0;

    public static final int LEFT_LOW = SIZE;
    public static final int DURATION = 2 * SIZE;
    public static final int FROM = 3 * SIZE;
    /** The sideways speed at the start, times the duration. */
    public static final int SLOPE = 4 * SIZE;

    public static final int TARGET = 5 * SIZE;
    public static final int LENGTH = 6 * SIZE;

    private static final Loop[] EASE = {LaneLoops::countDown, LaneLoops::shares, LaneLoops::lanes};

    private LaneLoops() {}

    /** Takes time off every change, and writes the lanes. */
    public static void ease(float[] changes, int n, float time, float[] s, float[] lanes) {
        Loop.runAll(EASE, changes, s, n, time);
        System.arraycopy(s, OUT_X, lanes, 0, n);
    }

    public static float lane(float[] changes, int i, float t) {
        float squared = t * t;
        float weight = squared * (3f - (t + t));
        return changes[FROM + i] * weight
                + changes[TARGET + i] * (1f - weight)
                + changes[SLOPE + i] * (squared - squared * t);
    }

    private static void countDown(float[] changes, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            float before = changes[LEFT + i];
            float after = before - time;
            changes[LEFT + i] = after;
            changes[LEFT_LOW + i] += (before - after) - time;
        }
    }

    private static void shares(float[] changes, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            float left = changes[LEFT + i] + changes[LEFT_LOW + i];
            s[A + i] = (left + Math.abs(left)) * 0.5f / changes[DURATION + i];
        }
    }

    private static void lanes(float[] changes, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            s[OUT_X + i] = lane(changes, i, s[A + i]);
        }
    }
}
