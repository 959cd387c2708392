package dev.caravan.internal.crowd;

import dev.caravan.internal.loops.Columns;
import dev.caravan.internal.track.Landmarks;
import dev.caravan.internal.track.Rows;
import dev.caravan.internal.track.TrackData;
import java.util.Arrays;

/** Who in a block has passed a landmark or a seam in the fast loops, until that is turned into events. */
final class Passages {
    /** The most steps, either way, that an entry can hold. */
    static final int MOST_STEPS = 1 << (30 - Columns.SHIFT);

    /** A bit for each follower that has gone one step forward, over a landmark. */
    final long[] forwardSingles = new long[Block.WORDS];
    /** And for each that has gone one back. */
    final long[] backwardSingles = new long[Block.WORDS];
    /** A bit for each that has gone forward over its seam. */
    final long[] lapped = new long[Block.WORDS];

    /** The others that have moved: each one's place in the block, and above it the low bits of its earlier step. */
    private final int[] entries = new int[Columns.SIZE];

    private int count;

    /** Notes the steps of followers that will go further than one step. */
    void noteSteps(Block block, int[] slots, int n) {
        for (int k = 0; k < n; k++) {
            int i = slots[k];
            int stepsGone = take(forwardSingles, i) - take(backwardSingles, i);
            entries[k] = ((block.step(i) - stepsGone) << Columns.SHIFT) | i;
        }
        count = n;
    }

    /** Ends a frame for which there are no events. */
    void forget() {
        Arrays.fill(lapped, 0);
    }

    void report(Block block, EventBuffer events) {
        reportSingles(block, forwardSingles, 1, events);
        reportSingles(block, backwardSingles, -1, events);
        for (int k = 0; k < count; k++) {
            int i = entries[k] & Block.MASK;
            if ((lapped[i >> 6] & 1L << i) != 0) {
                reportLap(block, i, entries[k], events);
            } else {
                reportSteps(block, i, stepsTo(block.step(i), entries[k]), events);
            }
        }
        count = 0;
        forget();
    }

    private static int take(long[] words, int i) {
        int bit = (int) (words[i >> 6] >>> i) & 1;
        words[i >> 6] &= ~(1L << i);
        return bit;
    }

    private static void reportSingles(Block block, long[] words, int gone, EventBuffer events) {
        for (int word = 0; word < Block.WORDS; word++) {
            for (long bits = words[word]; bits != 0; bits &= bits - 1) {
                reportSteps(block, 64 * word + Long.numberOfTrailingZeros(bits), gone, events);
            }
            words[word] = 0;
        }
    }

    private static int stepsTo(int step, int entry) {
        return ((step << Columns.SHIFT) - (entry & ~Block.MASK)) >> Columns.SHIFT;
    }

    /** For a single step, the summary in the row spares a look at the track, which is seldom in the cache. */
    private static void reportSteps(Block block, int i, int gone, EventBuffer events) {
        int step = block.step(i);
        int summary = Math.abs(gone) == 1
                ? Rows.landmark(block.rows[i], Rows.width(block.dimensions), gone > 0 ? step : step + 1)
                : Landmarks.SEVERAL;
        if (summary > Landmarks.SEVERAL) {
            events.addLandmark(summary - Landmarks.ONE, block.ids[i]);
        } else if (summary == Landmarks.SEVERAL) {
            events.addLandmarksBetween(block.track(i).landmarks, step - gone, step, block.ids[i]);
        }
    }

    private static void reportLap(Block block, int i, int entry, EventBuffer events) {
        TrackData track = block.track(i);
        int end = track.steps.count;
        events.addLandmarks(track.landmarks, end - stepsTo(end, entry) + 1, end, false, block.ids[i]);
        events.add(EventBuffer.LAP, block.ids[i], 0);
        events.addLandmarks(track.landmarks, 0, block.step(i), false, block.ids[i]);
    }
}
