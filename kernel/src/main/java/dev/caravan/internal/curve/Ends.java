package dev.caravan.internal.curve;

/** What the first and last of a list of points are. */
public enum Ends {
    OPEN,
    CLOSED,
    /** The first and last points only steer the curve. */
    HANDLES
}
