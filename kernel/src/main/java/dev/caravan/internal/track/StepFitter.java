package dev.caravan.internal.track;

import dev.caravan.internal.curve.ArcLength;
import dev.caravan.internal.curve.Segment;
import dev.caravan.internal.math.Hermite;
import dev.caravan.internal.math.Vectors;

/**
 * Places steps along a segment so that position and speed stay within their bounds. Every step is made nearly as long
 * as the bounds allow, because a frame pays for each step boundary that a follower crosses.
 */
final class StepFitter {
    private static final double SPEED_BOUND = 0.01;
    /** A place slower than this share of the segment's mean speed is next to a cusp. */
    private static final double CUSP_SPEED = 0.05;
    /** The worst error can lie between two probes, so the probes must stay under this share of each bound. */
    private static final double MARGIN = 0.9;

    /** A stretched tangent is a speed error at that end, so it stays under the bound. */
    private static final double MAX_STRETCH = 0.008;

    private static final int PROBES = 12;
    /** Floats place a follower within about 4e-7 of its step's length; that must stay a tenth of the tolerance. */
    private static final double MAX_LENGTH_IN_TOLERANCES = 2.5e5;
    /** Below this share of a segment's length, doubles cannot tell whether a tolerance is met. */
    private static final double FINEST_TOLERANCE = 1e-11;

    private static final double SHORTEST_SPAN = 1e-13;

    private final double tolerance;
    private final Step step = new Step();
    /** The true curve at each probe: its share of the length, then x, y and z. */
    private final double[][] probes = new double[PROBES - 1][4];
    /** Where the step that was last tried ends. */
    private double fitted;

    StepFitter(double tolerance) {
        this.tolerance = tolerance;
    }

    void fit(ArcLength arc, int index, StepTableBuilder table) {
        if (tolerance < FINEST_TOLERANCE * arc.total) {
            throw new IllegalArgumentException("the tolerance " + tolerance + " is too fine for segment " + index
                    + ", of length " + arc.total + ": the finest is " + FINEST_TOLERANCE * arc.total);
        }
        if (arc.segment.straight && arc.total <= MAX_LENGTH_IN_TOLERANCES * tolerance) {
            step.fit(arc.segment, 0, 1, arc.total);
            table.add(arc.segment, step);
            return;
        }
        double from = 0;
        for (double cut : arc.slowest) {
            if (cut > from && nextToCusp(arc, cut)) {
                march(arc, from, cut, table);
                from = cut;
            }
        }
        march(arc, from, 1, table);
    }

    private void march(ArcLength arc, double start, double end, StepTableBuilder table) {
        double from = start;
        double guess = end - start;
        while (from < end) {
            fitted = -1;
            double to = furthest(arc, from, end, guess);
            if (to != fitted) {
                load(arc, from, to);
            }
            table.add(arc.segment, step);
            guess = 1.5 * (to - from);
            from = to;
        }
    }

    /** Brackets the longest span that fits. Errors grow with about the fourth power of the span, which aims each try. */
    private double furthest(ArcLength arc, double from, double end, double guess) {
        double fits = 0;
        double fails = Double.POSITIVE_INFINITY;
        double span = guess;
        while (true) {
            boolean last = from + span >= end;
            span = last ? end - from : span;
            double load = span <= SHORTEST_SPAN ? 0 : load(arc, from, last ? end : from + span);
            if (load <= 1) {
                if (last || load > 0.92) {
                    return last ? end : from + span;
                }
                fits = span;
            } else {
                fails = span;
            }
            if (fits >= 0.97 * fails) {
                return from + fits;
            }
            span *= Math.max(0.2, Math.min(4, Math.sqrt(Math.sqrt(0.96 / load))));
            if (fits > 0 && fails < Double.POSITIVE_INFINITY) {
                double edge = (fails - fits) / 5;
                span = Math.max(fits + edge, Math.min(fails - edge, span));
            }
        }
    }

