package dev.caravan.internal.loops;

/**
 * Where the columns of a block of followers lie in its one array of floats. Constant offsets let the compiler merge
 * bounds checks, and vectorise the plain loops.
 *
 * <p>A follower's progress through its step, from 0 to 1, is u = entry + way·inverse.
 */
public final class Columns {
    public static final int SHIFT = 9;
    /** The followers in a block. */
    public static final int SIZE = 1 << SHIFT;

    /** The way gone since the follower was anchored, as the sum of two floats. */
    public static final int WAY = 0;

    public static final int WAY_LOW = SIZE;
    /** The speed with its factor. */
    public static final int VELOCITY = 2 * SIZE;
    /** The u of the anchor. */
    public static final int ENTRY = 3 * SIZE;
    /** One over the step's length. */
    public static final int INVERSE = 4 * SIZE;
    /** 1, or −1 if the speed is negative or was when the follower last had one. */
    public static final int FACING = 5 * SIZE;

    /** Not a number, but the bits of the follower's step and flags. No loop here reads it. */
    public static final int STATE = 6 * SIZE;

    /** Each axis holds a copy of the step's cubic: its start here, and the rest at the offsets below. */
    public static final int X = 7 * SIZE;

    public static final int CHORD = SIZE;
    public static final int LEAVING = 2 * SIZE;
    public static final int ARRIVING = 3 * SIZE;
    public static final int AXIS = 4 * SIZE;
    public static final int Y = X + AXIS;
    public static final int Z = Y + AXIS;

    private Columns() {}

    public static float[] allocate(int dimensions) {
        return new float[X + dimensions * AXIS];
    }
}
