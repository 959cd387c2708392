package dev.caravan.internal.network;

import dev.caravan.internal.math.Checks;
import dev.caravan.internal.math.Vectors;
import dev.caravan.internal.track.StepTable;
import dev.caravan.internal.track.TrackData;

/** All roads as straight pieces that stay within a tolerance of them, road by road. Immutable. */
final class Chords {
    private static final int MOST = 100_000_000;
    private static final int MOST_A_STEP = 1024;

    final int count;
    final int[] roads;

    // Each chord's distances along its road, and the x, y and z of its two ends.
    final double[] from;
    final double[] to;
    private final double[] points;

    Chords(TrackData[] tracks, double tolerance) {
        long total = 0;
        for (TrackData track : tracks) {
            for (int step = 0; step < track.steps.count; step++) {
                total += pieces(track.steps, step, tolerance);
            }
        }
        Checks.between("the number of straight pieces in a network at this width", total, 0, MOST);
        count = (int) total;
        roads = new int[count];
        from = new double[count];
        to = new double[count];
        points = new double[6 * count];
        for (int road = 0, chord = 0; road < tracks.length; road++) {
            StepTable steps = tracks[road].steps;
            for (int step = 0; step < steps.count; step++) {
                for (int k = 0, pieces = pieces(steps, step, tolerance); k < pieces; k++, chord++) {
                    roads[chord] = road;
                    from[chord] = steps.distance(step, (double) k / pieces);
                    to[chord] = steps.distance(step, (k + 1.0) / pieces);
                    for (int at = 0; at < 6; at++) {
                        int end = k + at / 3;
                        points[6 * chord + at] = steps.position(step, (double) end / pieces, at % 3);
                    }
                }
            }
        }
    }

    /** A coordinate of one of the four Bézier points of a step. */
    static double control(StepTable steps, int step, int control, int axis) {
        int end = control / 2;
        double handle = control == 1 ? 1 : control == 2 ? -1 : 0;
        return steps.position(step, end, axis) + handle * steps.slope(step, end, axis) / 3;
    }

    double start(int chord, int axis) {
        return points[6 * chord + axis];
    }

    /** One axis of the vector from a chord's start to its end. */
    double span(int chord, int axis) {
        return points[6 * chord + 3 + axis] - points[6 * chord + axis];
    }

    double[] bounds() {
        double[] bounds = BoundsTree.empty(count);
        for (int at = 0; at < points.length; at++) {
            BoundsTree.include(bounds, at / 6, at % 3, points[at]);
        }
        return bounds;
    }

    /** A chord strays by at most an eighth of the greatest second derivative, which a cubic has at one of its ends. */
    private static int pieces(StepTable steps, int step, double tolerance) {
        double bend = 0;
        for (int first = 0; first < 2; first++) {
            bend = Math.max(
                    bend,
                    Vectors.length(
                            bend(steps, step, first, 0), bend(steps, step, first, 1), bend(steps, step, first, 2)));
        }
        return (int) Math.max(1, Math.min(MOST_A_STEP, Math.ceil(Math.sqrt(bend / (8 * tolerance)))));
    }

    private static double bend(StepTable steps, int step, int first, int axis) {
        return 6
                * (control(steps, step, first, axis)
                        - 2 * control(steps, step, first + 1, axis)
                        + control(steps, step, first + 2, axis));
    }
}
