package dev.caravan.internal.crowd;

import static dev.caravan.internal.loops.Columns.INVERSE;
import static dev.caravan.internal.loops.Columns.STATE;
import static dev.caravan.internal.loops.Columns.WAY;
import static dev.caravan.internal.loops.Columns.WAY_LOW;

import dev.caravan.internal.loops.Loops;
import dev.caravan.internal.loops.Reach;
import dev.caravan.internal.track.Rows;

/**
 * Takes one follower into a neighbouring step, by adding or subtracting a length in two floats. No float becomes a double
 * here, because C2 lets such a conversion wait for the follower before. The caller copies the cubic.
 */
final class NextStep {
    /** A u this far past an end is out of its step, whatever the rounding. */
    private static final float OUT = 0.5f - Loops.REACH;
    /** From this far past an end, in lengths of its step, a follower jumps at once. */
    private static final float FAR = 12;

    private NextStep() {}

    /** 1 or 0, with no branch: a wrong guess would throw away the loads that are under way. */
    static long beyondReach(float u) {
        return Reach.beyond(u);
    }

    /** 1 or 0, for the boundary on which the row at this index starts. */
    static long hasLandmark(float[] rows, int at) {
        return (long) (-Float.floatToRawIntBits(rows[at + Rows.LANDMARK]) >>> 31);
    }

    /** The index of the row after a follower's own. For one that is anchored it lies beyond any table. */
    static int nextRow(int state, int width) {
        return (state & (State.STEP | State.ANCHORED)) * width + width;
    }

    static boolean isJustAhead(float[] floats, int i) {
        float u = floats[WAY + i] * floats[INVERSE + i];
        return u > 1 + OUT && u < 1 + FAR;
    }

    static boolean isJustBehind(float[] floats, int i) {
        float u = floats[WAY + i] * floats[INVERSE + i];
        return u < -OUT && u > -FAR;
    }

    /** Takes the length of the row that ends at an index off the way, and enters a step. Returns u. */
    static float forward(float[] floats, int i, int state, float[] rows, int end, float inverse) {
        float way = floats[WAY + i];
        float length = rows[end + Rows.LENGTH];
        float sum = way - length;
        float rest = ((way - sum) - length) + (floats[WAY_LOW + i] - rows[end + Rows.LENGTH_LOW]);
        return enter(floats, i, state, sum, rest, inverse);
    }

    /** Adds the length of the row at this index to the way, and enters it. Returns u. */
    static float backward(float[] floats, int i, int state, float[] rows, int at, int width) {
        float way = floats[WAY + i];
        float length = rows[at + width + Rows.LENGTH];
        float sum = way + length;
        float taken = sum - way;
        float rest =
                ((way - (sum - taken)) + (length - taken)) + (floats[WAY_LOW + i] + rows[at + width + Rows.LENGTH_LOW]);
        return enter(floats, i, state, sum, rest, rows[at + Rows.INVERSE]);
    }

    private static float enter(float[] floats, int i, int state, float sum, float rest, float inverse) {
        floats[WAY + i] = sum + rest;
        float way = floats[WAY + i];
        floats[WAY_LOW + i] = rest - (way - sum);
        floats[INVERSE + i] = inverse;
        floats[STATE + i] = Float.intBitsToFloat(state & ~State.RESTING);
        return way * inverse;
    }
}
