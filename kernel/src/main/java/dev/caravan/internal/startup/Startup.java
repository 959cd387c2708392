package dev.caravan.internal.startup;

import dev.caravan.internal.loops.LoopChoice;
import org.jspecify.annotations.Nullable;

/**
 * Starts the {@link WarmUp}, once. That is named only in a string, so that a compiler which links all that can be reached,
 * such as TeaVM or RoboVM, meets neither its thread nor the vector loop, and the plain loop runs.
 */
public final class Startup {
    private static final @Nullable Task WARM_UP = load("WarmUp");

    private Startup() {}

    public static void begin() {
        // Loading this class has started the warm-up.
    }

    public static void awaitEnd() throws InterruptedException {
        if (WARM_UP != null) {
            WARM_UP.awaitEnd();
        }
    }

    private static @Nullable Task load(String name) {
        try {
            Task task = Class.forName("dev.caravan.internal.startup." + name)
                    .asSubclass(Task.class)
                    .getConstructor()
                    .newInstance();
            task.start();
            return task;
        } catch (ReflectiveOperationException | RuntimeException | LinkageError notLinkedOrNoThreads) {
            LoopChoice.stayPlain("this runtime cannot run the vector loop");
            return null;
        }
    }

    /** What the warm-up is to classes that may not name it. */
    public interface Task {
        void start();

        /** Returns when the loop has been chosen for good. */
        void awaitEnd() throws InterruptedException;
    }
}
