package dev.caravan.internal.loops;

import static dev.caravan.internal.loops.Columns.ARRIVING;
import static dev.caravan.internal.loops.Columns.CHORD;
import static dev.caravan.internal.loops.Columns.LEAVING;
import static dev.caravan.internal.loops.Columns.X;
import static dev.caravan.internal.loops.Columns.Y;
import static dev.caravan.internal.loops.Columns.Z;
import static dev.caravan.internal.loops.Scratch.A;
import static dev.caravan.internal.loops.Scratch.TANGENT_X;
import static dev.caravan.internal.loops.Scratch.TANGENT_Y;
import static dev.caravan.internal.loops.Scratch.TANGENT_Z;
import static dev.caravan.internal.loops.Scratch.TRUST;
import static dev.caravan.internal.loops.Scratch.U;

/** Unit tangents in plain loops: the slope of each cubic, over its length. Adding 0 leaves no negative zero. */
final class TangentLoops {
    private static final Loop[] FLAT = {
        TangentLoops::slopesX, TangentLoops::slopesY, TangentLoops::trust2D, TangentLoops::normalise2D
    };
    private static final Loop[] SPATIAL = {
        TangentLoops::slopesX,
        TangentLoops::slopesY,
        TangentLoops::slopesZ,
        TangentLoops::squares3D,
        TangentLoops::trust3D,
        TangentLoops::normalise3D
    };

    private TangentLoops() {}

    static boolean tangents2D(float[] cubics, int n, float[] s) {
        Loop.runAll(FLAT, cubics, s, n);
        return Signs.allClear(s, TRUST, n);
    }

    static boolean tangents3D(float[] cubics, int n, float[] s) {
        Loop.runAll(SPATIAL, cubics, s, n);
        return Signs.allClear(s, TRUST, n);
    }

    private static void slopesX(float[] cubics, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            s[TANGENT_X + i] = slope(cubics, X + i, s[U + i]);
        }
    }

    private static void slopesY(float[] cubics, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            s[TANGENT_Y + i] = slope(cubics, Y + i, s[U + i]);
        }
    }

    private static void slopesZ(float[] cubics, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            s[TANGENT_Z + i] = slope(cubics, Z + i, s[U + i]);
        }
    }

    private static void trust2D(float[] cubics, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            float squared = square(s[TANGENT_X + i]) + square(s[TANGENT_Y + i]);
            s[TRUST + i] = trust(squared, square(cubics[X + CHORD + i]) + square(cubics[Y + CHORD + i]));
        }
    }

    private static void normalise2D(float[] cubics, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            float x = s[TANGENT_X + i];
            float y = s[TANGENT_Y + i];
            float size = (float) Math.sqrt(x * x + y * y);
            s[TANGENT_X + i] = x / size + 0f;
            s[TANGENT_Y + i] = y / size + 0f;
        }
    }

    private static void squares3D(float[] cubics, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            s[A + i] = square(s[TANGENT_X + i]) + square(s[TANGENT_Y + i]) + square(s[TANGENT_Z + i]);
        }
    }

    private static void trust3D(float[] cubics, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            float chord = square(cubics[X + CHORD + i]) + square(cubics[Y + CHORD + i]) + square(cubics[Z + CHORD + i]);
            s[TRUST + i] = trust(s[A + i], chord);
        }
    }

    private static void normalise3D(float[] cubics, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            float size = (float) Math.sqrt(s[A + i]);
            s[TANGENT_X + i] = s[TANGENT_X + i] / size + 0f;
            s[TANGENT_Y + i] = s[TANGENT_Y + i] / size + 0f;
            s[TANGENT_Z + i] = s[TANGENT_Z + i] / size + 0f;
        }
    }

    /** One axis of the slope of one follower's cubic. */
    private static float slope(float[] cubics, int at, float u) {
        float uu = u * u;
        float twice = u + u;
        float ofArriving = uu * 3f - twice;
        return (u - uu) * 6f * cubics[at + CHORD]
                + (ofArriving - twice + 1f) * cubics[at + LEAVING]
                + ofArriving * cubics[at + ARRIVING];
    }

    private static float trust(float squaredSlope, float squaredChord) {
        return squaredSlope - (squaredChord * Loops.TRUSTED + Loops.TINY);
    }

    private static float square(float value) {
        return value * value;
    }
}
