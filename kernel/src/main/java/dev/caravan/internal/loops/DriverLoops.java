package dev.caravan.internal.loops;

import static dev.caravan.internal.loops.Columns.SIZE;
import static dev.caravan.internal.loops.Scratch.A;
import static dev.caravan.internal.loops.Scratch.B;

/**
 * Chooses the speeds of a block of drivers from their own wishes and their leaders on the same track, in plain loops.
 * The columns lie in an array of their own. Large values are cut down, so that no driver's result is a NaN.
 */
public final class DriverLoops {
    public static final int CRUISE = 0;
    public static final int ACCELERATION = SIZE;
    public static final int BRAKING = 2 * SIZE;
    public static final int HEADWAY = 3 * SIZE;
    /** Minus infinity for a driver who keeps none. */
    public static final int GAP = 4 * SIZE;

    // At the start of the frame:
    public static final int SPEED = 5 * SIZE;
    /** The way to the leader, and how fast that goes forward. */
    public static final int AHEAD = 6 * SIZE;

    public static final int LEADER_SPEED = 7 * SIZE;
    /** The way to the first place that these loops know nothing about. */
    public static final int CLEAR = 8 * SIZE;

    public static final int LENGTH = 9 * SIZE;

    /** In scratch: each speed factor going in, and each speed coming out. */
    public static final int FACTOR = Scratch.TRUST;

    public static final int CHOICE = Scratch.OUT_X;

    /** A way is taken to be this much of itself, so that no rounding carries a driver into its gap. */
    public static final float SURE = 1 - 0x1p-21f;
    /** A safe speed under this share of the cruise speed counts as 0. */
    public static final float CRAWL = 1e-4f;
    /** Keeps all that could slow a driver well inside its horizon. */
    public static final float HORIZON_MARGIN = 1 + 0x1p-10f;

    private static final int SECONDS = Scratch.OUT_Y;
    private static final int REACTION = Scratch.OUT_Z;
    private static final int ROOM = Scratch.OUT_W;
    private static final int SAFE = Scratch.TANGENT_X;

    private static final Loop[] CHOOSE = {
        DriverLoops::seconds,
        DriverLoops::slowed,
        DriverLoops::wishes,
        DriverLoops::reactions,
        DriverLoops::rooms,
        DriverLoops::pushes,
        DriverLoops::safeSpeeds,
        DriverLoops::withinRoom,
        DriverLoops::noCrawl,
        DriverLoops::horizons
    };
    private static final Loop[] MARGINS = {DriverLoops::margins};

    private DriverLoops() {}

    /** Also sets a bit for each driver who must look further, as something beyond its clear way could slow it. */
    public static void choose(
            Loops loops, float[] drivers, int n, float seconds, float widestGap, float[] s, long[] words) {
        Loop.runAll(CHOOSE, drivers, s, n, seconds);
        Loop.runAll(MARGINS, drivers, s, n, widestGap);
        loops.marks(s, n, words);
    }

    private static void seconds(float[] drivers, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            s[SECONDS + i] = Math.min(s[FACTOR + i] * time + Float.MIN_NORMAL, Float.MAX_VALUE);
        }
    }

    private static void slowed(float[] drivers, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            s[B + i] = Math.max(drivers[CRUISE + i], drivers[SPEED + i] - drivers[BRAKING + i] * s[SECONDS + i]);
        }
    }

    private static void wishes(float[] drivers, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            s[CHOICE + i] = Math.min(s[B + i], drivers[SPEED + i] + drivers[ACCELERATION + i] * s[SECONDS + i]);
        }
    }

    private static void reactions(float[] drivers, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            s[REACTION + i] = Math.max(drivers[HEADWAY + i], s[SECONDS + i]);
        }
    }

    private static void rooms(float[] drivers, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            s[ROOM + i] = Math.max(drivers[AHEAD + i] * SURE - drivers[GAP + i], 0);
        }
    }

    /** w² + 2bg. */
    private static void pushes(float[] drivers, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            float leader = drivers[LEADER_SPEED + i];
            s[B + i] = Math.min(leader * leader + 2 * (drivers[BRAKING + i] * s[ROOM + i]), 1e36f);
        }
    }

    /** Krauss's √(b²T² + w² + 2bg) − bT, in the form that does not cancel. */
    private static void safeSpeeds(float[] drivers, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            float lag = drivers[BRAKING + i] * s[REACTION + i] + Float.MIN_NORMAL;
            float push = s[B + i];
            s[SAFE + i] = push / ((float) Math.sqrt(lag * lag + push) + lag);
        }
    }

    private static void withinRoom(float[] drivers, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            s[SAFE + i] = Math.min(s[SAFE + i], s[ROOM + i] / s[SECONDS + i]);
        }
    }

    /** With no branch: any excess over a crawl is blown up to more than the safe speed. */
    private static void noCrawl(float[] drivers, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            float safe = s[SAFE + i];
            float excess = safe - drivers[CRUISE + i] * CRAWL;
            s[CHOICE + i] = Math.min(Math.min(s[CHOICE + i], safe), (excess + Math.abs(excess)) * 0x1p30f);
        }
    }

    private static void horizons(float[] drivers, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            float speed = s[CHOICE + i];
            s[B + i] = speed * (speed * 0.5f / drivers[BRAKING + i] + s[REACTION + i]);
        }
    }

    private static void margins(float[] drivers, float[] s, int n, float widestGap) {
        for (int i = 0; i < n; i++) {
            s[A + i] = (s[B + i] + widestGap) * HORIZON_MARGIN - drivers[CLEAR + i];
        }
    }
}
