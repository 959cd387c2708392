package dev.caravan.internal.crowd;

import dev.caravan.internal.loops.Bits;

/**
 * What is left of a block's frame after the fast loops: all the work that can cause an event. Threads can fill backlogs
 * side by side, and one of them then clears them in order into the one event buffer.
 */
final class Backlog {
    final Passages passages = new Passages();

    /** A bit for each that is still to be moved, in doubles. */
    private final long[] travellers = new long[Bits.WORDS];
    /** And for those of them that have not been through the frame at all. */
    private final long[] wholeFrames = new long[Bits.WORDS];

    private boolean anyTravels;

    /** The follower's way has this frame in it, and leads where the fast loops cannot follow. */
    void followWay(int i) {
        Bits.set(travellers, i);
        anyTravels = true;
    }

    /** The follower has not been through this frame at all. */
    void runFrame(int i) {
        followWay(i);
        Bits.set(wholeFrames, i);
    }

    void clear(Block block, Travel travel, float seconds) {
        EventBuffer events = travel.events();
        if (events != null) {
            passages.report(block, seconds, events);
        }
        for (int word = 0; anyTravels && word < Bits.WORDS; word++) {
            for (long bits = travellers[word]; bits != 0; bits &= bits - 1) {
                int i = Bits.lowest(word, bits);
                if ((wholeFrames[word] & 1L << i) == 0) {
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
}
