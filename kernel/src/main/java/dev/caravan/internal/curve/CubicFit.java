package dev.caravan.internal.curve;

import dev.caravan.internal.math.Hermite;
import dev.caravan.internal.math.Vectors;
import java.util.Arrays;

/**
 * One cubic in place of a run of segments, with the same ends and given directions there. Its two tangents' lengths are
 * fitted to a few samples, and it is then held against every segment.
 */
final class CubicFit {
    private static final int SAMPLES = 24;
    private static final int ROUNDS = 6;
    /** A miss along the curve is nearly free, as the sample can slide. That makes a few rounds enough. */
    private static final double SLIDING_WEIGHT = 0.01;
    /** The limits of a tangent's length, as shares of the run's. A shorter tangent would make a kink. */
    private static final double SHORTEST = 0.05;

    private static final double LONGEST = 4;
    private static final int MOST_SPLITS = 6;

    final double[] leaving = new double[3];
    final double[] arriving = new double[3];

    private final Chain chain;
    private final double tolerance;
    private final double[][] samples = new double[SAMPLES][3];
    private final double[] places = new double[SAMPLES];
    private final double[] point = new double[3];
    private double[] chord = new double[3];
    private int first;

    CubicFit(Chain chain, double tolerance) {
        this.chain = chain;
        this.tolerance = tolerance;
    }

    /** Whether a cubic between these joints, with these unit directions, is within the tolerance. */
    boolean fit(int from, int to, double[] out, double[] in) {
        first = from;
        chord = chain.chord(from, to);
        double length = chain.along[to] - chain.along[from];
        sample(from, to, length);
        setTangents(out, length, in, length);
        for (int round = 0; round < ROUNDS; round++) {
            slide();
            if (!solve(out, in, length)) {
                break;
            }
        }
        // With its handles past each other the cubic could double back in a cusp.
        boolean simple = 3 * Vectors.dot(chord, chord) > Vectors.dot(leaving, chord) + Vectors.dot(arriving, chord);
        return simple && slide() <= tolerance && follows(from, to, length);
    }

    /** Whether one segment stays within the tolerance if it starts in another direction. */
    boolean turn(int index, double[] out) {
        first = index;
        chord = chain.chord(index, index + 1);
        Segment segment = chain.segment(index);
        double least = SHORTEST * (chain.along[index + 1] - chain.along[index]);
        setTangents(out, Math.max(least, segment.speed(0)), segment.arriving, 1);
        return isNear(index, 0, 1, 0, 1, 0);
    }

    private void sample(int from, int to, double length) {
        for (int k = 0; k < SAMPLES; k++) {
            places[k] = (k + 1.0) / (SAMPLES + 1);
            double along = chain.along[from] + places[k] * length;
            int found = Arrays.binarySearch(chain.along, from + 1, to, along);
            int segment = found >= 0 ? found : -found - 2;
            double t = (along - chain.along[segment]) / (chain.along[segment + 1] - chain.along[segment]);
            for (int axis = 0; axis < 3; axis++) {
                samples[k][axis] = chain.offset(from, segment, t, axis);
            }
        }
    }

    private void setTangents(double[] out, double outLength, double[] in, double inLength) {
        for (int axis = 0; axis < 3; axis++) {
            leaving[axis] = out[axis] * outLength;
            arriving[axis] = in[axis] * inLength;
        }
    }

    /** Moves each sample's place to its nearest point, and returns the worst miss. */
    private double slide() {
        double worst = 0;
        for (int k = 0; k < SAMPLES; k++) {
            places[k] = nearest(samples[k], places[k], 0, 1);
            worst = Math.max(
                    worst,
                    Vectors.length(
                            samples[k][0] - offset(0, places[k]),
                            samples[k][1] - offset(1, places[k]),
                            samples[k][2] - offset(2, places[k])));
        }
        return worst;
    }

