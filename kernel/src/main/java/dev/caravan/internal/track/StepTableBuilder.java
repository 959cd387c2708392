package dev.caravan.internal.track;

import dev.caravan.internal.curve.ArcLength;
import dev.caravan.internal.curve.CubicSpline;
import dev.caravan.internal.curve.Segment;
import java.util.Arrays;

/** Collects steps, segment by segment, by tolerance, by count or by parameter. */
public final class StepTableBuilder {
    /** A step's number fits 24 bits, with a few to spare. */
    public static final int MAX_STEPS = 16_000_000;

    private static final int SAMPLED_SEGMENTS = 512;

    private final CubicSpline spline;
    private final int stride;
    private final int[] firstSteps;
    private double[] starts;
    private float[] rows;
    private int count;
    private int segmentsDone;

    private StepTableBuilder(CubicSpline spline, int segments, long expectedSteps) {
        refuseBeyondLimit(expectedSteps);
        this.spline = spline;
        stride = Rows.width(spline.dimensions);
        firstSteps = new int[segments + 1];
        starts = new double[(int) expectedSteps + 1];
        rows = new float[(int) expectedSteps * stride];
    }

    public static TrackData byParameter(CubicSpline spline) {
        int segments = spline.segmentCount();
        StepTableBuilder table = new StepTableBuilder(spline, segments, segments);
        Step step = new Step();
        for (int i = 0; i < segments; i++) {
            Segment segment = spline.segment(i);
            step.copy(segment);
            table.add(segment, step);
            table.endSegment(1);
        }
        return table.track(true);
    }

    public static TrackData withSteps(CubicSpline spline, int perSegment) {
        int segments = spline.segmentCount();
        StepTableBuilder table = new StepTableBuilder(spline, segments, (long) segments * perSegment);
        Step step = new Step();
        for (int i = 0; i < segments; i++) {
            ArcLength arc = new ArcLength(spline.segment(i));
            for (int k = 0; k < perSegment && arc.total > 0; k++) {
                double from = (double) k / perSegment;
                double to = (k + 1.0) / perSegment;
                step.fit(arc.segment, from, to, perSegment == 1 ? arc.total : arc.between(from, to));
                table.add(arc.segment, step);
            }
            table.endSegment(arc.total);
        }
        return table.track(false);
    }

    public static TrackData withTolerance(CubicSpline spline, double tolerance) {
        int segments = spline.segmentCount();
        if (segments > 8 * SAMPLED_SEGMENTS) {
            // Refuse at once what would take many seconds to run into the limit.
            long estimate = (long) fit(spline, tolerance, SAMPLED_SEGMENTS).count * segments / SAMPLED_SEGMENTS;
            if (estimate > 1.1 * MAX_STEPS) {
                refuseBeyondLimit(estimate);
            }
        }
        return fit(spline, tolerance, segments).track(false);
    }

    /** Fits this many segments, spread evenly over the spline. */
    private static StepTableBuilder fit(CubicSpline spline, double tolerance, int segments) {
        StepTableBuilder table = new StepTableBuilder(spline, segments, segments);
        StepFitter fitter = new StepFitter(tolerance);
        for (int i = 0; i < segments; i++) {
            int index = (int) ((long) i * spline.segmentCount() / segments);
            ArcLength arc = new ArcLength(spline.segment(index));
            if (arc.total > 0) {
                fitter.fit(arc, index, table);
            }
            table.endSegment(arc.total);
        }
        return table;
    }

    /** Appends a step, unless it is too short to change the running length. */
    void add(Segment segment, Step step) {
        double end = starts[count] + step.length;
        if (!(end > starts[count])) {
            return;
        }
        if (count + 1 == starts.length) {
            refuseBeyondLimit(count + 1L);
            int capacity = Math.min(MAX_STEPS, 2 * count);
            starts = Arrays.copyOf(starts, capacity + 1);
            rows = Arrays.copyOf(rows, capacity * stride);
        }
        for (int axis = 0, at = count * stride + Rows.CUBICS; axis < spline.dimensions; axis++, at += 4) {
            rows[at] = (float) (segment.start[axis] + step.start[axis]);
            rows[at + 1] = (float) step.chord[axis];
            rows[at + 2] = (float) step.leaving[axis];
            rows[at + 3] = (float) step.arriving[axis];
        }
        starts[++count] = end;
    }

    /** Ends a segment on its own length, so that a track's length does not depend on how it was cut into steps. */
    private void endSegment(double length) {
        int first = firstSteps[segmentsDone];
        double end = starts[first] + length;
        while (count > first + 1 && starts[count - 1] >= end) {
            count--;
        }
        if (count > first) {
            starts[count] = end;
        }
        firstSteps[++segmentsDone] = count;
    }

    private TrackData track(boolean byParameter) {
        double[] end = new double[3];
        spline.pointAt(spline.segmentCount() - 1, 1, end);
        StepTable steps = new StepTable(
                spline.dimensions,
                spline.closed,
                count + 1 == starts.length ? starts : Arrays.copyOf(starts, count + 1),
                count + 1 == starts.length ? rows : Arrays.copyOf(rows, count * stride),
                new float[] {(float) end[0], (float) end[1], (float) end[2]});
        int[] waypoints = new int[spline.joints().length];
        for (int i = 0; i < waypoints.length; i++) {
            waypoints[i] = firstSteps[spline.joints()[i]];
        }
        return new TrackData(steps, waypoints, new Curvature(spline, byParameter));
    }

    static void refuseBeyondLimit(long steps) {
        if (steps > MAX_STEPS) {
            throw new IllegalArgumentException(
                    "the track would need about " + steps + " steps, but the limit is " + MAX_STEPS);
        }
    }
}
