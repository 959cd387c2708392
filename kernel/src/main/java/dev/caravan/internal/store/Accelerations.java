package dev.caravan.internal.store;

import static dev.caravan.internal.loops.Columns.SIZE;

import dev.caravan.internal.loops.Bits;
import dev.caravan.internal.loops.MoveLoops;
import dev.caravan.internal.motion.Follower;
import java.util.Arrays;

/**
 * The accelerations of one block. While any follower there has one, all are in these columns, the steady ones with their
 * velocity and no rate, so that a frame needs no branch.
 */
final class Accelerations {
    private final double[] speeds = new double[SIZE];

    /** Each acceleration, with its sign. */
    private final double[] rates = new double[SIZE];

    /** The speed at which the rate changes or the follower turns round: the target, or 0 on the way to it. */
    private final double[] goals = new double[SIZE];

    /** Half of the speed factor, or 0 while an end holds the follower. */
    private final double[] halfFactors = new double[SIZE];

    private final float[] targets = new float[SIZE];
    private int count;

    /** Takes a follower that accelerates from one slot to another. */
    final Follower carrier = new Follower();

    boolean any() {
        return count > 0;
    }

    boolean has(int i) {
        return count > 0 && rates[i] != 0;
    }

    double speed(int i) {
        return speeds[i];
    }

    double rate(int i) {
        return rates[i];
    }

    void load(int i, Follower follower) {
        follower.speed = speeds[i];
        follower.target = targets[i];
        follower.acceleration = (float) Math.abs(rates[i]);
    }

    /** Starts the acceleration of a follower that has been made steady. */
    void start(int i, Follower follower, double[] velocities) {
        if (count++ == 0) {
            System.arraycopy(velocities, 0, speeds, 0, SIZE);
            Arrays.fill(rates, 0);
            Arrays.fill(halfFactors, 0.5);
        }
        speeds[i] = follower.speed;
        rates[i] = follower.target < follower.speed ? -follower.acceleration : follower.acceleration;
        goals[i] = (follower.facesBack ? follower.target > 0 : follower.target < 0) ? 0 : follower.target;
        halfFactors[i] = follower.held ? 0 : follower.factor / 2.0;
        targets[i] = follower.target;
    }

    void setSteady(int i, double velocity) {
        if (count > 0) {
            count -= rates[i] == 0 ? 0 : 1;
            speeds[i] = velocity;
            rates[i] = 0;
            halfFactors[i] = 0.5;
        }
    }

    void endAll() {
        count = 0;
    }

    /**
     * Changes the speeds for a frame, and sets each velocity to the frame's mean. A follower that comes to its goal in
     * this time is left as it was, with a velocity of 0, and its bit is set.
     */
    void advance(int n, double time, double[] velocities, double[] scratch, long[] unmoved) {
        MoveLoops.markGoals(speeds, rates, goals, n, time, scratch, unmoved);
        for (int word = 0; word < Bits.WORDS; word++) {
            for (long bits = unmoved[word]; bits != 0; bits &= bits - 1) {
                scratch[Bits.lowest(word, bits)] = speeds[Bits.lowest(word, bits)];
            }
        }
        MoveLoops.accelerate(speeds, rates, halfFactors, n, time, velocities);
        for (int word = 0; word < Bits.WORDS; word++) {
            for (long bits = unmoved[word]; bits != 0; bits &= bits - 1) {
                int i = Bits.lowest(word, bits);
                speeds[i] = scratch[i];
                velocities[i] = 0;
            }
        }
    }

    void copyFrom(Accelerations other) {
        System.arraycopy(other.speeds, 0, speeds, 0, SIZE);
        System.arraycopy(other.rates, 0, rates, 0, SIZE);
        System.arraycopy(other.goals, 0, goals, 0, SIZE);
        System.arraycopy(other.halfFactors, 0, halfFactors, 0, SIZE);
        System.arraycopy(other.targets, 0, targets, 0, SIZE);
        count = other.count;
    }
}
