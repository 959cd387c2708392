package dev.caravan.internal.loops;

import java.util.concurrent.CountDownLatch;

/** Which loops run the frames: the plain ones, until {@link VectorWarmUp} finds the vector loops compiled. */
public final class LoopChoice {
    private static final CountDownLatch DECIDED = new CountDownLatch(1);

    private static volatile Loops loops = PlainLoops.INSTANCE;
    private static volatile String description = "plain loop: the vector loop is still being compiled";

    private LoopChoice() {}

    public static Loops loops() {
        return loops;
    }

    public static boolean isVector() {
        return loops != PlainLoops.INSTANCE;
    }

    public static String describe() {
        return description;
    }

    public static void awaitDecision() throws InterruptedException {
        DECIDED.await();
    }

    /** Whether the JVM has the vector module. If not, the plain loops are chosen for good. */
    public static boolean mayUseVectors() {
        if (hasVectorModule()) {
            return true;
        }
        decide(PlainLoops.INSTANCE, "plain loop: the JVM was started without --add-modules jdk.incubator.vector");
        return false;
    }

    static void decide(Loops chosen, String why) {
        description = why;
        loops = chosen;
        DECIDED.countDown();
    }

    private static boolean hasVectorModule() {
        try {
            return ModuleLayer.boot().findModule("jdk.incubator.vector").isPresent();
        } catch (LinkageError runtimeWithoutModules) {
            return false;
        }
    }
}
