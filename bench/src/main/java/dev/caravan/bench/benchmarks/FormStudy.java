package dev.caravan.bench.benchmarks;

import dev.caravan.bench.rivals.Forms;
import dev.caravan.bench.scenes.Mover;
import org.openjdk.jmh.annotations.Param;

/** The Catmull-Rom formula, written four ways. */
public class FormStudy extends MoverBenchmark {
    @Param
    public Forms form;

    @Param({"2", "3"})
    public int dimensions;

    @Override
    protected Mover create() {
        return form.create(
                dimensions,
                ModuleLayer.boot().findModule("jdk.incubator.vector").isPresent());
    }
}
