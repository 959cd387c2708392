package dev.caravan.internal.track;

import dev.caravan.internal.math.Checks;
import dev.caravan.internal.math.Floats;
import java.util.Arrays;

/** Finds a track's nearest point through a binary tree of boxes around runs of steps. Immutable. */
public final class NearestPoint {
    private static final int STEPS_PER_LEAF = 2;

    private final StepTable steps;
    private final int leaves;
    /** Least and greatest value on each axis. Node 1 is the root, and node n has the children 2n and 2n + 1. */
    private final float[] boxes;

    public NearestPoint(StepTable steps) {
        this.steps = steps;
        leaves = Integer.highestOneBit(2 * ((steps.count - 1) / STEPS_PER_LEAF) + 1);
        boxes = new float[at(2 * leaves, 0)];
        Arrays.fill(boxes, Float.POSITIVE_INFINITY);
        for (int i = 1; i < boxes.length; i += 2) {
            boxes[i] = Float.NEGATIVE_INFINITY;
        }
        for (int axis = 0; axis < steps.dimensions; axis++) {
            for (int step = 0; step < steps.count; step++) {
                // A cubic lies within its four Bézier control points.
                int leaf = at(leaves + step / STEPS_PER_LEAF, axis);
                double start = steps.position(step, 0, axis);
                double end = start + steps.part(step, axis, StepTable.CHORD);
                include(leaf, start);
                include(leaf, start + steps.slope(step, 0, axis) / 3);
                include(leaf, end - steps.slope(step, 1, axis) / 3);
                include(leaf, end);
            }
            for (int node = leaves - 1; node >= 1; node--) {
                boxes[at(node, axis)] = Math.min(boxes[at(2 * node, axis)], boxes[at(2 * node + 1, axis)]);
                boxes[at(node, axis) + 1] = Math.max(boxes[at(2 * node, axis) + 1], boxes[at(2 * node + 1, axis) + 1]);
            }
        }
    }

    public double within(double from, double to, double x, double y, double z) {
        Checks.finite("from", from);
        Checks.finite("to", to);
        checkCoordinate("x", x);
        checkCoordinate("y", y);
        checkCoordinate("z", z);
        if (from > to) {
            throw new IllegalArgumentException("from (" + from + ") must not be beyond to (" + to + ")");
        }
        if (!steps.closed || (from >= 0 && to <= steps.length)) {
            return search(steps.clamp(from), steps.clamp(to), x, y, z);
        }
        double start = steps.wrap(from);
        double end = start + (to - from);
        double before = search(start, steps.clamp(end), x, y, z);
        if (end <= steps.length) {
            return before;
        }
        double after = search(0, steps.clamp(end - steps.length), x, y, z);
        return gapAt(before, x, y, z) < gapAt(after, x, y, z) ? before : after;
    }

    /** Depth first, nearer child first. Each bit of the trail says that a sibling is still to visit. */
    private double search(double from, double to, double x, double y, double z) {
        int firstStep = steps.search(from);
        int lastStep = steps.search(to);
        double best = from;
        double bestGap = gapAt(from, x, y, z);
        int node = 1;
        int trail = 0;
        while (true) {
            int height = Integer.numberOfLeadingZeros(node) - Integer.numberOfLeadingZeros(leaves);
            int low = Math.max(firstStep, ((node << height) - leaves) * STEPS_PER_LEAF);
            int high = Math.min(lastStep, (((node + 1) << height) - leaves) * STEPS_PER_LEAF - 1);
            if (low <= high && boxGap(node, x, y, z) < bestGap) {
                if (height > 0) {
                    node = boxGap(2 * node, x, y, z) <= boxGap(2 * node + 1, x, y, z) ? 2 * node : 2 * node + 1;
                    trail = 2 * trail + 1;
                    continue;
                }
                for (int step = low; step <= high; step++) {
                    double least = Math.max(0, steps.progress(step, from));
                    double most = Math.min(1, steps.progress(step, to));
                    double u = NearestOnStep.progress(steps, step, least, most, x, y, z);
                    double gap = NearestOnStep.gap(steps, step, u, x, y, z);
                    if (gap < bestGap) {
                        bestGap = gap;
                        best = Math.max(from, Math.min(to, steps.distance(step, u)));
                    }
                }
            }
            if (trail == 0) {
                return best;
            }
            int up = Integer.numberOfTrailingZeros(trail);
            node = (node >> up) ^ 1;
            trail = (trail >> up) ^ 1;
        }
    }

    private double gapAt(double distance, double x, double y, double z) {
        int step = steps.search(distance);
        return NearestOnStep.gap(steps, step, steps.progress(step, distance), x, y, z);
    }

    private double boxGap(int node, double x, double y, double z) {
        return outside(node, 0, x) + outside(node, 1, y) + (steps.dimensions == 3 ? outside(node, 2, z) : 0);
    }

    private double outside(int node, int axis, double value) {
        double below = boxes[at(node, axis)] - value;
        double above = value - boxes[at(node, axis) + 1];
        return below > 0 ? below * below : above > 0 ? above * above : 0;
    }

    private int at(int node, int axis) {
        return 2 * (node * steps.dimensions + axis);
    }

    private void include(int at, double value) {
        boxes[at] = Math.min(boxes[at], Floats.nextDown((float) value));
        boxes[at + 1] = Math.max(boxes[at + 1], Math.nextUp((float) value));
    }

    private static void checkCoordinate(String name, double value) {
        if (!(Math.abs(value) <= Checks.MAX_COORDINATE)) {
            throw new IllegalArgumentException(
                    name + " is " + value + ", but must be finite and within " + Checks.MAX_COORDINATE);
        }
    }
}
