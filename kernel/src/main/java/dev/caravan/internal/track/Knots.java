package dev.caravan.internal.track;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A value that is linear between rising distances, and flat outside them. Of equal distances the last counts. */
final class Knots {
    /** Distances that span this share of a loop span all of it. */
    private static final double WHOLE_LAP = 1 - 1e-9;

    final double[] distances;
    final double[] values;

    /** Made when first needed. It is immutable, so of two threads' either serves. */
    private @Nullable RisingIndex index;

    private Knots(double[] distances, double[] values) {
        this.distances = distances;
        this.values = values;
    }

    /** Checks the caller's knots, and returns the same function with its first on 0 and its last on the length. */
    static Knots along(StepTable steps, double[] distances, double[] values) {
        int n = distances.length;
        if (n == 0 || n != values.length) {
            throw new IllegalArgumentException(
                    "there must be a value for each distance, and at least one, but there are " + n + " distances and "
                            + values.length + " values");
        }
        for (int i = 0; i < n; i++) {
            if (!(Math.abs(distances[i]) <= Float.MAX_VALUE && Math.abs(values[i]) <= Float.MAX_VALUE)) {
                throw new IllegalArgumentException("distance " + i + " is " + distances[i] + " and its value "
                        + values[i] + ", but both must be finite, as floats too");
            }
            if (i > 0 && distances[i] < distances[i - 1]) {
                throw new IllegalArgumentException("distances must not fall, but distance " + i + " is " + distances[i]
                        + ", after " + distances[i - 1]);
            }
        }
        Knots given = new Knots(distances, values);
        double length = steps.length;
        if (steps.closed && distances[n - 1] - distances[0] < WHOLE_LAP * length) {
            double laps = Math.floor(distances[0] / length);
            given = given.shifted(-(laps + 1) * length)
                    .then(given.shifted(-laps * length))
                    .then(given.shifted((1 - laps) * length));
        }
        return given.between(0, length, length);
    }

    Knots through(Window window, double sign) {
        if (window.backward) {
            Knots mirrored = new Knots(new double[distances.length], new double[values.length]);
            for (int i = 0, j = distances.length - 1; j >= 0; i++, j--) {
                mirrored.distances[i] = window.map(distances[j], false);
                mirrored.values[i] = sign * values[j];
            }
            return mirrored;
        }
        if (!window.overSeam) {
            return between(window.from, window.to, window.length());
        }
        double seam = window.map(0, true);
        return between(window.from, window.oldLength, seam)
                .then(between(0, window.to, window.to).shifted(seam));
    }

    double at(double distance) {
        return onPiece(after(distance), distance);
    }

    /** The first knot beyond a distance; one past the last if there is none. */
    int after(double distance) {
        RisingIndex known = index;
        if (known == null) {
            known = new RisingIndex(distances);
            index = known;
        }
        return known.after(distance);
    }

    /** The value on the piece that ends with a knot. */
    double onPiece(int end, double distance) {
        if (end == 0 || end == distances.length) {
            return values[Math.max(0, end - 1)];
        }
        double share = (distance - distances[end - 1]) / (distances[end] - distances[end - 1]);
        return share == 1 ? values[end] : values[end - 1] + share * (values[end] - values[end - 1]);
    }

    /** The part between two distances, moved to start at 0 and end on a length. */
    private Knots between(double from, double to, double length) {
        int first = after(from);
        int inside = after(to) - first;
        Knots part = new Knots(new double[inside + 2], new double[inside + 2]);
        part.values[0] = at(from);
        for (int i = 0; i < inside; i++) {
            part.distances[i + 1] = distances[first + i] - from;
            part.values[i + 1] = values[first + i];
        }
        part.distances[inside + 1] = length;
        part.values[inside + 1] = at(to);
        return part;
    }

    private Knots shifted(double by) {
        double[] moved = distances.clone();
        for (int i = 0; i < moved.length; i++) {
            moved[i] += by;
        }
        return new Knots(moved, values);
    }

    private Knots then(Knots next) {
        return new Knots(joined(distances, next.distances), joined(values, next.values));
    }

    private static double[] joined(double[] first, double[] second) {
        double[] both = Arrays.copyOf(first, first.length + second.length);
        System.arraycopy(second, 0, both, first.length, second.length);
        return both;
    }
}
