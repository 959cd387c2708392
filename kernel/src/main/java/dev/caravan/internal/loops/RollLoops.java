package dev.caravan.internal.loops;

import static dev.caravan.internal.loops.Scratch.A;
import static dev.caravan.internal.loops.Scratch.B;
import static dev.caravan.internal.loops.Scratch.SIDE_X;
import static dev.caravan.internal.loops.Scratch.SIDE_Y;
import static dev.caravan.internal.loops.Scratch.SIDE_Z;
import static dev.caravan.internal.loops.Scratch.UP_X;
import static dev.caravan.internal.loops.Scratch.UP_Y;
import static dev.caravan.internal.loops.Scratch.UP_Z;

/** Banks the sides in scratch: turns each about its tangent by the angle that {@link ChannelLoops} has left. */
public final class RollLoops {
    private static final float TURN = (float) (2 * Math.PI);

    /** A float this large has no fraction, so adding it rounds to a whole number. */
    private static final float ROUNDER = 0x1.8p23f;

    private static final int COSINE = A;
    private static final int SINE = B;

    private static final Loop[] ALL = {
        RollLoops::wholeTurns,
        RollLoops::quarters,
        RollLoops::tangents,
        RollLoops::halves,
        RollLoops::wholes,
        QuaternionLoops::upsX,
        QuaternionLoops::upsY,
        QuaternionLoops::upsZ,
        RollLoops::turnX,
        RollLoops::turnY,
        RollLoops::turnZ
    };

    private RollLoops() {}

    /** An angle of 0 changes no bit. */
    public static void roll(int n, float[] s) {
        Loop.runAll(ALL, s, s, n);
    }

    private static void wholeTurns(float[] unused, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            s[A + i] = s[B + i] * (1 / TURN) + ROUNDER;
        }
    }

    /** A quarter of what is left of the angle. The bounds only keep an angle that floats have lost finite. */
    private static void quarters(float[] unused, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            s[A + i] = Math.max(-1, Math.min(1, (s[B + i] - (s[A + i] - ROUNDER) * TURN) * 0.25f));
        }
    }

    /** Lambert's continued fraction, which is within 2e-8 up to π/4. */
    private static void tangents(float[] unused, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            float x = s[A + i];
            float y = x * x;
            s[A + i] = x * ((y - 105) * y + 945) / ((15 * y - 420) * y + 945);
        }
    }

    private static void halves(float[] unused, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            float tangent = s[A + i];
            float scale = 2 / (1 + tangent * tangent);
            s[COSINE + i] = scale - 1;
            s[SINE + i] = scale * tangent;
        }
    }

    private static void wholes(float[] unused, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            float cosine = s[COSINE + i];
            float sine = s[SINE + i];
            s[COSINE + i] = cosine * cosine - sine * sine;
            s[SINE + i] = 2 * cosine * sine;
        }
    }

    private static void turnX(float[] unused, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            s[SIDE_X + i] = s[COSINE + i] * s[SIDE_X + i] + s[SINE + i] * s[UP_X + i] + 0f;
        }
    }

    private static void turnY(float[] unused, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            s[SIDE_Y + i] = s[COSINE + i] * s[SIDE_Y + i] + s[SINE + i] * s[UP_Y + i] + 0f;
        }
    }

    private static void turnZ(float[] unused, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            s[SIDE_Z + i] = s[COSINE + i] * s[SIDE_Z + i] + s[SINE + i] * s[UP_Z + i] + 0f;
        }
    }
}
