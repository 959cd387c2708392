package dev.caravan.internal.curve;

import java.util.Arrays;

/** The slopes, per unit of chord, that give a spline through a polygon a continuous second derivative. */
final class NaturalSlopes {
    /**
     * An equation's influence at least halves with each joint. So a loop is solved as an open curve that runs this many
     * joints further at each end, which is exact in doubles.
     */
    private static final int RUN_UP = 64;

    private NaturalSlopes() {}

    /** The slope at each joint, along one axis, by Thomas's elimination. */
    static double[] of(ControlPolygon polygon, double[] lengths, int axis) {
        int n = polygon.segments;
        int extra = polygon.closed ? RUN_UP : 0;
        int last = n + 2 * extra;
        double[] upper = new double[last + 1];
        double[] slopes = new double[last + 1];
        for (int k = 0; k <= last; k++) {
            int before = ((k - extra - 1) % n + n) % n;
            int after = (before + 1) % n;
            double lower = k == 0 ? 0 : k == last ? 1 : lengths[after] / (lengths[before] + lengths[after]);
            double right = 3
                    * (lower * polygon.edge(before, axis) / lengths[before]
                            + (1 - lower) * polygon.edge(after, axis) / lengths[after]);
            double pivot = 2 - (k == 0 ? 0 : lower * upper[k - 1]);
            upper[k] = (1 - lower) / pivot;
            slopes[k] = (right - (k == 0 ? 0 : lower * slopes[k - 1])) / pivot;
        }
        for (int k = last - 1; k >= 0; k--) {
            slopes[k] -= upper[k] * slopes[k + 1];
        }
        return Arrays.copyOfRange(slopes, extra, extra + n + 1);
    }
}
