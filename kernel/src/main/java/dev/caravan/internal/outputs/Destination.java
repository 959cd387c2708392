package dev.caravan.internal.outputs;

import static dev.caravan.internal.loops.Columns.SIZE;

import dev.caravan.internal.frame.Crowd;
import dev.caravan.internal.math.Checks;
import java.nio.FloatBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Where an output goes: one of the caller's arrays for each component, or all of them interleaved. Reused. */
public final class Destination {

    private final Crowd crowd;
    private final float[] @Nullable [] columns = new float[4][];
    private float @Nullable [] interleaved;
    private @Nullable FloatBuffer buffer;
    private double @Nullable [] distances;
    private int offset;
    private int stride;

    Destination(Crowd crowd) {
        this.crowd = crowd;
    }

    public void columns(float[] x, float[] y) {
        Checks.dimensions("an output of x and y", 2, crowd.dimensions);
        column(0, "x", x);
        column(1, "y", y);
    }

    public void columns(float[] x, float[] y, float[] z) {
        Checks.dimensions("an output of x, y and z", 3, crowd.dimensions);
        column(0, "x", x);
        column(1, "y", y);
        column(2, "z", z);
    }

    public void distances(double[] out) {
        Checks.room("out", out.length, crowd.size());
        distances = out;
    }

    @SuppressWarnings("NullAway") // The caller has aimed it.
    double[] distances() {
        return distances;
    }

    public void values(String name, float[] out) {
        column(0, name, out);
    }

    public void quaternions(float[] x, float[] y, float[] z, float[] w) {
        columns(x, y, z);
        column(3, "w", w);
    }

    /** Aims at one array, with so many floats for each follower. */
    public void interleave(float[] array, int offset, int stride, int components) {
        layOut(array.length, offset, stride, components);
        interleaved = array;
    }

    public void interleave(FloatBuffer buffer, int offset, int stride, int components) {
        if (buffer.isReadOnly()) {
            throw new IllegalArgumentException("out is a read-only buffer");
        }
        layOut(buffer.limit(), offset, stride, components);
        this.buffer = buffer;
    }

    /** Lets go of the caller's memory. */
    void release() {
        Arrays.fill(columns, null);
        distances = null;

        interleaved = null;
        buffer = null;
    }

    /** Whether a loop may write a whole block straight into the caller's arrays. */
    boolean hasColumns() {
        return interleaved == null && buffer == null;
    }

    @SuppressWarnings("NullAway") // The caller has aimed it.
    float[] column(int component) {
        return columns[component];
    }

    /** Writes neighbouring columns of scratch, one for each component. */
    void write(float[] scratch, int from, int components, int firstSlot, int count) {
        int at = offset + firstSlot * stride;
        if (interleaved != null) {
            write(scratch, from, components, count, interleaved, at, stride);
        } else if (buffer != null) {
            write(scratch, from, components, count, buffer, at, stride);
        } else {
            for (int component = 0; component < components; component++) {
                System.arraycopy(scratch, from + component * SIZE, column(component), firstSlot, count);
            }
        }
    }

    /** Two components at a time, so that a pass touches each of the caller's cache lines once. */
    private static void write(float[] scratch, int from, int components, int count, float[] out, int first, int gap) {
        for (int pair = 0; pair + 1 < components; pair += 2) {
            int start = from + pair * SIZE;
            for (int i = start, at = first + pair; i < start + count; i++, at += gap) {
                out[at + 1] = scratch[i + SIZE];
                out[at] = scratch[i];
            }
        }
        int last = from + (components - 1) * SIZE;
        for (int i = last, at = first + components - 1; components % 2 == 1 && i < last + count; i++, at += gap) {
            out[at] = scratch[i];
        }
    }

    private static void write(
            float[] scratch, int from, int components, int count, FloatBuffer out, int first, int gap) {
        for (int pair = 0; pair + 1 < components; pair += 2) {
            int start = from + pair * SIZE;
            for (int i = start, at = first + pair; i < start + count; i++, at += gap) {
                out.put(at, scratch[i]);
                out.put(at + 1, scratch[i + SIZE]);
            }
        }
        int last = from + (components - 1) * SIZE;
        for (int i = last, at = first + components - 1; components % 2 == 1 && i < last + count; i++, at += gap) {
            out.put(at, scratch[i]);
        }
    }

    private void column(int component, String name, float[] array) {
        Checks.room(name, array.length, crowd.size());
        columns[component] = array;
    }

    private void layOut(int length, int offset, int stride, int components) {
        Checks.between("offset", offset, 0, Integer.MAX_VALUE);
        Checks.between("stride", stride, components, Integer.MAX_VALUE);
        Checks.room("out", length, crowd.size() == 0 ? 0 : offset + (crowd.size() - 1L) * stride + components);
        this.offset = offset;
        this.stride = stride;
    }
}
