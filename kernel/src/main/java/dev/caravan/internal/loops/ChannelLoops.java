package dev.caravan.internal.loops;

import static dev.caravan.internal.loops.Columns.SIZE;
import static dev.caravan.internal.loops.Scratch.A;
import static dev.caravan.internal.loops.Scratch.B;
import static dev.caravan.internal.loops.Scratch.OUT_X;

/** Reads a channel from each follower's copy of its line, in plain loops. The columns lie in an array of their own. */
public final class ChannelLoops {
    /** The u between which the line holds. */
    public static final int START = 0;

    public static final int END = SIZE;
    public static final int VALUE = 2 * SIZE;
    public static final int SLOPE = 3 * SIZE;
    public static final int LENGTH = 4 * SIZE;

    private static final Loop[] PROGRESS = {PlainLoops::progresses};
    private static final Loop[] VALUES = {ChannelLoops::margins, ChannelLoops::values};

    private ChannelLoops() {}

    /** Leaves each value in the first component of scratch, and sets a bit for each follower that is off its line. */
    public static void read(Loops loops, float[] block, float[] lines, int n, float[] s, long[] words) {
        Loop.runAll(PROGRESS, block, s, n);
        Loop.runAll(VALUES, lines, s, n);
        loops.marks(s, n, words);
    }

    /** Adding 0 leaves no negative zero. */
    private static void margins(float[] lines, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            float u = s[B + i];
            s[A + i] = (lines[START + i] - u) * (lines[END + i] - u) + 0f;
        }
    }

    private static void values(float[] lines, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            s[OUT_X + i] = lines[VALUE + i] + lines[SLOPE + i] * (s[B + i] - lines[START + i]);
        }
    }
}
