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

    /** Appends a part that ends at a new distance, unless it is too short to reach one. */
    void add(int step, double start, double end, double distance) {
        if (!(distance > starts[count])) {
            return;
        }
        StepList.refuseBeyondLimit(count + 1L);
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

    StepTable table(StepTable old, boolean closed, Window window) {
        StepList list = new StepList(old.dimensions, count);
        Step part = new Step();
        double[] origin = new double[3];
        for (int piece = 0; piece < count; piece++) {
            int step = steps[piece];
            double span = to[piece] - from[piece];
            for (int axis = 0; axis < old.dimensions; axis++) {
                double middle = old.slope(step, (from[piece] + to[piece]) / 2, axis) * span;
                part.start[axis] = old.position(step, from[piece], axis);
                part.leaving[axis] = old.slope(step, from[piece], axis) * span;
                part.arriving[axis] = old.slope(step, to[piece], axis) * span;
                part.chord[axis] =
                        (part.leaving[axis] + 4 * middle + part.arriving[axis]) / 6; // Simpson's rule is exact here.
            }
            list.add(origin, part, starts[piece + 1]);
        }
        double[] end = new double[3];
        for (int axis = 0; axis < old.dimensions; axis++) {
            end[axis] = old.position(steps[count - 1], to[count - 1], axis);
        }
        return list.table(closed, end, window.backward ? old.nominalCount : count);
    }
}
