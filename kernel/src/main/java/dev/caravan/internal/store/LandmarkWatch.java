package dev.caravan.internal.store;

import static dev.caravan.internal.loops.Columns.SIZE;

import dev.caravan.internal.loops.Bits;
import dev.caravan.internal.track.Landmarks;
import java.util.Arrays;

/**
 * Finds the followers of one block that may have caused an event, by comparing each distance with that of the next
 * landmark or end ahead. Threads can do this side by side; one of them then reports the followers that are due, in order.
 */
public final class LandmarkWatch {
    /** Times a move, this is too small to show beside any gap between distances, and too large to underflow. */
    private static final double NUDGE = 1e-100;

    /** A bit for each follower that is to be looked at. */
    public final long[] due = new long[Bits.WORDS];

    /** And for those of them that have not been through the frame at all. */
    public final long[] unmoved = new long[Bits.WORDS];

    /** Where each follower that is due began the frame. */
    public final double[] from = new double[SIZE];

    /** The gap among its track's landmarks that each follower was last seen in; only a hint. */
    public final int[] gaps = new int[SIZE];

    /** NaN where it is not known. One who turns round has this behind it, and so is due at once. */
    private final double[] next = new double[SIZE];

    public LandmarkWatch() {
        forgetAll();
    }

    /** Moves the followers, and marks those that reach or pass what they were waiting for. */
    public void advance(double[] distances, double[] velocities, int n, double seconds) {
        double[] ahead = next;
        for (int i = 0; i < n; i++) {
            double before = distances[i];
            double shift = velocities[i] * seconds;
            double after = before + shift;
            distances[i] = after;
            if (!((after - ahead[i] + shift * NUDGE) * shift <= 0)) {
                from[i] = before;
                Bits.set(due, i);
            }
        }
    }

    /** Has a follower wait for the landmark that ends its gap, or else for the end of its track. */
    public void await(int i, Landmarks landmarks, int gap, boolean backward, double length) {
        int index = backward ? gap - 1 : gap;
        gaps[i] = gap;
        next[i] = index < 0 ? 0 : index < landmarks.distances.length ? landmarks.distances[index] : length;
    }

    void forget(int i) {
        next[i] = Double.NaN;
    }

    void forgetAll() {
        Arrays.fill(next, Double.NaN);
    }
}
