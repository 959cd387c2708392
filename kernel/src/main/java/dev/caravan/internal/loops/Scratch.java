package dev.caravan.internal.loops;

import static dev.caravan.internal.loops.Columns.SIZE;

/** Where the columns lie in the array in which one thread works on a block. The axes of a vector are neighbours. */
public final class Scratch {
    // These hold nothing from one loop's call to the next.
    static final int A = 0;
    static final int B = SIZE;
    /** Negative where floats could not give the result. */
    public static final int TRUST = 2 * SIZE;

    /** The components of a result. */
    public static final int OUT_X = 3 * SIZE;

    public static final int OUT_Y = 4 * SIZE;
    public static final int OUT_Z = 5 * SIZE;
    public static final int OUT_W = 6 * SIZE;

    /** The unit tangent. */
    public static final int TANGENT_X = 7 * SIZE;

    public static final int TANGENT_Y = 8 * SIZE;
    /** From here on, only a 3D crowd has the columns. */
    public static final int TANGENT_Z = 9 * SIZE;

    /** A direction that is roughly up; then the frame's own up. */
    public static final int UP_X = 10 * SIZE;

    public static final int UP_Y = 11 * SIZE;
    public static final int UP_Z = 12 * SIZE;

    /** The unit vector to the side. */
    public static final int SIDE_X = 13 * SIZE;

    public static final int SIDE_Y = 14 * SIZE;
    public static final int SIDE_Z = 15 * SIZE;

    private Scratch() {}

    public static float[] allocate(int dimensions) {
        return new float[dimensions == 2 ? TANGENT_Z : SIDE_Z + SIZE];
    }
}