    /** The step's worst error as a share of what is allowed. */
    private double load(ArcLength arc, double from, double to) {
        Segment segment = arc.segment;
        double length = arc.between(from, to);
        step.fit(segment, from, to, length);
        fitted = to;
        if (length == 0
                || (length <= tolerance / 2
                        && nextToCusp(arc, from)
                        && nextToCusp(arc, (from + to) / 2)
                        && nextToCusp(arc, to))) {
            return 0; // No cubic keeps its speed round a cusp, and one this short cannot stray.
        }
        probe(arc, from, to);
        double speed = Math.max(stretchTangents(), speedError());
        double load = Math.max(positionError() / tolerance, speed / SPEED_BOUND) / MARGIN;
        return Math.max(load, floatLoad(segment, length));
    }

    private void probe(ArcLength arc, double from, double to) {
        double along = 0;
        for (int i = 0; i < probes.length; i++) {
            double t = from + (to - from) * (i + 1) / PROBES;
            along += arc.estimate(from + (to - from) * i / PROBES, t);
            double[] probe = probes[i];
            probe[3] = arc.segment.offset(2, t);
            probe[2] = arc.segment.offset(1, t);
            probe[1] = arc.segment.offset(0, t);
            probe[0] = along / step.length;
        }
    }

    private double positionError() {
        double worst = 0;
        for (double[] probe : probes) {
            worst = Math.max(worst, Vectors.length(miss(probe, 0), miss(probe, 1), miss(probe, 2)));
        }
        return worst;
    }

    private double speedError() {
        double worst = 0;
        for (int i = 1; i < PROBES; i++) {
            double u = (double) i / PROBES;
            double slope = Vectors.length(step.slope(0, u), step.slope(1, u), step.slope(2, u));
            worst = Math.max(worst, Math.abs(slope / step.length - 1));
        }
        return worst;
    }

    /**
     * Gives the tangents the lengths that fit the probes best, by least squares. Their directions stay, so headings
     * are continuous. Returns the speed error that this leaves at the ends.
     */
    private double stretchTangents() {
        double squared = step.length * step.length;
        double cosine = Vectors.dot(step.leaving, step.arriving) / squared;
        double aa = 0;
        double ab = 0;
        double bb = 0;
        double aMiss = 0;
        double bMiss = 0;
        for (double[] probe : probes) {
            double a = Hermite.offset(0, 1, 0, probe[0]);
            double b = Hermite.offset(0, 0, 1, probe[0]);
            aa += a * a;
            ab += a * b * cosine;
            bb += b * b;
            for (int axis = 0; axis < 3; axis++) {
                double miss = miss(probe, axis) / squared;
                aMiss += a * step.leaving[axis] * miss;
                bMiss += b * step.arriving[axis] * miss;
            }
        }
        double determinant = aa * bb - ab * ab;
        if (!(determinant > 1e-9)) {
            return 0;
        }
        double leaving = Math.max(-MAX_STRETCH, Math.min(MAX_STRETCH, (aMiss * bb - bMiss * ab) / determinant));
        double arriving = Math.max(-MAX_STRETCH, Math.min(MAX_STRETCH, (bMiss * aa - aMiss * ab) / determinant));
        for (int axis = 0; axis < 3; axis++) {
            step.leaving[axis] *= 1 + leaving;
            step.arriving[axis] *= 1 + arriving;
        }
        return Math.max(Math.abs(leaving), Math.abs(arriving));
    }

    private double miss(double[] probe, int axis) {
        return probe[1 + axis] - step.offset(axis, probe[0]);
    }

    /** A long step is coarse in floats. That only counts where the coordinates themselves are finer. */
    private double floatLoad(Segment segment, double length) {
        double magnitude = 0;
        for (int axis = 0; axis < 3; axis++) {
            magnitude = Math.max(magnitude, Math.abs(segment.start[axis] + step.start[axis]));
        }
        double share = length / (MAX_LENGTH_IN_TOLERANCES * tolerance + magnitude / 4);
        return share * share * share * share;
    }

    private static boolean nextToCusp(ArcLength arc, double t) {
        return arc.segment.speed(t) < CUSP_SPEED * arc.total;
    }
}
