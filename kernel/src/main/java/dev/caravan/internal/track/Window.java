package dev.caravan.internal.track;

/**
 * The part of an old track that a new one covers: forward from one distance to another, perhaps over the seam, or all of
 * it backward.
 */
final class Window {
    final double from;
    final double to;
    final boolean overSeam;
    final boolean backward;
    final double oldLength;

    private Window(double from, double to, boolean overSeam, boolean backward, double oldLength) {
        this.from = from;
        this.to = to;
        this.overSeam = overSeam;
        this.backward = backward;
        this.oldLength = oldLength;
    }

    static Window reversal(StepTable steps) {
        return new Window(0, steps.length, false, true, steps.length);
    }

    /** Clamped to an open track. On a loop it may go over the seam, for up to a lap, which equal distances give too. */
    static Window of(StepTable steps, double from, double to) {
        if (!steps.closed) {
            if (!(steps.clamp(from) < steps.clamp(to))) {
                throw new IllegalArgumentException("from " + from + " to " + to
                        + " is no stretch of this open track, which runs from 0 to " + steps.length);
            }
            return new Window(steps.clamp(from), steps.clamp(to), false, false, steps.length);
        }
        double start = steps.wrap(from);
        double end = to - from >= steps.length ? start : steps.wrap(to);
        if (start == end && from != to && Math.abs(to - from) < steps.length / 2) {
            throw new IllegalArgumentException("from " + from + " to " + to + " has no length");
        }
        return new Window(start, end == 0 ? steps.length : end, end > 0 && end <= start, false, steps.length);
    }

    double length() {
        return overSeam ? oldLength - from + to : to - from;
    }

    /** The new distance of an old one, which lies before the seam or after it. */
    double map(double distance, boolean afterSeam) {
        return backward ? oldLength - distance : afterSeam ? oldLength - from + distance : distance - from;
    }
}
