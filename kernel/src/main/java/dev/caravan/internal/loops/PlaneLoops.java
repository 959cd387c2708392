package dev.caravan.internal.loops;

import static dev.caravan.internal.loops.Scratch.A;
import static dev.caravan.internal.loops.Scratch.B;
import static dev.caravan.internal.loops.Scratch.OUT_X;
import static dev.caravan.internal.loops.Scratch.OUT_Y;
import static dev.caravan.internal.loops.Scratch.TANGENT_X;
import static dev.caravan.internal.loops.Scratch.TANGENT_Y;

/** What follows from 2D tangents: lanes and angles, in plain loops. */
public final class PlaneLoops {
    // Any float but 0, times the first of these constants, is larger than the second.
    static final float SIGN_SCALE = 0x1p100f;
    static final float SIGN_NUDGE = 0x1p-60f;

    static final float QUARTER_TURN = (float) (Math.PI / 2);

    // 2·atan(q) is q times a polynomial in q², fitted for the least worst error on [−1, 1] and to give π/2 at 1.
    static final float ATAN_1 = 1.9999987f;
    static final float ATAN_3 = -0.6665972f;
    static final float ATAN_5 = 0.39893132f;
    static final float ATAN_7 = -0.27817255f;
    static final float ATAN_9 = 0.1928439f;
    static final float ATAN_11 = -0.11182459f;
    static final float ATAN_13 = 0.043725867f;
    static final float ATAN_15 = -0.008109121f;

    private static final Loop[] LANES = {PlaneLoops::shift};
    private static final Loop[] ANGLES = {PlaneLoops::halfTangents, PlaneLoops::arcs};

    private PlaneLoops() {}

    /** Moves the positions in scratch to the left of the tangents. */
    public static void addLanes(float[] lanes, int n, float[] s) {
        Loop.runAll(LANES, lanes, s, n);
    }

    /** Writes the angle of each heading to the first component, with no branch: sign(y)·(π/2 − 2·atan(x / (1 + |y|))). */
    static void angles(int n, float[] s) {
        Loop.runAll(ANGLES, s, s, n);
    }

    private static void shift(float[] lanes, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            float lane = lanes[i];
            s[OUT_X + i] -= s[TANGENT_Y + i] * lane;
            s[OUT_Y + i] += s[TANGENT_X + i] * lane;
        }
    }

    private static void halfTangents(float[] unused, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {

            float y = s[TANGENT_Y + i];
            s[A + i] = s[TANGENT_X + i] / (Math.abs(y) + 1f);
            s[B + i] = sign(y);
        }
    }

    private static void arcs(float[] unused, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            float q = s[A + i];
            float qq = q * q;
            float high = ((ATAN_15 * qq + ATAN_13) * qq + ATAN_11) * qq + ATAN_9;
            float all = (((high * qq + ATAN_7) * qq + ATAN_5) * qq + ATAN_3) * qq + ATAN_1;
            s[OUT_X + i] = (QUARTER_TURN - all * q) * s[B + i];
        }
    }

    /** −1 below zero and otherwise 1, for a value of at most 2^27. C2 does not vectorise the library's. */
    static float sign(float value) {
        float neverZero = value * SIGN_SCALE + SIGN_NUDGE;
        return neverZero / Math.abs(neverZero);
    }
}
