package dev.caravan.internal.track;

import dev.caravan.internal.curve.ArcLength;
import dev.caravan.internal.math.Hermite;

/**
 * Cuts segments into steps at equal t. Neighbouring steps share a row where floats cannot tell them from one cubic, so a
 * large count does not make a frame slower than the finest track that floats can show.
 */
final class EqualSteps {
    /** A shared row misses no step's start by more than this share of the gap between floats at its segment's ends. */
    private static final double POSITION_SHARE = 0.25;

    // A step's unit tangent may be off by no more than this over the square of the count, within these limits. So the
    // errors in heading and speed go on falling as the count grows.
    private static final double TANGENT_ERROR = 0.3;
    private static final double LEAST_TANGENT_ERROR = 1e-6;
    private static final double MOST_TANGENT_ERROR = 3e-5;

    /** The steps that are measured at a time, and so the most that share a row. */
    private static final int BATCH = 256;

    private final int perSegment;

    private final double tangentError;
    private final StepList steps;
    private final Step step = new Step();

    // At the start of each step of the batch, and after the last: the distance, offset and unit tangent in the segment.
    private final double[] distances;
    private final double[][] points;
    private final double[][] tangents;

    /** The largest coordinate of the segment's two ends. So a segment's rows do not depend on its neighbours. */
    private double magnitude;

    EqualSteps(int perSegment, StepList steps) {
        tangentError =
                Math.max(LEAST_TANGENT_ERROR, Math.min(MOST_TANGENT_ERROR, TANGENT_ERROR / perSegment / perSegment));
        this.perSegment = perSegment;
        this.steps = steps;
        distances = new double[Math.min(perSegment, BATCH) + 1];
        points = new double[distances.length][3];
        tangents = new double[distances.length][3];
    }

    /** @param start the segment's distance along the track */
    void cut(ArcLength arc, double start) {
        distances[0] = 0;
        magnitude = 0;
        for (int axis = 0; axis < 3; axis++) {
            double first = arc.segment.start[axis];
            magnitude = Math.max(magnitude, Math.max(Math.abs(first), Math.abs(first + arc.segment.offset(axis, 1))));
        }
        for (int first = 0; first < perSegment; first += BATCH) {
            int count = Math.min(BATCH, perSegment - first);
            measure(arc, first, count);
            for (int from = 0, shared = 1; from < count; from += shared) {
                shared = mostShared(from, Math.min(shared, count - from), count - from);
                int to = from + shared;
                step.fit(arc.segment, t(first + from), arc.segment, t(first + to), distances[to] - distances[from]);
                steps.add(arc.segment.start, step, start + distances[to]);
            }
            distances[0] = distances[count];
        }
    }

    private double t(int steps) {
        return (double) steps / perSegment;
    }

    private void measure(ArcLength arc, int first, int count) {
        for (int k = 0; k <= count; k++) {
            double t = t(first + k);
            if (k > 0) {
                distances[k] = t == 1 ? arc.total : distances[k - 1] + arc.between(t(first + k - 1), t);
            }
            arc.segment.direction(t, t == 1 ? -1 : 1, tangents[k]);
            for (int axis = 0; axis < 3; axis++) {
                points[k][axis] = arc.segment.offset(axis, t);
            }
        }
    }

    /** Searches from a guess, which is how many shared the row before. */
    private int mostShared(int from, int guess, int most) {
        int count = guess;
        while (count > 1 && !canShare(from, from + count)) {
            count -= 1 + count / 4;
        }
        while (count >= guess && count < most && canShare(from, from + Math.min(most, count + 1 + count / 2))) {
            count = Math.min(most, count + 1 + count / 2);
        }
        return count;
    }

    private boolean canShare(int from, int to) {
        double length = distances[to] - distances[from];
        // A miss of e in the middle of a cubic tilts it by about 3e / length. A long row rounds more than its
        // coordinates.
        double allowed = Math.min(POSITION_SHARE * Math.ulp((float) magnitude), tangentError / 3 * length);
        if (!(length > 0 && length <= magnitude / 16)) {
            return false;
        }
        for (int k = from + 1; k < to; k++) {
            double u = (distances[k] - distances[from]) / length;
            for (int axis = 0; axis < 3; axis++) {
                double chord = points[to][axis] - points[from][axis];
                double leaving = tangents[from][axis] * length;
                double arriving = tangents[to][axis] * length;
                double miss = points[from][axis] + Hermite.offset(chord, leaving, arriving, u) - points[k][axis];
                double tilt = Hermite.slope(chord, leaving, arriving, u) - tangents[k][axis] * length;
                if (!(Math.abs(miss) <= allowed && Math.abs(tilt) <= tangentError * length)) {
                    return false;
                }
            }
        }
        return true;
    }
}
