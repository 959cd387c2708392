package dev.caravan.internal.loops;

import static dev.caravan.internal.loops.Columns.SIZE;

/** Where the columns lie in the array in which one thread works on a block. The axes of a vector are neighbours. */
public final class Scratch {
    // These columns hold nothing from one loop's call to the next.
    static final int A = 0;
    static final int B = SIZE;

    /** Each follower's progress through its row, from 0 to 1. */
    public static final int U = 2 * SIZE;

    /** 1, or −1 for a follower that faces back. */
    public static final int FACING = B;
    /** Negative where floats could not give the result. */
    public static final int TRUST = 3 * SIZE;

    /** The components of a result. */
    public static final int OUT_X = 4 * SIZE;

    public static final int OUT_Y = 5 * SIZE;
    public static final int OUT_Z = 6 * SIZE;
    public static final int OUT_W = 7 * SIZE;

    /** The unit tangent. */
    public static final int TANGENT_X = 8 * SIZE;

    public static final int TANGENT_Y = 9 * SIZE;
    /** From here on, only a 3D crowd has the columns. */
    public static final int TANGENT_Z = 10 * SIZE;

    /** A direction that is roughly up; then the frame's own up. */
    public static final int UP_X = 11 * SIZE;

    public static final int UP_Y = 12 * SIZE;
    public static final int UP_Z = 13 * SIZE;

    /** The unit vector to the side. */
    public static final int SIDE_X = 14 * SIZE;

    public static final int SIDE_Y = 15 * SIZE;
    public static final int SIDE_Z = 16 * SIZE;

    private Scratch() {}

    public static float[] allocate(int dimensions) {
        return new float[dimensions == 2 ? TANGENT_Z : SIDE_Z + SIZE];
    }
}
