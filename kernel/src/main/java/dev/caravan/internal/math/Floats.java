package dev.caravan.internal.math;

/** What Java 8 added for floating-point numbers, and RoboVM's runtime lacks. */
public final class Floats {
    private Floats() {}

    public static boolean isFinite(double value) {
        return Math.abs(value) <= Double.MAX_VALUE;
    }

    public static double nextDown(double value) {
        return -Math.nextUp(-value);
    }

    public static float nextDown(float value) {
        return -Math.nextUp(-value);
    }
}
