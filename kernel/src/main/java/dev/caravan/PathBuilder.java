package dev.caravan;

import dev.caravan.internal.curve.ControlPolygon;
import dev.caravan.internal.curve.Curves;
import dev.caravan.internal.math.Checks;
import java.util.Arrays;

/**
 * Draws a spline piece by piece. Every point is given as x, y or as x, y, z, like the first. The start is waypoint 0,
 * and each piece ends on the next waypoint. Not safe to share between threads.
 */
public final class PathBuilder {
    private final int dimensions;
    /** Bézier control points. */
    private double[] points;

    private int used;

    private PathBuilder(double[] start) {
        dimensions = start.length;
        points = Arrays.copyOf(start, 16 * dimensions);
        used = dimensions;
    }

    /** Starts a path at a point of 2 or 3 coordinates. */
    public static PathBuilder from(double... start) {
        Checks.between("the number of coordinates", start.length, 2, 3);
        Checks.coordinates(start, start.length);
        return new PathBuilder(start);
    }

    /** Adds a straight line to a point. */
    public PathBuilder lineTo(double... end) {
        check("lineTo", end, 1);
        return raise(end, 1 / 3.0);
    }

    /** Adds a quadratic Bézier: its handle, then its end. */
    public PathBuilder quadraticTo(double... handleAndEnd) {
        check("quadraticTo", handleAndEnd, 2);
        return raise(handleAndEnd, 2 / 3.0);
    }

    /** Adds a cubic Bézier: its two handles, then its end. */
    public PathBuilder cubicTo(double... handlesAndEnd) {
        check("cubicTo", handlesAndEnd, 3);
        if (used + handlesAndEnd.length > points.length) {
            points = Arrays.copyOf(points, 2 * points.length);
        }
        System.arraycopy(handlesAndEnd, 0, points, used, handlesAndEnd.length);
        used += handlesAndEnd.length;
        return this;
    }

    /** The open spline drawn so far. The builder can go on. */
    public Spline build() {
        return spline(used, false);
    }

    /** The loop drawn so far, with a line back to the start unless it is there already. The builder can go on. */
    public Spline close() {
        int drawn = used;
        if (ControlPolygon.same(points, 0, used / dimensions - 1, dimensions)) {
            return spline(drawn, true);
        }
        lineTo(Arrays.copyOf(points, dimensions));
        int withoutRepeatedStart = used - dimensions;
        used = drawn;
        return spline(withoutRepeatedStart, true);
    }

    @Override
    public String toString() {
        return "PathBuilder[" + dimensions + "D, pieces=" + used / dimensions / 3 + "]";
    }

    private Spline spline(int length, boolean closed) {
        if (length == dimensions) {
            throw new IllegalArgumentException("the path has no length: it has a start but no piece");
        }
        return new Spline(Curves.bezier(Arrays.copyOf(points, length), dimensions, closed));
    }

    /** Adds the cubic that equals a line or a quadratic. Each handle lies part of the way to its old neighbour. */
    private PathBuilder raise(double[] given, double part) {
        double[] cubic = new double[3 * dimensions];
        boolean line = given.length == dimensions;
        for (int axis = 0; axis < dimensions; axis++) {
            double start = points[used - dimensions + axis];
            double end = given[given.length - dimensions + axis];
            cubic[axis] = start + part * (given[axis] - start);
            cubic[dimensions + axis] = end + part * ((line ? start : given[axis]) - end);
            cubic[2 * dimensions + axis] = end;
        }
        return cubicTo(cubic);
    }

    private void check(String piece, double[] given, int count) {
        if (given.length != count * dimensions) {
            throw new IllegalArgumentException(piece + " needs " + count * dimensions + " coordinates in " + dimensions
                    + "D, but got " + given.length);
        }
        Checks.coordinates(given, dimensions);
    }
}
