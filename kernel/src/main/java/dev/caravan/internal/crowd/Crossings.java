package dev.caravan.internal.crowd;

import static dev.caravan.internal.loops.Columns.INVERSE;
import static dev.caravan.internal.loops.Columns.SIZE;
import static dev.caravan.internal.loops.Columns.STATE;
import static dev.caravan.internal.loops.Columns.WAY;
import static dev.caravan.internal.loops.Columns.WAY_LOW;

import dev.caravan.internal.loops.Loops;
import dev.caravan.internal.track.Rows;

/**
 * The incremental lookup, for the followers of one block that have left their step. Most are in the next one, and get
 * there by subtracting a length, in floats. Those that are anchored or have gone far jump, in doubles. Whoever is left
 * over, at an end or on a boundary, goes into the {@link Backlog}.
 */
final class Crossings {
    /** A u this far past an end is out of its step, whatever the rounding. */
    private static final float OUT = 0.5f - Loops.REACH;
    /** From this far past an end, in lengths of its step, a follower jumps at once. */
    private static final float FAR = 12;

    private final int[] slots = new int[SIZE + 8];
    private final Jumps jumps = new Jumps();

    /** Moves the followers whose bits are set. */
    void resolve(Block block, int[] words, float seconds, boolean landmarks, Backlog backlog) {
        int listed = list(words, block.count);
        if (landmarks) {
            backlog.noteSteps(block, slots, listed);
        }
        int left = Jumps.areUncached(block, slots, listed) ? jumps.takeAnchored(block, slots, listed) : listed;
        for (int steps = 0; left > 0 && steps < Jumps.MOST_STEPS; steps++) {
            left = stepOn(block.floats, block.rows, left, Rows.width(block.dimensions));
        }
        for (int k = 0; k < left; k++) {
            jumps.add(slots[k]);
        }
        jumps.resolve(block, seconds, backlog);
        if (landmarks) {
            backlog.keepPassers(block);
        }
    }

    private int list(int[] words, int count) {
        int listed = 0;
        for (int base = 0; base < count; base += 64) {
            int word = base >> 5;
            long bits = (long) words[word + 1] << 32 | (words[word] & 0xFFFFFFFFL);
            bits &= -1L >>> Math.max(0, 64 - (count - base));
            int end = listed + Long.bitCount(bits);
            // Eight at a time, wanted or not: one well-guessed branch is cheaper than one for each bit.
            do {
                bits = listFour(listFour(bits, base, listed), base, listed + 4);
                listed += 8;
            } while (bits != 0);
            listed = end;
        }
        return listed;
    }

    private long listFour(long bits, int base, int at) {
        long second = bits & (bits - 1);
        long third = second & (second - 1);
        long fourth = third & (third - 1);
        slots[at + 3] = base + Long.numberOfTrailingZeros(fourth);
        slots[at] = base + Long.numberOfTrailingZeros(bits);
        slots[at + 1] = base + Long.numberOfTrailingZeros(second);
        slots[at + 2] = base + Long.numberOfTrailingZeros(third);
        return fourth & (fourth - 1);
    }

    /**
     * Takes each listed follower into the neighbouring step, or else adds it to the jumpers. Returns how many are not
     * well inside that step, and leaves them in the list. This loop is much of a frame's time. It converts no float to
     * a double, because C2 lets such a conversion wait for the follower before.
     */
    private int stepOn(float[] floats, float[][] tables, int listed, int width) {
        int left = 0;
        for (int k = 0; k < listed; k++) {
            int i = slots[k] & Block.MASK;
            float[] rows = tables[i];
            float way = floats[WAY + i];
            float u = way * floats[INVERSE + i];
            int state = Float.floatToRawIntBits(floats[STATE + i]);
            // For one that is anchored this lies beyond any table.
            int at = (state & (State.STEP | State.ANCHORED)) * width + width;
            float sum;
            float rest;
            if (u > 1 + OUT && u < 1 + FAR && at < rows.length) {
                float length = rows[at + Rows.LENGTH];
                sum = way - length;
                rest = ((way - sum) - length) + (floats[WAY_LOW + i] - rows[at + Rows.LENGTH_LOW]);
                state++;
            } else if (u < -OUT && u > -FAR && at > width && at <= rows.length) {
                float length = rows[at - width + Rows.LENGTH];
                sum = way + length;
                float taken = sum - way;
                rest = ((way - (sum - taken)) + (length - taken))
                        + (floats[WAY_LOW + i] + rows[at - width + Rows.LENGTH_LOW]);
                at = (--state & State.STEP) * width;
            } else {
                jumps.add(i);
                continue;
            }
            Block.copyCubics(rows, at, width, floats, i);
            float high = sum + rest;
            float inverse = rows[at + Rows.INVERSE];
            floats[WAY + i] = high;
            floats[WAY_LOW + i] = rest - (high - sum);
            floats[INVERSE + i] = inverse;
            floats[STATE + i] = Float.intBitsToFloat(state);
            if (!(high * inverse > OUT && high * inverse < 1 - OUT)) {
                if (Jumps.isLarge(rows)) {
                    jumps.add(i);
                } else {
                    slots[left++] = i;
                }
            }
        }
        return left;
    }
}
