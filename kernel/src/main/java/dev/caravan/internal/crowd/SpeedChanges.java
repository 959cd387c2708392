package dev.caravan.internal.crowd;

import static dev.caravan.internal.loops.Columns.SIZE;
import static dev.caravan.internal.loops.Columns.VELOCITY;
import static dev.caravan.internal.loops.Columns.WAY_LOW;
import static dev.caravan.internal.loops.SpeedLoops.FACTOR;
import static dev.caravan.internal.loops.SpeedLoops.GOAL;
import static dev.caravan.internal.loops.SpeedLoops.LENGTH;
import static dev.caravan.internal.loops.SpeedLoops.MEAN;
import static dev.caravan.internal.loops.SpeedLoops.RATE;
import static dev.caravan.internal.loops.SpeedLoops.SPEED;
import static dev.caravan.internal.loops.SpeedLoops.SPEED_LOW;

import dev.caravan.internal.loops.Bits;
import dev.caravan.internal.loops.Loops;
import dev.caravan.internal.loops.SpeedLoops;
import java.util.Arrays;

/** The speed factors and accelerations of one block. Only a block in which some follower has had one has this. */
final class SpeedChanges {
    /** With speeds, factors and accelerations up to this, no frame overflows a float. */
    private static final float LARGEST = 0x1p40f;

    /** Covers the rounding of a change of speed, so that no goal is noticed late. */
    private static final float EARLY = 1 + 0x1p-10f;

    // Columns after those of the loops.
    private static final int TARGET = LENGTH;
    private static final int ACCELERATION = LENGTH + SIZE;

    private final float[] columns = new float[LENGTH + 2 * SIZE];
    // One bit for each follower.
    private final long[] accelerating = new long[Bits.WORDS];
    private final long[] factored = new long[Bits.WORDS];

    SpeedChanges(float[] block) {
        System.arraycopy(block, VELOCITY, columns, SPEED, SIZE);
        Arrays.fill(columns, FACTOR, FACTOR + SIZE, 1);
    }

    double speed(int i) {
        return (double) columns[SPEED + i] + columns[SPEED_LOW + i];
    }

    float speedHigh(int i) {
        return columns[SPEED + i];
    }

    float speedLow(int i) {
        return columns[SPEED_LOW + i];
    }

    float factor(int i) {
        return columns[FACTOR + i];
    }

    float target(int i) {
        return columns[TARGET + i];
    }

    float acceleration(int i) {
        return columns[ACCELERATION + i];
    }

    boolean accelerates(int i) {
        return Bits.get(accelerating, i);
    }

    boolean anyAccelerates() {
        return Bits.any(accelerating);
    }

    /** Sets the block's velocities to the present speeds, in place of the last frame's means. */
    void applyFactors(float[] block, int n) {
        SpeedLoops.applyFactors(columns, block, n);
    }

    void read(int column, float[] out, int at, int n) {
        System.arraycopy(columns, column, out, at, n);
    }

    void setSpeed(int i, float high, float low) {
        columns[SPEED + i] = high;
        columns[SPEED_LOW + i] = low;
    }

    void setSteady(int i, float speed, float factor) {
        setSpeed(i, speed, 0);
        columns[RATE + i] = 0;
        columns[FACTOR + i] = factor;
        Bits.put(accelerating, i, false);
        Bits.put(factored, i, factor != 1);
    }

    void setAccelerating(int i, double speed, float factor, float target, float acceleration, boolean facesBack) {
        float high = (float) speed;
        setSteady(i, high, factor);
        columns[SPEED_LOW + i] = (float) (speed - high);
        columns[TARGET + i] = target;
        columns[ACCELERATION + i] = acceleration;
        columns[GOAL + i] = (facesBack ? target > 0 : target < 0) ? 0 : target;
        // With no rate it counts as near its goal, and so moves in doubles.
        if (Math.abs(high) <= LARGEST && Math.abs(target) <= LARGEST && acceleration <= LARGEST && factor <= LARGEST) {
            columns[RATE + i] = target < high ? -acceleration : acceleration;
        }
        Bits.set(accelerating, i);
    }

    void copy(int i, Block from, int j) {
        setSteady(i, from.speed(j), from.factor(j));
        SpeedChanges other = from.changes;
        if (other != null && other.accelerates(j)) {
            for (int column = 0; column < columns.length; column += SIZE) {
                columns[column + i] = other.columns[column + j];
            }
            Bits.set(accelerating, i);
        }
    }

    /** Gives the first n followers steady speeds, and the block their velocities. */
    void setSpeeds(float[] speeds, int from, int n, float[] block) {
        if (anyAccelerates()) {
            Arrays.fill(accelerating, 0);
            Arrays.fill(columns, SPEED_LOW, SPEED_LOW + SIZE, 0);
            Arrays.fill(columns, RATE, RATE + SIZE, 0);
        }
        System.arraycopy(speeds, from, columns, SPEED, n);
        SpeedLoops.applyFactors(columns, block, n);
    }

    /**
     * Changes the speeds for a frame, and sets the block's velocities to their means. A follower that may reach its
     * target or turn round in this frame is left as it was, with a velocity of 0, and its bit is set.
     *
     * @param held room for three floats a follower
     */
    void accelerate(Loops loops, float[] block, int n, float seconds, long[] leftOut, float[] scratch, float[] held) {
        loops.nearGoal(columns, n, Math.abs(seconds) * EARLY, scratch, leftOut);
        for (int word = 0; word < Bits.WORDS; word++) {
            leftOut[word] &= accelerating[word];
        }
        swapWith(held, leftOut);
        loops.accelerate(columns, block, n, seconds, scratch);
        swapWith(held, leftOut);
        for (int word = 0; word < Bits.WORDS; word++) {
            for (long bits = accelerating[word] & factored[word]; bits != 0; bits &= bits - 1) {
                int i = Bits.lowest(word, bits);
                // A steady speed times its factor is rounded to a float, but an accelerated distance is exact.
                double rounding = (double) scratch[MEAN + i] * columns[FACTOR + i] - block[VELOCITY + i];
                block[WAY_LOW + i] += (float) rounding * seconds;
            }
        }
    }

    /** Exchanges speeds and rates with those in an array that otherwise holds zeros. */
    private void swapWith(float[] held, long[] followers) {
        for (int word = 0; word < Bits.WORDS; word++) {
            for (long bits = followers[word]; bits != 0; bits &= bits - 1) {
                for (int at = Bits.lowest(word, bits); at < RATE + SIZE; at += SIZE) {
                    float own = columns[at];
                    columns[at] = held[at];
                    held[at] = own;
                }
            }
        }
    }
}
