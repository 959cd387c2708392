package dev.caravan.internal.loops;

import static dev.caravan.internal.loops.Columns.ARRIVING;
import static dev.caravan.internal.loops.Columns.AXIS;
import static dev.caravan.internal.loops.Columns.CHORD;
import static dev.caravan.internal.loops.Columns.LEAVING;
import static dev.caravan.internal.loops.Columns.SIZE;
import static dev.caravan.internal.loops.Columns.X;
import static dev.caravan.internal.loops.Columns.Y;
import static dev.caravan.internal.loops.Columns.Z;
import static dev.caravan.internal.loops.Scratch.A;
import static dev.caravan.internal.loops.Scratch.B;
import static dev.caravan.internal.loops.Scratch.TANGENT_X;
import static dev.caravan.internal.loops.Scratch.TANGENT_Y;
import static dev.caravan.internal.loops.Scratch.TANGENT_Z;
import static dev.caravan.internal.loops.Scratch.TRUST;

/** Unit tangents in plain loops: the slope of each cubic, over its length. */
public final class TangentLoops {
    private static final Loop[] FLAT = {
        PlainLoops::progresses,
        TangentLoops::slopesX,
        TangentLoops::slopesY,
        TangentLoops::trust2D,
        TangentLoops::normalise2D
    };
    private static final Loop[] SPATIAL = {
        PlainLoops::progresses,
        TangentLoops::slopesX,
        TangentLoops::slopesY,
        TangentLoops::slopesZ,
        TangentLoops::squares3D,
        TangentLoops::trust3D,
        TangentLoops::normalise3D
    };

    private TangentLoops() {}

    /** One follower's part of {@link Loops#tangents2D} or {@link Loops#tangents3D}. */
    public static boolean tangent(float[] block, int dimensions, int i, float u, float[] s) {
        float squared = 0;
        float chord = 0;
        for (int axis = 0; axis < dimensions; axis++) {
            s[TANGENT_X + axis * SIZE + i] = slope(block, X + axis * AXIS + i, u);
            squared += square(s[TANGENT_X + axis * SIZE + i]);
            chord += square(block[X + axis * AXIS + CHORD + i]);
        }
        for (int axis = 0; axis < dimensions; axis++) {
            s[TANGENT_X + axis * SIZE + i] /= (float) Math.sqrt(squared);
        }
        return trust(squared, chord) >= 0;
    }

    static boolean tangents2D(float[] block, int n, float[] s) {
        Loop.runAll(FLAT, block, s, n);
        return Signs.allClear(s, TRUST, n);
    }

    static boolean tangents3D(float[] block, int n, float[] s) {
        Loop.runAll(SPATIAL, block, s, n);
        return Signs.allClear(s, TRUST, n);
    }

    private static void slopesX(float[] block, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            s[TANGENT_X + i] = slope(block, X + i, s[B + i]);
        }
    }

    private static void slopesY(float[] block, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            s[TANGENT_Y + i] = slope(block, Y + i, s[B + i]);
        }
    }

    private static void slopesZ(float[] block, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            s[TANGENT_Z + i] = slope(block, Z + i, s[B + i]);
        }
    }

    private static void trust2D(float[] block, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            float squared = square(s[TANGENT_X + i]) + square(s[TANGENT_Y + i]);
            s[TRUST + i] = trust(squared, square(block[X + CHORD + i]) + square(block[Y + CHORD + i]));
        }
    }

    private static void normalise2D(float[] block, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            float x = s[TANGENT_X + i];
            float y = s[TANGENT_Y + i];
            float size = (float) Math.sqrt(x * x + y * y);
            s[TANGENT_X + i] = x / size;
            s[TANGENT_Y + i] = y / size;
        }
    }

    private static void squares3D(float[] block, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            s[A + i] = square(s[TANGENT_X + i]) + square(s[TANGENT_Y + i]) + square(s[TANGENT_Z + i]);
        }
    }

    private static void trust3D(float[] block, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            float chord = square(block[X + CHORD + i]) + square(block[Y + CHORD + i]) + square(block[Z + CHORD + i]);
            s[TRUST + i] = trust(s[A + i], chord);
        }
    }

    private static void normalise3D(float[] block, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            float size = (float) Math.sqrt(s[A + i]);
            s[TANGENT_X + i] /= size;
            s[TANGENT_Y + i] /= size;
            s[TANGENT_Z + i] /= size;
        }
    }

    /** One axis of the slope of one follower's cubic. */
    private static float slope(float[] block, int at, float u) {
        float uu = u * u;
        float twice = u + u;
        float ofArriving = uu * 3f - twice;
        return (u - uu) * 6f * block[at + CHORD]
                + (ofArriving - twice + 1f) * block[at + LEAVING]
                + ofArriving * block[at + ARRIVING];
    }

    private static float trust(float squaredSlope, float squaredChord) {
        return squaredSlope - (squaredChord * Loops.TRUSTED + Loops.TINY);
    }

    private static float square(float value) {
        return value * value;
    }
}
