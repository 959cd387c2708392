package dev.caravan.bench.comparisons;

/** Where the columns of a block of the precision study lie, in arrays of either kind of number. */
final class BlockColumns {
    static final int SIZE = 512;

    /**
     * The floats from one column to the next. Columns that lie a multiple of 4 KB apart would compete for one set of
     * the cache.
     */
    static final int PITCH = SIZE + 16;

    // A block's shapes: for x and then y the point, the chord and the two tangents.
    static final int X = 0;
    static final int Y = 4 * PITCH;
    static final int CHORD = PITCH;
    static final int LEAVING = 2 * PITCH;
    static final int ARRIVING = 3 * PITCH;
    static final int INVERSE = 8 * PITCH;
    static final int SHAPES = 9 * PITCH;

    // The columns of a block's places.
    static final int DISTANCE = 0;
    static final int STRIDE = PITCH;
    static final int START = 2 * PITCH;
    static final int PLACES = 3 * PITCH;

    // The columns of the scratch array.
    static final int U = 0;
    static final int OUT_X = PITCH;
    static final int OUT_Y = 2 * PITCH;
    static final int SCRATCH = 3 * PITCH;

    private BlockColumns() {}
}
