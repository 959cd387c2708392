package dev.caravan.bench.benchmarks;

import dev.caravan.bench.scenes.KernelMover;
import dev.caravan.bench.scenes.Mover;
import dev.caravan.bench.scenes.Scene;
import java.util.concurrent.locks.LockSupport;

/** Runs a new JVM's first 300 frames of the standard scene at 60 Hz, and prints the slowest in milliseconds. */
public final class FirstFrames {
    private static final long FRAME_NANOS = 1_000_000_000 / 60;

    private FirstFrames() {}

    public static void main(String[] args) {
        Mover mover = new KernelMover(Scene.standard());
        long slowest = 0;
        for (int frame = 0; frame < 300; frame++) {
            long start = System.nanoTime();
            mover.frame();
            long taken = System.nanoTime() - start;
            slowest = Math.max(slowest, taken);
            LockSupport.parkNanos(FRAME_NANOS - taken);
        }
        System.out.println(slowest / 1e6);
    }
}
