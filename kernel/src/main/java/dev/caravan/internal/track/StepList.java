package dev.caravan.internal.track;

import java.util.Arrays;

/** The steps of a table that is being built. */
public final class StepList {
    /** With this many steps, the rows of a 3D track still fit one array. */
    public static final int MAX_STEPS = 16_000_000;

    private final int dimensions;
    private double[] starts;
    private float[] cubics;
    private int count;

    StepList(int dimensions, int expected) {
        this.dimensions = dimensions;
        starts = new double[expected + 1];
        cubics = new float[expected * 4 * dimensions];
    }

    int count() {
        return count;
    }

    /**
     * Appends a step that ends at a distance, unless it is too short to reach a new one.
     *
     * @param origin the point from which the step's start is measured
     */
    void add(double[] origin, Step step, double end) {
        while (count > 0 && starts[count - 1] >= end) {
            count--;
        }
        if (end > starts[count]) {
            append(origin, step);
        }
        starts[count] = end;
    }

    /** @param end the last point */
    StepTable table(boolean closed, double[] end, int nominalCount) {
        RowTable rows = new RowTable(starts, count, 4 * dimensions);
        for (int step = 0, at = 0; step < count; step++) {
            for (int value = 0; value < 4 * dimensions; value++) {
                rows.setValue(step, value, cubics[at++]);
            }
        }
        return new StepTable(dimensions, closed, rows, end, nominalCount);
    }

    static void refuseBeyondLimit(long steps) {
        if (steps > MAX_STEPS) {
            throw new IllegalArgumentException(
                    "the track would need about " + steps + " steps, but the limit is " + MAX_STEPS);
        }
    }

    private void append(double[] origin, Step step) {
        if (count + 1 == starts.length) {
            refuseBeyondLimit(count + 1L);
            int capacity = Math.min(MAX_STEPS, 2 * count + 1);
            starts = Arrays.copyOf(starts, capacity + 1);
            cubics = Arrays.copyOf(cubics, capacity * 4 * dimensions);
        }
        for (int axis = 0, at = count * 4 * dimensions; axis < dimensions; axis++, at += 4) {
            cubics[at] = (float) (origin[axis] + step.start[axis]) + 0f; // So no position is a negative zero.

            cubics[at + StepTable.CHORD] = (float) step.chord[axis];
            cubics[at + StepTable.LEAVING] = (float) step.leaving[axis];
            cubics[at + StepTable.ARRIVING] = (float) step.arriving[axis];
        }
        count++;
    }
}
