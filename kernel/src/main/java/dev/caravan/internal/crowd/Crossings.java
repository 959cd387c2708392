package dev.caravan.internal.crowd;

import static dev.caravan.internal.loops.Columns.SIZE;
import static dev.caravan.internal.loops.Columns.STATE;

import dev.caravan.internal.track.Rows;
import org.jspecify.annotations.Nullable;

/**
 * The incremental lookup, for the followers of one block that have left their step. Most are in the next one, and get
 * there by subtracting a length, in floats. Those that are anchored or have gone far take {@link Jumps}. Whoever is left
 * over, at an end or on a boundary, goes into the {@link Backlog}.
 */
final class Crossings {
    private final int[] slots = new int[SIZE];
    // A bit for each follower that is still on its way.
    private final long[] forward = new long[Block.WORDS];
    private final long[] backward = new long[Block.WORDS];
    private final long[] unfinished = new long[Block.WORDS];
    private final Jumps jumps = new Jumps();

    /** Moves the followers whose bits are set, and uses the bits up. */
    void resolve(Block block, long[] words, float seconds, boolean recording, Backlog backlog) {
        Passages passages = backlog.passages;
        int left;
        if (Jumps.areUncached(block)) {
            left = list(words);
            if (recording) {
                passages.noteSteps(block, slots, left);
            }
            left = jumps.takeAnchored(block, slots, left);
        } else {
            stepAll(block, words, seconds < 0, recording ? passages : null);
            left = list(words);
        }
        for (int steps = 1; left > 0 && steps < Jumps.MOST_STEPS; steps++) {
            left = stepOn(block, left, passages.lapped);
        }
        for (int k = 0; k < left; k++) {
            jumps.add(slots[k]);
        }
        jumps.resolve(block, seconds, backlog);
        if (!recording) {
            passages.forget();
        }
    }

    private int list(long[] words) {
        int listed = 0;
        for (int word = 0; word < Block.WORDS; word++) {
            for (long bits = words[word]; bits != 0; bits &= bits - 1) {
                slots[listed++] = 64 * word + Long.numberOfTrailingZeros(bits);
            }
        }
        return listed;
    }

    /**
     * Takes everyone on, a step at a time, and keeps the bits of those that are not done. Each direction has a loop of its
     * own, so that a mixed crowd has no branch to guess.
     */
    private void stepAll(Block block, long[] words, boolean rewinding, @Nullable Passages passages) {
        for (int word = 0; word < Block.WORDS; word++) {
            backward[word] = words[word] & (rewinding ? ~block.facingBack[word] : block.facingBack[word]);
            forward[word] = words[word] & ~backward[word];
            words[word] = 0;
        }
        for (int steps = 0; steps < Jumps.MOST_STEPS && (any(forward) || any(backward)); steps++) {
            Passages noted = steps == 0 ? passages : null;
            if (block.dimensions == 2) {
                forward2D(block, forward, words, noted == null ? null : noted.forwardSingles);
            } else {
                forward3D(block, forward, words, noted == null ? null : noted.forwardSingles);
            }
            if (any(backward)) {
                backwardAll(block, backward, words, noted == null ? null : noted.backwardSingles);
            }
            if (noted != null) {
                noted.noteSteps(block, slots, list(unite(words, unfinished)));
            }
        }
        unite(words, words);
    }

    private long[] unite(long[] stuck, long[] out) {
        for (int word = 0; word < Block.WORDS; word++) {
            out[word] = stuck[word] | forward[word] | backward[word];
        }
        return out;
    }

    private static boolean any(long[] words) {
        long any = 0;
        for (long word : words) {
            any |= word;
        }
        return any != 0;
    }

    private static void forward2D(Block block, long[] words, long[] stuck, long @Nullable [] overLandmark) {
        forwardAll(block, words, stuck, overLandmark, Rows.width(2));
    }

    private static void forward3D(Block block, long[] words, long[] stuck, long @Nullable [] overLandmark) {
        forwardAll(block, words, stuck, overLandmark, Rows.width(3));
    }

