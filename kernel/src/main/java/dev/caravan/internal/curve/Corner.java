package dev.caravan.internal.curve;

import dev.caravan.internal.math.Vectors;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The arc that replaces the joint between two segments. It leaves each at the same distance from the joint.
 *
 * <p>A cubic with tangents of chord / cos²(turn / 4) follows a circle's arc; up to 45° it is within 5e-6 of the radius.
 */
final class Corner {
    private static final double MOST_TURN_A_CUBIC = Math.PI / 4 * (1 + 1e-9);
    private static final int HALVINGS = 12;

    /** The length that the arc takes from each segment. */
    final double trim;
    /** Where the arc leaves the segment before, and joins the one after, in their own t. */
    final double from;

    final double to;

    private final ArcLength before;
    private final ArcLength after;

    private Corner(ArcLength before, ArcLength after, double trim) {
        this.before = before;
        this.after = after;
        this.trim = trim;
        from = before.parameterAt(before.total - trim);
        to = after.parameterAt(trim);
    }

    /** The arc for a joint; null if the joint is no corner, or all but turns right back. */
    static @Nullable Corner between(ArcLength before, ArcLength after, double radius) {
        double turn = turn(before.segment, after.segment);
        if (turn <= Segment.LEAST_CORNER || turn >= Math.PI - Segment.LEAST_CORNER) {
            return null;
        }
        double room = Math.min(before.total, after.total) / 2;
        double trim = radius * StrictMath.tan(turn / 2);
        if (before.segment.isLine() && after.segment.isLine()) {
            return new Corner(before, after, Math.min(room, trim));
        }
        double low = 0;
        double high = Math.min(room, 2 * trim);
        for (int halving = 0; halving < HALVINGS || low == 0; halving++) {
            double middle = (low + high) / 2;
            if (halving > 4 * HALVINGS || new Corner(before, after, middle).radius() <= radius) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return new Corner(before, after, low);
    }

    static double turn(Segment before, Segment after) {
        return Vectors.angle(before.direction(1, -1), after.direction(0, 1));
    }

    /** The half before the middle, or the one after, as segments of equal length. */
    List<Segment> half(boolean second) {
        double[] in = before.segment.direction(from, -1);
        double[] onward = after.segment.direction(to, 1);
        double turn = Vectors.angle(in, onward);
        if (!before.segment.isLine() || !after.segment.isLine()) {
            double reach = Vectors.distance(start(), end()) / square(StrictMath.cos(turn / 4));
            Segment blend = new Segment(start(), end(), Vectors.times(in, reach), Vectors.times(onward, reach));
            return Collections.singletonList(blend.part(second ? 0.5 : 0, second ? 1 : 0.5));
        }
        double radius = trim / StrictMath.tan(turn / 2);
        double[] inward = Vectors.unit(Vectors.sum(onward, 1, in, -Vectors.dot(in, onward)));
        int cubics = (int) Math.ceil(turn / 2 / MOST_TURN_A_CUBIC);
        double each = turn / 2 / cubics;
        double reach = 4 * radius * StrictMath.tan(each / 4);
        List<Segment> arc = new ArrayList<>();
        for (int k = 0; k < 2 * cubics; k++) {
            double angle = (k + 1) * each;
            double[] way = Vectors.sum(
                    in, radius * StrictMath.sin(angle), inward, 2 * radius * square(StrictMath.sin(angle / 2)));
            arc.add(new Segment(
                    k == 0 ? start() : arc.get(k - 1).end,
                    k + 1 == 2 * cubics ? end() : Vectors.sum(start(), 1, way, 1),
                    Vectors.sum(in, reach * StrictMath.cos(k * each), inward, reach * StrictMath.sin(k * each)),
                    Vectors.sum(in, reach * StrictMath.cos(angle), inward, reach * StrictMath.sin(angle))));
        }
        return arc.subList(second ? cubics : 0, second ? 2 * cubics : cubics);
    }

    private double[] start() {
        return before.segment.point(from);
    }

    private double[] end() {
        return after.segment.point(to);
    }

    /** The radius of the circle with the same chord and turn. */
    private double radius() {
        double turn = Vectors.angle(before.segment.direction(from, -1), after.segment.direction(to, 1));
        return Vectors.distance(start(), end()) / (2 * StrictMath.sin(turn / 2));
    }

    private static double square(double value) {
        return value * value;
    }
}
