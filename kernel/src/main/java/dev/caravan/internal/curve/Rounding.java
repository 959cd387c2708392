package dev.caravan.internal.curve;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Replaces the corners of a spline by arcs. A corner's waypoint moves to the middle of its arc. */
public final class Rounding {
    /** What two arcs leave of a run is dropped if it is under this share: its direction would be rounding. */
    private static final double LEAST_REST = 1e-9;

    /** A point within this share of the radius from a straight lies on it. */
    private static final double SLACK = 5e-5;

    private final CubicSpline spline;
    private final Runs runs;
    private final SplineBuilder out;

    /** For each old segment with a length, the new one that starts on its first point. */
    private final int[] firsts;

    private Rounding(CubicSpline spline, Runs runs, double[] start) {
        this.spline = spline;
        this.runs = runs;
        out = new SplineBuilder(spline.dimensions, start);
        firsts = new int[spline.segmentCount() + 1];
        Arrays.fill(firsts, -1);
    }

    public static CubicSpline of(CubicSpline spline, double radius) {
        Runs runs = new Runs(spline, SLACK * radius);
        ArcLength arc = new ArcLength(runs.whole(0));
        Corner seam = spline.closed ? Corner.between(new ArcLength(runs.whole(runs.count() - 1)), arc, radius) : null;
        Rounding rounding = new Rounding(
                spline, runs, seam == null ? arc.segment.start : seam.half(true).get(0).start);
        Corner behind = seam;
        for (int run = 0; run < runs.count(); run++) {
            boolean last = run + 1 == runs.count();
            ArcLength next = last ? arc : new ArcLength(runs.whole(run + 1));
            Corner ahead = last ? seam : Corner.between(arc, next, radius);
            rounding.addRun(run, behind, arc, ahead);
            behind = ahead;
            arc = next;
        }
        return rounding.build();
    }

    private void addRun(int run, @Nullable Corner behind, ArcLength arc, @Nullable Corner ahead) {
        double from = behind == null ? 0 : behind.trim;
        double to = arc.total - (ahead == null ? 0 : ahead.trim);
        firsts[runs.segments[runs.start(run)]] = out.count();
        int place = runs.start(run) + 1;
        if (behind != null) {
            place = add(behind.half(true), 0, from, run, arc.segment, place);
        }
        if (to - from > LEAST_REST * arc.total) {
            Segment rest = arc.segment.part(behind == null ? 0 : behind.to, ahead == null ? 1 : ahead.from);
            place = add(Collections.singletonList(rest), from, to, run, arc.segment, place);
        }
        if (ahead != null) {
            place = add(ahead.half(false), to, arc.total, run, arc.segment, place);
        }
        while (place < runs.start(run + 1)) {
            firsts[runs.segments[place++]] = out.count();
        }
    }

    /**
     * Adds the pieces that stand for a range of a run, and cuts them where the run's inner points lie, each at its share
     * of the range. Takes and returns the place of the next such point.
     */
    private int add(List<Segment> pieces, double from, double to, int run, Segment whole, int firstPlace) {
        int place = firstPlace;
        // A point this near to the end of a piece is moved there, as the direction of a sliver would be rounding.
        double margin = Math.max(LEAST_REST, Math.min(0.25, runs.slack / (to - from) * pieces.size()));
        for (int k = 0; k < pieces.size(); k++) {
            double reached = 0;
            for (; place < runs.start(run + 1); place++) {
                double t = (runs.along(whole, place) - from) / (to - from) * pieces.size() - k;
                if (t > 1 - margin) {
                    break;
                }
                if (t > reached + margin) {
                    out.addPart(pieces.get(k), reached, t);
                    reached = t;
                }
                firsts[runs.segments[place]] = out.count();
            }
            out.add(pieces.get(k).part(reached, 1));
        }
        return place;
    }

    /** A loop is turned so that it starts on its first waypoint again. */
    private CubicSpline build() {
        int count = out.count();
        int first = firsts[spline.segmentsWithLength()[0]];
        firsts[firsts.length - 1] = count;
        for (int segment = firsts.length - 2; segment >= 0; segment--) {
            firsts[segment] = firsts[segment] < 0
                    ? firsts[segment + 1]
                    : firsts[segment] - first + (firsts[segment] < first ? count : 0);
        }
        int[] joints = spline.joints().clone();
        for (int i = 0; i < joints.length; i++) {
            joints[i] = firsts[joints[i]];
        }
        CubicSpline rounded = out.build(spline.closed, joints);
        if (first == 0) {
            return rounded;
        }
        SplineBuilder turned = new SplineBuilder(spline.dimensions, rounded.segment(first % count).start);
        for (int k = 0; k < count; k++) {
            turned.add(rounded.segment((first + k) % count));
        }
        return turned.build(true, joints);
    }
}
