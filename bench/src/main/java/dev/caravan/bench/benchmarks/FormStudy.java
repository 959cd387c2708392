package dev.caravan.bench.benchmarks;

import dev.caravan.bench.comparisons.Form;
import dev.caravan.bench.scenes.Mover;
import org.openjdk.jmh.annotations.Param;

/** The Catmull-Rom formula, written four ways, in three kinds of loop. The vector loop needs the method with the module. */
public class FormStudy extends MoverBenchmark {
    @Param
    public Form form;

    @Param({"SINGLE", "BATCH"})
    public Form.Loop loop;

    @Param({"2", "3"})
    public int dimensions;

    @Override
    protected Mover create() {
        return form.create(loop, dimensions);
    }
}
