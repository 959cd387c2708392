package dev.caravan.internal.track;

/**
 * The nearest point of one cubic. The squared gap is least at an end or where (point − query)·slope, a quintic, rises
 * through zero. In Bernstein form a quintic has no more roots than its coefficients have changes of sign, so halving
 * finds them all. Coefficients travel as arguments, so that nothing is allocated.
 */
final class NearestOnStep {
    private static final double NARROWEST = 1e-10;

    private NearestOnStep() {}

    /** The squared distance from the query to the step's point at u. */
    static double gap(StepTable steps, int step, double u, double x, double y, double z) {
        double dx = steps.position(step, u, 0) - x;
        double dy = steps.position(step, u, 1) - y;
        double dz = steps.position(step, u, 2) - z;
        return dx * dx + dy * dy + dz * dz;
    }

    static double progress(StepTable steps, int step, double from, double to, double x, double y, double z) {
        double c0 = 0;
        double c1 = 0;
        double c2 = 0;
        double c3 = 0;
        double c4 = 0;
        double c5 = 0;
        double third = (to - from) / 3;
        for (int axis = 0; axis < steps.dimensions; axis++) {
            double d0 = steps.slope(step, from, axis) * third;
            double d2 = steps.slope(step, to, axis) * third;
            double d1 = 2 * steps.slope(step, (from + to) / 2, axis) * third - (d0 + d2) / 2;
            double p0 = steps.position(step, from, axis) - (axis == 0 ? x : axis == 1 ? y : z);
            double p1 = p0 + d0;
            double p2 = p1 + d1;
            double p3 = p2 + d2;
            c0 += p0 * d0;
            c1 += (3 * p1 * d0 + 2 * p0 * d1) / 5;
            c2 += (3 * p2 * d0 + 6 * p1 * d1 + p0 * d2) / 10;
            c3 += (p3 * d0 + 6 * p2 * d1 + 3 * p1 * d2) / 10;
            c4 += (2 * p3 * d1 + 3 * p2 * d2) / 5;
            c5 += p3 * d2;
        }
        return descend(steps, step, x, y, z, from, to, c0, c1, c2, c3, c4, c5);
    }

    private static double descend(
            StepTable steps,
            int step,
            double x,
            double y,
            double z,
            double from,
            double to,
            double c0,
            double c1,
            double c2,
            double c3,
            double c4,
            double c5) {
        int rising = (c0 > 0 ? 1 : 0)
                | (c1 > 0 ? 2 : 0)
                | (c2 > 0 ? 4 : 0)
                | (c3 > 0 ? 8 : 0)
                | (c4 > 0 ? 16 : 0)
                | (c5 > 0 ? 32 : 0);
        if (rising == 0) {
            return to;
        }
        if (rising == 63 || to - from < NARROWEST) {
            return from;
        }
        if (c0 < 0 && c0 < c1 && c1 < c2 && c2 < c3 && c3 < c4 && c4 < c5) {
            return from + (to - from) * root(c0, c1, c2, c3, c4, c5);
        }
        double l1 = (c0 + c1) / 2;
        double l2 = (c0 + 2 * c1 + c2) / 4;
        double l3 = (c0 + 3 * (c1 + c2) + c3) / 8;
        double l4 = (c0 + 4 * (c1 + c3) + 6 * c2 + c4) / 16;
        double centre = (c0 + 5 * (c1 + c4) + 10 * (c2 + c3) + c5) / 32;
        double r1 = (c1 + 4 * (c2 + c4) + 6 * c3 + c5) / 16;
        double r2 = (c2 + 3 * (c3 + c4) + c5) / 8;
        double r3 = (c3 + 2 * c4 + c5) / 4;
        double r4 = (c4 + c5) / 2;
        double middle = (from + to) / 2;
        double left = descend(steps, step, x, y, z, from, middle, c0, l1, l2, l3, l4, centre);
        double right = descend(steps, step, x, y, z, middle, to, centre, r1, r2, r3, r4, c5);
        return gap(steps, step, left, x, y, z) <= gap(steps, step, right, x, y, z) ? left : right;
    }

    /** The one root of a rising quintic, by Newton's method kept inside a bracket. */
    private static double root(double c0, double c1, double c2, double c3, double c4, double c5) {
        double low = 0;
        double high = 1;
        double t = c0 / (c0 - c5);
        for (int round = 0; round < 60; round++) {
            double before = quartic(c0, c1, c2, c3, c4, t);
            double after = quartic(c1, c2, c3, c4, c5, t);
            double value = before + t * (after - before);
            double next = t - value / (5 * (after - before));
            if (Math.abs(next - t) < 1e-12) {
                break;
            }
            if (value < 0) {
                low = t;
            } else {
                high = t;
            }
            t = next > low && next < high ? next : (low + high) / 2;
        }
        return t;
    }

    private static double quartic(double c0, double c1, double c2, double c3, double c4, double t) {
        double s = 1 - t;
        return (((c0 * s + 4 * c1 * t) * s + 6 * c2 * t * t) * s + 4 * c3 * t * t * t) * s + c4 * t * t * t * t;
    }
}
