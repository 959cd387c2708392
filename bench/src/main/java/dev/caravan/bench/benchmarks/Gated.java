package dev.caravan.bench.benchmarks;

import dev.caravan.Spline;
import dev.caravan.Track;
import dev.caravan.bench.scenes.Frame;
import dev.caravan.bench.scenes.FrameMover;
import dev.caravan.bench.scenes.KernelMover;
import dev.caravan.bench.scenes.Scene;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.BenchmarkParams;

/** The rows that the gate guards. Renaming one makes it go missing against older commits. */
public class Gated extends Defaults {
    @Benchmark
    @Fork(value = 3, jvmArgsPrepend = VECTOR)
    public void frame2D(Flat state) {
        state.mover.frame();
    }

    @Benchmark
    @Fork(value = 3, jvmArgsPrepend = VECTOR)
    public void frame3D(Spatial state) {
        state.mover.frame();
    }

    @Benchmark
    @Fork(value = 3, jvmArgsPrepend = VECTOR)
    public void gameFrame(Game state) {
        state.mover.frame();
    }

    @Benchmark
    public void framePlain(Flat state) {
        state.mover.frame();
    }

    @Benchmark
    @Fork(value = 3, jvmArgsPrepend = VECTOR)
    public void largeCrowd(Large state) {
        state.mover.frame();
    }

    @Benchmark
    public Track buildTrack(OneLoop state) {
        return Track.withTolerance(state.spline, 0.05);
    }

    /** A scene on the kernel. */
    @State(Scope.Thread)
    public abstract static class Running {
        KernelMover mover;

        abstract Scene scene();

        KernelMover create() {
            return new KernelMover(scene());
        }

        @Setup
        public void setUp(BenchmarkParams params) {
            mover = create();
            warmUp(mover, params);
        }
    }

    /** The standard scene. */
    public static class Flat extends Running {
        @Override
        Scene scene() {
            return Scene.standard();
        }
    }

    /** The standard scene with lanes, events, respawns, new speeds and angles. */
    public static class Game extends Flat {
        @Override
        KernelMover create() {
            return new FrameMover(Frame.GAME, scene());
        }
    }

    /** The standard scene in 3D. */
    public static class Spatial extends Running {
        @Override
        Scene scene() {
            return Scene.standard(3, Scene.STANDARD_LOOPS);
        }
    }

    /** A crowd that does not fit the second-level cache. */
    public static class Large extends Running {
        @Override
        Scene scene() {
            return Scene.standard().withFollowers(200_000);
        }
    }

    /** One loop of the standard scene. */
    @State(Scope.Thread)
    public static class OneLoop {
        final Spline spline = Scene.standard(2, 1).paths().get(0).spline();

        @Setup
        public void setUp() {
            Jit.settle(() -> Track.withTolerance(spline, 0.05));
        }
    }
}
