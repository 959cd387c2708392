package dev.caravan.internal.track;

import dev.caravan.internal.curve.ArcLength;

/**
 * Places steps along a spline so that position and speed stay within their bounds. Every step is made nearly as long as
 * the bounds allow, over smooth joints too, because a frame pays for each step boundary that a follower crosses.
 */
final class StepFitter {
    /** Below this share of a segment's length, doubles cannot tell whether a tolerance is met. */
    private static final double FINEST_TOLERANCE = 1e-11;

    /** The shortest span of a step, in t. The span grows with the place, whose own rounding does. */
    private static final double SHORTEST_SPAN = 1e-13;

    private final double tolerance;
    private final StepList steps;
    private final Stretch stretch = new Stretch();
    private final StepTrial trial;

    /** The distance along the track at which the next step starts. */
    private double reached;

    /** The place at which the step in the trial ends. */
    private double tried;

    StepFitter(double tolerance, StepList steps) {
        this.tolerance = tolerance;
        this.steps = steps;
        trial = new StepTrial(stretch, tolerance);
    }

    /**
     * Takes the next segment. Its steps may be placed later.
     *
     * @param index its number in the spline, for a message
     * @param start its distance along the track
     */
    void add(ArcLength arc, int index, double start) {
        if (tolerance < FINEST_TOLERANCE * arc.total) {
            throw new IllegalArgumentException("the tolerance " + tolerance + " is too fine for segment " + index
                    + ", of length " + arc.total + ": the finest is " + FINEST_TOLERANCE * arc.total);
        }
        if (stretch.size() > 0 && !stretch.leadsSmoothlyTo(arc, tolerance)) {
            finish();
        }
        stretch.add(arc, start);
    }

    /** Places the steps of all segments so far. */
    void finish() {
        if (stretch.size() == 0) {
            return;
        }
        ArcLength first = stretch.arc(0);
        reached = stretch.start(0);
        if (stretch.size() == 1
                && first.segment.straight
                && first.total <= StepTrial.MAX_LENGTH_IN_TOLERANCES * tolerance) {
            trial.step.fit(first.segment, 0, first.segment, 1, first.total);
            steps.add(first.segment.start, trial.step, stretch.start(1));
        } else {
            double from = 0;
            for (double cut : first.slowest) {
                if (cut > from && Stretch.isNextToCusp(first, cut)) {
                    march(from, cut);
                    from = cut;
                }
            }
            march(from, stretch.size());
        }
        stretch.clear();
    }

    private void march(double start, double end) {
        double guess = first(start, end);
        for (double from = start, to; from < end; from = to) {
            to = furthest(from, end, guess);
            if (to != tried) {
                trial.load(from, to);
            }
            reached = Double.isNaN(trial.end) ? reached + trial.step.length : trial.end;
            steps.add(stretch.arc((int) from).segment.start, trial.step, reached);
            guess = to - from;
        }
    }

    /** The first span to try. A run of lines is nearly always one step. */
    private double first(double start, double end) {
        return stretch.arc(0).segment.straight ? end - start : Math.min(1, end - start);
    }

    /** Brackets the longest span that fits. Errors grow with about the fourth power of the span, which aims each try. */
    private double furthest(double from, double end, double guess) {
        double fits = 0;
        double fails = Double.POSITIVE_INFINITY;
        double span = guess;
        tried = -1;
        while (true) {
            boolean last = from + span >= end;
            span = last ? end - from : span;
            double load = 0;
            if (span > SHORTEST_SPAN * Math.max(1, from)) {
                tried = last ? end : from + span;
                load = trial.load(from, tried);
            }
            if (load <= 1) {
                if (last || load > 0.85) {
                    return last ? end : from + span;
                }
                fits = span;
            } else {
                fails = span;
            }
            if (fits >= 0.94 * fails) {
                return from + fits;
            }
            span *= Math.max(0.2, Math.min(4, Math.sqrt(Math.sqrt(0.94 / load))));
            if (fits > 0 && fails < Double.POSITIVE_INFINITY) {
                double edge = (fails - fits) / 5;
                span = Math.max(fits + edge, Math.min(fails - edge, span));
            }
        }
    }
}
