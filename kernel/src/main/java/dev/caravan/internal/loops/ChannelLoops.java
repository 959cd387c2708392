package dev.caravan.internal.loops;

import static dev.caravan.internal.loops.Columns.SIZE;
import static dev.caravan.internal.loops.Columns.VALUES;
import static dev.caravan.internal.loops.Scratch.B;
import static dev.caravan.internal.loops.Scratch.U;

/** Reads a channel from each follower's copy of its line, in a plain loop. */
public final class ChannelLoops {
    /** The column of scratch in which the values are left. */
    public static final int RESULT = B;

    private static final int HALF_RISE = VALUES + SIZE;
    private static final Loop[] ALL = {ChannelLoops::interpolate};

    private ChannelLoops() {}

    /** Works out each follower's value from its u on its line, which is in scratch. */
    public static void values(float[] lines, int n, float[] s) {
        Loop.runAll(ALL, lines, s, n);
    }

    private static void interpolate(float[] lines, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            float half = lines[HALF_RISE + i] * s[U + i];
            s[RESULT + i] = lines[VALUES + i] + half + half;
        }
    }
}
