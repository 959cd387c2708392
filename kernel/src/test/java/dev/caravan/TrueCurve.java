package dev.caravan;

import java.util.Arrays;

/** Arc length from many chords through Spline.pointAt, extrapolated. It shares no method with Track. */
final class TrueCurve {
    private final Spline spline;
    private final int cells;
    private final double[] sums;

    TrueCurve(Spline spline, int cells) {
        this.spline = spline;
        this.cells = cells;
        sums = new double[spline.segmentCount() * cells + 1];
        for (int i = 0; i + 1 < sums.length; i++) {
            double[] middle = point(i + 0.5);
            double halves = Fixtures.gap(point(i), middle) + Fixtures.gap(middle, point(i + 1));
            sums[i + 1] = sums[i] + halves + (halves - Fixtures.gap(point(i), point(i + 1))) / 3;
        }
    }

    int size() {
        return sums.length;
    }

    double distance(int node) {
        return sums[node];
    }

    double[] point(double node) {
        int segment = Math.min((int) (node / cells), spline.segmentCount() - 1);
        double[] out = new double[3];
        spline.pointAt(segment, node / cells - segment, out);
        return out;
    }

    /** The curve's own speed in t, as a share of its segment's mean. */
    double relativeSpeed(double distance) {
        int found = Arrays.binarySearch(sums, distance);
        int cell = Math.max(0, Math.min(sums.length - 2, found >= 0 ? found : -found - 2));
        int first = cell / cells * cells;
        return (sums[cell + 1] - sums[cell]) * cells / (sums[first + cells] - sums[first]);
    }
}
