package dev.caravan;

/** What a follower does when it reaches either end of its track, or of its whole route. */
public enum EndMode {
    /**
     * The follower rests exactly on the end point and keeps its speed. It leaves again when speed or time is reversed.
     */
    STOP,
    /** Carries the remainder over to the other end. The distance stays in [0, length). */
    LOOP,
    /** Reflects the remainder, and the speed changes sign. */
    PING_PONG
}
