package dev.caravan.internal.crowd;

import static dev.caravan.internal.crowd.Block.MASK;

/** What can be asked of a crowd without changing it. */
public final class Queries {
    private Queries() {}

    public static void positionAfter(Crowd crowd, int slot, float seconds, double[] out) {
        crowd.worker.preview().position(crowd.block(slot), slot & MASK, seconds, out);
    }

    /** For a follower that stays a distance behind the one in another slot. */
    public static void positionBehindAfter(
            Crowd crowd, int slot, int leader, double behind, float seconds, double[] out) {
        float lane = crowd.block(slot).laneAfter(slot & MASK, seconds);
        crowd.worker.preview().positionBehind(crowd.block(leader), leader & MASK, behind, lane, seconds, out);
    }

    public static int near(Crowd crowd, float x, float y, float z, float radius, int[] slots) {
        if (crowd.nearby == null) {
            crowd.nearby = new Nearby(crowd);
        }
        return crowd.nearby.find(x, y, z, radius, slots);
    }

    public static boolean isFinished(Crowd crowd, int slot) {
        return crowd.block(slot).isResting(slot & MASK);
    }

    public static int laps(Crowd crowd, int slot) {
        return crowd.block(slot).laps.get(slot & MASK);
    }

    public static double remaining(Crowd crowd, int slot) {
        Block block = crowd.block(slot);
        return block.remaining(slot & MASK, block.distance(slot & MASK));
    }
}
