package dev.caravan.internal.crowd;

import static dev.caravan.internal.loops.Columns.SIZE;

import org.jspecify.annotations.Nullable;

/** The sideways offsets of one block. Only a block in which some follower has had one has this. */
final class Lanes {
    final float[] offsets = new float[SIZE];

    private @Nullable LaneChanges changes;
    /** How many offsets are not 0; unknown while any changes. */
    private int count;

    boolean areInUse() {
        return count > 0 || areChanging();
    }

    boolean areChanging() {
        return changes != null && changes.areUnderWay();
    }

    /** The changes, if this follower's is under way. */
    @Nullable
    LaneChanges changeOf(int i) {
        return changes != null && changes.isUnderWay(i) ? changes : null;
    }

    LaneChanges changes() {
        if (changes == null) {
            changes = new LaneChanges();
        }
        return changes;
    }

    /** Ends any change. */
    void set(int i, float offset) {
        count += (offset == 0 ? 0 : 1) - (offsets[i] == 0 ? 0 : 1);
        offsets[i] = offset + 0f;
        if (areChanging()) {
            changes().hold(i, offsets[i]);
        }
    }

    void ease(int n, float seconds, float[] scratch) {
        changes().ease(n, seconds, scratch, offsets);
        if (!areChanging()) {
            count = 0;
            for (float offset : offsets) {
                count += offset == 0 ? 0 : 1;
            }
        }
    }

    float after(int i, float seconds) {
        LaneChanges change = changeOf(i);
        return change == null ? offsets[i] : change.laneAfter(i, seconds);
    }
}
