package dev.caravan.internal.curve;

import dev.caravan.internal.math.Hermite;
import dev.caravan.internal.math.Vectors;
import java.util.Arrays;

/** A spline's segments that have a length, laid out for many short looks at them. Every vector has three axes. */
final class Chain {
    final int count;
    /** The position of each joint. */
    final double[] points;
    /** Roughly the length up to each joint. */
    final double[] along;
    /** The tangents at the two ends of each segment. */
    final double[] leaving;

    final double[] arriving;
    final boolean[] lines;
    /** For each joint, whether the direction changes there. */
    final boolean[] corners;

    Chain(CubicSpline spline) {
        int[] kept = spline.segmentsWithLength();
        count = kept.length;
        points = new double[3 * count + 3];
        along = new double[count + 1];
        leaving = new double[3 * count];
        arriving = new double[3 * count];
        lines = new boolean[count];
        corners = new boolean[count + 1];
        double[] heading = new double[3];
        for (int i = 0; i < count; i++) {
            Segment segment = spline.segment(kept[i]);
            System.arraycopy(segment.start, 0, points, 3 * i, 3);
            System.arraycopy(segment.end, 0, points, 3 * i + 3, 3);
            System.arraycopy(segment.leaving, 0, leaving, 3 * i, 3);
            System.arraycopy(segment.arriving, 0, arriving, 3 * i, 3);
            along[i + 1] = along[i] + (segment.hullLength() + Vectors.distance(segment.start, segment.end)) / 2;
            lines[i] = segment.isLine();
            corners[i] = i > 0 && Vectors.distance(heading, segment.direction(0, 1)) > Segment.LEAST_CORNER;
            heading = segment.direction(1, -1);
        }
    }

    double[] point(int joint) {
        return Arrays.copyOfRange(points, 3 * joint, 3 * joint + 3);
    }

    /** The way from one joint to another. */
    double[] chord(int from, int to) {
        return Vectors.sum(point(to), 1, point(from), -1);
    }

    Segment segment(int index) {
        return new Segment(
                point(index),
                point(index + 1),
                Arrays.copyOfRange(leaving, 3 * index, 3 * index + 3),
                Arrays.copyOfRange(arriving, 3 * index, 3 * index + 3));
    }

    /** One axis of the way from a joint to a place on a segment. */
    double offset(int joint, int segment, double t, int axis) {
        int at = 3 * segment + axis;
        return points[at]
                - points[3 * joint + axis]
                + Hermite.offset(points[at + 3] - points[at], leaving[at], arriving[at], t);
    }

    double slope(int segment, double t, int axis) {
        int at = 3 * segment + axis;
        return Hermite.slope(points[at + 3] - points[at], leaving[at], arriving[at], t);
    }

    /**
     * Whether the line between two joints follows those between them: each has a stretch of the line within the
     * tolerance, and a walker can visit those stretches in order.
     */
    boolean staysNearLine(int from, int to, double tolerance) {
        double[] chord = chord(from, to);
        double length = Vectors.length(chord[0], chord[1], chord[2]);
        double[] line = Vectors.times(chord, 1 / length);
        double walked = 0;
        for (int at = 3 * from + 3; at < 3 * to; at += 3) {
            double x = points[at] - points[3 * from];
            double y = points[at + 1] - points[3 * from + 1];
            double z = points[at + 2] - points[3 * from + 2];
            double foot = x * line[0] + y * line[1] + z * line[2];
            double aside = Vectors.length(x - foot * line[0], y - foot * line[1], z - foot * line[2]);
            double reach = Math.sqrt((tolerance - aside) * (tolerance + aside));
            walked = Math.max(walked, foot - reach);
            if (!(walked <= Math.min(length, foot + reach))) {
                return false;
            }
        }
        return length > 0;
    }
}
