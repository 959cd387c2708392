package dev.caravan.internal.store;

import static dev.caravan.internal.loops.Columns.SIZE;

import dev.caravan.internal.loops.LaneLoops;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The sideways offsets of one block, and their changes. While any change is under way every follower in the block has one,
 * if only to its own lane, so that a frame needs no branch.
 */
public final class Lanes {
    /** Longer times and larger slopes are cut to this, so that nothing overflows. */
    private static final float LARGEST = 1e30f;

    private static final float[] NO_FLOATS = {};
    private static final double[] NO_DOUBLES = {};

    /** Each follower's lane. The array is empty until some follower has had one. */
    private float[] offsets = NO_FLOATS;

    /** How many offsets are not 0; unknown while any changes. */
    private int count;

    /**
     * The changes of lane, laid out as {@link LaneLoops} says. The array is empty until some follower has changed lane.
     */
    private float[] changes = NO_FLOATS;

    private double[] left = NO_DOUBLES;

    /** The most seconds that any change has left, or had when it was cut short. */
    private double longest;

    Lanes() {}

    public float offset(int i) {
        return offsets == NO_FLOATS ? 0 : offsets[i];
    }

    /** Each follower's lane; null if every follower is in the middle. */
    public float @Nullable [] offsetsInUse() {
        return count > 0 || longest > 0 ? offsets : null;
    }

    /** Sets a follower's lane, and ends any change of it. */
    public void set(int i, float offset) {
        if (offsets != NO_FLOATS || offset != 0) {
            allocateOffsets();
            count += (offset == 0 ? 0 : 1) - (offsets[i] == 0 ? 0 : 1);
            offsets[i] = offset + 0f;
            if (longest > 0) {
                hold(i);
            }
        }
    }

    /** Starts a change from the follower's present lane and sideways speed. The time is above 0. */
    public void change(int i, float target, float seconds) {
        float duration = Math.min(seconds, LARGEST);
        double slope = isChanging(i) ? sidewaysSpeed(i) * duration : 0;
        put(i, duration, duration, offset(i), (float) Math.max(-LARGEST, Math.min(LARGEST, slope)), target + 0f);
    }

    /** Takes every change through a frame, whichever way time runs. */
    public void advance(int n, float seconds, float[] scratch) {
        if (longest > 0) {
            LaneLoops.ease(left, changes, n, Math.abs(seconds), scratch, offsets);
            longest -= Math.abs(seconds);
            count = 0;
            for (int i = 0; longest <= 0 && i < n; i++) {
                count += offsets[i] == 0 ? 0 : 1;
            }
        }
    }

    /** The offset after some seconds, which may look back as far as the start of a change that is under way. */
    public float offsetAfter(int i, float seconds) {
        if (!isChanging(i)) {
            return offset(i);
        }
        float share = (float) (left[i] - seconds) / changes[LaneLoops.DURATION + i];
        return LaneLoops.lane(changes, i, Math.max(0, Math.min(1, share)));
    }

    public void load(int i, LaneChange change) {
        change.left = isChanging(i) ? left[i] : 0;
        if (change.left > 0) {
            change.duration = changes[LaneLoops.DURATION + i];
            change.from = changes[LaneLoops.FROM + i];
            change.slope = changes[LaneLoops.SLOPE + i];
            change.target = changes[LaneLoops.TARGET + i];
        }
    }

    public void store(int i, float offset, LaneChange change) {
        set(i, offset);
        if (change.left > 0) {
            put(i, change.left, change.duration, change.from, change.slope, change.target);
        }
    }

    /** Becomes another block's lanes as they will be after some seconds, with no change under way. */
    public void showAfter(Lanes other, int n, float seconds) {
        copyOffsets(other);
        if (other.longest > 0) {
            count = n;
            for (int i = 0; i < n; i++) {
                offsets[i] = other.offsetAfter(i, seconds);
            }
        }
    }

    void copy(int i, Lanes other, int j) {
        set(i, other.offset(j));
        if (other.isChanging(j)) {
            float[] change = other.changes;
            put(
                    i,
                    other.left[j],
                    change[LaneLoops.DURATION + j],
                    change[LaneLoops.FROM + j],
                    change[LaneLoops.SLOPE + j],
                    change[LaneLoops.TARGET + j]);
        }
    }

    void copyFrom(Lanes other) {
        copyOffsets(other);
        if (other.longest > 0) {
            allocateChanges();
            System.arraycopy(other.changes, 0, changes, 0, changes.length);
            System.arraycopy(other.left, 0, left, 0, SIZE);
            longest = other.longest;
        }
    }

    private void copyOffsets(Lanes other) {
        if (other.offsetsInUse() != null) {
            allocateOffsets();
            System.arraycopy(other.offsets, 0, offsets, 0, SIZE);
        } else if (offsetsInUse() != null) {
            Arrays.fill(offsets, 0);
        }
        count = other.count;
        longest = 0;
    }

    private boolean isChanging(int i) {
        return longest > 0 && left[i] > 0;
    }

    private void put(int i, double seconds, float duration, float from, float slope, float target) {
        if (longest <= 0) {
            allocateOffsets();
            allocateChanges();
            for (int other = 0; other < SIZE; other++) {
                hold(other);
            }
        }
        longest = Math.max(longest, seconds);
        left[i] = seconds;
        changes[LaneLoops.DURATION + i] = duration;
        changes[LaneLoops.FROM + i] = from;
        changes[LaneLoops.SLOPE + i] = slope;
        changes[LaneLoops.TARGET + i] = target;
    }

    /** Gives a follower a change that is over, and ended on its present lane. */
    private void hold(int i) {
        left[i] = 0;
        changes[LaneLoops.DURATION + i] = 1;
        changes[LaneLoops.FROM + i] = 0;
        changes[LaneLoops.SLOPE + i] = 0;
        changes[LaneLoops.TARGET + i] = offsets[i];
    }

    private double sidewaysSpeed(int i) {
        double duration = changes[LaneLoops.DURATION + i];
        double t = left[i] / duration;
        double toGo = (double) changes[LaneLoops.TARGET + i] - changes[LaneLoops.FROM + i];
        return (toGo * 6 * t * (1 - t) + changes[LaneLoops.SLOPE + i] * t * (3 * t - 2)) / duration;
    }

    private void allocateOffsets() {
        if (offsets == NO_FLOATS) {
            offsets = new float[SIZE];
        }
    }

    private void allocateChanges() {
        if (changes == NO_FLOATS) {
            changes = new float[LaneLoops.LENGTH];
            left = new double[SIZE];
        }
    }
}
