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
}