    /**
     * Takes those that can go forward one step there, keeps the bits of the ones that go further, and marks the others as
     * stuck. This is half of a frame's time, so it is compiled for each width and does nothing else.
     */
    private static void forwardAll(Block block, long[] words, long[] stuck, long @Nullable [] overLandmark, int width) {
        float[] floats = block.floats;
        float[][] tables = block.rows;
        for (int word = 0; word < Block.WORDS; word++) {
            long left = 0;
            long over = 0;
            for (long bits = words[word]; bits != 0; bits &= bits - 1) {
                int i = (64 * word + Long.numberOfTrailingZeros(bits)) & Block.MASK;
                float[] rows = tables[i];
                int state = Float.floatToRawIntBits(floats[STATE + i]);
                int at = NextStep.nextRow(state, width);
                if (at < rows.length && NextStep.isJustAhead(floats, i)) {
                    Block.copyCubics(rows, at, width, floats, i);
                    left |= NextStep.beyondReach(NextStep.forward(floats, i, state + 1, rows, at, at)) << i;
                    if (overLandmark != null) {
                        over |= NextStep.hasLandmark(rows, at) << i;
                    }
                } else {
                    stuck[word] |= 1L << i;
                }
            }
            words[word] = left;
            if (overLandmark != null) {
                overLandmark[word] = over;
            }
        }
    }

    private static void backwardAll(Block block, long[] words, long[] stuck, long @Nullable [] overLandmark) {
        int width = Rows.width(block.dimensions);
        float[] floats = block.floats;
        float[][] tables = block.rows;
        for (int word = 0; word < Block.WORDS; word++) {
            long left = 0;
            long over = 0;
            for (long bits = words[word]; bits != 0; bits &= bits - 1) {
                int i = (64 * word + Long.numberOfTrailingZeros(bits)) & Block.MASK;
                float[] rows = tables[i];
                int state = Float.floatToRawIntBits(floats[STATE + i]);
                int at = NextStep.nextRow(state, width) - 2 * width;
                if (at >= 0 && at < rows.length && NextStep.isJustBehind(floats, i)) {
                    Block.copyCubics(rows, at, width, floats, i);
                    left |= NextStep.beyondReach(NextStep.backward(floats, i, state - 1, rows, at, width)) << i;
                    if (overLandmark != null) {
                        over |= NextStep.hasLandmark(rows, at + width) << i;
                    }
                } else {
                    stuck[word] |= 1L << i;
                }
            }
            words[word] = left;
            if (overLandmark != null) {
                overLandmark[word] = over;
            }
        }
    }

    /**
     * Takes each listed follower one step on, either way or forward over its seam, or else hands it to the jumps.
     * Returns how many go further.
     */
    private int stepOn(Block block, int listed, long[] lapped) {
        float[] floats = block.floats;
        float[][] tables = block.rows;
        int width = Rows.width(block.dimensions);
        int left = 0;
        for (int k = 0; k < listed; k++) {
            int i = slots[k] & Block.MASK;
            float[] rows = tables[i];
            int state = Float.floatToRawIntBits(floats[STATE + i]);
            int at = NextStep.nextRow(state, width);
            float u;
            if (at < rows.length && NextStep.isJustAhead(floats, i)) {
                u = NextStep.forward(floats, i, state + 1, rows, at, at);
            } else if (at > width && at <= rows.length && NextStep.isJustBehind(floats, i)) {
                u = NextStep.backward(floats, i, state - 1, rows, at - 2 * width, width);
            } else if (at == rows.length
                    && (state & State.LOOPS) != 0
                    && NextStep.isJustAhead(floats, i)
                    && (lapped[i >> 6] & 1L << i) == 0) {
                lapped[i >> 6] |= 1L << i;
                u = NextStep.forward(floats, i, state & ~State.STEP, rows, at, 0);
            } else {
                jumps.add(i);
                continue;
            }
            Block.copyCubics(rows, block.step(i) * width, width, floats, i);
            if (Block.isInReach(u)) {
                continue;
            }
            if (Jumps.isLarge(rows)) {
                jumps.add(i);
            } else {
                slots[left++] = i;
            }
        }
        return left;
    }
}
