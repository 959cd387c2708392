package dev.caravan.bench.benchmarks;

import dev.caravan.bench.scenes.Mover;
import dev.caravan.Simd;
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

    /** Readies the kernel, and fails the benchmark rather than time the wrong loop. */
    static void warmUp(Mover kernel, BenchmarkParams params) {
        if (Simd.warmUp() != params.getJvmArgs().contains(VECTOR)) {
            throw new IllegalStateException("the wrong loop is running: " + Simd.describe());
        }
        if (!Simd.isActive()) {
            repeat(kernel::frame); // With the vector loop, the wait for it gave the JIT this time.
        }
    }

    /** Runs work for long enough that the JIT compiles it. */
    static void repeat(Runnable work) {
        for (long start = System.nanoTime(); System.nanoTime() - start < 1_000_000_000; ) {
            work.run();
        }
    }
}
