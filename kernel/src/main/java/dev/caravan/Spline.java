package dev.caravan;

import java.util.Arrays;

/**
 * A curve of cubic segments, in doubles. Segment i runs from waypoint i to waypoint i + 1 as t goes from 0 to 1.
 * Immutable, and safe to share between threads. To move along it, make a {@link Track}.
 */
public final class Spline {
    private final int dimensions;
    private final boolean closed;
    /** One more point than segments; a loop ends on its first point. */
    private final double[] points;

    private final double[] leaving;
    private final double[] arriving;
    private final int[] joints;

    Spline(int dimensions, boolean closed, double[] points, double[] leaving, double[] arriving, int[] joints) {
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

    /** 2 or 3. */
    public int dimensions() {
        return dimensions;
    }

    /** The number of cubic segments. */
    public int segmentCount() {
        return leaving.length / dimensions;
    }

    /** Whether the curve is a loop. */
    public boolean isClosed() {
        return closed;
    }

    /** Writes the point at t, from 0 to 1, of a segment into the first {@link #dimensions} places of out. */
    public void pointAt(int segment, double t, double[] out) {
        Checks.index("segment", segment, segmentCount());
        Checks.fraction("t", t);
        Checks.room("out", out.length, dimensions);
        for (int axis = 0; axis < dimensions; axis++) {
            int i = segment * dimensions + axis;
            double end = points[i + dimensions];
            out[axis] = t == 1 ? end : points[i] + Hermite.offset(end - points[i], leaving[i], arriving[i], t);
        }
    }

    /** This curve, moved by an offset with one value for each axis. */
    public Spline translated(double... offset) {
        Checks.dimensions("the offset", offset.length, dimensions);
        double[] moved = new double[points.length];
        Arrays.setAll(moved, i -> points[i] + offset[i % dimensions]);
        return new Spline(dimensions, closed, moved, leaving, arriving, joints);
    }

    /** This curve, scaled about the origin by one factor, or by one for each axis. A negative factor mirrors. */
    public Spline scaled(double... factors) {
        if (factors.length != 1) {
            Checks.dimensions("the list of factors", factors.length, dimensions);
        }
        for (double factor : factors) {
            Checks.finite("a factor", factor);
        }
        return new Spline(
                dimensions, closed, times(points, factors), times(leaving, factors), times(arriving, factors), joints);
    }

    /** For each of the caller's waypoints, the segment that starts there. Not to be changed. */
    int[] joints() {
        return joints;
    }

    Segment segment(int index) {
        int at = index * dimensions;
        return new Segment(
                vector(points, at), vector(points, at + dimensions), vector(leaving, at), vector(arriving, at));
    }

    private double[] vector(double[] values, int at) {
        return new double[] {values[at], values[at + 1], dimensions == 3 ? values[at + 2] : 0};
    }

    private static double[] times(double[] values, double[] factors) {
        double[] scaled = new double[values.length];
        Arrays.setAll(scaled, i -> values[i] * factors[i % factors.length]);
        return scaled;
    }
}
