package dev.caravan.internal.track;

import java.util.Arrays;

/**
 * The steps of a new table, as parts of an old one's. A part runs from one u to another, and backward if that is lower.
 */
final class Pieces {
    int count;
    int[] steps = new int[16];
    double[] from = new double[16];
    double[] to = new double[16];
    /** The new distance at which each starts, and one more. */
    double[] starts = new double[17];

    /** The same curve with a boundary at each of these distances, which are on it. */
    static Pieces cutAt(StepTable table, double[] distances) {
        double[] cuts = Arrays.copyOf(table.starts, table.starts.length + distances.length);
        System.arraycopy(distances, 0, cuts, table.starts.length, distances.length);
        Arrays.sort(cuts);
        Pieces pieces = new Pieces();
        for (int i = 1, step = 0; i < cuts.length; i++) {
            step = table.locate(cuts[i - 1], step, false);
            pieces.add(step, table.progress(step, cuts[i - 1]), table.progress(step, cuts[i]), cuts[i]);
        }
        return pieces;
    }

    /** Appends a part that ends at a new distance, unless it is too short to reach one. */
    void add(int step, double start, double end, double distance) {
        if (!(distance > starts[count])) {
            return;
        }
        StepTableBuilder.refuseBeyondLimit(count + 1L);
        if (count == steps.length) {
            steps = Arrays.copyOf(steps, 2 * count);
            from = Arrays.copyOf(from, 2 * count);
            to = Arrays.copyOf(to, 2 * count);
            starts = Arrays.copyOf(starts, 2 * count + 1);
        }
        steps[count] = step;
        from[count] = start;
        to[count] = end;
        starts[++count] = distance;
    }

    StepTable table(StepTable old, boolean closed) {
        int dimensions = old.dimensions;
        float[] rows = new float[count * Rows.width(dimensions)];
        float[] end = new float[3];
        for (int axis = 0; axis < dimensions; axis++) {
            for (int piece = 0; piece < count; piece++) {
                int at = old.index(piece, axis);
                int step = steps[piece];
                double span = to[piece] - from[piece];
                double leaving = old.slope(step, from[piece], axis) * span;
                double middle = old.slope(step, (from[piece] + to[piece]) / 2, axis) * span;
                double arriving = old.slope(step, to[piece], axis) * span;
                rows[at] = (float) old.position(step, from[piece], axis);
                rows[at + 1] = (float) ((leaving + 4 * middle + arriving) / 6); // Simpson's rule is exact here.
                rows[at + 2] = (float) leaving;
                rows[at + 3] = (float) arriving;
            }
            end[axis] = (float) old.position(steps[count - 1], to[count - 1], axis);
        }
        return new StepTable(dimensions, closed, Arrays.copyOf(starts, count + 1), rows, end);
    }
}
