package dev.caravan.internal.curve;

import dev.caravan.internal.math.Floats;
import dev.caravan.internal.math.Vectors;
import org.jspecify.annotations.Nullable;

/**
 * Replaces runs of segments by single ones, each reaching as far as the tolerance allows. The reach is found by doubling
 * and halving, so the time grows as n log n. Lines stay lines; curves keep their corners, and are smooth between them.
 */
public final class Simplifier {
    private final Chain chain;
    private final double tolerance;
    private final CubicFit fit;
    private final SplineBuilder out;

    /** The run that is being replaced ends on this joint. */
    private int last;

    private boolean smooth;
    /** The directions in which the next cubic leaves, and in which the latest one that fitted arrives. */
    private double[] heading = {};

    private double[] arrival = {};

    private Simplifier(CubicSpline spline, double tolerance) {
        this.tolerance = tolerance;
        chain = new Chain(spline);
        fit = new CubicFit(chain, tolerance);
        out = new SplineBuilder(spline.dimensions, chain.point(0));
    }

    public static CubicSpline of(CubicSpline spline, double tolerance) {
        Simplifier simplifier = new Simplifier(spline, tolerance);
        while (simplifier.last < simplifier.chain.count) {
            simplifier.nextRun();
        }
        return simplifier.out.build(spline.closed);
    }

    /** A run is a stretch between corners with a curve in it, or else all the lines up to the next such stretch. */
    private void nextRun() {
        int from = last;
        last = nextCorner(from);
        smooth = !areLines(from, last);
        while (!smooth && last < chain.count && areLines(last, nextCorner(last))) {
            last = nextCorner(last);
        }
        heading = chain.segment(from).direction(0, 1);
        while (from < last) {
            int to = furthest(from);
            add(from, to);
            from = to;
        }
    }

    private int nextCorner(int after) {
        int joint = after + 1;
        while (joint < chain.count && !chain.corners[joint]) {
            joint++;
        }
        return joint;
    }

    private boolean areLines(int from, int to) {
        for (int i = from; i < to; i++) {
            if (!chain.lines[i]) {
                return false;
            }
        }
        return true;
    }

    /** A longer run may fit where a shorter one does not, so the doubling goes on after one failure. */
    private int furthest(int from) {
        int good = from + 1;
        int bad = last + 1;
        for (int tried = good, failures = 0; tried < last && failures < 2; ) {
            tried = from + (int) Math.min(last - from, 2L * (tried - from));
            if (fits(from, tried)) {
                good = tried;
                bad = last + 1;
                failures = 0;
            } else if (failures++ == 0) {
                bad = tried;
            }
        }
        while (bad - good > 1) {
            int middle = (good + bad) >>> 1;
            if (fits(from, middle)) {
                good = middle;
            } else {
                bad = middle;
            }
        }
        return good;
    }

    private boolean fits(int from, int to) {
        if (!smooth) {
            return chain.staysNearLine(from, to, tolerance);
        }
        double[] calm = calmDirection(to, Math.min((to - from) / 2, last - to));
        // The next segment alone must be able to take that direction up, so that there is always a way on.
        if (calm != null && fit.turn(to, calm) && fit.fit(from, to, heading, calm)) {
            arrival = calm;
            return true;
        }
        arrival = chain.segment(to - 1).direction(1, -1);
        return fit.fit(from, to, heading, arrival);
    }

    /**
     * The direction at a joint with its noise left out: that of the parabola through two joints as far off as the curve
     * stays straight within the tolerance. Null if even the neighbours are too far.
     */
    private double @Nullable [] calmDirection(int joint, int most) {
        int reach = 0;
        while (2 * reach < most && chain.staysNearLine(joint - 2 * reach - 1, joint + 2 * reach + 1, tolerance)) {
            reach = 2 * reach + 1;
        }
        double[] before = chain.chord(joint - reach, joint);
        double[] after = chain.chord(joint, joint + reach);
        double[] direction =
                Vectors.unit(Vectors.sum(before, Vectors.dot(after, after), after, Vectors.dot(before, before)));
        return Floats.isFinite(Vectors.dot(direction, direction)) ? direction : null;
    }

    private void add(int from, int to) {
        if (!smooth) {
            out.addLine(chain.point(to));
            return;
        }
        if (to > from + 1) {
            fits(from, to);
            out.add(chain.point(to), fit.leaving, fit.arriving);
            heading = arrival;
            return;
        }
        Segment segment = chain.segment(from);
        boolean turned = Vectors.distance(heading, segment.direction(0, 1)) > 1e-9 && fit.turn(from, heading);
        out.add(segment.end, turned ? fit.leaving : segment.leaving, segment.arriving);
        heading = segment.direction(1, -1);
    }
}
