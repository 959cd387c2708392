package dev.caravan.internal.track;

import dev.caravan.internal.math.Floats;
import dev.caravan.internal.math.Hermite;
import dev.caravan.internal.math.Vectors;
import java.util.Arrays;

/** A track's geometry: a row for each step, with its cubic in floats. Immutable. */
public final class StepTable {
    /** A row has four floats for each axis: the cubic's start, and then these. */
    static final int CHORD = 1;

    static final int LEAVING = 2;
    static final int ARRIVING = 3;

    public final int dimensions;
    public final boolean closed;
    public final int count;

    /** The steps as the user counts them. That is more than {@link #count} where {@link EqualSteps} share rows. */
    public final int nominalCount;

    public final double length;
    public final RowTable rows;

    /** Takes over rows that hold their cubics, and makes the end row a line out of the end point. */
    StepTable(int dimensions, boolean closed, RowTable rows, double[] end, int nominalCount) {
        this.dimensions = dimensions;
        this.closed = closed;
        this.rows = rows;
        this.nominalCount = nominalCount;
        count = rows.count;
        length = rows.start(count);
        double[] tangent = new double[3];
        tangent(count - 1, 1, tangent);
        for (int axis = 0; axis < dimensions; axis++) {
            rows.setValue(count, 4 * axis, (float) end[axis] + 0f);
            for (int part = CHORD; part <= ARRIVING; part++) {
                rows.setValue(count, 4 * axis + part, (float) tangent[axis]);
            }
        }
    }

    public double start(int step) {
        return rows.start(step);
    }

    public double clamp(double distance) {
        return Math.max(0, Math.min(length, distance));
    }

    /** Wraps a distance into [0, length). */
    public double wrap(double distance) {
        return wrap(distance, length);
    }

    public static double wrap(double distance, double length) {
        double rest = distance >= 0 && distance < length ? distance : distance % length;
        return rest < 0 ? Math.min(rest + length, Floats.nextDown(length)) : Math.abs(rest);
    }

    /** The last step that starts at or before the distance. */
    public int search(double distance) {
        return Math.min(count - 1, rows.search(distance));
    }

    public double progress(int step, double distance) {
        return (distance - start(step)) / (start(step + 1) - start(step));
    }

    public double distance(int step, double u) {
        return u == 1 ? start(step + 1) : start(step) + u * (start(step + 1) - start(step));
    }

    /** One of the floats of a step's cubic. */
    float part(int step, int axis, int part) {
        return rows.value(step, 4 * axis + part);
    }

    /** A coordinate; z is 0 in the plane. */
    public double position(int step, double u, int axis) {
        if (axis == dimensions) {
            return 0;
        }
        if (u == 1) {
            return part(step + 1, axis, 0);
        }
        return part(step, axis, 0)
                + Hermite.offset(part(step, axis, CHORD), part(step, axis, LEAVING), part(step, axis, ARRIVING), u);
    }

    public double slope(int step, double u, int axis) {
        return axis == dimensions
                ? 0
                : Hermite.slope(part(step, axis, CHORD), part(step, axis, LEAVING), part(step, axis, ARRIVING), u);
    }

    /**
     * Writes the unit tangent into the first {@code dimensions} places. Where the cubic stands still, it is the
     * direction in which it goes on, or at the step's end the one from which it came.
     */
    public void tangent(int step, double u, double[] out) {
        double scale = size(step);
        // A slope below 1e-6 of the cubic's size is the rounding of its floats, not a direction.
        for (double nudge = 0; nudge < 1; nudge = Math.max(1e-7, 2 * nudge)) {
            double at = u + nudge <= 1 ? u + nudge : u - nudge;
            double x = slope(step, at, 0);
            double y = slope(step, at, 1);
            double z = slope(step, at, 2);
            double size = Vectors.length(x, y, z);
            if (size > 1e-6 * scale) {
                out[0] = x / size;
                out[1] = y / size;
                if (dimensions == 3) {
                    out[2] = z / size;
                }
                return;
            }
        }
        tangentOfNeighbour(step, out);
    }

    /** A step that is a single point takes the direction of the nearest step before it, or else after it. */
    private void tangentOfNeighbour(int step, double[] out) {
        for (int other = step - 1; other >= 0; other--) {
            if (size(other) > 0) {
                tangent(other, 1, out);
                return;
            }
        }
        for (int other = step + 1; other < count; other++) {
            if (size(other) > 0) {
                tangent(other, 0, out);
                return;
            }
        }
        Arrays.fill(out, 0, dimensions, 0);
        out[0] = 1;
    }

    private double size(int step) {
        double size = 0;
        for (int axis = 0; axis < dimensions; axis++) {
            size += Math.abs(part(step, axis, CHORD))
                    + Math.abs(part(step, axis, LEAVING))
                    + Math.abs(part(step, axis, ARRIVING));
        }
        return size;
    }
}
