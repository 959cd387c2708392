package dev.caravan.internal.crowd;

/** A follower's step and flags in one int. It is kept among floats, and its bits are never those of a NaN. */
public final class State {
    static final int STEP = (1 << 24) - 1;

    /** The end mode that has no flag. */
    public static final int STOPS = 0;

    public static final int LOOPS = 1 << 28;
    public static final int BOUNCES = 1 << 25;
    static final int MODE = LOOPS | BOUNCES;

    /** It has come to rest on an end, and stays until its speed or time turns round. */
    static final int FINISHED = 1 << 26;
    /** It has finished, on an end or at a stop. That holds only while its way is 0; see {@link Block#isResting}. */
    static final int RESTING = 1 << 29;

    /** Its floats hold one point, not its step; see {@link Block#park}. It is anchored too. */
    static final int PARKED = 1 << 27;
    /** Its way counts from an anchor of its own, not from the start of its step. It is the bit above the step. */
    static final int ANCHORED = 1 << 24;

    private State() {}
}
