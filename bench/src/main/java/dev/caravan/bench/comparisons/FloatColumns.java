package dev.caravan.bench.comparisons;

import static dev.caravan.bench.comparisons.BlockColumns.ARRIVING;
import static dev.caravan.bench.comparisons.BlockColumns.CHORD;
import static dev.caravan.bench.comparisons.BlockColumns.DISTANCE;
import static dev.caravan.bench.comparisons.BlockColumns.INVERSE;
import static dev.caravan.bench.comparisons.BlockColumns.LEAVING;
import static dev.caravan.bench.comparisons.BlockColumns.OUT_X;
import static dev.caravan.bench.comparisons.BlockColumns.OUT_Y;
import static dev.caravan.bench.comparisons.BlockColumns.PITCH;
import static dev.caravan.bench.comparisons.BlockColumns.SIZE;
import static dev.caravan.bench.comparisons.BlockColumns.START;
import static dev.caravan.bench.comparisons.BlockColumns.STRIDE;
import static dev.caravan.bench.comparisons.BlockColumns.U;
import static dev.caravan.bench.comparisons.BlockColumns.X;
import static dev.caravan.bench.comparisons.BlockColumns.Y;

import org.openjdk.jmh.annotations.CompilerControl;

/**
 * The passes over a block's columns of floats. Java has no generics over primitives, so {@link DoubleColumns} is its twin. Each
 * loop is short and is never inlined, so that C2 vectorises it.
 */
final class FloatColumns {
    /** Added to the bits of a u from 0 on, this carries into the sign if u is at least 1. */
    private static final int ONE_TO_SIGN = 0x4080_0000;

    private FloatColumns() {}

    /** Moves each follower, and leaves its distance from the start of its step in {@link BlockColumns#U}. */
    @CompilerControl(CompilerControl.Mode.DONT_INLINE)
    static void advance(float[] places, float[] scratch, int n) {
        for (int i = 0; i < n; i++) {
            float distance = places[DISTANCE + i] + places[STRIDE + i];
            places[DISTANCE + i] = distance;
            scratch[U + i] = distance - places[START + i];
        }
    }

    /** Turns each distance into the follower's progress through its step. */
    @CompilerControl(CompilerControl.Mode.DONT_INLINE)
    static void progress(float[] shapes, float[] scratch, int n) {
        for (int i = 0; i < n; i++) {
            scratch[U + i] *= shapes[INVERSE + i];
        }
    }

    /** Lists the followers whose u is 1 or more, with no branch, and returns how many they are. */
    @CompilerControl(CompilerControl.Mode.DONT_INLINE)
    static int findLeavers(float[] scratch, int n, int[] leavers) {
        int found = 0;
        for (int i = 0; i < n; i++) {
            leavers[found] = i;
            found += (Float.floatToRawIntBits(scratch[U + i]) + ONE_TO_SIGN) >>> 31;
        }
        return found;
    }

    static void copyShape(float[] cells, int row, float[] shapes, int i) {
        int at = row * Steps.WIDTH;
        shapes[INVERSE + i] = cells[at + Steps.INVERSE];
        for (int k = 0; k < 8; k++) {
            shapes[X + k * PITCH + i] = cells[at + Steps.CUBIC + k];
        }
    }

    /** Writes the block's positions from a place in the arrays on. */
    static void positions(boolean vector, float[] shapes, float[] scratch, int n, float[] x, float[] y, int at) {
        if (vector && n == SIZE) {
            VectorColumns.positions(shapes, scratch, n, x, y, at);
            return;
        }
        offsetsX(shapes, scratch, n);
        offsetsY(shapes, scratch, n);
        addPoints(shapes, scratch, n);
        System.arraycopy(scratch, OUT_X, x, at, n);
        System.arraycopy(scratch, OUT_Y, y, at, n);
    }

    /** The way from a step's start to its point at u, by the Hermite weights in Horner form. */
    static float offset(float chord, float leaving, float arriving, float u) {
        return (3 - (u + u)) * (u * u) * chord + ((u - 2) * u + 1) * u * leaving + (u - 1) * (u * u) * arriving;
    }

    @CompilerControl(CompilerControl.Mode.DONT_INLINE)
    private static void offsetsX(float[] shapes, float[] scratch, int n) {
        for (int i = 0; i < n; i++) {
            scratch[OUT_X + i] =
                    offset(shapes[X + CHORD + i], shapes[X + LEAVING + i], shapes[X + ARRIVING + i], scratch[U + i]);
        }
    }

    @CompilerControl(CompilerControl.Mode.DONT_INLINE)
    private static void offsetsY(float[] shapes, float[] scratch, int n) {
        for (int i = 0; i < n; i++) {
            scratch[OUT_Y + i] =
                    offset(shapes[Y + CHORD + i], shapes[Y + LEAVING + i], shapes[Y + ARRIVING + i], scratch[U + i]);
        }
    }

    @CompilerControl(CompilerControl.Mode.DONT_INLINE)
    private static void addPoints(float[] shapes, float[] scratch, int n) {
        for (int i = 0; i < n; i++) {
            scratch[OUT_X + i] += shapes[X + i];
            scratch[OUT_Y + i] += shapes[Y + i];
        }
    }
}
