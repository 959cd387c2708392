package dev.caravan.bench.benchmarks;

import dev.caravan.bench.scenes.KernelMover;
import dev.caravan.bench.scenes.Mover;
import dev.caravan.bench.scenes.Scene;
import dev.caravan.bench.scenes.SceneFile;
import java.util.concurrent.ForkJoinPool;
import org.openjdk.jmh.annotations.Param;

/** The user's own scene as profile varies it: with no positions, or on more threads. */
public class GivenVariant extends MoverBenchmark {
    @Param("true")
    public boolean positions;

    @Param("1")
    public int threads;

    @Override
    protected Mover create() {
        Scene scene = SceneFile.given();
        KernelMover mover = positions ? new KernelMover(scene) : new Advancing(scene);
        if (threads > 1) {
            mover.crowd().useThreads(new ForkJoinPool(threads - 1), threads);
        }
        return mover;
    }

    /** With no read in between, each advance moves the crowd through the frame before. */
    private static final class Advancing extends KernelMover {
        Advancing(Scene scene) {
            super(scene);
        }

        @Override
        public void frame() {
            crowd.advance(seconds);
        }
    }
}
