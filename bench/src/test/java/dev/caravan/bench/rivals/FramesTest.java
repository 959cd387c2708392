package dev.caravan.bench.rivals;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.caravan.Track;
import dev.caravan.bench.scenes.Accuracy;
import dev.caravan.bench.scenes.Cubic;
import dev.caravan.bench.scenes.Frame;
import dev.caravan.bench.scenes.Frame.Work;
import dev.caravan.bench.scenes.FrameMover;
import dev.caravan.bench.scenes.FrameOutputs;
import dev.caravan.bench.scenes.Mover;
import dev.caravan.bench.scenes.Scene;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The three rivals are written apart, so where they agree, each has done the frame's work. */
class FramesTest {
    private static final int SIZE = Accuracy.WATCHED;

    @ParameterizedTest
    @EnumSource(Frame.class)
    void theEnginesDoTheSameWork(Frame frame) {
        Scene scene = frame.scene().withFollowers(SIZE);
        FrameMover kernel = new FrameMover(frame, scene);
        List<PeerFrame> peers = List.of(new GdxFrame(frame, scene), new JmeFrame(frame, scene));
        int frames = frame == Frame.TICKS ? 1 : frame == Frame.FAST_CIRCUIT ? 8 : 60;
        for (int k = 0; k < frames; k++) {
            kernel.frame();
            peers.forEach(Mover::frame);
        }
        for (PeerFrame peer : peers) {
            // jMonkeyEngine's speed is not constant, so it is further along its path.
            boolean gdx = peer instanceof GdxFrame;
            assertEquals(
                    0,
                    median(i -> Cubic.gap(place(kernel, kernel.outputs, i), place(peer, peer.outputs, i))),
                    gdx ? 0.7 : 8);
            // The narrowest lane is 2 from the path.
            assertEquals(
                    0,
                    median(i -> Cubic.gap(
                            offPath(kernel, i, place(kernel, kernel.outputs, i)),
                            offPath(kernel, i, place(peer, peer.outputs, i)))),
                    0.5);
            assertEquals(0, median(i -> turn(kernel.outputs, peer.outputs, i)), gdx ? 0.01 : 0.08);
            assertTrue(Math.abs(kernel.outputs.events - peer.outputs.events) <= kernel.outputs.events / 10);
        }
        assertEquals(frame.does(Work.EVENTS), kernel.outputs.events > SIZE);
        assertTrue(median(i -> Cubic.gap(place(kernel, kernel.outputs, i), new double[3])) > 10);
        assertEquals(
                frame.does(Work.DISTANCES),
                Arrays.stream(kernel.outputs.distances).sum() > 0);
    }

    private static double[] place(Mover mover, FrameOutputs outputs, int i) {
        int at = FrameOutputs.STRIDE * i;
        return outputs.buffer.capacity() == 0
                ? mover.position(i)
                : new double[] {outputs.buffer.get(at), outputs.buffer.get(at + 1), 0};
    }

    /** The vector from the nearest point of a follower's track to a place. */
    private static double[] offPath(FrameMover kernel, int i, double[] place) {
        Track track = kernel.crowd().track(kernel.crowd().handleAt(i));
        double[] nearest = new double[3];
        track.positionAt(
                track.dimensions() == 2
                        ? track.project(place[0], place[1])
                        : track.project(place[0], place[1], place[2]),
                nearest);
        return IntStream.range(0, 3)
                .mapToDouble(axis -> place[axis] - nearest[axis])
                .toArray();
    }

    /** A quaternion and its negative are the same turn. */
    private static double turn(FrameOutputs one, FrameOutputs other, int i) {
        double same = 0;
        double opposite = 0;
        for (int column = 0; column < one.directions.length; column++) {
            same += Math.abs(one.directions[column][i] - other.directions[column][i]);
            opposite += Math.abs(one.directions[column][i] + other.directions[column][i]);
        }
        return one.directions.length == 4 ? Math.min(same, opposite) : same;
    }

    private static double median(IntToDoubleFunction value) {
        return IntStream.range(0, SIZE).mapToDouble(value).sorted().toArray()[SIZE / 2];
    }
}
