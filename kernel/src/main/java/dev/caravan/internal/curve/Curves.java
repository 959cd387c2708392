package dev.caravan.internal.curve;

import java.util.Arrays;

/** Turns each kind of curve into the one form that a {@link CubicSpline} holds: joints and Hermite tangents. */
public final class Curves {
    private Curves() {}

    public static CubicSpline catmullRom(ControlPolygon polygon, double alpha, double tension) {
        int dimensions = polygon.dimensions;
        double[] leaving = new double[polygon.segments * dimensions];
        double[] arriving = new double[leaving.length];
        double before = knotInterval(polygon, -1, alpha);
        double own = knotInterval(polygon, 0, alpha);
        for (int i = 0; i < polygon.segments; i++) {
            double after = knotInterval(polygon, i + 1, alpha);
            for (int axis = 0; axis < dimensions; axis++) {
                double edge = polygon.edge(i, axis);
                leaving[i * dimensions + axis] = (1 - tension) * tangent(edge, own, polygon.edge(i - 1, axis), before);
                arriving[i * dimensions + axis] = (1 - tension) * tangent(edge, own, polygon.edge(i + 1, axis), after);
            }
            before = own;
            own = after;
        }
        return new CubicSpline(dimensions, polygon.closed, corners(polygon), leaving, arriving, polygon.joints);
    }

    public static CubicSpline natural(ControlPolygon polygon) {
        int dimensions = polygon.dimensions;
        double[] lengths = new double[polygon.segments];
        for (int i = 0; i < lengths.length; i++) {
            lengths[i] = Math.max(Double.MIN_NORMAL, polygon.edgeLength(i));
        }
        double[] leaving = new double[lengths.length * dimensions];
        double[] arriving = new double[leaving.length];
        for (int axis = 0; axis < dimensions; axis++) {
            double[] slopes = NaturalSlopes.of(polygon, lengths, axis);
            for (int i = 0; i < lengths.length; i++) {
                leaving[i * dimensions + axis] = slopes[i] * lengths[i];
                arriving[i * dimensions + axis] = slopes[i + 1] * lengths[i];
            }
        }
        return new CubicSpline(dimensions, polygon.closed, corners(polygon), leaving, arriving, polygon.joints);
    }

    public static CubicSpline bSpline(ControlPolygon polygon) {
        int dimensions = polygon.dimensions;
        double[] points = corners(polygon);
        double[] tangents = new double[points.length];
        for (int i = 0; i < points.length; i++) {
            double before = polygon.edge(i / dimensions - 1, i % dimensions);
            double after = polygon.edge(i / dimensions, i % dimensions);
            points[i] += (after - before) / 6;
            tangents[i] = (before + after) / 2;
        }
        double[] leaving = Arrays.copyOf(tangents, tangents.length - dimensions);
        double[] arriving = Arrays.copyOfRange(tangents, dimensions, tangents.length);
        return new CubicSpline(dimensions, polygon.closed, points, leaving, arriving, polygon.joints);
    }

    public static CubicSpline polyline(ControlPolygon polygon) {
        int dimensions = polygon.dimensions;
        double[] edges = new double[polygon.segments * dimensions];
        for (int i = 0; i < edges.length; i++) {
            edges[i] = polygon.edge(i / dimensions, i % dimensions);
        }
        return new CubicSpline(dimensions, polygon.closed, corners(polygon), edges, edges, polygon.joints);
    }

    public static CubicSpline bezier(double[] given, int dimensions, boolean closed) {
        int count = given.length / dimensions;
        boolean endGiven = count % 3 == 1 && (!closed || ControlPolygon.same(given, 0, count - 1, dimensions));
        if (!endGiven && !(closed && count % 3 == 0)) {
            throw new IllegalArgumentException(
                    (closed ? "a closed Bézier spline needs 3n" : "an open Bézier spline needs 3n + 1")
                            + " points, but has " + count);
        }
        int segments = count / 3;
        double[] points = new double[(segments + 1) * dimensions];
        for (int i = 0; i < points.length; i++) {
            points[i] = given[i / dimensions * 3 % count * dimensions + i % dimensions];
        }
        double[] leaving = new double[segments * dimensions];
        double[] arriving = new double[leaving.length];
        for (int i = 0; i < leaving.length; i++) {
            int handle = (i / dimensions * 3 + 1) * dimensions + i % dimensions;
            leaving[i] = 3 * (given[handle] - points[i]);
            arriving[i] = 3 * (points[i + dimensions] - given[handle + dimensions]);
        }
        int[] joints = new int[endGiven ? segments + 1 : segments];
        for (int i = 0; i < joints.length; i++) {
            joints[i] = i;
        }
        return new CubicSpline(dimensions, closed, points, leaving, arriving, joints);
    }

    /** The slope of the parabola through three points at their knots, per unit of this segment's t. */
    private static double tangent(double edge, double interval, double neighbourEdge, double neighbourInterval) {
        if (neighbourInterval == 0) {
            return edge; // A handle on its end point gives no direction.
        }
        return (edge * neighbourInterval + neighbourEdge * interval * interval / neighbourInterval)
                / (interval + neighbourInterval);
    }

    private static double knotInterval(ControlPolygon polygon, int from, double alpha) {
        if (alpha == 0) {
            return 1;
        }
        double length = polygon.edgeLength(from);
        return alpha == 0.5 ? Math.sqrt(length) : StrictMath.pow(length, alpha);
    }

    private static double[] corners(ControlPolygon polygon) {
        double[] points = new double[(polygon.segments + 1) * polygon.dimensions];
        for (int i = 0; i < points.length; i++) {
            points[i] = polygon.at(i / polygon.dimensions, i % polygon.dimensions);
        }
        return points;
    }
}
