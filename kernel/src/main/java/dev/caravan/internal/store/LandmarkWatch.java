package dev.caravan.internal.store;

import static dev.caravan.internal.loops.Columns.SIZE;

import dev.caravan.internal.loops.Bits;
import dev.caravan.internal.loops.MoveLoops;
import dev.caravan.internal.track.Landmarks;
import java.util.Arrays;

/**
 * What the followers of one block are waiting for in a crowd that records events: the next landmark or end ahead. Threads
 * find the followers that are due side by side, and one of them then reports those, in order.
 */
public final class LandmarkWatch {
    /** The distance that each follower waits for. One who turns round has it behind, and so is due at once. */
    private final double[] next = new double[SIZE];

    /** The gap among its track's landmarks that each follower was last seen in; only a hint. */
    public final int[] gaps = new int[SIZE];

    /** A bit for each follower that is to be looked at after its next move, if only because it has been put somewhere. */
    public final long[] due = new long[Bits.WORDS];

    /** Where each follower that is due began the frame. */
    public final double[] from = new double[SIZE];

    /** A bit for each follower that has not been through the frame at all. */
    public final long[] unmoved = new long[Bits.WORDS];

    private final long[] arriving = new long[Bits.WORDS];

    public LandmarkWatch() {
        Arrays.fill(due, -1);
    }

    /** Moves the followers, and marks those that reach or pass what they are waiting for. */
    public void advance(double[] distances, double[] velocities, int n, double seconds, double[] scratch) {
        MoveLoops.advanceToGoals(distances, velocities, next, n, seconds, scratch, arriving);
        Bits.keepFirst(due, n);
        for (int word = 0; word < Bits.words(n); word++) {
            due[word] |= arriving[word];
            for (long bits = due[word]; bits != 0; bits &= bits - 1) {
                int i = Bits.lowest(word, bits);
                from[i] = scratch[MoveLoops.BEFORE + i];
            }
        }
    }

    /** Has a follower wait for the landmark that ends its gap, or else for the end of its track. */
    public void await(int i, Landmarks landmarks, int gap, boolean backward, double length) {
        int index = backward ? gap - 1 : gap;
        gaps[i] = gap;
        next[i] = index < 0 ? 0 : index < landmarks.distances.length ? landmarks.distances[index] : length;
    }
}
