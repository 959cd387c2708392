package dev.caravan.internal.crowd;

/** A crowd's latest frame. */
public final class Clock {
    /** How often the ways are looked through for any that has grown too long for its follower's speed. */
    public static final int FRAMES_BETWEEN_CHECKS = 64;

    // Between these lengths of a frame, floats overflow only for a way that dwarfs any track.
    private static final float SHORTEST = 0x1p-30f;
    private static final float LONGEST = 0x1p30f;

    long frame;
    float seconds;
    boolean rewinding;

    Clock() {}

    public boolean isRewinding() {
        return rewinding;
    }

    public int framesSinceCheck() {
        return (int) (frame % FRAMES_BETWEEN_CHECKS);
    }

    /** Only for a crowd that is still empty. */
    public void resume(boolean rewinding, int framesSinceCheck) {
        this.rewinding = rewinding;
        frame = framesSinceCheck;
    }

    void tick(float seconds) {
        this.seconds = seconds;
        frame++;
    }

    boolean fitsFloats() {
        return Math.abs(seconds) >= SHORTEST && Math.abs(seconds) <= LONGEST;
    }
}
