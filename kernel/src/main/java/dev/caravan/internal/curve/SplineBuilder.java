package dev.caravan.internal.curve;

import java.util.Arrays;

/** Collects segments, each starting where the last one ended. Every vector has three axes. */
final class SplineBuilder {
    private final int dimensions;
    private double[] points;
    private double[] leaving;
    private double[] arriving;
    private int count;

    SplineBuilder(int dimensions, double[] start) {
        this.dimensions = dimensions;
        points = Arrays.copyOf(start, 17 * dimensions);
        leaving = new double[16 * dimensions];
        arriving = new double[16 * dimensions];
    }

    int count() {
        return count;
    }

    /** Where the last segment ends. */
    double[] last() {
        return Arrays.copyOf(Arrays.copyOfRange(points, count * dimensions, (count + 1) * dimensions), 3);
    }

    void add(double[] end, double[] leavingTangent, double[] arrivingTangent) {
        int at = count++ * dimensions;
        if (at == leaving.length) {
            points = Arrays.copyOf(points, 2 * at + dimensions);
            leaving = Arrays.copyOf(leaving, 2 * at);
            arriving = Arrays.copyOf(arriving, 2 * at);
        }
        System.arraycopy(end, 0, points, at + dimensions, dimensions);
        System.arraycopy(leavingTangent, 0, leaving, at, dimensions);
        System.arraycopy(arrivingTangent, 0, arriving, at, dimensions);
    }

    void addLine(double[] end) {
        double[] chord = new double[3];
        for (int axis = 0; axis < dimensions; axis++) {
            chord[axis] = end[axis] - points[count * dimensions + axis];
        }
        add(end, chord, chord);
    }

    /** Adds the part of a segment between two values of t. */
    void addPart(Segment segment, double from, double to) {
        add(segment.part(from, to));
    }

    void add(Segment segment) {
        add(segment.end, segment.leaving, segment.arriving);
    }

    /** The spline so far, with every joint as a waypoint. */
    CubicSpline build(boolean closed) {
        int[] joints = new int[closed ? count : count + 1];
        for (int i = 0; i < joints.length; i++) {
            joints[i] = i;
        }
        return build(closed, joints);
    }

    CubicSpline build(boolean closed, int[] joints) {
        int size = count * dimensions;
        if (closed) {
            System.arraycopy(points, 0, points, size, dimensions);
        }
        return new CubicSpline(
                dimensions,
                closed,
                Arrays.copyOf(points, size + dimensions),
                Arrays.copyOf(leaving, size),
                Arrays.copyOf(arriving, size),
                joints);
    }
}
