package dev.caravan;

import java.util.concurrent.CountDownLatch;

/**
 * Tells which loop runs the frames. With {@code --add-modules jdk.incubator.vector} it is the vector loop, and otherwise
 * the plain one. Both give the same bits.
 *
 * <p>Vector code is very slow until the JIT has compiled it. So frames start on the plain loop, while a short-lived
 * daemon thread exercises the vector loop, and change over when that is ready. The first track starts it; you need not call anything.
 */
public final class Simd {
    private static final CountDownLatch DECIDED = new CountDownLatch(1);

    private static volatile Loops loops = PlainLoops.INSTANCE;
    private static volatile String description = "plain loop: the vector loop is still being compiled";

    static {
        boolean vectors = hasVectorModule();
        if (!vectors) {
            decide(PlainLoops.INSTANCE, "plain loop: the JVM was started without --add-modules jdk.incubator.vector");
        }
        Thread thread = new Thread(null, new WarmUp(vectors), "caravan-warm-up", 0, false);
        thread.setDaemon(true);
        thread.start();
    }

    private Simd() {}

    /** Whether frames run on the vector loop now. It may turn true shortly after the start. */
    public static boolean isActive() {
        return loops != PlainLoops.INSTANCE;
    }

    /**
     * Waits until the vector loop is ready, for loading screens, tests and benchmarks. An interrupt ends the wait and
     * stays set.
     *
     * @return whether the vector loop is active; false at once if it never will be
     */
    public static boolean warmUp() {
        try {
            DECIDED.await();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return isActive();
    }

    /** Which loop runs, and why, in words for a log. */
    public static String describe() {
        return description;
    }

    private static boolean hasVectorModule() {
        try {
            return ModuleLayer.boot().findModule("jdk.incubator.vector").isPresent();
        } catch (LinkageError runtimeWithoutModules) {
            return false;
        }
    }

    static Loops loops() {
        return loops;
    }

    static void decide(Loops chosen, String why) {
        description = why;
        loops = chosen;
        DECIDED.countDown();
    }
}
