package dev.caravan.internal.loops;

/**
 * The arithmetic of a frame that has a vector twin, over the first n followers of a block. The two implementations give
 * the same bits. Either may also work on the places after n, up to the next multiple of 64.
 *
 * <p>Copies of rows are laid out as {@link Columns} says, and scratch as {@link Scratch} says.
 */
public interface Loops {
    /** Positions are written up to the next multiple of this at most. */
    int MOST_LANES = 16;

    /** The largest u inside a row. */
    float LAST_INSIDE = 1 - 0x1p-24f;

    /** A slope whose square is under this share of the chord's is mostly rounding. */
    float TRUSTED = 1e-6f;

    /** A squared slope under this has lost its digits. */
    float TINY = 1e-30f;

    /** Turns each offset in scratch into u. Sets a bit, 64 to a word, for each u that has a minus sign or is at least 1. */
    void progress(float[] rows, int n, float[] scratch, long[] words);

    /** Sets a bit for each follower whose value in the first column of scratch has no minus sign. */
    void marks(float[] scratch, int n, long[] words);

    /** Whether the first n speeds are all finite, and none has a minus sign. It reads no further. */
    boolean areForward(float[] speeds, int n);

    /**
     * Evaluates the Hermite basis at u in Horner form, and writes x and y from the given indices on: to arrays of the
     * caller, or to the first components in scratch.
     */
    void positionsXY(float[] cubics, int n, float[] scratch, float[] x, int atX, float[] y, int atY);

    /** Writes each position's z. */
    void positionsZ(float[] cubics, int n, float[] scratch, float[] z, int at);

    /** Writes the 2D unit tangents at u, and the trust in each. Returns whether all can be trusted. */
    boolean tangents2D(float[] cubics, int n, float[] scratch);

    /** As the 2D tangents, with three axes. */
    boolean tangents3D(float[] cubics, int n, float[] scratch);

    /** From the 2D tangents, writes each one's angle to the first component. {@link PlaneLoops} has the method. */
    void angles(int n, float[] scratch);

    /**
     * From the tangents and sides, writes each frame's up and quaternion, and the trust in that. Returns whether all can
     * be trusted. {@link QuaternionLoops} has the method.
     */
    boolean quaternions(int n, float[] scratch);
}
