package dev.caravan.internal.loops;

import static dev.caravan.internal.loops.Columns.ARRIVING;
import static dev.caravan.internal.loops.Columns.AXIS;
import static dev.caravan.internal.loops.Columns.CHORD;
import static dev.caravan.internal.loops.Columns.ENTRY;
import static dev.caravan.internal.loops.Columns.FACING;
import static dev.caravan.internal.loops.Columns.INVERSE;
import static dev.caravan.internal.loops.Columns.LEAVING;
import static dev.caravan.internal.loops.Columns.SIZE;
import static dev.caravan.internal.loops.Columns.VELOCITY;
import static dev.caravan.internal.loops.Columns.WAY;
import static dev.caravan.internal.loops.Columns.WAY_LOW;
import static dev.caravan.internal.loops.Columns.X;
import static dev.caravan.internal.loops.Scratch.OUT_W;
import static dev.caravan.internal.loops.Scratch.OUT_X;
import static dev.caravan.internal.loops.Scratch.OUT_Y;
import static dev.caravan.internal.loops.Scratch.OUT_Z;
import static dev.caravan.internal.loops.Scratch.TANGENT_X;
import static dev.caravan.internal.loops.Scratch.TANGENT_Y;
import static dev.caravan.internal.loops.Scratch.TANGENT_Z;
import static dev.caravan.internal.loops.Scratch.TRUST;
import static dev.caravan.internal.loops.Scratch.UP_X;
import static dev.caravan.internal.loops.Scratch.UP_Y;
import static dev.caravan.internal.loops.Scratch.UP_Z;
import static dev.caravan.internal.loops.SpeedLoops.FACTOR;
import static dev.caravan.internal.loops.SpeedLoops.GOAL;
import static dev.caravan.internal.loops.SpeedLoops.LENGTH;
import static dev.caravan.internal.loops.SpeedLoops.MEAN;
import static dev.caravan.internal.loops.SpeedLoops.RATE;
import static dev.caravan.internal.loops.SpeedLoops.SPEED;
import static dev.caravan.internal.loops.SpeedLoops.SPEED_LOW;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.caravan.Simd;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** The active loops against arithmetic in doubles, and bit for bit against the plain loops, at awkward sizes. */
@ParameterizedClass
@ValueSource(ints = {1, 3, 4, 7, 8, 9, 15, 17, 31, 32, 33, 63, 65, SIZE - 1, SIZE})
class TwinsTest {
    private static final float SECONDS = 1 / 60f;

    @Parameter
    int n;

    private final float[] scratch = Scratch.allocate(3);
    private final float[] twinScratch = Scratch.allocate(3);
    private final long[] words = new long[SIZE / 64];
    private final float[] block = Columns.allocate(3);
    private float[] twin;
    private Loops loops;

    @BeforeEach
    void fill() {
        Simd.warmUp();
        loops = LoopChoice.loops();
        Random random = new Random(n);
        for (int i = 0; i < block.length; i++) {
            block[i] = random.nextFloat(-1, 1) * (i / SIZE == WAY_LOW / SIZE ? 1e-8f : 1);
        }
        twin = block.clone();
    }

    private void same(float[] expected, float[] actual, int... columns) {
        for (int at : columns) {
            assertArrayEquals(Arrays.copyOfRange(expected, at, at + n), Arrays.copyOfRange(actual, at, at + n));
        }
    }

    private static double sum(float[] columns, int at) {
        return (double) columns[at] + columns[at + SIZE];
    }

    private boolean bit(int i) {
        return (words[i / 64] >> i % 64 & 1) == 1;
    }

    @Test
    void movingAddsTheExactProductAndMarksWhoLeaves() {
        block[VELOCITY] = twin[VELOCITY] = Float.MAX_VALUE;
        float[] before = block.clone();
        PlainLoops.INSTANCE.move(twin, n, SECONDS, twinScratch, words);
        loops.move(block, n, SECONDS, scratch, words);
        same(twin, block, WAY, WAY_LOW);
        assertTrue(bit(0), "an overflow is marked");
        for (int i = 1; i < n; i++) {
            double way = (double) before[VELOCITY + i] * SECONDS;
            assertEquals(sum(before, WAY + i) + way, sum(block, WAY + i), 0x1p-46);
            double u = block[ENTRY + i] + sum(block, WAY + i) * block[INVERSE + i];
            assertEquals(u <= 0 || u >= 1, bit(i));
        }
    }

    @Test
    void marksAreThoseWithNoMinusSign() {
        loops.marks(block, n, words);
        for (int i = 0; i < n; i++) {
            assertEquals(block[i] >= 0, bit(i));
        }
    }

