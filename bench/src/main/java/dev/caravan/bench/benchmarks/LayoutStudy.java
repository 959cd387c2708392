package dev.caravan.bench.benchmarks;

import dev.caravan.bench.comparisons.Layout;
import dev.caravan.bench.scenes.Mover;
import dev.caravan.bench.scenes.Scene;
import org.openjdk.jmh.annotations.Param;

/** Arrays, primitive lists and objects. */
public class LayoutStudy extends MoverBenchmark {
    @Param
    public Layout layout;

    @Param
    public Layout.Body body;

    @Param("10000")
    public int followers;

    @Override
    protected Mover create() {
        return layout.create(body, Scene.standard().withFollowers(followers));
    }
}
