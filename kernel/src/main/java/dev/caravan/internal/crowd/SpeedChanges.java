package dev.caravan.internal.crowd;

/** Speed factors and accelerations of one block. Only a block in which some follower has one pays for it. */
final class SpeedChanges {
    /** In doubles, so that a gentle acceleration is not rounded away. */
    final double[] speeds = new double[Block.SIZE];

    final float[] factors = new float[Block.SIZE];
    final float[] targets = new float[Block.SIZE];
    final float[] accelerations = new float[Block.SIZE];

    void set(int i, double speed, float factor, float target, float acceleration) {
        speeds[i] = speed;
        factors[i] = factor;
        targets[i] = target;
        accelerations[i] = acceleration;
    }
}
