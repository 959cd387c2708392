package dev.caravan.internal.loops;

import static dev.caravan.internal.loops.Columns.ARRIVING;
import static dev.caravan.internal.loops.Columns.CHORD;
import static dev.caravan.internal.loops.Columns.ENTRY;
import static dev.caravan.internal.loops.Columns.LEAVING;
import static dev.caravan.internal.loops.Columns.RATE;
import static dev.caravan.internal.loops.Columns.SINCE;
import static dev.caravan.internal.loops.Columns.START;

import dev.caravan.internal.math.Hermite;

/**
 * The loops in plain Java. C2 vectorises a loop by itself if it is short and has one index with constant offsets, so
 * positions are built up in scratch columns and then copied. A heading that cannot be trusted is NaN.
 */
public final class PlainLoops implements Loops {
    public static final Loops INSTANCE = new PlainLoops();

    // Columns of scratch.
    private static final int SUM = 0;
    private static final int OF_CHORD = Columns.SIZE;
    private static final int OF_LEAVING = 2 * Columns.SIZE;
    private static final int OF_ARRIVING = 3 * Columns.SIZE;

    private PlainLoops() {}

    public static float progress(float[] timing, int i, float coarse, float fine) {
        return timing[ENTRY + i] + timing[RATE + i] * ((coarse - timing[SINCE + i]) + fine);
    }

    public static float position(float[] cubics, int i, float u) {
        return cubics[START + i]
                + blend(cubics, i, Hermite.chordWeight(u), Hermite.leavingWeight(u), Hermite.arrivingWeight(u));
    }

    @Override
    public void progress(float[] timing, int n, float coarse, float fine, float[] u, int[] words, float[] scratch) {
        fillProgress(timing, n, coarse, fine, u);
        fillMargins(u, n, scratch);
        for (int base = 0; base < n; base += 32) {
            words[base >> 5] = signs(scratch, base)
                    | signs(scratch, base + 8) << 8
                    | signs(scratch, base + 16) << 16
                    | signs(scratch, base + 24) << 24;
        }
    }

    @Override
    public void positions(float[] x, float[] y, float[] u, int n, float[] outX, float[] outY, int at, float[] scratch) {
        positions(x, u, n, outX, at, scratch);
        sum(y, n, outY, at, scratch);
    }

    @Override
    public void positions(float[] z, float[] u, int n, float[] outZ, int at, float[] scratch) {
        chordWeights(u, n, scratch);
        leavingWeights(u, n, scratch);
        arrivingWeights(u, n, scratch);
        sum(z, n, outZ, at, scratch);
    }

    @Override
    public boolean headings(float[] timing, float[] x, float[] y, float[] u, int n, float[] outX, float[] outY) {
        for (int i = 0; i < n; i++) {
            float sx = slope(x, i, u[i]);
            float sy = slope(y, i, u[i]);
            float scale = scale(sx * sx + sy * sy, squaredChord(x, i) + squaredChord(y, i), timing[RATE + i]);
            outX[i] = sx * scale;
            outY[i] = sy * scale;
        }
        return false;
    }

    @Override
    public boolean headings(float[] timing, float[] x, float[] y, float[] z, float[] u, int n, float[][] out) {
        for (int i = 0; i < n; i++) {
            float sx = slope(x, i, u[i]);
            float sy = slope(y, i, u[i]);
            float sz = slope(z, i, u[i]);
            float chord = squaredChord(x, i) + squaredChord(y, i) + squaredChord(z, i);
            float scale = scale(sx * sx + sy * sy + sz * sz, chord, timing[RATE + i]);
            out[0][i] = sx * scale;
            out[1][i] = sy * scale;
            out[2][i] = sz * scale;
        }
        return false;
    }

    private static void fillProgress(float[] timing, int n, float coarse, float fine, float[] u) {
        for (int i = 0; i < n; i++) {
            u[i] = progress(timing, i, coarse, fine);
        }
    }

    private static void fillMargins(float[] u, int n, float[] margins) {
        for (int i = 0; i < n; i++) {
            margins[i] = REACH - Math.abs(u[i] - 0.5f);
        }
    }

    private static int signs(float[] values, int at) {
        int bits = 0;
        for (int k = 7; k >= 0; k--) {
            bits = 2 * bits + (Float.floatToRawIntBits(values[at + k]) >>> 31);
        }
        return bits;
    }

    private static void chordWeights(float[] u, int n, float[] scratch) {
        for (int i = 0; i < n; i++) {
            scratch[OF_CHORD + i] = Hermite.chordWeight(u[i]);
        }
    }

    private static void leavingWeights(float[] u, int n, float[] scratch) {
        for (int i = 0; i < n; i++) {
            scratch[OF_LEAVING + i] = Hermite.leavingWeight(u[i]);
        }
    }

    private static void arrivingWeights(float[] u, int n, float[] scratch) {
        for (int i = 0; i < n; i++) {
            scratch[OF_ARRIVING + i] = Hermite.arrivingWeight(u[i]);
        }
    }

    private static void sum(float[] cubics, int n, float[] out, int at, float[] scratch) {
        for (int i = 0; i < n; i++) {
            scratch[SUM + i] =
                    scratch[OF_CHORD + i] * cubics[CHORD + i] + scratch[OF_LEAVING + i] * cubics[LEAVING + i];
        }
        for (int i = 0; i < n; i++) {
            scratch[SUM + i] = cubics[START + i] + (scratch[SUM + i] + scratch[OF_ARRIVING + i] * cubics[ARRIVING + i]);
        }
        System.arraycopy(scratch, SUM, out, at, n);
    }

    private static float blend(float[] cubics, int i, float ofChord, float ofLeaving, float ofArriving) {
        return ofChord * cubics[CHORD + i] + ofLeaving * cubics[LEAVING + i] + ofArriving * cubics[ARRIVING + i];
    }

    private static float slope(float[] cubics, int i, float u) {
        return blend(cubics, i, (6f - u * 6f) * u, (u * 3f - 4f) * u + 1f, (u * 3f - 2f) * u);
    }

    private static float squaredChord(float[] cubics, int i) {
        return cubics[CHORD + i] * cubics[CHORD + i];
    }

    private static float scale(float squaredSlope, float squaredChord, float rate) {
        if (squaredSlope < squaredChord * TRUSTED + TINY) {
            return Float.NaN;
        }
        return Math.copySign(1f, rate) / (float) Math.sqrt(squaredSlope);
    }
}
