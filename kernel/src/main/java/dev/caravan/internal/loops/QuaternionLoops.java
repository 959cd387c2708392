package dev.caravan.internal.loops;

import static dev.caravan.internal.loops.Scratch.A;
import static dev.caravan.internal.loops.Scratch.B;
import static dev.caravan.internal.loops.Scratch.OUT_W;
import static dev.caravan.internal.loops.Scratch.OUT_X;
import static dev.caravan.internal.loops.Scratch.OUT_Y;
import static dev.caravan.internal.loops.Scratch.OUT_Z;
import static dev.caravan.internal.loops.Scratch.SIDE_X;
import static dev.caravan.internal.loops.Scratch.SIDE_Y;
import static dev.caravan.internal.loops.Scratch.SIDE_Z;
import static dev.caravan.internal.loops.Scratch.TANGENT_X;
import static dev.caravan.internal.loops.Scratch.TANGENT_Y;
import static dev.caravan.internal.loops.Scratch.TANGENT_Z;
import static dev.caravan.internal.loops.Scratch.TRUST;
import static dev.caravan.internal.loops.Scratch.UP_X;
import static dev.caravan.internal.loops.Scratch.UP_Y;
import static dev.caravan.internal.loops.Scratch.UP_Z;

/**
 * Quaternions from tangents and sides, in plain loops.
 *
 * <p>Sums of a rotation matrix's entries give the quaternion q times 4w, and times 4y. Added with like signs they give q
 * times 4(|w| + |y|), with no branch. That vanishes only where up points along −Y.
 */
final class QuaternionLoops {
    /** Floats give a quaternion to 1e-5 while that sum has a squared length above this. */
    static final float LEAST_SQUARED_SUM = 0.01f;

    private static final Loop[] ALL = {
        QuaternionLoops::upsX,
        QuaternionLoops::upsY,
        QuaternionLoops::upsZ,
        QuaternionLoops::signs,
        QuaternionLoops::sumsX,
        QuaternionLoops::sumsY,
        QuaternionLoops::sumsZ,
        QuaternionLoops::sumsW,
        QuaternionLoops::measure,
        QuaternionLoops::normaliseXY,
        QuaternionLoops::normaliseZW
    };

    private QuaternionLoops() {}

    static boolean quaternions(int n, float[] s) {
        Loop.runAll(ALL, s, s, n);
        return Signs.allClear(s, TRUST, n);
    }

    static void upsX(float[] unused, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            s[UP_X + i] = s[TANGENT_Y + i] * s[SIDE_Z + i] - s[TANGENT_Z + i] * s[SIDE_Y + i];
        }
    }

    static void upsY(float[] unused, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            s[UP_Y + i] = s[TANGENT_Z + i] * s[SIDE_X + i] - s[TANGENT_X + i] * s[SIDE_Z + i];
        }
    }

    static void upsZ(float[] unused, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            s[UP_Z + i] = s[TANGENT_X + i] * s[SIDE_Y + i] - s[TANGENT_Y + i] * s[SIDE_X + i];
        }
    }

    /** Leaves 4wy in B, and its sign in A. */
    private static void signs(float[] unused, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            float wy = s[TANGENT_X + i] - s[SIDE_Z + i];
            s[A + i] = PlaneLoops.sign(wy);
            s[B + i] = wy;
        }
    }

    private static void sumsX(float[] unused, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            s[OUT_X + i] = (s[UP_Z + i] - s[TANGENT_Y + i]) + s[A + i] * (s[SIDE_Y + i] + s[UP_X + i]);
        }
    }

    private static void sumsY(float[] unused, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            s[OUT_Y + i] = s[B + i] + s[A + i] * (1f + s[UP_Y + i] - (s[SIDE_X + i] + s[TANGENT_Z + i]));
        }
    }

    private static void sumsZ(float[] unused, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            s[OUT_Z + i] = (s[SIDE_Y + i] - s[UP_X + i]) + s[A + i] * (s[UP_Z + i] + s[TANGENT_Y + i]);
        }
    }

    private static void sumsW(float[] unused, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            s[OUT_W + i] = Math.abs(1f + s[UP_Y + i] + (s[SIDE_X + i] + s[TANGENT_Z + i])) + Math.abs(s[B + i]);
        }
    }

    private static void measure(float[] unused, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            float squared = square(s[OUT_X + i]) + square(s[OUT_Y + i]) + square(s[OUT_Z + i]) + square(s[OUT_W + i]);
            s[TRUST + i] = squared - LEAST_SQUARED_SUM;
            s[A + i] = (float) Math.sqrt(squared);
        }
    }

    private static void normaliseXY(float[] unused, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            float size = s[A + i];
            s[OUT_X + i] /= size;
            s[OUT_Y + i] /= size;
        }
    }

    private static void normaliseZW(float[] unused, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            float size = s[A + i];
            s[OUT_Z + i] /= size;
            s[OUT_W + i] /= size;
        }
    }

    private static float square(float value) {
        return value * value;
    }
}
