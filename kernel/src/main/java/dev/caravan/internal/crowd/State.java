package dev.caravan.internal.crowd;

/** A follower's step, flags and velocity, packed into one long so that a crossing reads them with one load. */
public final class State {
    /** It moves towards distance 0: it faces that way, or time runs backward, but not both. */
    static final int BACKWARD = 1;
    /** Its speed is negative, or was when it last had one. */
    public static final int FACES_BACK = 2;
    /** It is on the end towards which it moves, and that end's landmarks are dealt with. */
    static final int AT_END = 4;
    /** It has finished in the mode STOP. */
    public static final int RESTING = 8;
    /** Its own speed is in the block's {@link SpeedChanges}; the packed velocity is what is left after them. */
    static final int PACED = 16;

    public static final int LOOPS = 32;
    public static final int BOUNCES = 64;
    /** Its floats hold one point, not its step; see {@link Follower}. It is the sign of the low byte. */
    static final int PARKED = 128;

    public static final int MODE = LOOPS | BOUNCES;
    static final int STEP_SHIFT = 8;

    private State() {}

    static long pack(float velocity, int step, int flags) {
        return (long) Float.floatToRawIntBits(velocity) << 32 | (long) step << STEP_SHIFT | flags;
    }

    static float velocity(long state) {
        return Float.intBitsToFloat((int) (state >> 32));
    }

    static int step(long state) {
        return (int) state >>> STEP_SHIFT;
    }

    static int flags(long state) {
        return (int) state & 0xFF;
    }
}
