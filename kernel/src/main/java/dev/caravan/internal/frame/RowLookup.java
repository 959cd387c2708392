package dev.caravan.internal.frame;

import static dev.caravan.internal.loops.Columns.INVERSE;
import static dev.caravan.internal.loops.Columns.MASK;
import static dev.caravan.internal.loops.Columns.SIZE;
import static dev.caravan.internal.loops.Scratch.U;

import dev.caravan.internal.loops.Bits;
import dev.caravan.internal.loops.LoopChoice;
import dev.caravan.internal.loops.MoveLoops;
import dev.caravan.internal.store.Block;
import dev.caravan.internal.store.Caches;
import dev.caravan.internal.store.RowCache;
import dev.caravan.internal.track.Channel;
import dev.caravan.internal.track.RowTable;

/**
 * The incremental lookup: brings a block's {@link RowCache} into line with its distances, and leaves each follower's u in
 * scratch. Nearly all followers are still in their row. For the others, u tells how many rows they have gone if those are
 * equally long, which is right for most. The few that are left take a binary search. An instance belongs to one thread.
 */
final class RowLookup {
    private static final int MOST_GUESSES = 3;

    /** Added to the bits of a float from 0 on, this carries into the sign if the float is at least 1. */
    private static final int ONE_TO_SIGN = 0x4080_0000;

    // The widths of rows.
    private static final int LINE = RowTable.VALUES + Channel.VALUES;
    private static final int PLANE_STEP = RowTable.VALUES + 8;
    private static final int SPACE_STEP = RowTable.VALUES + 12;

    /**
     * The furthest that a guess may leap, in rows. A follower with no copy has an infinite u, and so is not guessed at.
     */
    private static final float FURTHEST_GUESS = 1 << 24;

    /** Going into {@link #guess}: each follower's distance from the start of its row. Before that it is two columns of scratch. */
    final double[] offsets = new double[2 * SIZE];

    /** A bit for each follower that the latest {@link #guess} did not find: it may be past an end of its track. */
    final long[] unfound = new long[Bits.WORDS];

    private final float[] scratch;
    private final long[] outside = new long[Bits.WORDS];

    RowLookup(float[] scratch) {
        this.scratch = scratch;
    }

    /** Finds the rows of a block whose followers are all on their tracks. */
    RowCache find(Block block, int number) {
        RowCache cache = block.caches.rows(number);
        MoveLoops.offsets(block.distances, cache.starts, block.count, offsets);
        guess(cache, block);
        for (int word = 0; word < Bits.words(block.count); word++) {
            for (long bits = unfound[word]; bits != 0; bits &= bits - 1) {
                search(cache, block, number, Bits.lowest(word, bits));
            }
        }
        return cache;
    }

    void search(RowCache cache, Block block, int number, int i) {
        scratch[U + i] = cache.seek(i, Caches.table(block.track(i), number), block.distances[i]);
    }

    /** Finds all who can be found without a search, and leaves the others in {@link #unfound}. */
    void guess(RowCache cache, Block block) {
        int n = block.count;
        int words = Bits.words(n);
        MoveLoops.narrow(offsets, n, scratch);
        LoopChoice.loops().progress(cache.floats, n, scratch, outside);
        outside[words - 1] &= -1L >>> -n;
        long any = 0;
        for (int word = 0; word < words; word++) {
            unfound[word] = 0;
            any |= outside[word];
        }
        for (int guesses = 0; any != 0 && guesses < MOST_GUESSES; guesses++) {
            any = guessOnce(cache, block.distances, words);
        }
        for (int word = 0; any != 0 && word < words; word++) {
            unfound[word] |= outside[word];
        }
    }

    /**
     * Guesses once at each marked follower's row. Each width of row has code of its own, in which it is a constant.
     * Returns 0 if nobody is left outside.
     */
    private long guessOnce(RowCache cache, double[] distances, int words) {
        if (cache.width == PLANE_STEP) {
            return guessPlaneSteps(cache, distances, words);
        }
        return cache.width == SPACE_STEP
                ? guessSpaceSteps(cache, distances, words)
                : guessLines(cache, distances, words);
    }

    private long guessPlaneSteps(RowCache cache, double[] distances, int words) {
        return guessAll(cache, distances, words, PLANE_STEP);
    }

    private long guessSpaceSteps(RowCache cache, double[] distances, int words) {
        return guessAll(cache, distances, words, SPACE_STEP);
    }

    private long guessLines(RowCache cache, double[] distances, int words) {
        return guessAll(cache, distances, words, LINE);
    }

    /** This is the largest part of a frame. No branch and no address in it depends on a row that is being fetched. */
    private long guessAll(RowCache cache, double[] distances, int words, int width) {
        float[] s = scratch;
        float[] floats = cache.floats;
        double[] starts = cache.starts;
        int[] rows = cache.rows;
        int[][] tables = cache.tables;
        long any = 0;
        for (int word = 0; word < words; word++) {
            long left = 0;
            for (long bits = outside[word]; bits != 0; bits &= bits - 1) {
                int i = Bits.lowest(word, bits) & MASK;
                float before = s[U + i];
                if (!(Math.abs(before) < FURTHEST_GUESS)) {
                    unfound[word] |= 1L << i;
                    continue;
                }
                int[] cells = tables[i];
                int row = rows[i] + (int) before + (Float.floatToRawIntBits(before) >> 31);
                int at = row * width;
                // The end row is never guessed, so that whoever comes to an end is seen.
                if (at < 0 || at >= cells.length - width) {
                    unfound[word] |= 1L << i;
                    continue;
                }
                rows[i] = row;
                RowCache.copyValues(cells, at, width, floats, i);
                double start = RowTable.start(cells, at);
                float inverse = Float.intBitsToFloat(cells[at + RowTable.INVERSE]);
                starts[i] = start;
                floats[INVERSE + i] = inverse;
                float u = (float) (distances[i] - start) * inverse;
                s[U + i] = u;
                int sign = Float.floatToRawIntBits(u);
                left |= (long) ((sign | (sign + ONE_TO_SIGN)) >>> 31) << i;
            }
            outside[word] = left;
            any |= left;
        }
        return any;
    }
}
