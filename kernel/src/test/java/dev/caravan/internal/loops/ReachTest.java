package dev.caravan.internal.loops;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class ReachTest {
    @Test
    void agreesWithAComparisonOnEveryFloatNearBothEdges() {
        for (float edge : new float[] {0.5f - Loops.REACH, 0.5f + Loops.REACH}) {
            int middle = Float.floatToIntBits(edge);
            // Near 0 the floats are so close together that it takes this many to span several floats near ½.
            for (int bits = middle - 600_000; bits <= middle + 600_000; bits++) {
                float u = Float.intBitsToFloat(bits);
                assertEquals(Math.abs(u - 0.5f) < Loops.REACH ? 0 : 1, Reach.beyond(u), () -> "u = " + u);
            }
        }
    }

    @Test
    void whatIsNotFiniteIsBeyondReachWhateverItsSign() {
        for (int bits : new int[] {0x7FC0_0000, 0xFFC0_0000, 0x7F80_0000, 0xFF80_0000, 0x7F7F_FFFF}) {
            assertEquals(1, Reach.beyond(Float.intBitsToFloat(bits)));
        }
    }
}
