package dev.caravan.bench.benchmarks;

import dev.caravan.bench.rivals.Precisions;
import dev.caravan.bench.scenes.Mover;
import dev.caravan.bench.scenes.Scene;
import org.openjdk.jmh.annotations.Param;

/** Float against double. */
public class PrecisionStudy extends MoverBenchmark {
    @Param
    public Precisions precision;

    @Override
    protected Mover create() {
        return precision.create(Scene.standard());
    }
}
