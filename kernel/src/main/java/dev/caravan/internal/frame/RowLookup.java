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

/**
 * The incremental lookup: brings a block's {@link RowCache} into line with its distances, and leaves each follower's u in
 * scratch. Nearly all followers are still in their row. For the others, u tells how many rows they have gone if those are
 * equally long, which is right for most. The few that are left take a binary search. An instance belongs to one thread.
 */
final class RowLookup {
    private static final int MOST_GUESSES = 3;

    /** Added to the bits of a float from 0 on, this carries into the sign if the float is at least 1. */
    private static final int ONE_TO_SIGN = 0x4080_0000;

    private final float[] scratch;
    private final long[] outside = new long[Bits.WORDS];
    private final char[] listed = new char[SIZE];

    /** A bit for each follower that the latest {@link #guess} did not find: it may be past an end of its track. */
    final long[] unfound = new long[Bits.WORDS];

    RowLookup(float[] scratch) {
        this.scratch = scratch;
    }

    /** For a block whose followers are all on their tracks. */
    RowCache find(Block block, int number) {
        RowCache cache = block.caches.rows(number);
        for (int word = guess(cache, block) ? 0 : Bits.WORDS; word < Bits.WORDS; word++) {
            for (long bits = unfound[word]; bits != 0; bits &= bits - 1) {
                search(cache, block, number, Bits.lowest(word, bits));
            }
        }
        return cache;
    }

    void search(RowCache cache, Block block, int number, int i) {
        scratch[U + i] = cache.seek(i, Caches.table(block.track(i), number), block.distances[i]);
    }

    /** Finds all who can be found without a search. Returns whether any is {@link #unfound}. */
    boolean guess(RowCache cache, Block block) {
        int n = block.count;
        MoveLoops.offsets(block.distances, cache.starts, n, scratch);
        LoopChoice.loops().progress(cache.floats, n, scratch, outside);
        Bits.keepFirst(outside, n);
        int count = 0;
        for (int word = 0; word < Bits.WORDS; word++) {
            unfound[word] = 0;
            for (long bits = outside[word]; bits != 0; bits &= bits - 1) {
                listed[count++] = (char) Bits.lowest(word, bits);
            }
        }
        for (int guesses = 0; count > 0 && guesses < MOST_GUESSES; guesses++) {
            count = guessOnce(cache, block.distances, count);
        }
        for (int k = 0; k < count; k++) {
            Bits.set(unfound, listed[k]);
        }
        return Bits.any(unfound);
    }

    /** This is the largest part of a frame, so it has no branch that is hard to guess. Returns how many are still listed. */
    private int guessOnce(RowCache cache, double[] distances, int count) {
        float[] s = scratch;
        char[] list = listed;
        int width = cache.width;
        int left = 0;
        for (int k = 0; k < count; k++) {
            int i = list[k] & MASK;
            int[] cells = cache.tables[i];
            float before = s[U + i];
            int row = cache.rows[i] + (int) before + (Float.floatToRawIntBits(before) >> 31);
            // The end row is never guessed, so that whoever comes to an end is seen.
            if (row < 0 || (row + 2L) * width > cells.length) {
                Bits.set(unfound, i);
                continue;
            }
            cache.copy(i, cells, row);
            float u = (float) (distances[i] - cache.starts[i]) * cache.floats[INVERSE + i];
            s[U + i] = u;
            list[left] = (char) i;
            int bits = Float.floatToRawIntBits(u);
            left += (bits | (bits + ONE_TO_SIGN)) >>> 31;
        }
        return left;
    }
}
