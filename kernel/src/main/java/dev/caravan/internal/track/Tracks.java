package dev.caravan.internal.track;

import dev.caravan.internal.curve.ArcLength;
import dev.caravan.internal.curve.CubicSpline;
import dev.caravan.internal.curve.Segment;
import java.util.Arrays;

/** Builds a track from a spline: by tolerance, by count or by parameter. A track's length never depends on its steps. */
public final class Tracks {
    private static final int SAMPLED_SEGMENTS = 512;

    private Tracks() {}

    public static TrackData byParameter(CubicSpline spline) {
        double[] starts = new double[spline.segmentCount() + 1];
        StepList.refuseBeyondLimit(spline.segmentCount());
        StepList steps = new StepList(spline.dimensions, spline.segmentCount());
        Step step = new Step();
        for (int i = 0; i < spline.segmentCount(); i++) {
            Segment segment = spline.segment(i);
            step.copy(segment);
            starts[i + 1] = i + 1;
            steps.add(segment.start, step, i + 1);
        }
        return track(spline, starts, steps, steps.count(), true);
    }

    public static TrackData withSteps(CubicSpline spline, int perSegment) {
        double[] starts = new double[spline.segmentCount() + 1];
        StepList.refuseBeyondLimit((long) spline.segmentCount() * perSegment);
        StepList steps = new StepList(spline.dimensions, spline.segmentCount() * Math.min(perSegment, 32));
        EqualSteps cutter = new EqualSteps(perSegment, steps);
        int nominalCount = 0;
        for (int i = 0; i < spline.segmentCount(); i++) {
            ArcLength arc = new ArcLength(spline.segment(i));
            starts[i + 1] = starts[i] + arc.total;
            if (starts[i + 1] > starts[i]) {
                cutter.cut(arc, starts[i]);
                nominalCount += perSegment;
            }
        }
        return track(spline, starts, steps, nominalCount, false);
    }

    public static TrackData withTolerance(CubicSpline spline, double tolerance) {
        int segments = spline.segmentCount();
        if (segments > 8 * SAMPLED_SEGMENTS) {
            // Refuse at once what would take many seconds to run into the limit. A step may run over each joint.
            long sampled = (long) fit(spline, tolerance, new double[SAMPLED_SEGMENTS + 1])
                            .count()
                    - SAMPLED_SEGMENTS;
            long estimate = sampled * segments / SAMPLED_SEGMENTS;
            if (estimate > 1.1 * StepList.MAX_STEPS) {
                StepList.refuseBeyondLimit(estimate);
            }
        }
        double[] starts = new double[segments + 1];
        StepList steps = fit(spline, tolerance, starts);
        return track(spline, starts, steps, steps.count(), false);
    }

    /** Fits as many segments as there is room for their starts, spread evenly over the spline, and writes the starts. */
    private static StepList fit(CubicSpline spline, double tolerance, double[] starts) {
        int segments = starts.length - 1;
        StepList steps = new StepList(spline.dimensions, Math.min(segments, 1024));
        StepFitter fitter = new StepFitter(tolerance, steps);
        for (int i = 0; i < segments; i++) {
            int index = (int) ((long) i * spline.segmentCount() / segments);
            ArcLength arc = new ArcLength(spline.segment(index));
            starts[i + 1] = starts[i] + arc.total;
            if (arc.total > 0) {
                fitter.add(arc, index, starts[i]);
            }
            if (i + 1 == segments || segments < spline.segmentCount()) {
                fitter.finish();
            }
        }
        return steps;
    }

    private static TrackData track(
            CubicSpline spline, double[] starts, StepList steps, int nominalCount, boolean byParameter) {
        double[] end = new double[3];
        spline.pointAt(spline.segmentCount() - 1, 1, end);
        double[] waypoints = new double[spline.joints().length];
        for (int i = 0; i < waypoints.length; i++) {
            waypoints[i] = starts[spline.joints()[i]];
        }
        return new TrackData(
                steps.table(spline.closed, end, nominalCount),
                Arrays.equals(waypoints, starts) ? starts : waypoints,
                new SourceCurve(spline, starts, byParameter));
    }
}
