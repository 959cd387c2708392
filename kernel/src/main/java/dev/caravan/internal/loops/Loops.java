package dev.caravan.internal.loops;

/**
 * The arithmetic of a frame that has a vector twin, over the first n followers of a block. The two implementations
 * give the same bits. Either may also work on the places after n, up to the next multiple of 64.
 *
 * <p>A block is laid out as {@link Columns} says, and scratch as {@link Scratch} says.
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

    /**
     * Adds velocity × seconds to each way. Sets a bit, 64 to a word, for each follower that is
     * beyond reach or has overflowed.
     */
    void move(float[] block, int n, float seconds, float[] scratch, long[] words);

    /** Sets a bit for each follower whose value in the first column of scratch has no minus sign. */
    void marks(float[] scratch, int n, long[] words);

    /** Whether these speeds are all finite, and none turns its follower round. */
    boolean keepCourse(float[] speeds, int from, float[] block, int n, float[] scratch);

    /** Sets a bit for each follower that reaches its goal in this time, or has no rate; see {@link SpeedLoops}. */
    void nearGoal(float[] changes, int n, float time, float[] scratch, long[] words);

    /**
     * Changes the speeds for a frame, and readies the block to move at their means: each velocity is set, and what a
     * float misses of the mean goes straight into the way. With a rate of 0 this changes nothing.
     */
    void accelerate(float[] changes, float[] block, int n, float seconds, float[] scratch);

    /** Evaluates the Hermite basis at u in Horner form, and writes x and y from the given indices on: to arrays of the caller, or to the first components in scratch. */
    void positions(float[] block, int n, float[] scratch, float[] x, int atX, float[] y, int atY);

    /** The same for z, straight after {@link #positions}. */
    void depths(float[] block, int n, float[] scratch, float[] z, int at);

    /** Writes the 2D unit tangents at u, and the trust in each. Returns whether all can be trusted. */
    boolean tangents2D(float[] block, int n, float[] scratch);

    /** The same in 3D. */
    boolean tangents3D(float[] block, int n, float[] scratch);

    /**
     * From the tangents and sides, writes each frame's up and quaternion, and the trust in that. Returns whether all can
     * be trusted. {@link QuaternionLoops} has the method.
     */
    boolean quaternions(int n, float[] scratch);
}
