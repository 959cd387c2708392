package dev.caravan.internal.loops;

import static dev.caravan.internal.loops.Scratch.A;
import static dev.caravan.internal.loops.Scratch.FACING;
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

    private static final Loop[] FACE_2D = {SpaceLoops::faceXY};
    private static final Loop[] FACE_3D = {SpaceLoops::faceXY, SpaceLoops::faceZ};
    private static final Loop[] FACE_SIDES = {SpaceLoops::faceSidesXY, SpaceLoops::faceSidesZ};
    private static final Loop[] SIDES = {
        SpaceLoops::sidesX, SpaceLoops::sidesY, SpaceLoops::sidesZ, SpaceLoops::measure, SpaceLoops::normalise
    };
    private static final Loop[] LANES = {SpaceLoops::shiftXY, SpaceLoops::shiftZ};

    private SpaceLoops() {}

    /** Turns the tangents, in 2D too, the way that each follower faces. */
    public static void face(int dimensions, int n, float[] s) {
        Loop.runAll(dimensions == 2 ? FACE_2D : FACE_3D, s, s, n);
    }

    public static void faceSides(int n, float[] s) {
        Loop.runAll(FACE_SIDES, s, s, n);
    }

    /** Writes each side, the direction of up × tangent, and the trust in it. Returns whether all can be trusted. */
    public static boolean sides(int n, float[] s) {
        Loop.runAll(SIDES, s, s, n);
        return Signs.allClear(s, TRUST, n);
    }

    /** Moves the positions in scratch along the sides. */
    public static void addLanes(float[] lanes, int n, float[] s) {
        Loop.runAll(LANES, lanes, s, n);
    }

    /** Adding 0 leaves no negative zero, for which atan2 would give −π. */
    private static void faceXY(float[] unused, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            s[TANGENT_X + i] = s[TANGENT_X + i] * s[FACING + i] + 0f;
            s[TANGENT_Y + i] = s[TANGENT_Y + i] * s[FACING + i] + 0f;
        }
    }

    private static void faceZ(float[] unused, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            s[TANGENT_Z + i] = s[TANGENT_Z + i] * s[FACING + i] + 0f;
        }
    }

    private static void faceSidesXY(float[] unused, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            s[SIDE_X + i] = s[SIDE_X + i] * s[FACING + i] + 0f;
            s[SIDE_Y + i] = s[SIDE_Y + i] * s[FACING + i] + 0f;
        }
    }

    private static void faceSidesZ(float[] unused, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            s[SIDE_Z + i] = s[SIDE_Z + i] * s[FACING + i] + 0f;
        }
    }

    private static void sidesX(float[] unused, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            s[SIDE_X + i] = s[UP_Y + i] * s[TANGENT_Z + i] - s[UP_Z + i] * s[TANGENT_Y + i];
        }
    }

    private static void sidesY(float[] unused, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            s[SIDE_Y + i] = s[UP_Z + i] * s[TANGENT_X + i] - s[UP_X + i] * s[TANGENT_Z + i];
        }
    }

    private static void sidesZ(float[] unused, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            s[SIDE_Z + i] = s[UP_X + i] * s[TANGENT_Y + i] - s[UP_Y + i] * s[TANGENT_X + i];
        }
    }

    private static void measure(float[] unused, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            float squared = square(s[SIDE_X + i]) + square(s[SIDE_Y + i]) + square(s[SIDE_Z + i]);
            s[TRUST + i] = squared - LEAST_SQUARED_SINE;
            s[A + i] = (float) Math.sqrt(squared);
        }
    }

    private static void normalise(float[] unused, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            float size = s[A + i];
            s[SIDE_X + i] = s[SIDE_X + i] / size + 0f;
            s[SIDE_Y + i] = s[SIDE_Y + i] / size + 0f;
            s[SIDE_Z + i] = s[SIDE_Z + i] / size + 0f;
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
