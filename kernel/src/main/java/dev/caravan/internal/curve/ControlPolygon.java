package dev.caravan.internal.curve;

import dev.caravan.internal.math.Vectors;

/** The caller's points without repeats, and with one more at each end, so that every segment has four. */
public final class ControlPolygon {
    final int dimensions;
    final boolean closed;
    final int segments;
    /** For each of the caller's waypoints, the segment that starts there. */
    final int[] joints;

    private final double[] points;

    public ControlPolygon(double[] given, int dimensions, Ends ends) {
        this.dimensions = dimensions;
        closed = ends == Ends.CLOSED;
        int skipped = ends == Ends.HANDLES ? 1 : 0;
        int count = given.length / dimensions;
        if (skipped == 1 && count < 4) {
            throw new IllegalArgumentException("with its ends as handles a path needs 4 points, but has " + count);
        }
        joints = new int[count - 2 * skipped];
        points = new double[given.length + 3 * dimensions];
        int last = -1;
        for (int i = 0; i < joints.length; i++) {
            if (i == 0 || !same(given, i + skipped, i + skipped - 1, dimensions)) {
                put(++last, given, i + skipped);
            }
            joints[i] = last;
        }
        if (last == 0) {
            throw new IllegalArgumentException(
                    "the path has no length: all of its " + joints.length + " points are at one place");
        }
        if (closed && !same(given, 0, count - 1, dimensions)) {
            put(++last, given, 0);
        }
        segments = last;
        if (closed) {
            put(-1, points, last);
            put(last + 1, points, 2);
        } else if (skipped == 1) {
            put(-1, given, 0);
            put(last + 1, given, count - 1);
        } else {
            for (int axis = 0; axis < dimensions; axis++) {
                points[axis] = at(0, axis) - edge(0, axis);
                points[(last + 2) * dimensions + axis] = at(last, axis) + edge(last - 1, axis);
            }
        }
    }

    /** A coordinate of a point from −1 to segments + 1. */
    double at(int point, int axis) {
        return points[(point + 1) * dimensions + axis];
    }

    double edge(int from, int axis) {
        return at(from + 1, axis) - at(from, axis);
    }

    double edgeLength(int from) {
        return Vectors.length(edge(from, 0), edge(from, 1), dimensions == 3 ? edge(from, 2) : 0);
    }

    public static boolean same(double[] points, int a, int b, int dimensions) {
        for (int axis = 0; axis < dimensions; axis++) {
            if (points[a * dimensions + axis] != points[b * dimensions + axis]) {
                return false;
            }
        }
        return true;
    }

    private void put(int point, double[] source, int index) {
        System.arraycopy(source, index * dimensions, points, (point + 1) * dimensions, dimensions);
    }
}
