package dev.caravan.internal.track;

import dev.caravan.internal.curve.ArcLength;
import dev.caravan.internal.curve.Segment;
import dev.caravan.internal.math.Vectors;
import java.util.Arrays;

/** Fits one step between two places of a {@link Stretch}, and measures it against the true curve. Reused. */
final class StepTrial {
    private static final double SPEED_BOUND = 0.01;

    /** The worst error can lie between two probes, so the probes must stay under this share of each bound. */
    private static final double MARGIN = 0.9;

    /** A scaled tangent is a speed error at that end, so the scaling stays under the bound. */
    private static final double MAX_SCALING = 0.008;

    /** The probes cut a step into at least this many parts. */
    private static final int PARTS = 12;

    /** Floats place a follower within about 4e-7 of its step's length; that must stay a tenth of the tolerance. */
    static final double MAX_LENGTH_IN_TOLERANCES = 2.5e5;

    final Step step = new Step();

    /** The distance along the track at which the step ends, if it leaves the segment in which it starts; or else NaN. */
    double end;

    private final Stretch stretch;
    private final double tolerance;

    /** The true curve at each probe: its share of the step's length, then its x, y and z from the step's start. */
    private double[] probes = new double[8 * PARTS];

    private int used;

    StepTrial(Stretch stretch, double tolerance) {
        this.stretch = stretch;
        this.tolerance = tolerance;
    }

    /** Fits the step, and returns its worst error as a share of what is allowed. */
    double load(double from, double to) {
        int first = (int) from;
        int last = Stretch.numberBefore(to);
        ArcLength head = stretch.arc(first);
        ArcLength tail = stretch.arc(last);
        double headLength = part(head, from - first, Math.min(1, to - first));
        double tailLength = first == last ? 0 : part(tail, 0, to - last);
        double length = headLength + tailLength + (first == last ? 0 : stretch.start(last) - stretch.start(first + 1));
        end = to - last == 1 ? stretch.start(last + 1) : first == last ? Double.NaN : stretch.start(last) + tailLength;
        step.fit(head.segment, from - first, tail.segment, to - last, length);
        if (length == 0 || (length <= tolerance / 2 && first == last && isAllCusp(head, from - first, to - first))) {
            return 0; // No cubic keeps its speed round a cusp, and one this short cannot stray.
        }
        used = 0;
        double along = 0;
        for (int number = first; number <= last; number++) {
            ArcLength arc = stretch.arc(number);
            double part = number == first ? headLength : number == last ? tailLength : arc.total;
            probe(head.segment, number, Math.max(0, from - number), Math.min(1, to - number), along, part);
            along += part;
        }
        used -= 4; // The last probe is the step's own end.
        double speed = Math.max(scaleTangents(), speedError());
        double load = Math.max(positionError() / tolerance, speed / SPEED_BOUND) / MARGIN;
        return Math.max(load, floatLoad(head.segment));
    }

    private static double part(ArcLength arc, double from, double to) {
        return from == 0 && to == 1 ? arc.total : arc.between(from, to);
    }

    private static boolean isAllCusp(ArcLength arc, double from, double to) {
        return Stretch.isNextToCusp(arc, from)
                && Stretch.isNextToCusp(arc, (from + to) / 2)
                && Stretch.isNextToCusp(arc, to);
    }

    /** Probes one segment's part of the step, which begins a distance along the step and has a length. */
    private void probe(Segment head, int number, double from, double to, double along, double length) {
        ArcLength arc = stretch.arc(number);
        int parts = (int) Math.ceil(Math.max(Stretch.PARTS * (to - from), PARTS * length / step.length));
        boolean whole = from == 0 && to == 1 && parts == Stretch.PARTS;
        if (used + 4 * parts > probes.length) {
            probes = Arrays.copyOf(probes, 2 * probes.length);
        }
        Segment segment = arc.segment;
        double x = segment.start[0] - head.start[0] - step.start[0];
        double y = segment.start[1] - head.start[1] - step.start[1];
        double z = segment.start[2] - head.start[2] - step.start[2];
        double span = (to - from) / parts;
        double distance = along;
        for (int i = 1; i <= parts; i++, used += 4) {
            double t = i == parts ? to : from + span * i;
            distance = i == parts
                    ? along + length
                    : distance + (whole ? stretch.partLength(number, i - 1) : arc.estimate(t - span, t));
            probes[used + 3] = z + segment.offset(2, t);
            probes[used + 2] = y + segment.offset(1, t);
            probes[used + 1] = x + segment.offset(0, t);
            probes[used] = distance / step.length;
        }
    }

    private double positionError() {
        double worst = 0;
        for (int at = 0; at < used; at += 4) {
            double squared = square(miss(at, 0)) + square(miss(at, 1)) + square(miss(at, 2));
            worst = squared > worst ? squared : worst;
        }
        return Math.sqrt(worst);
    }

    private double speedError() {
        double worst = 0;
        for (int i = 1; i < PARTS; i++) {
            double u = (double) i / PARTS;
            double slope = Vectors.length(step.slope(0, u), step.slope(1, u), step.slope(2, u));
            worst = Math.max(worst, Math.abs(slope / step.length - 1));
        }
        return worst;
    }

    /**
     * Gives the tangents the lengths that fit the probes best, by least squares. Their directions stay, so headings are
     * continuous. Returns the speed error that this leaves at the ends.
     */
    private double scaleTangents() {
        double squared = step.length * step.length;
        double aa = 0;
        double ab = 0;
        double bb = 0;
        double aMiss = 0;
        double bMiss = 0;
        for (int at = 0; at < used; at += 4) {
            double u = probes[at];
            double a = (1 - u) * (1 - u) * u;
            double b = (u - 1) * u * u;
            aa += a * a;
            ab += a * b;
            bb += b * b;
            double x = miss(at, 0);
            double y = miss(at, 1);
            double z = miss(at, 2);
            aMiss += a * (step.leaving[0] * x + step.leaving[1] * y + step.leaving[2] * z);
            bMiss += b * (step.arriving[0] * x + step.arriving[1] * y + step.arriving[2] * z);
        }
        ab *= Vectors.dot(step.leaving, step.arriving) / squared;
        double determinant = aa * bb - ab * ab;
        if (!(determinant > 1e-9)) {
            return 0;
        }
        double leaving = bounded((aMiss * bb - bMiss * ab) / squared / determinant);
        double arriving = bounded((bMiss * aa - aMiss * ab) / squared / determinant);
        for (int axis = 0; axis < 3; axis++) {
            step.leaving[axis] *= 1 + leaving;
            step.arriving[axis] *= 1 + arriving;
        }
        return Math.max(Math.abs(leaving), Math.abs(arriving));
    }

    private static double bounded(double scaling) {
        return Math.max(-MAX_SCALING, Math.min(MAX_SCALING, scaling));
    }

    private double miss(int probe, int axis) {
        return probes[probe + 1 + axis] - step.offset(axis, probes[probe]);
    }

    /** A long step is coarse in floats. That only counts where the coordinates themselves are finer. */
    private double floatLoad(Segment head) {
        double magnitude = 0;
        for (int axis = 0; axis < 3; axis++) {
            magnitude = Math.max(magnitude, Math.abs(head.start[axis] + step.start[axis]));
        }
        return square(square(step.length / (MAX_LENGTH_IN_TOLERANCES * tolerance + magnitude / 4)));
    }

    private static double square(double value) {
        return value * value;
    }
}
