package dev.caravan.internal.loops;

/**
 * Tells without a branch who is beyond {@link Loops#REACH}. A u is stretched until that is a size of 2, so the verdict is
 * the top bit of the exponent. A NaN has that bit too, whereas its sign is open.
 */
public final class Reach {
    /** REACH times this rounds to 2, and the float below REACH does not. */
    private static final float STRETCH = 4 + 0x1p-16f;

    private static final int BIT = 30;

    private Reach() {}

    static float stretched(float u) {
        return (u - 0.5f) * STRETCH;
    }

    /** 1 or 0. */
    public static long beyond(float u) {
        return verdict(stretched(u)) >>> BIT;
    }

    /** Sets a bit, 64 to a word, for each stretched u that is beyond reach. */
    static void whereBeyond(float[] stretched, int from, int n, long[] words) {
        for (int base = 0; base < n; base += 64) {
            words[base >> 6] = thirtyTwo(stretched, from + base + 32) << 32 | thirtyTwo(stretched, from + base);
        }
    }

    private static long thirtyTwo(float[] values, int at) {
        return eight(values, at) >>> BIT
                | eight(values, at + 8) >>> (BIT - 8)
                | eight(values, at + 16) >>> (BIT - 16)
                | eight(values, at + 24) >>> (BIT - 24);
    }

    private static long eight(float[] values, int at) {
        long bits = 0;
        for (int k = 7; k >= 0; k--) {
            bits = 2 * bits + verdict(values[at + k]);
        }
        return bits;
    }

    private static long verdict(float stretched) {
        return Float.floatToRawIntBits(stretched) & (1L << BIT);
    }
}
