package dev.caravan.internal.loops;

/**
 * The arithmetic of a frame, over the first n followers of one block. There are two implementations, which give
 * the same bits. Either may also write the places after n, up to the next multiple of 32.
 */
public interface Loops {
    /**
     * A follower further than this from the middle of its step is looked at in doubles. It falls short of ½ by several
     * times the rounding error of u, so no crossing is noticed late.
     */
    float REACH = 0.5f - 0x1p-19f;

    /** A slope whose square is under this share of the chord's is mostly rounding. */
    float TRUSTED = 1e-6f;
    /** A squared slope under this has lost its digits. */
    float TINY = 1e-30f;

    /** Writes each follower's u at the time coarse + fine, and sets a bit, 32 to a word, for each beyond reach. */
    void progress(float[] timing, int n, float coarse, float fine, float[] u, int[] words, float[] scratch);

    /** Evaluates the Hermite basis in Horner form, and writes two axes of the positions from an index on. */
    void positions(float[] x, float[] y, float[] u, int n, float[] outX, float[] outY, int at, float[] scratch);

    /** The same for one axis. */
    void positions(float[] z, float[] u, int n, float[] outZ, int at, float[] scratch);

    /** Writes unit slopes with the sign of the rate. Returns false if any slope may be too small to trust. */
    boolean headings(float[] timing, float[] x, float[] y, float[] u, int n, float[] outX, float[] outY);

    /** The same in 3D. */
    boolean headings(float[] timing, float[] x, float[] y, float[] z, float[] u, int n, float[][] out);
}
