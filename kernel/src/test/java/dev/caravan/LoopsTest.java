package dev.caravan;

import static dev.caravan.EndMode.PING_PONG;
import static dev.caravan.Fixtures.crowd;
import static dev.caravan.Fixtures.mixedCrowd;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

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
        ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        // A compilation that ends in mid-round can allocate on this thread; a frame that allocates does so every round.
        for (int round = 0; round < 8; round++) {
            long before = thread.getCurrentThreadAllocatedBytes();
            for (int frame = 0; frame < 50; frame++) {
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
            }
            least = Math.min(least, thread.getCurrentThreadAllocatedBytes() - before);
        }
        assertEquals(0, least);
    }
}
