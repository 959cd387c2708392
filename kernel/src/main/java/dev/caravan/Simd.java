package dev.caravan;

import dev.caravan.internal.loops.LoopChoice;
import dev.caravan.internal.startup.Startup;

/**
 * Tells which loop runs the frames. With {@code --add-modules jdk.incubator.vector} it is the vector loop, and otherwise
 * the plain one. Both give the same bits.
 *
 * <p>Vector code is very slow until the JIT has compiled it. So frames start on the plain loop, while a short-lived
 * daemon thread exercises the vector loop, and change over when that is ready. The first track starts it; you need not call anything.
 */
public final class Simd {
    static {
        Startup.begin();
    }

    private Simd() {}

    /** Whether frames run on the vector loop now. It may turn true shortly after the start. */
    public static boolean isActive() {
        return LoopChoice.isVector();
    }

    /**
     * Waits until the vector loop is ready, for loading screens, tests and benchmarks. An interrupt ends the wait and
     * stays set.
     *
     * @return whether the vector loop is active; false at once if it never will be
     */
    public static boolean warmUp() {
        try {
            Startup.awaitEnd();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return isActive();
    }

    /** Which loop runs, and why, in words for a log. */
    public static String describe() {
        return LoopChoice.describe();
    }
}
