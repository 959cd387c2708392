package dev.caravan.bench.comparisons;

/** Where the columns of a batch lie. Each axis has an array, and one more holds what the axes share. */
final class FormColumns {
    /**
     * After an array's 16 bytes of header, this many floats reach a cache line, given {@link Form#ALIGNING_FLAG}. C2 aligns
     * a plain loop by itself. A vector loop starts where it is told, and one whose loads straddle lines loses to the plain one.
     */
    private static final int FIRST = 12;

    /** Columns that lie a multiple of 4 KB apart would compete for one set of the cache. */
    private static final int PITCH = Form.FOLLOWERS + 16;

    static final int LENGTH = FIRST + 5 * PITCH;

    // The columns of an axis: the four points or coefficients, and the result.
    static final int P0 = FIRST;
    static final int P1 = FIRST + PITCH;
    static final int P2 = FIRST + 2 * PITCH;
    static final int P3 = FIRST + 3 * PITCH;
    static final int OUT = FIRST + 4 * PITCH;

    // The columns of the shared array.
    static final int U = FIRST;
    static final int W0 = FIRST + PITCH;
    static final int W1 = FIRST + 2 * PITCH;
    static final int W2 = FIRST + 3 * PITCH;
    static final int W3 = FIRST + 4 * PITCH;

    private FormColumns() {}
}
