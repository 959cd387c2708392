package dev.caravan.bench.benchmarks;

import dev.caravan.bench.comparisons.Precision;
import dev.caravan.bench.scenes.Mover;
import dev.caravan.bench.scenes.Scene;
import org.openjdk.jmh.annotations.Param;

/** Floats, doubles and the kernel's mix of them. */
public class PrecisionStudy extends MoverBenchmark {
    @Param
    public Precision precision;

    @Param("10000")
    public int followers;

    @Override
    protected Mover create() {
        return precision.create(
                Scene.standard().withFollowers(followers),
                ModuleLayer.boot().findModule("jdk.incubator.vector").isPresent());
    }
}
