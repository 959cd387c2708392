package dev.caravan;

/** Arithmetic on vectors of three doubles. */
final class Vectors {
    private Vectors() {}

    static double length(double x, double y, double z) {
        return Math.sqrt(x * x + y * y + z * z);
    }

    static double dot(double[] a, double[] b) {
        return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
    }

    static double distance(double[] a, double[] b) {
        return length(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
    }
}
