package dev.caravan.bench.benchmarks;

import dev.caravan.bench.scenes.Feature;
import dev.caravan.bench.scenes.FeatureMover;
import dev.caravan.bench.scenes.Mover;
import org.openjdk.jmh.annotations.Param;

/** The standard frame with one more feature. */
public class FeatureStudy extends MoverBenchmark {
    @Param
    public Feature feature;

    @Override
    protected Mover create() {
        return new FeatureMover(feature, feature.scene());
    }
}
