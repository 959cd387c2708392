package dev.caravan;

import static dev.caravan.EndMode.PING_PONG;
import static dev.caravan.Fixtures.crowd;
import static dev.caravan.Fixtures.mixedCrowd;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("loops")
@Tag("widths")
class LoopsTest {
    @Test
    void theExpectedLoopRuns() {
        String expected = System.getProperty("expected.loop", "plain");
        assertEquals(!expected.equals("plain"), Simd.warmUp(), Simd.describe());
        assertTrue(Simd.describe().startsWith(expected), Simd.describe());
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aWarmFrameAllocatesNothing(int dimensions) {
        List<Track> tracks = new ArrayList<>();
        Followers crowd = mixedCrowd(1, dimensions, 1000, tracks);
        crowd.recordEvents(100, EventKind.values());
        float[][] out = new float[4][3000];
        assertAllocatesNothing(frame -> {
            crowd.speeds(out[1]);
            if (frame == 0) {
                crowd.setSpeeds(out[1]);
            }
            crowd.accelerate(crowd.handleAt(frame + 100), frame - 25, 900);
            crowd.setSpeedFactor(crowd.handleAt(frame + 120), frame % 3);
            crowd.advance(1 / 60f);
            crowd.positions(out[0], 0, 3);
            crowd.headings(out[0], 0, 3);
            crowd.remove(crowd.handleAt(frame));
            crowd.add(tracks.get(0), frame, 90, PING_PONG);
            if (dimensions == 2) {
                crowd.angles(out[0]);
                crowd.setDistance(crowd.handleAt(0), tracks.get(0).project(frame, 1));
            } else {
                crowd.orientations(out[0], out[1], out[2], out[3]);
            }
        });
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void queriesRoutesAndTrafficAllocateNothing(int dimensions) {
        List<Track> tracks = new ArrayList<>();
        Followers crowd = mixedCrowd(1, dimensions, 600, tracks);
        Track road = tracks.get(0)
                .withChannel(1, new double[] {0, 90}, new double[] {1, 2})
                .withCorneringLimit(90);
        Track banked = dimensions == 2 ? road : road.withRoll(new double[] {0, 90}, new double[] {0, 1});
        List<Route> routes = List.of(Route.of(banked, tracks.get(1)), Route.of(tracks.get(2), tracks.get(1)));
        Driver driver = Driver.of(200, 300, 400).keepingGap(1, 0.1f);
        Traffic traffic = crowd.traffic();
        for (int i = 0; i < 100; i++) {
            traffic.drive(crowd.add(routes.get(i % 2), 3 * i, 9, EndMode.LOOP), driver);
        }
        long engine = crowd.handleAt(600);
        traffic.couple(crowd.handleAt(1), engine, 0.5);
        crowd.recordEvents(100, EventKind.values());
        float[][] out = new float[3][800];
        double[] point = new double[800];
        int[] slots = new int[20];
        Followers snapshot = Fixtures.crowd(dimensions);
        assertAllocatesNothing(frame -> {
            traffic.setRedLight(banked, frame < 20);
            crowd.changeLane(crowd.handleAt(frame), frame % 3, 0.2f);
            crowd.move(crowd.handleAt(frame + 2), frame - 25);
            crowd.remove(crowd.handleAt(699));
            traffic.drive(crowd.add(routes.get(frame % 2), frame, 9, EndMode.LOOP), driver);
            crowd.advance(1 / 60f);
            snapshot.copyFrom(crowd);
            if (frame % 10 == 0) {
                crowd.copyFrom(snapshot);
            }
            crowd.heading(engine, point);
            crowd.channels(1, out[0]);
            crowd.remaining(point);
            crowd.positionAfter(engine, 3, point);
            point[0] = traffic.gapAhead(engine) + road.curvatureAt(frame) + road.speedLimitAt(frame);
            if (dimensions == 2) {
                crowd.positionsAfter(-0.01f, out[0], out[1]);
                crowd.near(frame, 0, 30, slots);
            } else {
                crowd.positionsAfter(-0.01f, out[0], out[1], out[2]);
                crowd.near(frame, 0, 0, 30, slots);
            }
        });
    }

    /** A compilation that ends in mid-round can allocate on this thread; a frame that allocates does so every round. */
    private static void assertAllocatesNothing(IntConsumer frames) {
        ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 8; round++) {
            long before = thread.getCurrentThreadAllocatedBytes();
            for (int frame = 0; frame < 50; frame++) {
                frames.accept(frame);
            }
            least = Math.min(least, thread.getCurrentThreadAllocatedBytes() - before);
        }
        assertEquals(0, least);
    }

    @Test
    @EnabledOnOs(architectures = {"amd64", "x86_64"})
    void aJvmThatCannotCompileTheVectorLoopSaysSoAndDoesNotWait() throws IOException {
        Process jvm = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "--add-modules=jdk.incubator.vector",
                        "-XX:UseAVX=0",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Describing.class.getName())
                .redirectErrorStream(true)
                .start();
        String output = new String(jvm.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertTrue(output.contains("plain loop: with -XX:UseAVX=0"), output);
    }

    static final class Describing {
        public static void main(String[] args) {
            Simd.warmUp();
            System.out.println(Simd.describe());
        }
    }
}
