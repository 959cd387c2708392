package dev.caravan.internal.crowd;

import dev.caravan.internal.loops.Bits;
import dev.caravan.internal.loops.Columns;
import dev.caravan.internal.track.Landmarks;
import dev.caravan.internal.track.RouteData;
import dev.caravan.internal.track.Rows;
import dev.caravan.internal.track.TrackData;
import java.util.Arrays;

/** Who in a block has passed a landmark, a joint or a seam in the fast loops, until that is turned into events. */
final class Passages {
    /** The most steps, either way, that an entry can hold. */
    static final int LONGEST_JUMP = 1 << (30 - Columns.SHIFT);

    /** A bit for each follower that has gone one step forward, over a landmark. */
    final long[] forwardSingles = new long[Bits.WORDS];
    /** And for each that has gone one back. */
    final long[] backwardSingles = new long[Bits.WORDS];
    /** A bit for each that has gone forward over its seam or a joint. */
    final long[] overEnd = new long[Bits.WORDS];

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
        Arrays.fill(overEnd, 0);
    }

    void report(Block block, float seconds, EventBuffer events) {
        reportSingles(block, forwardSingles, 1, seconds, events);
        reportSingles(block, backwardSingles, -1, seconds, events);
        for (int k = 0; k < count; k++) {
            int i = entries[k] & Block.MASK;
            if (Bits.get(overEnd, i)) {
                reportEnd(block, i, entries[k], seconds, events);
            } else {
                reportSteps(block, i, stepsTo(block.step(i), entries[k]), seconds, events);
            }
        }
        count = 0;
        forget();
    }

    private static int take(long[] words, int i) {
        int bit = (int) (words[i >> 6] >>> i) & 1;
        Bits.put(words, i, false);
        return bit;
    }

    private static void reportSingles(Block block, long[] words, int gone, float seconds, EventBuffer events) {
        for (int word = 0; word < Bits.WORDS; word++) {
            for (long bits = words[word]; bits != 0; bits &= bits - 1) {
                reportSteps(block, Bits.lowest(word, bits), gone, seconds, events);
            }
            words[word] = 0;
        }
    }

    private static int stepsTo(int step, int entry) {
        return ((step << Columns.SHIFT) - (entry & ~Block.MASK)) >> Columns.SHIFT;
    }

    /** For a single step, the summary in the row spares a look at the track, which is seldom in the cache. */
    private static void reportSteps(Block block, int i, int gone, float seconds, EventBuffer events) {
        int step = block.step(i);
        int summary = Math.abs(gone) == 1
                ? Rows.landmark(block.rows[i], Rows.width(block.dimensions), gone > 0 ? step : step + 1)
                : Landmarks.SEVERAL;
        if (summary == Landmarks.NONE || gone == 0) {
            return;
        }
        events.passing.pace(block, i, seconds);
        if (summary == Landmarks.SEVERAL || block.has(i, State.ANCHORED)) {
            events.passing.aim(block.track(i), gone < 0, block.distance(i));
            events.addLandmarksBetween(step - gone, step, block.ids[i]);
        } else {
            // These distances count from the start of the step.
            events.passing.aim(block.track(i), gone < 0, block.floats[Columns.WAY + i]);
            float boundary = gone > 0 ? 0 : block.rows[i][(step + 1) * Rows.width(block.dimensions) + Rows.LENGTH];
            events.addLandmark(summary - Landmarks.ONE, block.ids[i], boundary);
        }
    }

    private static void reportEnd(Block block, int i, int entry, float seconds, EventBuffer events) {
        RouteData route = block.route(i);
        int leg = block.leg(i);
        TrackData left = route == null ? block.track(i) : route.legs[(leg == 0 ? route.legs.length : leg) - 1];
        int end = left.steps.count;
        events.passing.pace(block, i, seconds);
        events.passing.aim(left, false, left.length() + block.distance(i));
        events.addLandmarks(end - stepsTo(end, entry) + 1, end, block.ids[i]);
        if (leg == 0) {
            events.add(EventBuffer.LAP, block.ids[i], 0, left.length());
        }
        events.passing.aim(block.track(i), false, block.distance(i));
        events.addLandmarks(0, block.step(i), block.ids[i]);
    }
}
