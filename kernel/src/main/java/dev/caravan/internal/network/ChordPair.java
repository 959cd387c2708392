package dev.caravan.internal.network;

import dev.caravan.internal.math.Vectors;
import org.jspecify.annotations.Nullable;

/** Works out where two chords are nearer to each other than a width. Reused. */
final class ChordPair {
    private final Chords chords;
    private final double width;

    // The chord in question runs from apart to apart + own, and the other from the origin to theirs.
    private final double[] apart = new double[3];
    private final double[] own = new double[3];
    private final double[] theirs = new double[3];

    // The shares of the chord in question between which it is near the other.
    private double first;
    private double last;

    ChordPair(Chords chords, double width) {
        this.chords = chords;
        this.width = width;
    }

    @Nullable
    Encounter encounter(int one, int other) {
        Encounter.Side side = side(one, other);
        Encounter.Side otherSide = side == null ? null : side(other, one);
        if (side == null || otherSide == null) {
            return null;
        }
        otherSide.shift = shift(other, one, otherSide, side);
        side.shift = shift(one, other, side, otherSide);
        return new Encounter(side, otherSide);
    }

    /** What is near a chord is a ball at each end and a cylinder between. Together they are convex. */
    private Encounter.@Nullable Side side(int chord, int other) {
        load(chord, other);
        first = Double.POSITIVE_INFINITY;
        last = Double.NEGATIVE_INFINITY;
        double a = Vectors.dot(own, own);
        double b = Vectors.dot(own, apart);
        double c = Vectors.dot(apart, apart) - width * width;
        double square = Vectors.dot(theirs, theirs);
        double start = Vectors.dot(apart, theirs);
        double along = Vectors.dot(own, theirs);
        include(a, b, c, 0, 1);
        include(a, b - along, c - 2 * start + square, 0, 1);
        if (square > 0 && (along != 0 || (start >= 0 && start <= square))) {
            double enters = along == 0 ? 0 : Math.min(-start / along, (square - start) / along);
            double leaves = along == 0 ? 1 : Math.max(-start / along, (square - start) / along);
            double across = a - along * along / square;
            include(
                    across > 1e-12 * a ? across : 0,
                    b - start * along / square,
                    c - start * start / square,
                    Math.max(0, enters),
                    Math.min(1, leaves));
        }
        return first < last && at(chord, first) < at(chord, last)
                ? new Encounter.Side(chords.roads[chord], at(chord, first), at(chord, last), 0)
                : null;
    }

    /** Takes in the shares u between two bounds where a u² + 2 b u + c is negative. With no a, b is only rounding. */
    private void include(double a, double b, double c, double least, double most) {
        double from = least;
        double to = most;
        double square = b * b - a * c;
        if (a > 0 ? square <= 0 : c >= 0) {
            return;
        }
        if (a > 0) {
            from = Math.max(from, (-b - Math.sqrt(square)) / a);
            to = Math.min(to, (-b + Math.sqrt(square)) / a);
        }
        if (from <= to) {
            first = Math.min(first, from);
            last = Math.max(last, to);
        }
    }

    /** A point of the other chord is near only to those that are less than the width behind it, along this one. */
    private double shift(int chord, int other, Encounter.Side side, Encounter.Side otherSide) {
        load(chord, other);
        double length = Math.sqrt(Vectors.dot(own, own));
        double otherLength = chords.to[other] - chords.from[other];
        double most = Double.NEGATIVE_INFINITY;
        for (int end = 0; end < 2 && length > 0 && otherLength > 0; end++) {
            double place = end == 0 ? otherSide.from : otherSide.to;
            double share = (place - chords.from[other]) / otherLength;
            double ahead = (share * Vectors.dot(theirs, own) - Vectors.dot(apart, own)) / length;
            most = Math.max(most, place - at(chord, (ahead - width) / length));
        }
        double corner = otherSide.to - side.from;
        return most == Double.NEGATIVE_INFINITY ? corner : Math.min(most, corner);
    }

    private void load(int chord, int other) {
        for (int axis = 0; axis < 3; axis++) {
            apart[axis] = chords.start(chord, axis) - chords.start(other, axis);
            own[axis] = chords.span(chord, axis);
            theirs[axis] = chords.span(other, axis);
        }
    }

    private double at(int chord, double share) {
        return share == 1 ? chords.to[chord] : chords.from[chord] + share * (chords.to[chord] - chords.from[chord]);
    }
}
