package dev.caravan.internal.track;

import dev.caravan.internal.curve.ArcLength;
import dev.caravan.internal.curve.Segment;
import dev.caravan.internal.math.Vectors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Segments that join smoothly, over which a step may run. A <em>place</em> on a stretch is a segment's number in it plus
 * that segment's t.
 */
final class Stretch {
    /** A whole segment within a step is probed in at least this many parts. */
    static final int PARTS = 6;

    /** A longer run of segments is cut here, which bounds the memory and the cost of trying a step. */
    private static final int MOST_SEGMENTS = 1024;

    /** A place slower than this share of its segment's mean speed is next to a cusp. */
    private static final double CUSP_SPEED = 0.05;

    private final List<ArcLength> arcs = new ArrayList<>();
    private final double[] before = new double[3];
    private final double[] after = new double[3];

    /** The distance along the track at which each segment starts, and the last one ends. */
    private double[] starts = new double[8];

    /** The length of each part; 0 where that is not known yet. */
    private double[] partLengths = new double[8 * PARTS];

    static boolean isNextToCusp(ArcLength arc, double t) {
        return arc.segment.speed(t) < CUSP_SPEED * arc.total;
    }

    /** The number of the segment that ends on a place, or holds it. */
    static int numberBefore(double place) {
        return (int) Math.ceil(place) - 1;
    }

    int size() {
        return arcs.size();
    }

    ArcLength arc(int number) {
        return arcs.get(number);
    }

    double start(int number) {
        return starts[number];
    }

    void add(ArcLength arc, double start) {
        if (size() + 2 > starts.length) {
            starts = Arrays.copyOf(starts, 2 * starts.length);
            partLengths = Arrays.copyOf(partLengths, starts.length * PARTS);
        }
        starts[size()] = start;
        arcs.add(arc);
        starts[size()] = start + arc.total;
    }

    /** The length of one of a segment's {@link #PARTS} equal parts in t. The tries for a long step ask for each many times. */
    double partLength(int number, int part) {
        int at = number * PARTS + part;
        if (partLengths[at] == 0) {
            partLengths[at] = arc(number).estimate((double) part / PARTS, (part + 1.0) / PARTS);
        }
        return partLengths[at];
    }

    void clear() {
        Arrays.fill(partLengths, 0, size() * PARTS, 0);
        arcs.clear();
    }

    /**
     * Whether a step may run on into a segment. Corners and cusps stay sharp, and a straight stays exactly straight, so
     * a stretch is all lines or all curves. It may have a kink too slight to be a corner or to use up the tolerance.
     */
    boolean leadsSmoothlyTo(ArcLength next, double tolerance) {
        ArcLength last = arc(size() - 1);
        if (size() == MOST_SEGMENTS
                || last.segment.straight != next.segment.straight
                || hasCusp(last)
                || hasCusp(next)) {
            return false;
        }
        last.segment.direction(1, -1, before);
        next.segment.direction(0, 1, after);
        double turn = Vectors.distance(before, after);
        return turn <= Segment.LEAST_CORNER && turn * Math.max(last.total, next.total) <= tolerance;
    }

    private static boolean hasCusp(ArcLength arc) {
        boolean any = isNextToCusp(arc, 0) || isNextToCusp(arc, 1);
        for (double t : arc.slowest) {
            any |= isNextToCusp(arc, t);
        }
        return any && !arc.segment.straight;
    }
}
