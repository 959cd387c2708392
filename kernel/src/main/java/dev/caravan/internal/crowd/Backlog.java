package dev.caravan.internal.crowd;

import dev.caravan.internal.loops.Columns;
import dev.caravan.internal.track.Landmarks;
import dev.caravan.internal.track.Rows;

/**
 * What is left of a block's frame after the fast loops: all the work that can cause an event. Threads can fill backlogs
 * side by side, and one of them then clears them in order into the one event buffer.
 */
final class Backlog {
    /** The most steps, either way, that an entry of {@link #passers} can hold. */
    static final int MOST_STEPS = 1 << (30 - Columns.SHIFT);

    /** Those that may have passed a landmark: each one's place in the block, and above it the steps that it has gone. */
    private final int[] passers = new int[Columns.SIZE];

    private int passerCount;
    /** A bit for each that is still to be moved, in doubles. */
    private final int[] travellers = new int[Block.WORDS];
    /** And for those of them that have not been through the frame at all. */
    private final int[] wholeFrames = new int[Block.WORDS];

    private boolean anyTravels;

    /** The follower's way has this frame in it, and leads where the fast loops cannot follow. */
    void followWay(int i) {
        travellers[i >> 5] |= 1 << i;
        anyTravels = true;
    }

    /** The follower has not been through this frame at all. */
    void runFrame(int i) {
        followWay(i);
        wholeFrames[i >> 5] |= 1 << i;
    }

    /** Notes the steps of followers that are about to move, for {@link #keepPassers}. */
    void noteSteps(Block block, int[] slots, int count) {
        for (int k = 0; k < count; k++) {
            passers[k] = (block.step(slots[k]) << Columns.SHIFT) | slots[k];
        }
        passerCount = count;
    }

    /** Keeps those that have since gone several steps, or one over a landmark. There is no branch to guess. */
    void keepPassers(Block block) {
        int width = Rows.width(block.dimensions);
        int kept = 0;
        for (int k = 0; k < passerCount; k++) {
            int i = passers[k] & Block.MASK;
            int step = block.step(i);
            int gone = ((step << Columns.SHIFT) + i - passers[k]) >> Columns.SHIFT;
            int landmark = Rows.landmark(block.rows[i], width, step + ((gone - 1) >>> 31));
            passers[kept] = gone << Columns.SHIFT | i;
            kept += (-landmark | (1 - Math.abs(gone))) >>> 31;
        }
        passerCount = kept;
    }

    void clear(Block block, Travel travel) {
        EventBuffer events = travel.events;
        if (events != null && passerCount > 0) {
            reportPassers(block, events);
        }
        passerCount = 0;
        for (int word = 0; anyTravels && word < Block.WORDS; word++) {
            for (int bits = travellers[word]; bits != 0; bits &= bits - 1) {
                int i = 32 * word + Integer.numberOfTrailingZeros(bits);
                if ((wholeFrames[word] & 1 << i) == 0) {
                    travel.followWay(block, i);
                } else {
                    travel.runFrame(block, i);
                }
            }
            travellers[word] = 0;
            wholeFrames[word] = 0;
        }
        anyTravels = false;
    }

    private void reportPassers(Block block, EventBuffer events) {
        int width = Rows.width(block.dimensions);
        for (int k = 0; k < passerCount; k++) {
            int i = passers[k] & Block.MASK;
            int gone = passers[k] >> Columns.SHIFT;
            int step = block.step(i);
            int landmark = Rows.landmark(block.rows[i], width, step + ((gone - 1) >>> 31));
            if (Math.abs(gone) == 1 && landmark > Landmarks.SEVERAL) {
                events.addLandmark(landmark - Landmarks.ONE, block.ids[i]);
            } else {
                events.addLandmarksBetween(block.track(i).landmarks, step - gone, step, block.ids[i]);
            }
        }
    }
}
