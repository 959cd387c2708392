package dev.caravan.bench.scenes;

import dev.caravan.Spline;
import dev.caravan.Waypoints;

/** One segment of a spline as a polynomial in doubles, recovered from four of its points. Always three axes. */
public final class Cubic {
    /** For each axis, the coefficients of 1, t, t² and t³. */
    private final double[] coefficients = new double[12];

    public Cubic(Spline spline, int segment) {
        double[][] points = new double[4][3];
        for (int k = 0; k < 4; k++) {
            spline.pointAt(segment, k / 3.0, points[k]);
        }
        for (int axis = 0; axis < 3; axis++) {
            double a = points[1][axis] - points[0][axis];
            double b = points[2][axis] - points[0][axis];
            double c = points[3][axis] - points[0][axis];
            coefficients[4 * axis] = points[0][axis];
            coefficients[4 * axis + 1] = 9 * a - 4.5 * b + c;
            coefficients[4 * axis + 2] = -22.5 * a + 18 * b - 4.5 * c;
            coefficients[4 * axis + 3] = 13.5 * (a - b) + 4.5 * c;
        }
    }

    public static double gap(double[] a, double[] b) {
        return norm(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
    }

    public double coefficient(int axis, int power) {
        return coefficients[4 * axis + power];
    }

    public double[] point(double t) {
        return new double[] {at(0, t), at(1, t), at(2, t)};
    }

    public double speed(double t) {
        return norm(slope(0, t), slope(1, t), slope(2, t));
    }

    /** This segment alone, in 3D. */
    public Spline spline() {
        double[] handles = new double[12];
        for (int axis = 0; axis < 3; axis++) {
            handles[axis] = at(axis, 0);
            handles[3 + axis] = at(axis, 0) + slope(axis, 0) / 3;
            handles[6 + axis] = at(axis, 1) - slope(axis, 1) / 3;
            handles[9 + axis] = at(axis, 1);
        }
        return Waypoints.xyz(handles).bezier();
    }

    private double at(int axis, double t) {
        return ((coefficient(axis, 3) * t + coefficient(axis, 2)) * t + coefficient(axis, 1)) * t
                + coefficient(axis, 0);
    }

    public double slope(int axis, double t) {
        return (3 * coefficient(axis, 3) * t + 2 * coefficient(axis, 2)) * t + coefficient(axis, 1);
    }

    private static double norm(double x, double y, double z) {
        return Math.sqrt(x * x + y * y + z * z);
    }
}
