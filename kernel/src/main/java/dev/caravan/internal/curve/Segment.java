package dev.caravan.internal.curve;

import dev.caravan.internal.math.Vectors;
import java.util.Arrays;

/**
 * One cubic of a spline while a track is built. Always three axes, and measured from its own start, so that it is
 * as exact far from the origin as near it.
 */
public final class Segment {
    /** The least turn, in radians, that makes a joint a corner. */
    public static final double LEAST_CORNER = 0.001;

    public final double[] start;
    final double[] end;
    public final double[] leaving;
    public final double[] arriving;
    /** Runs from start to end in a line, without turning back. */
    public final boolean straight;

    /** The offset from the start is ((a·t + b)·t + leaving)·t. */
    private final double[] a = new double[3];

    private final double[] b = new double[3];
    private final double hullLength;
    /** The velocity's coefficients of t², t and 1. A build is mostly calls of {@link #speed}; fields need no checks. */
    private final double x2, x1, x0, y2, y1, y0, z2, z1, z0;

    Segment(double[] start, double[] end, double[] leaving, double[] arriving) {
        this.start = start;
        this.end = end;
        this.leaving = leaving;
        this.arriving = arriving;
        double middle = 0;
        for (int axis = 0; axis < 3; axis++) {
            double chord = end[axis] - start[axis];
            a[axis] = leaving[axis] + arriving[axis] - 2 * chord;
            b[axis] = 3 * chord - 2 * leaving[axis] - arriving[axis];
            double between = chord - (leaving[axis] + arriving[axis]) / 3;
            middle += between * between;
        }
        x2 = 3 * a[0];
        x1 = 2 * b[0];
        x0 = leaving[0];
        y2 = 3 * a[1];
        y1 = 2 * b[1];
        y0 = leaving[1];
        z2 = 3 * a[2];
        z1 = 2 * b[2];
        z0 = leaving[2];
        hullLength = Math.sqrt(middle)
                + (Math.sqrt(Vectors.dot(leaving, leaving)) + Math.sqrt(Vectors.dot(arriving, arriving))) / 3;
        straight = hullLength <= Vectors.distance(start, end) * (1 + 1e-15);
    }

    /** The length of the Bézier control polygon, which is at least the curve's. */
    double hullLength() {
        return hullLength;
    }

    public double offset(int axis, double t) {
        return t == 1 ? end[axis] - start[axis] : ((a[axis] * t + b[axis]) * t + leaving[axis]) * t;
    }

    /** Whether the segment is straight, give or take the rounding of its points. */
    boolean isLine() {
        return hullLength <= Vectors.distance(start, end) * (1 + 1e-13);
    }

    double[] point(double t) {
        return t == 1 ? end : new double[] {start[0] + offset(0, t), start[1] + offset(1, t), start[2] + offset(2, t)};
    }

    /** The part between two values of t. */
    Segment part(double from, double to) {
        return from == 0 && to == 1
                ? this
                : new Segment(
                        point(from),
                        point(to),
                        Vectors.times(velocity(from), to - from),
                        Vectors.times(velocity(to), to - from));
    }

    double[] velocity(double t) {
        return new double[] {velocity(0, t), velocity(1, t), velocity(2, t)};
    }

    double[] direction(double t, int side) {
        double[] direction = new double[3];
        direction(t, side, direction);
        return direction;
    }

    /**
     * The curvature at t: negative for a clockwise turn about z, and infinite where the curve stands still, unless it
     * lies on a line.
     */
    public double curvature(double t) {
        if (straight) {
            return 0;
        }
        double at = t;
        boolean still = speed(t) <= 1e-10 * hullLength;
        if (still) {
            at += t < 0.5 ? 0.25 : -0.25; // Which way it bends shows further on.
        }
        double vx = velocity(0, at);
        double vy = velocity(1, at);
        double vz = velocity(2, at);
        double ax = 2 * x2 * at + x1;
        double ay = 2 * y2 * at + y1;
        double az = 2 * z2 * at + z1;
        double aboutZ = vx * ay - vy * ax;
        double bend = Vectors.length(vy * az - vz * ay, vz * ax - vx * az, aboutZ);
        double speed = speed(at);
        if (bend <= 1e-13 * speed * hullLength) {
            return 0;
        }
        return Math.copySign(still ? Double.POSITIVE_INFINITY : bend / speed / speed / speed, aboutZ);
    }

    public double speed(double t) {
        double x = (x2 * t + x1) * t + x0;
        double y = (y2 * t + y1) * t + y0;
        double z = (z2 * t + z1) * t + z0;
        return Math.sqrt(x * x + y * y + z * z);
    }

    double chord(double from, double to) {
        return Vectors.length(
                offset(0, to) - offset(0, from), offset(1, to) - offset(1, from), offset(2, to) - offset(2, from));
    }

    /** Writes the unit tangent. Where the curve stands still, it is the limit from one side: +1 after t, −1 before. */
    public void direction(double t, int side, double[] out) {
        double at = t;
        double speed = speed(at);
        for (double nudge = 1e-10; speed <= 1e-10 * hullLength && nudge < 1; nudge *= 2) {
            at = t + side * nudge;
            speed = speed(at);
        }
        for (int axis = 0; axis < 3; axis++) {
            out[axis] = velocity(axis, at) / speed;
        }
    }

    /** The places inside (0, 1) where the speed has a minimum, in order. There are at most two. */
    double[] slowest() {
        // Half the derivative of the squared speed is this cubic; it is monotonic between its own turning points.
        double c3 = 18 * Vectors.dot(a, a);
        double c2 = 18 * Vectors.dot(a, b);
        double c1 = 4 * Vectors.dot(b, b) + 6 * Vectors.dot(a, leaving);
        double[] bounds = {0, 0, 0, 1};
        double discriminant = c2 * c2 - 3 * c3 * c1;
        if (discriminant > 0) {
            double q = -(c2 + Math.copySign(Math.sqrt(discriminant), c2));
            bounds[1] = Math.max(0, Math.min(1, Math.min(q / (3 * c3), c1 / q)));
            bounds[2] = Math.max(0, Math.min(1, Math.max(q / (3 * c3), c1 / q)));
        }
        double[] found = new double[3];
        int count = 0;
        for (int i = 0; i < 3; i++) {
            double low = bounds[i];
            double high = bounds[i + 1];
            if (speeding(low) < 0 && speeding(high) >= 0) {
                for (int halving = 0; halving < 50; halving++) {
                    double middle = (low + high) / 2;
                    if (speeding(middle) < 0) {
                        low = middle;
                    } else {
                        high = middle;
                    }
                }
                if (high > 1e-9 && high < 1 - 1e-9) {
                    found[count++] = high;
                }
            }
        }
        return Arrays.copyOf(found, count);
    }

    private double velocity(int axis, double t) {
        return (3 * a[axis] * t + 2 * b[axis]) * t + leaving[axis];
    }

    /** Velocity times acceleration: negative while the curve slows down. */
    private double speeding(double t) {
        double sum = 0;
        for (int axis = 0; axis < 3; axis++) {
            sum += velocity(axis, t) * (3 * a[axis] * t + b[axis]);
        }
        return sum;
    }
}
