package dev.caravan.internal.loops;

/**
 * One plain loop over the first n places of some columns. C2 vectorises it by itself if it has one index with constant
 * offsets and is short: about six loads and stores, and a dozen operations. So results are built up in scratch.
 */
interface Loop {
    /**
     * Calls every loop from one place, where C2 sees too many to inline any. Inlined into a larger method, a loop is
     * vectorised in some runs of a program and not in others.
     */
    static void runAll(Loop[] loops, float[] columns, float[] scratch, int n, float time) {
        for (Loop loop : loops) {
            loop.run(columns, scratch, n, time);
        }
    }

    static void runAll(Loop[] loops, float[] columns, float[] scratch, int n) {
        runAll(loops, columns, scratch, n, 0);
    }

    /** Only a few loops need the time, which is in seconds. */
    void run(float[] columns, float[] scratch, int n, float time);
}
