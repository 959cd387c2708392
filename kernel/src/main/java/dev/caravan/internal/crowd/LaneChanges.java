package dev.caravan.internal.crowd;

import static dev.caravan.internal.loops.Columns.SIZE;
import static dev.caravan.internal.loops.LaneLoops.DURATION;
import static dev.caravan.internal.loops.LaneLoops.FROM;
import static dev.caravan.internal.loops.LaneLoops.LEFT;
import static dev.caravan.internal.loops.LaneLoops.LEFT_LOW;
import static dev.caravan.internal.loops.LaneLoops.SLOPE;
import static dev.caravan.internal.loops.LaneLoops.TARGET;

import dev.caravan.internal.loops.LaneLoops;

/** The lane changes of one block. While any is under way, every follower there has one, if only to its own lane. */
final class LaneChanges {
    /** The floats that describe one change. */
    static final int FLOATS = LaneLoops.LENGTH / SIZE;

    /** Longer times and larger slopes are cut to this, so that nothing overflows. */
    private static final float LARGEST = 1e30f;
    /** Covers the rounding of the time that each has left. */
    private static final double MARGIN = 1 + 0x1p-16;

    private final float[] columns = new float[LaneLoops.LENGTH];
    /** After this many seconds every change is over. */
    private double longest;

    boolean areUnderWay() {
        return longest > 0;
    }

    boolean isUnderWay(int i) {
        return longest > 0 && left(i) > 0;
    }

    /** Goes on from the follower's present lane and sideways speed. */
    void start(int i, float[] lanes, float target, float seconds) {
        float duration = Math.min(seconds, LARGEST);
        double slope = isUnderWay(i) ? sidewaysSpeed(i) * duration : 0;
        wake(lanes, duration);
        columns[LEFT + i] = duration;
        columns[LEFT_LOW + i] = 0;
        columns[DURATION + i] = duration;
        columns[FROM + i] = lanes[i];
        columns[SLOPE + i] = (float) Math.max(-LARGEST, Math.min(LARGEST, slope));
        columns[TARGET + i] = target + 0f;
    }

    /** Ends a follower's change on a lane. */
    void hold(int i, float lane) {
        for (int at = i; at < TARGET; at += SIZE) {
            columns[at] = 0;
        }
        columns[DURATION + i] = 1;
        columns[TARGET + i] = lane;
    }

    void read(int i, float[] change) {
        for (int k = 0; k < FLOATS; k++) {
            change[k] = columns[k * SIZE + i];
        }
    }

    /** Takes over a change that is under way, from floats that lie a gap apart. */
    void write(int i, float[] lanes, float[] change, int from, int gap) {
        wake(lanes, (double) change[from] + change[from + gap]);
        for (int k = 0; k < FLOATS; k++) {
            columns[k * SIZE + i] = change[from + k * gap];
        }
    }

    void copy(int i, float[] lanes, LaneChanges from, int j) {
        write(i, lanes, from.columns, j, SIZE);
    }

    /** Takes every change through a frame, whichever way time runs. */
    void ease(int n, float seconds, float[] scratch, float[] lanes) {
        LaneLoops.ease(columns, n, Math.min(Math.abs(seconds), 2 * LARGEST), scratch, lanes);
        longest -= Math.abs(seconds);
    }

    /** For a change that is under way. */
    float laneAfter(int i, float seconds) {
        return LaneLoops.lane(columns, i, Math.max(0, Math.min(1, (left(i) - seconds) / columns[DURATION + i])));
    }

    private void wake(float[] lanes, double seconds) {
        for (int i = 0; longest <= 0 && i < SIZE; i++) {
            hold(i, lanes[i]);
        }
        longest = Math.max(longest, seconds * MARGIN);
    }

    private float left(int i) {
        return columns[LEFT + i] + columns[LEFT_LOW + i];
    }

    private double sidewaysSpeed(int i) {
        double t = left(i) / columns[DURATION + i];
        double toGo = (double) columns[TARGET + i] - columns[FROM + i];
        return (toGo * 6 * t * (1 - t) + columns[SLOPE + i] * t * (3 * t - 2)) / columns[DURATION + i];
    }
}
