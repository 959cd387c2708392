package dev.caravan;

import static dev.caravan.EndMode.PING_PONG;
import static dev.caravan.Fixtures.crowd;
import static dev.caravan.Fixtures.headings;
import static dev.caravan.Fixtures.mixedCrowd;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import dev.caravan.internal.loops.Columns;
import dev.caravan.internal.loops.LoopChoice;
import dev.caravan.internal.loops.Loops;
import dev.caravan.internal.loops.PlainLoops;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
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
    @ValueSource(ints = {1, 3, 4, 7, 8, 9, 15, 17, 31, 32, 33, 63, 65, 255, Columns.SIZE})
    void theActiveLoopGivesTheBitsOfScalarArithmetic(int n) {
        Simd.warmUp();
        Loops loops = LoopChoice.loops();
        Random random = new Random(n);
        float[][] in = new float[4][4 * Columns.SIZE];
        for (float[] values : in) {
            for (int i = 0; i < values.length; i++) {
                values[i] = random.nextFloat(-1, 1);
            }
        }
        float[] u = new float[Columns.SIZE];
        float[] scratch = new float[4 * Columns.SIZE];
        int[] words = new int[Columns.SIZE / 32];
        float[][] out = new float[3][Columns.SIZE + 5];
        loops.progress(in[3], n, 0.3f, 1e-9f, u, words, scratch);
        loops.positions(in[0], in[1], u, n, out[0], out[1], 5, scratch);
        loops.positions(in[2], u, n, out[2], 5, scratch);
        float[][][] headings = new float[2][5][Columns.SIZE];
        for (int twin = 0; twin < 2; twin++) {
            Loops each = twin == 0 ? loops : PlainLoops.INSTANCE;
            each.headings(in[3], in[0], in[1], in[2], u, n, headings[twin]);
            each.headings(in[3], in[0], in[1], u, n, headings[twin][3], headings[twin][4]);
        }
        for (int i = 0; i < n; i++) {
            assertEquals(PlainLoops.progress(in[3], i, 0.3f, 1e-9f), u[i]);
            assertEquals(u[i] <= 0 || u[i] >= 1, (words[i / 32] >> i % 32 & 1) == 1);
            for (int axis = 0; axis < 3; axis++) {
                assertEquals(PlainLoops.position(in[axis], i, u[i]), out[axis][5 + i]);
            }
            for (int column = 0; column < 5; column++) {
                assertEquals(headings[1][column][i], headings[0][column][i]);
            }
        }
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
