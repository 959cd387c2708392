package dev.caravan.internal.crowd;

import static dev.caravan.internal.loops.Columns.ENTRY;
import static dev.caravan.internal.loops.Columns.INVERSE;
import static dev.caravan.internal.loops.Columns.SIZE;
import static dev.caravan.internal.loops.Columns.STATE;
import static dev.caravan.internal.loops.Columns.VELOCITY;

import dev.caravan.internal.loops.PlainLoops;
import dev.caravan.internal.track.Rows;
import dev.caravan.internal.track.TrackData;

/**
 * The lookup in doubles, for followers that are anchored or have gone many steps. A follower's u says how many steps it
 * has gone if they are all equally long, so the search starts there.
 */
final class Jumps {
    /** Up to this many steps in a frame, going one by one costs less than a jump, unless the table is large. */
    static final int MOST_STEPS = 6;
    /** A table of more floats than this is large: a few of them fill the second-level cache. */
    private static final int LARGE = 1 << 14;
    /** One of more than this fills it alone. */
    private static final int HUGE = 1 << 18;

    /** A guess goes no further back than this. */
    private static final int BACK = 1 << 12;

    private final char[] slots = new char[SIZE];
    private int count;
    /** The step of each follower that is guessed, by its place in the block. */
    private final int[] guesses = new int[SIZE];
    /** How many in the list have their guess. */
    private int guessed;

    /** Keeps the compiler from dropping the loads that fetch from memory. */
    @SuppressWarnings("UnusedVariable")
    private int fetched;

    static boolean isLarge(float[] rows) {
        return rows.length > LARGE;
    }

    /** Whether a block's followers will wait for memory, judged by the tables of two of them. */
    static boolean areUncached(Block block) {
        return block.count > 0
                && isLarge(block.rows[0])
                && (block.rows[0].length > HUGE || block.rows[0] != block.rows[block.count - 1]);
    }

    void add(int i) {
        slots[count++] = (char) i;
    }

    /**
     * Fetches the row that each listed follower is guessed to need, and takes the anchored ones out of the list.
     * Returns how many are left. The loops are short and have no branch, so that many loads wait for memory at once.
     */
    int takeAnchored(Block block, int[] listed, int n) {
        float[] floats = block.floats;
        for (int k = 0; k < n; k++) {
            guess(block, listed[k]);
        }
        fetchRows(block.rows, listed, n, Rows.width(block.dimensions));
        int left = 0;
        int taken = 0;
        for (int k = 0; k < n; k++) {
            int i = listed[k];
            int anchored = (Float.floatToRawIntBits(floats[STATE + i]) & State.ANCHORED) / State.ANCHORED;
            slots[taken] = (char) i;
            listed[left] = i;
            taken += anchored;
            left += 1 - anchored;
        }
        count = taken;
        guessed = taken;
        fetchStarts(block);
        return left;
    }

    /** Moves each follower that lies well inside another step than its own, and leaves the rest to the backlog. */
    void resolve(Block block, float seconds, Backlog backlog) {
        for (int k = guessed; k < count; k++) {
            guess(block, slots[k]);
        }
        for (int k = 0; k < count; k++) {
            if (!jump(block, slots[k], guesses[slots[k]], seconds)) {
                backlog.followWay(slots[k]);
            }
        }
        count = 0;
        guessed = 0;
    }

    private void guess(Block block, int i) {
        int guess = block.step(i) + (int) (PlainLoops.progress(block.floats, i) + BACK) - BACK;
        guesses[i] = Math.max(0, Math.min(block.track(i).starts.length - 2, guess));
    }

    private void fetchRows(float[][] tables, int[] listed, int n, int width) {
        int sum = 0;
        for (int k = 0; k < n; k++) {
            float[] rows = tables[listed[k]];
            int at = guesses[listed[k]] * width;
            sum += Float.floatToRawIntBits(rows[at + width + Rows.LENGTH - 1]) + Float.floatToRawIntBits(rows[at]);
        }
        fetched += sum;
    }

    private void fetchStarts(Block block) {
        long sum = 0;
        for (int k = 0; k < count; k++) {
            double[] starts = block.track(slots[k]).starts;
            int step = guesses[slots[k]];
            sum += Double.doubleToRawLongBits(starts[step + 1]) + Double.doubleToRawLongBits(starts[step]);
        }
        fetched += (int) sum;
    }

    private static boolean jump(Block block, int i, int guess, float seconds) {
        float[] floats = block.floats;
        int state = block.state(i);
        TrackData track = block.track(i);
        double[] starts = track.starts;
        double anchor = block.anchor(i);
        double way = block.way(i);
        double distance = anchor + way;
        int step = guess;
        if (!(distance < starts[step + 1] && distance >= starts[step])) {
            step = track.steps.locate(distance, step, false);
        }
        float[] rows = track.rows;
        int width = Rows.width(block.dimensions);
        int at = (step & State.STEP) * width;
        float inverse = rows[at + Rows.INVERSE];
        float u = Block.entry(distance, starts[step], inverse);
        int gone = Math.abs(step - (state & State.STEP));
        if (gone == 0 || gone > Passages.LONGEST_JUMP / 2 || (state & State.PARKED) != 0 || !Block.isInReach(u)) {
            return false;
        }
        Block.copyCubics(rows, at, width, floats, i);
        floats[INVERSE + i] = inverse;
        if (Math.abs(floats[VELOCITY + i] * seconds * inverse) > (isLarge(rows) ? 1 : MOST_STEPS)) {
            // It will jump again, and an anchor sends it straight here.
            block.anchors[i] = distance;
            block.setState(i, step | (state & State.MODE) | State.ANCHORED);
            block.setWay(i, 0, (float) (way - (distance - anchor)));
            floats[ENTRY + i] = u;
        } else {
            double fromStart = way - (starts[step] - anchor);
            block.setState(i, step | (state & State.MODE));
            block.setWay(i, (float) fromStart, (float) (fromStart - (float) fromStart));
            floats[ENTRY + i] = 0;
        }
        return true;
    }
}
