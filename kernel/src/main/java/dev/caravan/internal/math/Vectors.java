package dev.caravan.internal.math;

/** Arithmetic on vectors of three doubles. */
public final class Vectors {
    private Vectors() {}

    public static double length(double x, double y, double z) {
        return Math.sqrt(x * x + y * y + z * z);
    }

    public static double dot(double[] a, double[] b) {
        return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
    }

    public static double distance(double[] a, double[] b) {
        return length(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
    }

    public static double[] times(double[] a, double factor) {
        return new double[] {a[0] * factor, a[1] * factor, a[2] * factor};
    }

    /** The sum of two vectors, each times its factor. */
    public static double[] sum(double[] a, double aTimes, double[] b, double bTimes) {
        return new double[] {a[0] * aTimes + b[0] * bTimes, a[1] * aTimes + b[1] * bTimes, a[2] * aTimes + b[2] * bTimes
        };
    }

    public static double[] unit(double[] a) {
        return times(a, 1 / length(a[0], a[1], a[2]));
    }

    /** Between two unit vectors, and as exact near 0 and π as elsewhere. */
    public static double angle(double[] a, double[] b) {
        return 2 * StrictMath.atan2(distance(a, b), length(a[0] + b[0], a[1] + b[1], a[2] + b[2]));
    }
}
