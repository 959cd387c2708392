package dev.caravan.bench.benchmarks;

import dev.caravan.bench.scenes.KernelMover;
import dev.caravan.bench.scenes.Mover;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.BenchmarkParams;

/** One frame of a mover, in a JVM with the vector module and in one without. */
public abstract class MoverBenchmark extends Defaults {
    private Mover mover;

    protected abstract Mover create();

    @Setup
    public void setUp(BenchmarkParams params) {
        mover = create();
        warmUp(mover, params);
        if (mover instanceof KernelMover) {
            Jit.settleFully(mover::frame);
        }
    }

    @Benchmark
    @Fork(value = 3, jvmArgsPrepend = VECTOR)
    public void vector() {
        mover.frame();
    }

    @Benchmark
    public void plain() {
        mover.frame();
    }
}
