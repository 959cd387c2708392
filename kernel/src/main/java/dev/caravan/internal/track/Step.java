package dev.caravan.internal.track;

import dev.caravan.internal.curve.Segment;
import dev.caravan.internal.math.Hermite;

/** A piece of a spline as a cubic in arc length: true end points, and tangents about as long as the piece. */
final class Step {
    /** Measured from the start of the segment in which the step begins. */
    final double[] start = new double[3];

    final double[] chord = new double[3];
    final double[] leaving = new double[3];
    final double[] arriving = new double[3];
    double length;

    /** Fits the step from a t on one segment to a t on the same or a later one. */
    void fit(Segment head, double from, Segment tail, double to, double length) {
        this.length = length;
        head.direction(from, 1, leaving);
        tail.direction(to, -1, arriving);
        for (int axis = 0; axis < 3; axis++) {
            start[axis] = head.offset(axis, from);
            chord[axis] = (tail.start[axis] - head.start[axis]) + tail.offset(axis, to) - start[axis];
            leaving[axis] *= length;
            arriving[axis] *= length;
        }
    }

    /** Makes the step a whole segment as it is, counted as length 1. */
    void copy(Segment segment) {
        length = 1;
        for (int axis = 0; axis < 3; axis++) {
            start[axis] = 0;
            chord[axis] = segment.offset(axis, 1);
            leaving[axis] = segment.leaving[axis];
            arriving[axis] = segment.arriving[axis];
        }
    }

    /** One axis of the point at u, measured from the step's own start. */
    double offset(int axis, double u) {
        return Hermite.offset(chord[axis], leaving[axis], arriving[axis], u);
    }

    double slope(int axis, double u) {
        return Hermite.slope(chord[axis], leaving[axis], arriving[axis], u);
    }
}
