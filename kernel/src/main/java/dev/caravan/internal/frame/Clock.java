package dev.caravan.internal.frame;

/** A crowd's latest frame. */
final class Clock {
    long frame;
    float seconds;

    /** Whether the frame's events are recorded. */
    boolean watched;
}
