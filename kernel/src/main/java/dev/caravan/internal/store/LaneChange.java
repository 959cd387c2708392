package dev.caravan.internal.store;

/** One follower's change of lane, taken out of its block. Reused. */
public final class LaneChange {
    /** The seconds that are left; not above 0 if no change is under way, and then the rest means nothing. */
    public double left;

    public float duration;
    public float from;

    /** The sideways speed at the start, times the duration. */
    public float slope;

    public float target;
}
