package dev.caravan.bench.benchmarks;

import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** Benchmarks with a known slowdown: they do their work so many more times in a hundred. */
public class Slowed extends Defaults {
    /** The frames from one burst to the next, which puts a burst in about one turn in ten. */
    private static final int BURST_PERIOD = 2000;

    @Param("0")
    public int percent;

    private int owed;
    private int calls;

    /** The gated 2D frame. */
    @Benchmark
    @Fork(value = 3, jvmArgsPrepend = VECTOR)
    public void frame2D(Gated.Flat state) {
        for (owed += 100 + percent; owed >= 100; owed -= 100) {
            state.mover.frame();
        }
    }

    /** The same, but the extra frames are saved up, as for a flush. */
    @Benchmark
    @Fork(value = 3, jvmArgsPrepend = VECTOR)
    public void bursts(Gated.Flat state) {
        calls = (calls + 1) % BURST_PERIOD;
        for (owed += calls == 0 ? 1 + BURST_PERIOD * percent / 100 : 1; owed > 0; owed--) {
            state.mover.frame();
        }
    }

    /** Allocates gigabytes a second. Some of it outlives a collection, so the pauses have work to do. */
    @Benchmark
    public void garbage(Recent recent) {
        for (owed += 100 + percent; owed >= 100; owed -= 100) {
            List<String> words = new ArrayList<>();
            for (int i = 0; i < 1000; i++) {
                words.add(Integer.toString(i));
            }
            calls = (calls + 1) % recent.lists.length;
            recent.lists[calls] = words;
        }
    }

    /** Plain arithmetic, after a set-up for each iteration that the two sides do not share. */
    @Benchmark
    public void afterSetUp(SetUp setUp) {
        Blackhole.consumeCPU(100L * (100 + percent));
    }

    /** A set-up of about ten milliseconds, or of none. */
    @State(Scope.Thread)
    public static class SetUp {
        @Param("false")
        public boolean dear;

        @Setup(Level.Iteration)
        public void prepare() {
            Blackhole.consumeCPU(dear ? 4_000_000 : 0);
        }
    }

    /** The latest results. */
    @State(Scope.Thread)
    public static class Recent {
        final Object[] lists = new Object[16];
    }
}
