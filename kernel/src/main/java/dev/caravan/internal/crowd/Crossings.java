package dev.caravan.internal.crowd;

import static dev.caravan.internal.loops.Columns.INVERSE;
import static dev.caravan.internal.loops.Columns.SIZE;
import static dev.caravan.internal.loops.Columns.STATE;
import static dev.caravan.internal.loops.Columns.WAY;
import static dev.caravan.internal.loops.Columns.WAY_LOW;

import dev.caravan.internal.loops.Loops;
import dev.caravan.internal.track.Rows;
import org.jspecify.annotations.Nullable;

/**
 * The incremental lookup, for the followers of one block that have left their step. Most are in the next one, and get
 * there by subtracting a length, in floats. Those that are anchored or have gone far take {@link Jumps}. Whoever is left
 * over, at an end or on a boundary, goes into the {@link Backlog}.
 *
 * <p>No float becomes a double here, because C2 lets such a conversion wait for the follower before.
 */
final class Crossings {
    /** A u this far past an end is out of its step, whatever the rounding. */
    private static final float OUT = 0.5f - Loops.REACH;
    /** From this far past an end, in lengths of its step, a follower jumps at once. */
    private static final float FAR = 12;

    private final int[] slots = new int[SIZE];
    private final Jumps jumps = new Jumps();

    /** Moves the followers whose bits are set, and uses the bits up. */
    void resolve(Block block, long[] words, float seconds, boolean recording, Backlog backlog) {
        Passages passages = backlog.passages;
        boolean uncached = Jumps.areUncached(block);
        if (!uncached && block.dimensions == 2) {
            forward2D(block.floats, block.rows, words, recording ? passages.singles : null);
        } else if (!uncached) {
            forward3D(block.floats, block.rows, words, recording ? passages.singles : null);
        }
        int left = list(words);
        if (recording) {
            passages.noteSteps(block, slots, left);
        }
        if (uncached) {
            left = jumps.takeAnchored(block, slots, left);
        }
        for (int steps = 1; left > 0 && steps < Jumps.MOST_STEPS; steps++) {
            left = stepOn(block.floats, block.rows, left, Rows.width(block.dimensions), passages.lapped);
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

    private static void forward2D(float[] floats, float[][] tables, long[] words, long @Nullable [] overLandmark) {
        forwardAll(floats, tables, words, overLandmark, Rows.width(2));
    }

    private static void forward3D(float[] floats, float[][] tables, long[] words, long @Nullable [] overLandmark) {
        forwardAll(floats, tables, words, overLandmark, Rows.width(3));
    }

    /**
     * Takes those that can go forward one step there, and keeps the bits of the ones that are not done. This is half of
     * a frame's time, so it is compiled for each width, and does nothing else: C2 then has registers to spare.
     */
    private static void forwardAll(
            float[] floats, float[][] tables, long[] words, long @Nullable [] overLandmark, int width) {
        for (int word = 0; word < Block.WORDS; word++) {
            long left = 0;
            long over = 0;
            for (long bits = words[word]; bits != 0; bits &= bits - 1) {
                int i = (64 * word + Long.numberOfTrailingZeros(bits)) & Block.MASK;
                float[] rows = tables[i];
                int state = Float.floatToRawIntBits(floats[STATE + i]);
                int at = nextRow(state, width);
                if (at < rows.length && isJustAhead(floats, i)) {
                    float u = forward(floats, i, state + 1, rows, at, at, width);
                    // With no branch: a wrong guess here would throw away the loads that are under way.
                    left |= (long) (~Float.floatToRawIntBits(Math.abs(u - 0.5f) - Loops.REACH) >>> 31) << i;
                    if (overLandmark != null) {
                        over |= (long) (-Float.floatToRawIntBits(rows[at + Rows.LANDMARK]) >>> 31) << i;
                    }
                } else {
                    left |= 1L << i;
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
    private int stepOn(float[] floats, float[][] tables, int listed, int width, long[] lapped) {
        int left = 0;
        for (int k = 0; k < listed; k++) {
            int i = slots[k] & Block.MASK;
            float[] rows = tables[i];
            int state = Float.floatToRawIntBits(floats[STATE + i]);
            int at = nextRow(state, width);
            float u;
            if (at < rows.length && isJustAhead(floats, i)) {
                u = forward(floats, i, state + 1, rows, at, at, width);
            } else if (at > width && at <= rows.length && isJustBehind(floats, i)) {
                u = backward(floats, i, state - 1, rows, at - 2 * width, width);
            } else if (at == rows.length
                    && (state & State.LOOPS) != 0
                    && isJustAhead(floats, i)
                    && (lapped[i >> 6] & 1L << i) == 0) {
                lapped[i >> 6] |= 1L << i;
                u = forward(floats, i, state & ~State.STEP, rows, at, 0, width);
            } else {
                jumps.add(i);
                continue;
            }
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

    /** The index of the row after a follower's own. For one that is anchored it lies beyond any table. */
    private static int nextRow(int state, int width) {
        return (state & (State.STEP | State.ANCHORED)) * width + width;
    }

    private static boolean isJustAhead(float[] floats, int i) {
        float u = floats[WAY + i] * floats[INVERSE + i];
        return u > 1 + OUT && u < 1 + FAR;
    }

    private static boolean isJustBehind(float[] floats, int i) {
        float u = floats[WAY + i] * floats[INVERSE + i];
        return u < -OUT && u > -FAR;
    }

    /** Takes the length of the row that ends at one index off the way, and enters the row at another. Returns u. */
    private static float forward(float[] floats, int i, int state, float[] rows, int end, int at, int width) {
        float way = floats[WAY + i];
        float length = rows[end + Rows.LENGTH];
        float sum = way - length;
        float rest = ((way - sum) - length) + (floats[WAY_LOW + i] - rows[end + Rows.LENGTH_LOW]);
        return enter(floats, i, state, sum, rest, rows, at, width);
    }

    /** Adds the length of the row at this index to the way, and enters it. Returns u. */
    private static float backward(float[] floats, int i, int state, float[] rows, int at, int width) {
        float way = floats[WAY + i];
        float length = rows[at + width + Rows.LENGTH];
        float sum = way + length;
        float taken = sum - way;
        float rest =
                ((way - (sum - taken)) + (length - taken)) + (floats[WAY_LOW + i] + rows[at + width + Rows.LENGTH_LOW]);
        return enter(floats, i, state, sum, rest, rows, at, width);
    }

    private static float enter(
            float[] floats, int i, int state, float sum, float rest, float[] rows, int at, int width) {
        Block.copyCubics(rows, at, width, floats, i);
        float inverse = rows[at + Rows.INVERSE];
        float way = sum + rest;
        floats[WAY + i] = way;
        floats[WAY_LOW + i] = rest - (way - sum);
        floats[INVERSE + i] = inverse;
        floats[STATE + i] = Float.intBitsToFloat(state);
        return way * inverse;
    }
}
