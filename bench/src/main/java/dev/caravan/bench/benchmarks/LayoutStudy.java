package dev.caravan.bench.benchmarks;

import dev.caravan.bench.rivals.Layouts;
import dev.caravan.bench.scenes.Mover;
import dev.caravan.bench.scenes.Scene;
import org.openjdk.jmh.annotations.Param;

/** Arrays, primitive lists and objects. */
public class LayoutStudy extends MoverBenchmark {
    @Param
    public Layouts layout;

    @Param("10000")
    public int followers;

    @Override
    protected Mover create() {
        return layout.create(Scene.standard().withFollowers(followers));
    }
}
