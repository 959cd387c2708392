package dev.caravan.internal.loops;

import static dev.caravan.internal.loops.Columns.FACING;
import static dev.caravan.internal.loops.Scratch.A;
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

/** What follows from 3D tangents: headings, sides and lanes, in plain loops. */
public final class SpaceLoops {
    /** Floats give a side to 1e-5 while the squared sine between tangent and up is above this. */
    private static final float LEAST_SQUARED_SINE = 1e-4f;

    private static final Loop[] FACE = {PlaneLoops::faceXY, SpaceLoops::faceZ};
    private static final Loop[] SIDES = {
        SpaceLoops::sidesX, SpaceLoops::sidesY, SpaceLoops::sidesZ, SpaceLoops::measure, SpaceLoops::normalise
    };
    private static final Loop[] LANES = {SpaceLoops::shiftXY, SpaceLoops::shiftZ};

    private SpaceLoops() {}

    /** Turns the tangents the way that each follower faces. */
    public static void face(float[] block, int n, float[] s) {
        Loop.runAll(FACE, block, s, n);
    }

    /** Writes each side, the direction of up × tangent, and the trust in it. Returns whether all can be trusted. */
    public static boolean sides(int n, float[] s) {
        Loop.runAll(SIDES, s, s, n);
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
        Loop.runAll(LANES, lanes, s, n);
    }

    private static void faceZ(float[] block, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            s[TANGENT_Z + i] = s[TANGENT_Z + i] * block[FACING + i] + 0f;
        }
    }

    private static void sidesX(float[] block, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            s[SIDE_X + i] = s[UP_Y + i] * s[TANGENT_Z + i] - s[UP_Z + i] * s[TANGENT_Y + i];
        }
    }

    private static void sidesY(float[] block, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            s[SIDE_Y + i] = s[UP_Z + i] * s[TANGENT_X + i] - s[UP_X + i] * s[TANGENT_Z + i];
        }
    }

    private static void sidesZ(float[] block, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            s[SIDE_Z + i] = s[UP_X + i] * s[TANGENT_Y + i] - s[UP_Y + i] * s[TANGENT_X + i];
        }
    }

    private static void measure(float[] block, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            float squared = square(s[SIDE_X + i]) + square(s[SIDE_Y + i]) + square(s[SIDE_Z + i]);
            s[TRUST + i] = squared - LEAST_SQUARED_SINE;
            s[A + i] = (float) Math.sqrt(squared);
        }
    }

    private static void normalise(float[] block, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            float size = s[A + i];
            s[SIDE_X + i] /= size;
            s[SIDE_Y + i] /= size;
            s[SIDE_Z + i] /= size;
        }
    }

    private static void shiftXY(float[] lanes, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            float lane = lanes[i];
            s[OUT_X + i] += s[SIDE_X + i] * lane;
            s[OUT_Y + i] += s[SIDE_Y + i] * lane;
        }
    }

    private static void shiftZ(float[] lanes, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            s[OUT_Z + i] += s[SIDE_Z + i] * lanes[i];
        }
    }

    private static float square(float value) {
        return value * value;
    }
}
