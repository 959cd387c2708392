package dev.caravan.bench.benchmarks;

import dev.caravan.bench.scenes.KernelMover;
import dev.caravan.bench.scenes.Mover;
import dev.caravan.bench.scenes.SceneFile;

/** The user's own scene on the kernel, as {@link SceneFile} hands it over. */
public class Given extends MoverBenchmark {
    @Override
    protected Mover create() {
        return new KernelMover(SceneFile.given());
    }
}
