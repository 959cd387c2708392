package dev.caravan.internal.loops;

import static dev.caravan.internal.loops.Columns.FACING;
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

/** What follows from 3D tangents: headings, sides, lanes and quaternions, in plain loops that C2 vectorises. */
public final class SpaceLoops {
    /** Floats give a side to 1e-5 while the squared sine between tangent and up is above this. */
    private static final float LEAST_SQUARED_SINE = 1e-4f;
    /** They give a quaternion as closely while its sum of columns has a squared length above this. */
    private static final float LEAST_SQUARED_SUM = 0.01f;

    private SpaceLoops() {}

    /** Turns the tangents the way that each follower faces. */
    public static void face(float[] block, int n, float[] s) {
        PlaneLoops.face(block, n, s);
        for (int i = 0; i < n; i++) {
            s[TANGENT_Z + i] = s[TANGENT_Z + i] * block[FACING + i] + 0f;
        }
    }

    /** Writes each side, the direction of up × tangent, and the trust in it. Returns whether all can be trusted. */
    public static boolean sides(int n, float[] s) {
        crossSides(n, s);
        for (int i = 0; i < n; i++) {
            float squared = square(s[SIDE_X + i]) + square(s[SIDE_Y + i]) + square(s[SIDE_Z + i]);
            s[TRUST + i] = squared - LEAST_SQUARED_SINE;
            s[A + i] = (float) Math.sqrt(squared);
        }
        for (int i = 0; i < n; i++) {
            float size = s[A + i];
            s[SIDE_X + i] /= size;
            s[SIDE_Y + i] /= size;
            s[SIDE_Z + i] /= size;
        }
        return Signs.allClear(s, TRUST, n);
    }

    /** One follower's part of {@link #sides}. */
    public static boolean side(int i, float[] s) {
        float x = s[UP_Y + i] * s[TANGENT_Z + i] - s[UP_Z + i] * s[TANGENT_Y + i];
        float y = s[UP_Z + i] * s[TANGENT_X + i] - s[UP_X + i] * s[TANGENT_Z + i];
        float z = s[UP_X + i] * s[TANGENT_Y + i] - s[UP_Y + i] * s[TANGENT_X + i];
        float squared = x * x + y * y + z * z;
        float size = (float) Math.sqrt(squared);
        s[SIDE_X + i] = x / size;
        s[SIDE_Y + i] = y / size;
        s[SIDE_Z + i] = z / size;
        return squared >= LEAST_SQUARED_SINE;
    }

    /** Moves the positions in scratch along the sides. */
    public static void addLanes(float[] lanes, int n, float[] s) {
        for (int i = 0; i < n; i++) {
            float lane = lanes[i];
            s[OUT_X + i] += s[SIDE_X + i] * lane;
            s[OUT_Y + i] += s[SIDE_Y + i] * lane;
        }
        for (int i = 0; i < n; i++) {
            s[OUT_Z + i] += s[SIDE_Z + i] * lanes[i];
        }
    }

    /**
     * Writes each frame's up and quaternion, and the trust in that. Returns whether all can be trusted.
     *
     * <p>Sums of a rotation matrix's entries give the quaternion q times 4w, and times 4y. Added with like signs they
     * give q times 4(|w| + |y|), with no branch. That vanishes only where up points along −Y.
     */
    public static boolean quaternions(int n, float[] s) {
        crossUps(n, s);
        sumsWithY(n, s);
        sumsWithoutY(n, s);
        for (int i = 0; i < n; i++) {
            float squared = square(s[OUT_X + i]) + square(s[OUT_Y + i]) + square(s[OUT_Z + i]) + square(s[OUT_W + i]);
            s[TRUST + i] = squared - LEAST_SQUARED_SUM;
            s[A + i] = (float) Math.sqrt(squared);
        }
        divideQuaternions(n, s);
        return Signs.allClear(s, TRUST, n);
    }

    private static void crossSides(int n, float[] s) {
        for (int i = 0; i < n; i++) {
            s[SIDE_X + i] = s[UP_Y + i] * s[TANGENT_Z + i] - s[UP_Z + i] * s[TANGENT_Y + i];
        }
        for (int i = 0; i < n; i++) {
            s[SIDE_Y + i] = s[UP_Z + i] * s[TANGENT_X + i] - s[UP_X + i] * s[TANGENT_Z + i];
        }
        for (int i = 0; i < n; i++) {
            s[SIDE_Z + i] = s[UP_X + i] * s[TANGENT_Y + i] - s[UP_Y + i] * s[TANGENT_X + i];
        }
    }

    private static void crossUps(int n, float[] s) {
        for (int i = 0; i < n; i++) {
            s[UP_X + i] = s[TANGENT_Y + i] * s[SIDE_Z + i] - s[TANGENT_Z + i] * s[SIDE_Y + i];
        }
        for (int i = 0; i < n; i++) {
            s[UP_Y + i] = s[TANGENT_Z + i] * s[SIDE_X + i] - s[TANGENT_X + i] * s[SIDE_Z + i];
        }
        for (int i = 0; i < n; i++) {
            s[UP_Z + i] = s[TANGENT_X + i] * s[SIDE_Y + i] - s[TANGENT_Y + i] * s[SIDE_X + i];
        }
    }

    /** Also leaves the sign of w·y in A. */
    private static void sumsWithY(int n, float[] s) {
        for (int i = 0; i < n; i++) {
            float wy = s[TANGENT_X + i] - s[SIDE_Z + i];
            s[A + i] = PlaneLoops.sign(wy);
            s[B + i] = wy;
        }
        for (int i = 0; i < n; i++) {
            s[OUT_W + i] = Math.abs(1f + s[UP_Y + i] + (s[SIDE_X + i] + s[TANGENT_Z + i])) + Math.abs(s[B + i]);
        }
        for (int i = 0; i < n; i++) {
            s[OUT_Y + i] = s[B + i] + s[A + i] * (1f + s[UP_Y + i] - (s[SIDE_X + i] + s[TANGENT_Z + i]));
        }
    }

    private static void sumsWithoutY(int n, float[] s) {
        for (int i = 0; i < n; i++) {
            s[OUT_X + i] = (s[UP_Z + i] - s[TANGENT_Y + i]) + s[A + i] * (s[SIDE_Y + i] + s[UP_X + i]);
        }
        for (int i = 0; i < n; i++) {
            s[OUT_Z + i] = (s[SIDE_Y + i] - s[UP_X + i]) + s[A + i] * (s[UP_Z + i] + s[TANGENT_Y + i]);
        }
    }

    private static void divideQuaternions(int n, float[] s) {
        for (int i = 0; i < n; i++) {
            float size = s[A + i];
            s[OUT_X + i] /= size;
            s[OUT_Y + i] /= size;
        }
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
