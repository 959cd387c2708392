package dev.caravan.internal.track;

import dev.caravan.internal.math.Hermite;
import dev.caravan.internal.math.Vectors;
import java.util.Arrays;

/** A track's geometry: the running length of each step in doubles, and its cubic in floats. Immutable. */
public final class StepTable {
    /** How far the incremental lookup walks before it turns to binary search. */
    private static final int WALK = 6;

    public final int dimensions;
    public final boolean closed;
    public final int count;
    public final double length;
    /** One more than there are steps, strictly rising. */
    public final double[] starts;
    /** See {@link Rows}. */
    public final float[] rows;
    /** Kept apart because start + chord, in floats, often misses it. */
    private final float[] end;

    /** Takes over rows that hold their cubics, and fills in the rest. */
    StepTable(int dimensions, boolean closed, double[] starts, float[] rows, float[] end) {
        this.dimensions = dimensions;
        this.closed = closed;
        this.starts = starts;
        this.rows = rows;
        this.end = end;
        count = starts.length - 1;
        length = starts[count];
        Rows.measure(rows, dimensions, starts);
    }

    public double clamp(double distance) {
        return Math.max(0, Math.min(length, distance));
    }

    /** Into [0, length). */
    public double wrap(double distance) {
        return wrap(distance, length);
    }

    public static double wrap(double distance, double length) {
        double rest = distance >= 0 && distance < length ? distance : distance % length;
        return rest < 0 ? Math.min(rest + length, Math.nextDown(length)) : Math.abs(rest);
    }

    /** The last step that starts at or before the distance. */
    public int search(double distance) {
        if (distance < starts[1]) {
            return 0; // Where most followers are added.
        }
        int found = Arrays.binarySearch(starts, 1, count, distance);
        return found >= 0 ? found : -found - 2;
    }

    /** The step that holds the distance, looking near a hint first. On a boundary it is the step about to be entered. */
    public int locate(double distance, int hint, boolean backward) {
        int step = hint;
        for (int walked = 0; step < count - 1 && distance >= starts[step + 1]; step++) {
            if (++walked > WALK) {
                step = search(distance);
                break;
            }
        }
        for (int walked = 0; step > 0 && distance < starts[step]; step--) {
            if (++walked > WALK) {
                step = search(distance);
                break;
            }
        }
        return backward && step > 0 && distance == starts[step] ? step - 1 : step;
    }

    public double progress(int step, double distance) {
        return (distance - starts[step]) / (starts[step + 1] - starts[step]);
    }

    public double distance(int step, double u) {
        return u == 1 ? starts[step + 1] : starts[step] + u * (starts[step + 1] - starts[step]);
    }

    /** See {@link Rows#INVERSE}. */
    public float inverse(int step) {
        return rows[step * Rows.width(dimensions) + Rows.INVERSE];
    }

    int index(int step, int axis) {
        return step * Rows.width(dimensions) + Rows.CUBICS + 4 * axis;
    }

    /** A coordinate; z is 0 in the plane. */
    public double position(int step, double u, int axis) {
        if (axis == dimensions) {
            return 0;
        }
        if (u == 1) {
            return step == count - 1 ? end[axis] : rows[index(step + 1, axis)];
        }
        int at = index(step, axis);
        return rows[at] + Hermite.offset(rows[at + 1], rows[at + 2], rows[at + 3], u);
    }

    public double slope(int step, double u, int axis) {
        int at = index(step, axis);
        return axis == dimensions ? 0 : Hermite.slope(rows[at + 1], rows[at + 2], rows[at + 3], u);
    }

    /**
     * Writes the unit tangent into the first {@code dimensions} places. Where the cubic stands still, it is the
     * direction in which it goes on, or at the step's end the one from which it came.
     */
    public void tangent(int step, double u, double[] out) {
        double scale = 0;
        for (int at = index(step, 0); at < index(step, dimensions); at += 4) {
            scale += Math.abs(rows[at + 1]) + Math.abs(rows[at + 2]) + Math.abs(rows[at + 3]);
        }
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
            if (!isPoint(other)) {
                tangent(other, 1, out);
                return;
            }
        }
        for (int other = step + 1; other < count; other++) {
            if (!isPoint(other)) {
                tangent(other, 0, out);
                return;
            }
        }
        Arrays.fill(out, 0, dimensions, 0);
        out[0] = 1;
    }

    private boolean isPoint(int step) {
        for (int at = index(step, 0); at < index(step, dimensions); at += 4) {
            if (rows[at + 1] != 0 || rows[at + 2] != 0 || rows[at + 3] != 0) {
                return false;
            }
        }
        return true;
    }
}
