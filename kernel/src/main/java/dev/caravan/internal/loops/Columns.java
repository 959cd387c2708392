package dev.caravan.internal.loops;

/**
 * Where the columns of a block's copies of rows lie in their one array of floats. Constant offsets let the compiler merge
 * bounds checks, and vectorise the plain loops.
 */
public final class Columns {
    public static final int SHIFT = 9;

    /** The followers in a block. */
    public static final int SIZE = 1 << SHIFT;

    /** The bits of a slot that are the follower's index in its block. */
    public static final int MASK = SIZE - 1;

    /** One over the row's length. */
    public static final int INVERSE = 0;

    /** The row's values follow, a column each. */
    public static final int VALUES = SIZE;

    /** In a step's row, each axis has its cubic: the start here, and the rest at the offsets below. */
    public static final int X = VALUES;

    public static final int CHORD = SIZE;
    public static final int LEAVING = 2 * SIZE;
    public static final int ARRIVING = 3 * SIZE;
    public static final int AXIS = 4 * SIZE;
    public static final int Y = X + AXIS;
    public static final int Z = Y + AXIS;

    private Columns() {}
}
