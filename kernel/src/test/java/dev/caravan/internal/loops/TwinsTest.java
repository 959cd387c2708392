package dev.caravan.internal.loops;

import static dev.caravan.internal.loops.Columns.ARRIVING;
import static dev.caravan.internal.loops.Columns.AXIS;
import static dev.caravan.internal.loops.Columns.CHORD;
import static dev.caravan.internal.loops.Columns.INVERSE;
import static dev.caravan.internal.loops.Columns.LEAVING;
import static dev.caravan.internal.loops.Columns.SIZE;
import static dev.caravan.internal.loops.Columns.X;
import static dev.caravan.internal.loops.Scratch.OUT_W;
import static dev.caravan.internal.loops.Scratch.OUT_X;
import static dev.caravan.internal.loops.Scratch.OUT_Y;
import static dev.caravan.internal.loops.Scratch.OUT_Z;
import static dev.caravan.internal.loops.Scratch.TANGENT_X;
import static dev.caravan.internal.loops.Scratch.TANGENT_Y;
import static dev.caravan.internal.loops.Scratch.TANGENT_Z;
import static dev.caravan.internal.loops.Scratch.TRUST;
import static dev.caravan.internal.loops.Scratch.U;
import static dev.caravan.internal.loops.Scratch.UP_X;
import static dev.caravan.internal.loops.Scratch.UP_Y;
import static dev.caravan.internal.loops.Scratch.UP_Z;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.caravan.Simd;
import dev.caravan.internal.math.Hermite;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** The active loops against arithmetic in doubles, and bit for bit against the plain loops, at awkward sizes. */
@ParameterizedClass
@ValueSource(ints = {1, 3, 4, 7, 8, 9, 15, 17, 31, 32, 33, 63, 65, SIZE - 1, SIZE})
@Tag("loops")
@Tag("widths")
class TwinsTest {

    @Parameter
    int n;

    private final float[] scratch = Scratch.allocate(3);
    private final float[] twinScratch = Scratch.allocate(3);
    private final long[] words = new long[SIZE / 64];
    private final float[] block = new float[Columns.Z + AXIS];
    private Loops loops;

    @BeforeEach
    void fill() {
        Simd.warmUp();
        loops = LoopChoice.loops();
        Random random = new Random(n);
        for (int i = 0; i < block.length; i++) {
            block[i] = random.nextFloat(-1, 1);
        }
        for (int i = 0; i < SIZE; i++) {
            scratch[U + i] = twinScratch[U + i] = random.nextFloat();
        }
    }

    private void same(float[] expected, float[] actual, int... columns) {
        for (int at : columns) {
            assertArrayEquals(Arrays.copyOfRange(expected, at, at + n), Arrays.copyOfRange(actual, at, at + n));
        }
    }

    private boolean bit(int i) {
        return (words[i / 64] >> i % 64 & 1) == 1;
    }

    @Test
    void progressIsTheProductAndMarksWhoIsOutside() {
        float[] offsets = {
            -0f,
            0,
            1.5f,
            2,
            Math.nextDown(2f),
            -Float.MIN_VALUE,
            Float.NEGATIVE_INFINITY,
            1 / 0f,
            Float.MIN_VALUE,
            1e30f,
            7
        };
        boolean[] outside = {true, false, false, true, false, true, true, true, false, true, true};
        Arrays.fill(block, INVERSE, INVERSE + SIZE, 0.5f);
        for (int i = 0; i < n; i++) {
            scratch[U + i] = offsets[(i + n) % offsets.length];
        }
        loops.progress(block, n, scratch, words);
        for (int i = 0; i < n; i++) {
            assertEquals(offsets[(i + n) % offsets.length] / 2, scratch[U + i]);
            assertEquals(outside[(i + n) % offsets.length], bit(i), "at " + i);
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
    void oneBadSpeedIsNoticedInAnyPlace() {
        float[] speeds = new float[n];
        for (int i = 0; i < n; i++) {
            speeds[i] = i % 3 == 0 ? 0 : Float.MAX_VALUE / (1 + i % 5);
        }
        assertTrue(loops.areForward(speeds, n));
        for (int i = 0; i < n; i++) {
            for (float bad :
                    new float[] {-0f, -Float.MIN_VALUE, 1 / 0f, -1 / 0f, Float.NaN, Float.intBitsToFloat(0xFFC0_0000)
                    }) {
                float[] given = speeds.clone();
                given[i] = bad;
                assertFalse(loops.areForward(given, n), bad + " at " + i);
            }
        }
    }

    @Test
    void positionsAreTheCubic() {
        float[][] out = new float[3][SIZE + 5];
        loops.positionsXY(block, n, scratch, out[0], 5, out[1], 5);
        loops.positionsZ(block, n, scratch, out[2], 5);
        for (int i = 0; i < n; i++) {
            float u = scratch[U + i];
            for (int axis = 0; axis < 3; axis++) {
                int at = X + axis * AXIS + i;
                double right = block[at]
                        + (3.0 * u * u - 2.0 * u * u * u) * block[at + CHORD]
                        + u * (1.0 - u) * (1.0 - u) * block[at + LEAVING]
                        - u * (1.0 - u) * u * block[at + ARRIVING];
                assertEquals(right, out[axis][5 + i], 1e-5);
                assertEquals(
                        block[at]
                                + Hermite.floatOffset(block[at + CHORD], block[at + LEAVING], block[at + ARRIVING], u),
                        out[axis][5 + i]);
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
    void anglesAreAtan2() {
        loops.tangents2D(block, n, scratch);
        System.arraycopy(scratch, 0, twinScratch, 0, scratch.length);
        loops.angles(n, scratch);
        PlainLoops.INSTANCE.angles(n, twinScratch);
        same(twinScratch, scratch, OUT_X);
        for (int i = 0; i < n; i++) {
            assertEquals(Math.atan2(scratch[TANGENT_Y + i], scratch[TANGENT_X + i]), scratch[OUT_X + i], 1e-6);
        }
    }

    @Test
    void quaternionsAgree() {
        System.arraycopy(block, 0, scratch, TANGENT_X, scratch.length - TANGENT_X);
        System.arraycopy(scratch, 0, twinScratch, 0, scratch.length);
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
