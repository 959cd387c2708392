package dev.caravan.internal.crowd;

/**
 * What is left of a block's frame after the fast loops: all the work that can cause an event. Threads can fill backlogs
 * side by side, and one of them then clears them in order into the one event buffer.
 */
final class Backlog {
    final Passages passages = new Passages();

    /** A bit for each that is still to be moved, in doubles. */
    private final long[] travellers = new long[Block.WORDS];
    /** And for those of them that have not been through the frame at all. */
    private final long[] wholeFrames = new long[Block.WORDS];

    private boolean anyTravels;

    /** The follower's way has this frame in it, and leads where the fast loops cannot follow. */
    void followWay(int i) {
        travellers[i >> 6] |= 1L << i;
        anyTravels = true;
    }

    /** The follower has not been through this frame at all. */
    void runFrame(int i) {
        followWay(i);
        wholeFrames[i >> 6] |= 1L << i;
    }

    void clear(Block block, Travel travel) {
        if (travel.events != null) {
            passages.report(block, travel.events);
        }
        for (int word = 0; anyTravels && word < Block.WORDS; word++) {
            for (long bits = travellers[word]; bits != 0; bits &= bits - 1) {
                int i = 64 * word + Long.numberOfTrailingZeros(bits);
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