    @Test
    void acceleratingChangesTheSpeedAndLeavesItsMean() {
        float[] changes = Arrays.copyOf(block, LENGTH);
        Arrays.fill(changes, FACTOR, FACTOR + SIZE, 1);
        float[] before = changes.clone();
        float[] twinChanges = changes.clone();
        loops.nearGoal(changes, n, 0.5f, scratch, words);
        PlainLoops.INSTANCE.accelerate(twinChanges, twin, n, -SECONDS, twinScratch);
        loops.accelerate(changes, block, n, -SECONDS, scratch);
        same(twinChanges, changes, SPEED, SPEED_LOW);
        same(twin, block, VELOCITY, WAY_LOW);
        same(twinScratch, scratch, MEAN);
        for (int i = 0; i < n; i++) {
            double speed = sum(before, SPEED + i);
            double rate = before[RATE + i];
            assertEquals((speed + rate * 0.5 - before[GOAL + i]) * rate >= 0, bit(i));
            assertEquals(speed + rate * SECONDS, sum(changes, SPEED + i), 0x1p-46);
            double extra = (double) block[WAY_LOW + i] - before[WAY_LOW + i];
            assertEquals(
                    -(speed + rate * SECONDS / 2) * SECONDS, extra - (double) block[VELOCITY + i] * SECONDS, 1e-13);
        }
    }

    @Test
    void oneBadSpeedIsNoticedInAnyPlace() {
        float[] speeds = new float[5 + n];
        for (int i = 0; i < n; i++) {
            block[FACING + i] = i % 2 == 0 ? 1 : -1;
            speeds[5 + i] = block[FACING + i] * (i % 3 == 0 ? -0f : Float.MAX_VALUE / (1 + i % 5));
        }
        assertTrue(loops.keepCourse(speeds, 5, block, n, scratch));
        for (int i = 0; i < n; i++) {
            float facing = block[FACING + i];
            for (float bad : new float[] {-facing * Float.MIN_VALUE, facing / 0, -facing / 0, Float.NaN, -Float.NaN}) {
                float[] given = speeds.clone();
                given[5 + i] = bad;
                assertFalse(loops.keepCourse(given, 5, block, n, scratch), bad + " at " + i);
            }
        }
    }

    @Test
    void positionsAreTheCubic() {
        float[][] out = new float[3][SIZE + 5];
        loops.positions(block, n, scratch, out[0], 5, out[1], 5);
        loops.depths(block, n, scratch, out[2], 5);
        for (int i = 0; i < n; i++) {
            float u = PlainLoops.progress(block, i);
            for (int axis = 0; axis < 3; axis++) {
                int at = X + axis * AXIS + i;
                double right = block[at]
                        + (3.0 * u * u - 2.0 * u * u * u) * block[at + CHORD]
                        + u * (1.0 - u) * (1.0 - u) * block[at + LEAVING]
                        - u * (1.0 - u) * u * block[at + ARRIVING];
                assertEquals(right, out[axis][5 + i], 1e-5);
                assertEquals(PlainLoops.position(block, at, u), out[axis][5 + i]);
            }
        }
    }

    @Test
    void tangentsAgreeAndAPointHasNone() {
        assertTrue(loops.tangents3D(block, n, scratch));
        PlainLoops.INSTANCE.tangents3D(block, n, twinScratch);
        same(twinScratch, scratch, TANGENT_X, TANGENT_Y, TANGENT_Z, TRUST);
        for (int at = X + n - 1; at < block.length; at += SIZE) {
            block[at] = 0;
        }
        assertFalse(loops.tangents2D(block, n, scratch));
        PlainLoops.INSTANCE.tangents2D(block, n, twinScratch);
        same(twinScratch, scratch, TANGENT_X, TANGENT_Y, TRUST);
        assertTrue(scratch[TRUST + n - 1] < 0);
    }

    @Test
    void quaternionsAgree() {
        System.arraycopy(block, 0, scratch, 0, scratch.length);
        System.arraycopy(block, 0, twinScratch, 0, scratch.length);
        loops.quaternions(n, scratch);
        PlainLoops.INSTANCE.quaternions(n, twinScratch);
        same(twinScratch, scratch, UP_X, UP_Y, UP_Z, OUT_X, OUT_Y, OUT_Z, OUT_W, TRUST);
    }

    @Test
    void aNanOfEitherSignIsMarked() {
        float[] scratch = Scratch.allocate(2);
        Arrays.fill(scratch, -1);
        scratch[Scratch.A] = Float.intBitsToFloat(0xFFC0_0000);
        scratch[Scratch.A + 1] = Float.NaN;
        scratch[Scratch.A + 2] = Float.NEGATIVE_INFINITY;
        long[] words = new long[Bits.WORDS];
        Simd.warmUp();
        LoopChoice.loops().marks(scratch, 64, words);
        assertEquals(0b11, words[0]);
    }
}
