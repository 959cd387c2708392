package dev.caravan.bench.benchmarks;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;

/** The gated 2D frame with a known slowdown: so many calls in a hundred run a second frame. */
public class Slowed extends Defaults {
    @Param("0")
    public int percent;

    private int owed;

    @Benchmark
    @Fork(value = 3, jvmArgsPrepend = VECTOR)
    public void frame2D(Gated.Flat state) {
        for (owed += 100 + percent; owed >= 100; owed -= 100) {
            state.mover.frame();
        }
    }
}
