package dev.caravan.internal.loops;

import static dev.caravan.internal.loops.Scratch.U;

/**
 * The passes over doubles. They have no vector twin: C2 vectorises the first by itself, and the Vector API's conversions
 * between doubles and floats allocate in some runs of JDK 17.
 */
public final class MoveLoops {
    private MoveLoops() {}

    public static void advance(double[] distances, double[] velocities, int n, double seconds) {
        for (int i = 0; i < n; i++) {
            distances[i] += velocities[i] * seconds;
        }
    }

    /** Leaves each follower's distance from the start of its row in {@link Scratch#U}, for {@link Loops#progress}. */
    public static void offsets(double[] distances, double[] starts, int n, float[] s) {
        for (int i = 0; i < n; i++) {
            s[U + i] = (float) (distances[i] - starts[i]);
        }
    }

    public static void widen(float[] from, double[] to, int n) {
        for (int i = 0; i < n; i++) {
            to[i] = from[i];
        }
    }
}
