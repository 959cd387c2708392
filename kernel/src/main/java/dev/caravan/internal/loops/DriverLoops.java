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

    /** The least speed that a limit on a driver's road could lower. */
    public static final int TOO_FAST = 5 * SIZE;

    /** The first place on a driver's road that these loops know nothing about. */
    public static final int ATTENTION = 6 * SIZE;

    // Going in: the way to the leader's rear, how fast that goes forward, and the way to the place of attention.
    public static final int AHEAD = 7 * SIZE;
    public static final int LEADER_SPEED = 8 * SIZE;
    public static final int CLEAR = 9 * SIZE;

    // Coming out, in the same columns: the speed behind the leader, and the one that it would have with none.
    public static final int CHOICE = AHEAD;
    public static final int WISH = LEADER_SPEED;

    public static final int LENGTH = 10 * SIZE;

    // In scratch, going in: each speed factor and speed.
    public static final int FACTOR = Scratch.TRUST;
    public static final int SPEED = Scratch.OUT_X;

    /** A way is taken to be this much of itself, so that no rounding carries a driver into its gap. */
    public static final float SURE = 1 - 0x1p-21f;
    /**
     * A safe speed counts as 0 if it is under this share both of what the driver can shed, and of what would take it over
     * its gap, in its time to react. So a driver comes to rest, and does not creep up for ever.
     */
    public static final float CRAWL = 1e-4f;
    /** A margin that keeps all that could slow a driver well inside its horizon. */
    public static final float HORIZON_MARGIN = 1 + 0x1p-10f;

    private static final int SECONDS = Scratch.OUT_Y;
    private static final int REACTION = Scratch.OUT_Z;
    private static final int ROOM = Scratch.OUT_W;
    private static final int SAFE = Scratch.TANGENT_X;
    private static final int LEAST = Scratch.TANGENT_Y;

    private static final Loop[] CHOOSE = {
        DriverLoops::seconds,
        DriverLoops::reactions,
        DriverLoops::rooms,
        DriverLoops::pushes,
        DriverLoops::safeSpeeds,
        DriverLoops::withinRoom,
        DriverLoops::crawls,
        DriverLoops::slowed,
        DriverLoops::wishes,
        DriverLoops::noCrawl,
        DriverLoops::horizons
    };
    private static final Loop[] MARGINS = {DriverLoops::margins, DriverLoops::limits};

    private DriverLoops() {}

    /**
     * Chooses each speed, and sets a bit for each driver who must look further, as something beyond its clear way could
     * slow it.
     */
    public static void choose(
            Loops loops, float[] drivers, int n, float seconds, float longestBody, float[] s, long[] words) {
        Loop.runAll(CHOOSE, drivers, s, n, seconds);
        Loop.runAll(MARGINS, drivers, s, n, longestBody);
        loops.marks(s, n, words);
    }

    /** The greatest choice. None is negative, so their bits rise as they do. */
    public static float fastest(float[] drivers, int n) {
        int bits = 0;
        for (int i = 0; i < n; i++) {
            bits = Math.max(bits, Float.floatToRawIntBits(drivers[CHOICE + i]));
        }
        return Float.intBitsToFloat(bits);
    }

    private static void seconds(float[] drivers, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            s[SECONDS + i] = Math.min(s[FACTOR + i] * time + Float.MIN_NORMAL, Float.MAX_VALUE);
        }
    }

    private static void slowed(float[] drivers, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            s[B + i] = Math.max(drivers[CRUISE + i], s[SPEED + i] - drivers[BRAKING + i] * s[SECONDS + i]);
        }
    }

    private static void wishes(float[] drivers, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            drivers[WISH + i] = Math.min(s[B + i], s[SPEED + i] + drivers[ACCELERATION + i] * s[SECONDS + i]);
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

    private static void crawls(float[] drivers, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            float reaction = s[REACTION + i];
            s[LEAST + i] = CRAWL * Math.min(drivers[BRAKING + i] * reaction, drivers[GAP + i] / reaction);
        }
    }

    /** Stops a crawl with no branch: any excess over a crawl is blown up to more than the safe speed. */
    private static void noCrawl(float[] drivers, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            float safe = s[SAFE + i];
            float excess = safe - s[LEAST + i];
            drivers[CHOICE + i] = Math.min(Math.min(drivers[WISH + i], safe), (excess + Math.abs(excess)) * 0x1p30f);
        }
    }

    private static void horizons(float[] drivers, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            float speed = drivers[CHOICE + i];
            s[B + i] = speed * (speed * 0.5f / drivers[BRAKING + i] + s[REACTION + i]);
        }
    }

    private static void margins(float[] drivers, float[] s, int n, float longestBody) {
        for (int i = 0; i < n; i++) {
            s[A + i] = (s[B + i] + Math.max(drivers[GAP + i], 0) + longestBody) * HORIZON_MARGIN - drivers[CLEAR + i];
        }
    }

    private static void limits(float[] drivers, float[] s, int n, float unused) {
        for (int i = 0; i < n; i++) {
            s[A + i] = Math.max(s[A + i], drivers[CHOICE + i] - drivers[TOO_FAST + i]);
        }
    }
}
