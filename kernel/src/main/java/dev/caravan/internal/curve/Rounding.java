package dev.caravan.internal.curve;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Replaces the corners of a spline by arcs, and moves each waypoint to the middle of its arc. */
public final class Rounding {
    /** What two arcs leave of a segment is dropped if it is under this share: its direction would be rounding. */
    private static final double LEAST_REST = 1e-9;

    private Rounding() {}

    public static CubicSpline of(CubicSpline spline, double radius) {
        int[] kept = spline.segmentsWithLength();
        ArcLength arc = new ArcLength(spline.segment(kept[0]));
        Corner seam = spline.closed
                ? Corner.between(new ArcLength(spline.segment(kept[kept.length - 1])), arc, radius)
                : null;
        SplineBuilder out =
                new SplineBuilder(spline.dimensions, seam == null ? arc.segment.start : middle(seam, spline));
        int[] firsts = new int[spline.segmentCount() + 1];
        Corner behind = seam;
        for (int k = 0; k < kept.length; k++) {
            boolean last = k + 1 == kept.length;
            ArcLength next = last ? arc : new ArcLength(spline.segment(kept[k + 1]));
            Corner ahead = last ? seam : Corner.between(arc, next, radius);
            add(behind, arc, ahead, out);
            Arrays.fill(firsts, kept[k] + 1, last ? firsts.length : kept[k + 1] + 1, out.count());
            behind = ahead;
            arc = next;
        }
        int[] joints = spline.joints().clone();
        for (int i = 0; i < joints.length; i++) {
            joints[i] = firsts[joints[i]];
        }
        return out.build(spline.closed, joints);
    }

    private static void add(@Nullable Corner behind, ArcLength arc, @Nullable Corner ahead, SplineBuilder out) {
        if (behind != null) {
            behind.addHalf(true, out);
        }
        double rest = arc.total - (behind == null ? 0 : behind.trim) - (ahead == null ? 0 : ahead.trim);
        if (rest > LEAST_REST * arc.total) {
            out.addPart(arc.segment, behind == null ? 0 : behind.to, ahead == null ? 1 : ahead.from);
        }
        if (ahead != null) {
            ahead.addHalf(false, out);
        }
    }

    private static double[] middle(Corner corner, CubicSpline spline) {
        SplineBuilder half = new SplineBuilder(spline.dimensions, new double[3]);
        corner.addHalf(false, half);
        return half.last();
    }
}
