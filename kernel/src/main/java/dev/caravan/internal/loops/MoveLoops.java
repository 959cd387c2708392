package dev.caravan.internal.loops;

import static dev.caravan.internal.loops.Columns.SIZE;
import static dev.caravan.internal.loops.Scratch.U;

/**
 * The passes over doubles. They have no vector twin: C2 vectorises their arithmetic by itself, and the Vector API's
 * conversions between doubles and floats allocate in some runs of JDK 17. There a conversion is scalar, so it has a loop
 * of its own, on values that are already in the nearest cache.
 */
public final class MoveLoops {
    /** Times a change, this is too small to show beside any gap between values, and too large to underflow. */
    private static final double NUDGE = 1e-100;

    /** The second column in a scratch of doubles. */
    public static final int BEFORE = SIZE;

    private MoveLoops() {}

    /** Writes each follower's distance from the start of its row. */
    public static void offsets(double[] distances, double[] starts, int n, double[] offsets) {
        for (int i = 0; i < n; i++) {
            offsets[i] = distances[i] - starts[i];
        }
    }

    /** Moves each follower, and then does as {@link #offsets}. */
    public static void advanceToOffsets(
            double[] distances, double[] velocities, double[] starts, int n, double seconds, double[] offsets) {
        for (int i = 0; i < n; i++) {
            double distance = distances[i] + velocities[i] * seconds;
            distances[i] = distance;
            offsets[i] = distance - starts[i];
        }
    }

    /** Leaves the offsets in {@link Scratch#U}, for {@link Loops#progress}. */
    public static void narrow(double[] offsets, int n, float[] s) {
        for (int i = 0; i < n; i++) {
            s[U + i] = (float) offsets[i];
        }
    }

    public static void widen(float[] from, double[] to, int n) {
        for (int i = 0; i < n; i++) {
            to[i] = from[i];
        }
    }

    /**
     * Moves each follower, and sets a bit for each that moves and ends on its goal or beyond, in the direction of its move.
     *
     * @param scratch two columns; the distances before the move are left from {@link #BEFORE} on
     */
    public static void advanceToGoals(
            double[] distances,
            double[] velocities,
            double[] goals,
            int n,
            double seconds,
            double[] scratch,
            long[] words) {
        for (int i = 0; i < n; i++) {
            double before = distances[i];
            double shift = velocities[i] * seconds;
            distances[i] = before + shift;
            scratch[BEFORE + i] = before;
            scratch[i] = shortfall(before + shift, shift, goals[i]);
        }
        Signs.whereSet(scratch, n, words);
    }

    /** Sets a bit for each speed that changes in this time, and comes to its goal or beyond. */
    public static void markGoals(
            double[] speeds, double[] rates, double[] goals, int n, double time, double[] scratch, long[] words) {
        for (int i = 0; i < n; i++) {
            double change = rates[i] * time;
            scratch[i] = shortfall(speeds[i] + change, change, goals[i]);
        }
        Signs.whereSet(scratch, n, words);
    }

    /** Changes each speed at its rate, and writes the speed's mean over the time, times its factor. */
    public static void accelerate(
            double[] speeds, double[] rates, double[] halfFactors, int n, double time, double[] velocities) {
        for (int i = 0; i < n; i++) {
            double before = speeds[i];
            double after = before + rates[i] * time;
            speeds[i] = after;
            velocities[i] = (before + after) * halfFactors[i];
        }
    }

    /** Negative if a value has changed, and has come to its goal or beyond. Adding 0 leaves no negative zero. */
    private static double shortfall(double value, double change, double goal) {
        return (goal - value - change * NUDGE) * change + 0.0;
    }
}