    /** Least squares for the two lengths, weighing the miss across the curve. */
    private boolean solve(double[] out, double[] in, double length) {
        double aa = 0;
        double ab = 0;
        double bb = 0;
        double aMiss = 0;
        double bMiss = 0;
        for (int k = 0; k < SAMPLES; k++) {
            double t = places[k];
            double[] tangent = Vectors.unit(new double[] {slope(0, t), slope(1, t), slope(2, t)});
            double[] miss = Vectors.sum(samples[k], 1, chord, -Hermite.offset(1, 0, 0, t));
            double a = Hermite.offset(0, 1, 0, t);
            double b = Hermite.offset(0, 0, 1, t);
            aa += a * a * across(out, out, tangent);
            ab += a * b * across(out, in, tangent);
            bb += b * b * across(in, in, tangent);
            aMiss += a * across(out, miss, tangent);
            bMiss += b * across(in, miss, tangent);
        }
        double determinant = aa * bb - ab * ab;
        if (!(determinant > 0)) {
            return false;
        }
        setTangents(
                out,
                bounded((aMiss * bb - bMiss * ab) / determinant, length),
                in,
                bounded((bMiss * aa - aMiss * ab) / determinant, length));
        return true;
    }

    private static double across(double[] a, double[] b, double[] tangent) {
        return Vectors.dot(a, b) - (1 - SLIDING_WEIGHT) * Vectors.dot(a, tangent) * Vectors.dot(b, tangent);
    }

    private static double bounded(double tangent, double length) {
        return Math.max(SHORTEST * length, Math.min(LONGEST * length, tangent));
    }

    /** Walks both curves, never back. */
    private boolean follows(int from, int to, double length) {
        double t = 0;
        for (int segment = from; segment < to; segment++) {
            double guess = t + (chain.along[segment + 1] - chain.along[segment]) / length;
            double next = segment + 1 == to ? 1 : nearest(place(segment, 1), guess, t, 1);
            if (!isNear(segment, 0, 1, t, next, 0)) {
                return false;
            }
            t = next;
        }
        return true;
    }

    /** The gap between parts of two cubics, both walked evenly, is a cubic: it lies within its own control points. */
    private boolean isNear(int segment, double from, double to, double start, double end, int splits) {
        double atEnd = 0;
        double afterStart = 0;
        double beforeEnd = 0;
        for (int axis = 0; axis < 3; axis++) {
            double early = chain.offset(first, segment, from, axis)
                    - offset(axis, start)
                    + (chain.slope(segment, from, axis) * (to - from) - slope(axis, start) * (end - start)) / 3;
            double last = chain.offset(first, segment, to, axis) - offset(axis, end);
            double late = last - (chain.slope(segment, to, axis) * (to - from) - slope(axis, end) * (end - start)) / 3;
            afterStart += early * early;
            beforeEnd += late * late;
            atEnd += last * last;
        }
        double limit = tolerance * tolerance;
        if (!(atEnd <= limit)) {
            return false;
        }
        if (afterStart <= limit && beforeEnd <= limit) {
            return true;
        }
        double half = (from + to) / 2;
        double middle = nearest(place(segment, half), (start + end) / 2, start, end);
        return splits < MOST_SPLITS
                && isNear(segment, from, half, start, middle, splits + 1)
                && isNear(segment, half, to, middle, end, splits + 1);
    }

    private double[] place(int segment, double t) {
        for (int axis = 0; axis < 3; axis++) {
            point[axis] = chain.offset(first, segment, t, axis);
        }
        return point;
    }

    /** Gauss-Newton steps towards the t nearest to a point, within a range. */
    private double nearest(double[] target, double guess, double least, double most) {
        double t = Math.min(guess, most);
        for (int step = 0; step < 3; step++) {
            double pull = 0;
            double squared = Double.MIN_NORMAL;
            for (int axis = 0; axis < 3; axis++) {
                double slope = slope(axis, t);
                pull += (target[axis] - offset(axis, t)) * slope;
                squared += slope * slope;
            }
            t = Math.max(least, Math.min(most, t + pull / squared));
        }
        return t;
    }

    private double offset(int axis, double t) {
        return Hermite.offset(chord[axis], leaving[axis], arriving[axis], t);
    }

    private double slope(int axis, double t) {
        return Hermite.slope(chord[axis], leaving[axis], arriving[axis], t);
    }
}
