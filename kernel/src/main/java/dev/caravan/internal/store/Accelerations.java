package dev.caravan.internal.store;

import static dev.caravan.internal.loops.Columns.MASK;
import static dev.caravan.internal.loops.Columns.SIZE;

import dev.caravan.internal.loops.Bits;
import dev.caravan.internal.motion.Follower;
import java.util.Arrays;

/** The followers of one block that accelerate. Only a block in which one has done so has this. */
final class Accelerations {
    // Each follower's four doubles lie together, because the frame visits only those that accelerate.
    private static final int SPEED = 0;

    /** The acceleration, with its sign. */
    private static final int RATE = 1;

    /** The speed at which the rate changes or the follower turns round: the target, or 0 on the way to it. */
    private static final int GOAL = 2;

    /** Half of the speed factor, or 0 while an end holds the follower. */
    private static final int HALF_FACTOR = 3;

    private static final int WIDTH = 4;

    private final double[] rows = new double[WIDTH * SIZE];
    private final float[] targets = new float[SIZE];
    private final long[] active = new long[Bits.WORDS];

    boolean any() {
        return Bits.any(active);
    }

    boolean has(int i) {
        return Bits.get(active, i);
    }

    double speed(int i) {
        return rows[WIDTH * i + SPEED];
    }

    double rate(int i) {
        return rows[WIDTH * i + RATE];
    }

    void load(int i, Follower it) {
        it.speed = speed(i);
        it.target = targets[i];
        it.acceleration = (float) Math.abs(rate(i));
    }

    void store(int i, Follower it) {
        int at = WIDTH * i;
        rows[at + SPEED] = it.speed;
        rows[at + RATE] = it.target < it.speed ? -it.acceleration : it.acceleration;
        rows[at + GOAL] = (it.facesBack ? it.target > 0 : it.target < 0) ? 0 : it.target;
        rows[at + HALF_FACTOR] = it.held ? 0 : it.factor / 2.0;
        targets[i] = it.target;
        Bits.set(active, i);
    }

    void end(int i) {
        Bits.put(active, i, false);
    }

    void endAll() {
        Arrays.fill(active, 0);
    }

    /**
     * Changes the speeds for a frame, and sets each velocity to the frame's mean. A follower that comes to its goal in
     * this time is left as it was, with a velocity of 0, and its bit is set.
     */
    void advance(double time, double[] velocities, long[] unmoved) {
        double[] all = rows;
        for (int word = 0; word < Bits.WORDS; word++) {
            for (long bits = active[word]; bits != 0; bits &= bits - 1) {
                int i = Bits.lowest(word, bits) & MASK;
                double halfFactor = all[WIDTH * i + HALF_FACTOR];
                double before = all[WIDTH * i + SPEED];
                double rate = all[WIDTH * i + RATE];
                double after = before + rate * time;
                if ((after - all[WIDTH * i + GOAL]) * rate < 0) {
                    all[WIDTH * i + SPEED] = after;
                    velocities[i] = (before + after) * halfFactor;
                } else {
                    velocities[i] = 0;
                    Bits.set(unmoved, i);
                }
            }
        }
    }

    void copyFrom(Accelerations other) {
        System.arraycopy(other.rows, 0, rows, 0, rows.length);
        System.arraycopy(other.targets, 0, targets, 0, SIZE);
        System.arraycopy(other.active, 0, active, 0, Bits.WORDS);
    }
}
