package dev.caravan.bench.benchmarks;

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

    /** Fails the benchmark rather than time the wrong loop. */
    static void expectLoop(BenchmarkParams params) {
        if (Simd.warmUp() != params.getJvmArgs().contains(VECTOR)) {
            throw new IllegalStateException("the wrong loop is running: " + Simd.describe());
        }
    }
}
