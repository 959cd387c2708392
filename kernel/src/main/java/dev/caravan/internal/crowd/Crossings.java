package dev.caravan.internal.crowd;

import static dev.caravan.internal.loops.Columns.SIZE;
import static dev.caravan.internal.loops.Columns.STATE;

import dev.caravan.internal.loops.Bits;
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
    private final long[] forward = new long[Bits.WORDS];
    private final long[] backward = new long[Bits.WORDS];
    private final long[] unfinished = new long[Bits.WORDS];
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
            left = stepOn(block, left, passages.overEnd);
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
        for (int word = 0; word < Bits.WORDS; word++) {
            for (long bits = words[word]; bits != 0; bits &= bits - 1) {
                slots[listed++] = Bits.lowest(word, bits);
            }
        }
        return listed;
    }

    /**
     * Takes everyone on, a step at a time, and keeps the bits of those that are not done. Each direction has a loop of its
     * own, so that a mixed crowd has no branch to guess.
     */
    private void stepAll(Block block, long[] words, boolean rewinding, @Nullable Passages passages) {
        for (int word = 0; word < Bits.WORDS; word++) {
            backward[word] = words[word] & (rewinding ? ~block.facingBack[word] : block.facingBack[word]);
            forward[word] = words[word] & ~backward[word];
            words[word] = 0;
        }
        for (int steps = 0; steps < Jumps.MOST_STEPS && (Bits.any(forward) || Bits.any(backward)); steps++) {
            Passages noted = steps == 0 ? passages : null;
            if (block.dimensions == 2) {
                forward2D(block, forward, words, noted == null ? null : noted.forwardSingles);
            } else {
                forward3D(block, forward, words, noted == null ? null : noted.forwardSingles);
            }
            if (Bits.any(backward)) {
                backwardAll(block, backward, words, noted == null ? null : noted.backwardSingles);
            }
            if (noted != null) {
                noted.noteSteps(block, slots, list(unite(words, unfinished)));
            }
        }
        unite(words, words);
    }

    private long[] unite(long[] stuck, long[] out) {
        for (int word = 0; word < Bits.WORDS; word++) {
            out[word] = stuck[word] | forward[word] | backward[word];
        }
        return out;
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
        for (int word = 0; word < Bits.WORDS; word++) {
            long left = 0;
            long over = 0;
            for (long bits = words[word]; bits != 0; bits &= bits - 1) {
                int i = Bits.lowest(word, bits) & Block.MASK;
                float[] rows = tables[i];
                int state = Float.floatToRawIntBits(floats[STATE + i]);
                int at = NextStep.nextRow(state, width);
                if (at < rows.length && NextStep.isJustAhead(floats, i)) {
                    Block.copyCubics(rows, at, width, floats, i);
                    left |= NextStep.beyondReach(
                                    NextStep.forward(floats, i, state + 1, rows, at, rows[at + Rows.INVERSE]))
                            << i;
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
        for (int word = 0; word < Bits.WORDS; word++) {
            long left = 0;
            long over = 0;
            for (long bits = words[word]; bits != 0; bits &= bits - 1) {
                int i = Bits.lowest(word, bits) & Block.MASK;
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
     * Takes each listed follower one step on, either way or forward over its seam or a joint, or else hands it to the jumps.
     * Returns how many go further.
     */
    private int stepOn(Block block, int listed, long[] overEnd) {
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
                u = NextStep.forward(floats, i, state + 1, rows, at, rows[at + Rows.INVERSE]);
            } else if (at > width && at <= rows.length && NextStep.isJustBehind(floats, i)) {
                u = NextStep.backward(floats, i, state - 1, rows, at - 2 * width, width);
            } else if (at == rows.length
                    && NextStep.isJustAhead(floats, i)
                    && !Bits.get(overEnd, i)
                    && block.passEnd(i)) {
                Bits.set(overEnd, i);
                u = NextStep.forward(floats, i, state & ~State.STEP, rows, at, tables[i][Rows.INVERSE]);
                rows = tables[i];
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
