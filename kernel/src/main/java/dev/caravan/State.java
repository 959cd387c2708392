package dev.caravan;

/** A follower's step, flags and velocity, packed into one long so that a crossing reads them with one load. */
final class State {
    /** It moves towards distance 0: it faces that way, or time runs backward, but not both. */
    static final int BACKWARD = 1;
    /** Its speed is negative, or was when it last had one. */
    static final int FACES_BACK = 2;
    /** It is on the end towards which it moves, and that end's landmarks are dealt with. */
    static final int AT_END = 4;
    /** It has finished in {@link EndMode#STOP}. */
    static final int RESTING = 8;
    /** Its own speed is in the block's {@link Paces}; the packed velocity is what is left after them. */
    static final int PACED = 16;

    static final int LOOPS = 32;
    static final int BOUNCES = 64;
    /** Its floats hold one point, not its step; see {@link Traveller}. It is the sign of the low byte. */
    static final int PARKED = 128;

    static final int MODE = LOOPS | BOUNCES;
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

    static int of(EndMode mode) {
        return switch (mode) {
            case STOP -> 0;
            case LOOP -> LOOPS;
            case PING_PONG -> BOUNCES;
        };
    }

    static EndMode mode(int flags) {
        return (flags & LOOPS) != 0 ? EndMode.LOOP : (flags & BOUNCES) != 0 ? EndMode.PING_PONG : EndMode.STOP;
    }
}
