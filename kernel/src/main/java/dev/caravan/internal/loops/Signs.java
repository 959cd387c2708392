package dev.caravan.internal.loops;

/** Reads the signs of a column. C2 vectorises no comparison, so a plain loop leaves its verdicts as signs. */
final class Signs {
    /** Added to the bits of a float, this carries into the sign only if it is not finite. */
    static final int EXPONENT_ONE = 0x0080_0000;

    /** Added to the bits of a negative NaN, this clears the sign. Java leaves a NaN's sign open, even after Math.abs. */
    static final int QUIET = 0x0040_0000;

    private Signs() {}

    /** 1 for a value with a minus sign that is no NaN, or else 0. */
    private static int negative(float value) {
        int bits = Float.floatToRawIntBits(value);
        return (bits & (bits + QUIET)) >>> 31;
    }

    /** Sets a bit, 64 to a word, for each value whose sign is clear. That includes every NaN. */
    static void whereClear(float[] values, int from, int n, long[] words) {
        for (int base = 0; base < n; base += 64) {
            words[base >> 6] = ~((long) thirtyTwo(values, from + base + 32) << 32
                    | (thirtyTwo(values, from + base) & 0xFFFF_FFFFL));
        }
    }

    /** Sets a bit, 64 to a word, for each value that has a minus sign. None may be a NaN. */
    static void whereSet(float[] values, int from, int n, long[] words) {
        for (int base = 0; base < n; base += 64) {
            long word = 0;
            for (int k = Math.min(56, (n - base - 1) & -8); k >= 0; k -= 8) {
                word = word << 8 | eightSigns(values, from + base + k);
            }
            words[base >> 6] = word;
        }
    }

    /** The same for doubles, with no bit from n on. */
    static void whereSet(double[] values, int n, long[] words) {
        for (int base = 0; base < n; base += 64) {
            long word = 0;
            for (int at = base + Math.min(56, (n - base - 1) & -8); at >= base; at -= 8) {
                word = word << 8 | eightSigns(values, at);
            }
            words[base >> 6] = word;
        }
        Bits.keepFirst(words, n);
    }

    /** Few doubles have a sign, so all eight are looked at together first. */
    private static long eightSigns(double[] values, int at) {
        long any = 0;
        for (int k = 7; k >= 0; k--) {
            any |= Double.doubleToRawLongBits(values[at + k]);
        }
        long bits = 0;
        if (any < 0) {
            for (int k = 7; k >= 0; k--) {
                bits = 2 * bits + (Double.doubleToRawLongBits(values[at + k]) >>> 63);
            }
        }
        return bits;
    }

    private static long eightSigns(float[] values, int at) {
        long bits = 0;
        for (int k = 7; k >= 0; k--) {
            bits = 2 * bits + (bits(values, at + k) & 1L << 31);
        }
        return bits >>> 31;
    }

    static boolean allClear(float[] values, int from, int n) {
        int bits = 0;
        int at = from;
        for (; at < from + n - 3; at += 4) {
            bits |= (bits(values, at) | bits(values, at + 1)) | (bits(values, at + 2) | bits(values, at + 3));
        }
        for (; at < from + n; at++) {
            bits |= bits(values, at);
        }
        return bits >= 0;
    }

    static boolean allClearAndFinite(float[] values, int from, int n) {
        int signs = 0;
        int carries = 0;
        for (int at = from; at < from + n; at++) {
            signs |= bits(values, at);
            carries |= bits(values, at) + EXPONENT_ONE;
        }
        return (signs | carries) >= 0;
    }

    private static int thirtyTwo(float[] values, int at) {
        return eight(values, at)
                | eight(values, at + 8) << 8
                | eight(values, at + 16) << 16
                | eight(values, at + 24) << 24;
    }

    private static int eight(float[] values, int at) {
        int bits = 0;
        for (int k = 7; k >= 0; k--) {
            bits = 2 * bits + negative(values[at + k]);
        }
        return bits;
    }

    private static int bits(float[] values, int at) {
        return Float.floatToRawIntBits(values[at]);
    }
}
