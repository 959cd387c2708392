package dev.caravan.internal.loops;

/** A bit for each follower of a block, 64 to a word. */
public final class Bits {
    public static final int WORDS = Columns.SIZE / 64;

    private Bits() {}

    /** The words that hold the bits of n followers. */
    public static int words(int n) {
        return (n + 63) >> 6;
    }

    public static boolean get(long[] words, int i) {
        return (words[i >> 6] & 1L << i) != 0;
    }

    public static void set(long[] words, int i) {
        words[i >> 6] |= 1L << i;
    }

    public static void put(long[] words, int i, boolean value) {
        words[i >> 6] = (words[i >> 6] & ~(1L << i)) | (value ? 1L << i : 0);
    }

    public static void copy(long[] words, int i, long[] from, int j) {
        put(words, i, get(from, j));
    }

    public static boolean any(long[] words) {
        long any = 0;
        for (long word : words) {
            any |= word;
        }
        return any != 0;
    }

    public static int count(long[] words) {
        int count = 0;
        for (long word : words) {
            count += Long.bitCount(word);
        }
        return count;
    }

    /** Clears the bits from n on, whose places hold nobody. */
    public static void keepFirst(long[] words, int n) {
        for (int word = n >> 6; word < WORDS; word++) {
            words[word] &= word == n >> 6 ? (1L << n) - 1 : 0;
        }
    }

    /** The follower of the lowest bit that is left of a word. */
    public static int lowest(int word, long bits) {
        return 64 * word + Long.numberOfTrailingZeros(bits);
    }
}
