package dev.caravan.internal.crowd;

/** Work on each block of a crowd, which threads may share. */
public interface BlockTask {
    /**
     * Works on one block.
     *
     * @param thread from 0 to {@link Crowd#threads}; no two calls at a time have the same
     * @param scratch that thread's, as {@link dev.caravan.internal.loops.Scratch} lays it out
     */
    void run(int block, int thread, float[] scratch);
}
