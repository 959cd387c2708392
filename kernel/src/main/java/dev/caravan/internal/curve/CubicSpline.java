package dev.caravan.internal.curve;

import dev.caravan.internal.math.Checks;
import dev.caravan.internal.math.Hermite;
import java.util.Arrays;

/** The one form that every kind of curve takes: joints, and the Hermite tangents of each segment. Immutable. */
public final class CubicSpline {
    public final int dimensions;
    public final boolean closed;
    /** The joints' positions, one more than there are segments; a loop ends on its first point. */
    private final double[] points;

    private final double[] leaving;
    private final double[] arriving;
    private final int[] joints;

    CubicSpline(int dimensions, boolean closed, double[] points, double[] leaving, double[] arriving, int[] joints) {
        this.dimensions = dimensions;
        this.closed = closed;
        this.points = points;
        this.leaving = leaving;
        this.arriving = arriving;
        this.joints = joints;
        Checks.coordinates(points, dimensions);
        double extent = 0;
        for (int i = 0; i < leaving.length; i++) {
            double reach = Math.max(Math.abs(leaving[i]), Math.abs(arriving[i]));
            if (!(reach <= 100 * Checks.MAX_COORDINATE)) {
                throw new IllegalArgumentException("a tangent of segment " + i / dimensions + " is " + reach + " long");
            }
            extent = Math.max(extent, Math.max(reach, Math.abs(points[i + dimensions] - points[i])));
        }
        if (extent < 1e-30) {
            throw new IllegalArgumentException("the path has no length: its longest segment spans " + extent);
        }
    }

    /** A spline from numbers that came from outside, which it takes over. Their counts must fit together. */
    public static CubicSpline checked(
            int dimensions, boolean closed, double[] points, double[] leaving, double[] arriving, int[] joints) {
        int segments = leaving.length / dimensions;
        if (closed && !ControlPolygon.same(points, 0, segments, dimensions)) {
            throw new IllegalArgumentException("a loop does not end on its first point");
        }
        for (int i = 0; i < joints.length; i++) {
            int least = !closed && i == joints.length - 1 ? segments : i == 0 ? 0 : joints[i - 1];
            Checks.between("the segment of a waypoint", joints[i], least, i == 0 ? 0 : segments);
        }
        return new CubicSpline(dimensions, closed, points, leaving, arriving, joints);
    }

    /** The points, and the tangents that leave and arrive. Not to be changed. */
    public double[][] numbers() {
        return new double[][] {points, leaving, arriving};
    }

    public int segmentCount() {
        return leaving.length / dimensions;
    }

    public void pointAt(int segment, double t, double[] out) {
        for (int axis = 0; axis < dimensions; axis++) {
            int i = segment * dimensions + axis;
            double end = points[i + dimensions];
            out[axis] = t == 1 ? end : points[i] + Hermite.offset(end - points[i], leaving[i], arriving[i], t);
        }
    }

    public CubicSpline translated(double[] offset) {
        double[] moved = new double[points.length];
        for (int i = 0; i < moved.length; i++) {
            moved[i] = points[i] + offset[i % dimensions];
        }
        return new CubicSpline(dimensions, closed, moved, leaving, arriving, joints);
    }

    public CubicSpline scaled(double[] factors) {
        return new CubicSpline(
                dimensions, closed, times(points, factors), times(leaving, factors), times(arriving, factors), joints);
    }

    /** For each of the caller's waypoints, the segment that starts there. Not to be changed. */
    public int[] joints() {
        return joints;
    }

    /** The numbers of the segments that are more than a point. There is at least one. */
    public int[] segmentsWithLength() {
        int[] kept = new int[segmentCount()];
        int count = 0;
        for (int segment = 0; segment < kept.length; segment++) {
            double extent = 0;
            for (int i = segment * dimensions; i < (segment + 1) * dimensions; i++) {
                extent += Math.abs(points[i + dimensions] - points[i]) + Math.abs(leaving[i]) + Math.abs(arriving[i]);
            }
            if (extent * extent > Double.MIN_NORMAL) {
                kept[count++] = segment;
            }
        }
        return Arrays.copyOf(kept, count);
    }

    public Segment segment(int index) {
        int at = index * dimensions;
        return new Segment(
                vector(points, at), vector(points, at + dimensions), vector(leaving, at), vector(arriving, at));
    }

    private double[] vector(double[] values, int at) {
        return new double[] {values[at], values[at + 1], dimensions == 3 ? values[at + 2] : 0};
    }

    private static double[] times(double[] values, double[] factors) {
        double[] scaled = new double[values.length];
        for (int i = 0; i < scaled.length; i++) {
            scaled[i] = values[i] * factors[i % factors.length];
        }
        return scaled;
    }
}
