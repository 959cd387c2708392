package dev.caravan.internal.curve;

import dev.caravan.internal.math.Vectors;
import java.util.ArrayList;
import java.util.List;

/**
 * A spline's segments in runs, from one possible corner to the next. A run is one segment, or lines that go straight on,
 * so that points on a straight do not limit the arcs at its ends.
 */
final class Runs {
    /** The numbers of the segments that have a length, from the start of a run on. A loop's may wrap round. */
    final int[] segments;

    /** Where each run starts in {@link #segments}, and where the last run ends. */
    private final List<Integer> starts = new ArrayList<>();

    private final CubicSpline spline;
    final double slack;

    /** @param slack how far a point may be from the straight that it is on */
    Runs(CubicSpline spline, double slack) {
        this.spline = spline;
        this.slack = slack;
        int[] kept = spline.segmentsWithLength();
        int first = 0;
        while (spline.closed
                && first < kept.length
                && goesOn(kept[(first + kept.length - 1) % kept.length], kept[first])) {
            first++;
        }
        segments = new int[kept.length];
        for (int k = 0; k < kept.length; k++) {
            segments[k] = kept[(first + k) % kept.length];
        }
        for (int from = 0, to = 1; to <= segments.length; to++) {
            if (to == segments.length || !goesOn(segments[to - 1], segments[to])) {
                addStraights(from, to);
                from = to;
            }
        }
        starts.add(segments.length);
    }

    int count() {
        return starts.size() - 1;
    }

    /** The place in {@link #segments} at which a run starts; up to one past the last run. */
    int start(int run) {
        return starts.get(run);
    }

    /** A run as one segment. */
    Segment whole(int run) {
        return start(run + 1) - start(run) == 1
                ? spline.segment(segments[start(run)])
                : line(start(run), start(run + 1));
    }

    /** How far along a straight run one of its segments starts. */
    double along(Segment whole, int place) {
        return Vectors.distance(whole.start, spline.segment(segments[place]).start);
    }

    private boolean goesOn(int before, int after) {
        Segment one = spline.segment(before);
        Segment other = spline.segment(after);
        return one.isLine() && other.isLine() && Corner.turn(one, other) <= Segment.LEAST_CORNER;
    }

    /** Lines with no corner between them may still bend. Such a stretch is halved until each part is straight. */
    private void addStraights(int from, int to) {
        if (to - from == 1 || isStraight(from, to)) {
            starts.add(from);
        } else {
            addStraights(from, (from + to) >>> 1);
            addStraights((from + to) >>> 1, to);
        }
    }

    private boolean isStraight(int from, int to) {
        Segment line = line(from, to);
        double[] direction = Vectors.unit(line.leaving);
        for (int place = from + 1; place < to; place++) {
            double[] offset = Vectors.sum(spline.segment(segments[place]).start, 1, line.start, -1);
            if (!(Vectors.distance(offset, Vectors.times(direction, Vectors.dot(offset, direction))) <= slack)) {
                return false;
            }
        }
        return true;
    }

    private Segment line(int from, int to) {
        double[] start = spline.segment(segments[from]).start;
        double[] end = spline.segment(segments[to - 1]).end;
        double[] chord = Vectors.sum(end, 1, start, -1);
        return new Segment(start, end, chord, chord);
    }
}
