package dev.caravan.internal.loops;

/** Where the float columns of a block of followers lie in its arrays. */
public final class Columns {
    public static final int SHIFT = 8;
    public static final int SIZE = 1 << SHIFT;

    // Columns of timing: u = entry + rate·(now − since).
    public static final int ENTRY = 0;
    public static final int SINCE = SIZE;
    public static final int RATE = 2 * SIZE;

    // Columns of an axis: a copy of the cubic of each follower's step.
    public static final int START = 0;
    public static final int CHORD = SIZE;
    public static final int LEAVING = 2 * SIZE;
    public static final int ARRIVING = 3 * SIZE;

    private Columns() {}
}
