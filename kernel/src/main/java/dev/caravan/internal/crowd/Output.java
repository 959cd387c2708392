package dev.caravan.internal.crowd;

import dev.caravan.internal.math.Checks;
import java.nio.FloatBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Where a pass writes: one of the caller's arrays for each component, or all of them interleaved. Reused. */
public final class Output {
    private static final float[] NONE = {};

    private final float[][] columns = {NONE, NONE, NONE, NONE};
    private float @Nullable [] interleaved;
    private @Nullable FloatBuffer buffer;
    private int offset;
    private int stride;

    public void columns(Crowd crowd, float[] x, float[] y) {
        Checks.dimensions("an output of x and y", 2, crowd.dimensions);
        column(crowd, 0, "x", x);
        column(crowd, 1, "y", y);
    }

    public void columns(Crowd crowd, float[] x, float[] y, float[] z) {
        Checks.dimensions("an output of x, y and z", 3, crowd.dimensions);
        column(crowd, 0, "x", x);
        column(crowd, 1, "y", y);
        column(crowd, 2, "z", z);
    }

    public void angles(Crowd crowd, float[] radians) {
        Checks.dimensions("an angle", 2, crowd.dimensions);
        column(crowd, 0, "radians", radians);
    }

    public void quaternions(Crowd crowd, float[] x, float[] y, float[] z, float[] w) {
        Checks.dimensions("an orientation", 3, crowd.dimensions);
        columns(crowd, x, y, z);
        column(crowd, 3, "w", w);
    }

    public void interleave(Crowd crowd, float[] array, int offset, int stride) {
        layOut(crowd, array.length, offset, stride);
        interleaved = array;
    }

    public void interleave(Crowd crowd, FloatBuffer buffer, int offset, int stride) {
        if (buffer.isReadOnly()) {
            throw new IllegalArgumentException("out is a read-only buffer");
        }
        layOut(crowd, buffer.limit(), offset, stride);
        this.buffer = buffer;
    }

    /** Lets go of the caller's memory. */
    void release() {
        Arrays.fill(columns, NONE);
        interleaved = null;
        buffer = null;
    }

    /** Whether a loop may write a whole block straight into the caller's arrays. */
    boolean hasColumns() {
        return interleaved == null && buffer == null;
    }

    float[] column(int component) {
        return columns[component];
    }

    void write(int component, float[] values, int firstSlot, int count) {
        float[] array = interleaved;
        FloatBuffer floats = buffer;
        int gap = stride;
        int at = offset + firstSlot * gap + component;
        if (array != null) {
            for (int i = 0; i < count; i++, at += gap) {
                array[at] = values[i];
            }
        } else if (floats != null) {
            for (int i = 0; i < count; i++, at += gap) {
                floats.put(at, values[i]);
            }
        } else {
            System.arraycopy(values, 0, columns[component], firstSlot, count);
        }
    }

    private void column(Crowd crowd, int component, String name, float[] array) {
        Checks.room(name, array.length, crowd.size);
        columns[component] = array;
    }

    private void layOut(Crowd crowd, int length, int offset, int stride) {
        Checks.between("offset", offset, 0, Integer.MAX_VALUE);
        Checks.between("stride", stride, crowd.dimensions, Integer.MAX_VALUE);
        Checks.room("out", length, crowd.size == 0 ? 0 : offset + (crowd.size - 1L) * stride + crowd.dimensions);
        this.offset = offset;
        this.stride = stride;
    }
}
