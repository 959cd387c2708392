package dev.caravan.bench.benchmarks;

import dev.caravan.Simd;
import dev.caravan.bench.base.Problem;
import dev.caravan.bench.scenes.KernelMover;
import dev.caravan.bench.scenes.Mover;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.BenchmarkParams;

/** Settings for running these benchmarks with JMH's own command. Caravan's commands give their own. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(3)
public abstract class Defaults {
    public static final String VECTOR = "--add-modules=jdk.incubator.vector";

    /** Readies a mover. With the kernel, it fails the benchmark rather than time the wrong loop. */
    static void warmUp(Mover mover, BenchmarkParams params) {
        boolean vector = params.getJvmArgs().contains(VECTOR);
        if (!(mover instanceof KernelMover)) {
            Jit.repeat(mover::frame, 300);
            // Vector code allocates until it has been compiled.
            for (int round = 0; vector && Probe.allocation(mover, 10) > 0; round++) {
                Problem.require(round < 200, "the JIT did not compile this loop's vectors");
                Jit.repeat(mover::frame, 100);
            }
        } else if (Simd.warmUp() != vector) {
            throw new IllegalStateException("the wrong loop is running: " + Simd.describe());
        }
        Jit.settle(mover::frame);
    }
}
