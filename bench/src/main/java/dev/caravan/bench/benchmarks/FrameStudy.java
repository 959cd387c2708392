package dev.caravan.bench.benchmarks;

import dev.caravan.bench.rivals.GdxFrame;
import dev.caravan.bench.rivals.JmeFrame;
import dev.caravan.bench.rivals.Peers;
import dev.caravan.bench.scenes.Frame;
import dev.caravan.bench.scenes.FrameMover;
import dev.caravan.bench.scenes.Mover;
import dev.caravan.bench.scenes.Scene;
import org.openjdk.jmh.annotations.Param;

/** The frames that programs really run, on Caravan and on the two engines. */
public class FrameStudy extends MoverBenchmark {
    @Param
    public Frame frame;

    @Param({"CARAVAN", "LIBGDX", "JMONKEYENGINE"})
    public Peers peer;

    public static Mover mover(Peers peer, Frame frame, Scene scene) {
        return switch (peer) {
            case CARAVAN -> new FrameMover(frame, scene);
            case LIBGDX -> new GdxFrame(frame, scene);
            case JMONKEYENGINE -> new JmeFrame(frame, scene);
            default -> throw new IllegalArgumentException(peer + " runs only the standard frame");
        };
    }

    @Override
    protected Mover create() {
        return mover(peer, frame, frame.scene());
    }
}
