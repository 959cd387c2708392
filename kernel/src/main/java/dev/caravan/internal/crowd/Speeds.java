package dev.caravan.internal.crowd;

import static dev.caravan.internal.crowd.Block.MASK;
import static dev.caravan.internal.loops.Columns.FACING;
import static dev.caravan.internal.loops.Columns.SIZE;
import static dev.caravan.internal.loops.Columns.VELOCITY;

import dev.caravan.internal.loops.LoopChoice;
import dev.caravan.internal.loops.Loops;
import dev.caravan.internal.math.Checks;

/** Reads and sets speeds. A speed is a column, so only one that turns a follower round takes more than a store. */
public final class Speeds {
    /** In seconds. */
    private static final float SLOW_FRAME = 1;

    private Speeds() {}

    public static float speed(Crowd crowd, int slot) {
        return crowd.block(slot).speed(slot & MASK);
    }

    public static float factor(Crowd crowd, int slot) {
        return crowd.block(slot).factor(slot & MASK);
    }

    public static boolean isSteadyAndForward(Crowd crowd, int slot) {
        return !crowd.block(slot).accelerates(slot & MASK) && !crowd.block(slot).facesBack(slot & MASK);
    }

    public static void set(Crowd crowd, int slot, float speed) {
        Block block = crowd.block(slot);
        block.setSpeed(slot & MASK, speed, block.factor(slot & MASK));
        face(crowd, block, slot, speed);
        shortenWay(crowd, block, slot);
    }

    public static void setFactor(Crowd crowd, int slot, float factor) {
        Block block = crowd.block(slot);
        if (block.accelerates(slot & MASK)) {
            crowd.open(slot).factor = factor;
            crowd.close(slot);
        } else {
            block.setSpeed(slot & MASK, block.speed(slot & MASK), factor);
            shortenWay(crowd, block, slot);
        }
    }

    public static void accelerate(Crowd crowd, int slot, float target, float acceleration) {
        Follower it = crowd.open(slot);
        it.target = target;
        it.acceleration = acceleration;
        crowd.close(slot);
    }

    public static void read(Crowd crowd, float[] out) {
        crowd.catchUp();
        for (int first = 0; first < crowd.size(); first += SIZE) {
            Block block = crowd.block(first);
            if (block.changes == null) {
                System.arraycopy(block.floats, VELOCITY, out, first, block.count);
            } else {
                for (int i = 0; i < block.count; i++) {
                    out[first + i] = block.speed(i);
                }
            }
        }
    }

    /** Refuses them all if one is not finite. */
    public static void setAll(Crowd crowd, float[] speeds) {
        crowd.catchUp();
        Loops loops = LoopChoice.loops();
        for (int first = 0; first < crowd.size(); first += SIZE) {
            Block block = crowd.block(first);
            block.keepsCourse = loops.keepCourse(speeds, first, block.floats, block.count, crowd.worker.scratch);
            for (int slot = first; !block.keepsCourse && slot < first + block.count; slot++) {
                if (!(Math.abs(speeds[slot]) <= Float.MAX_VALUE)) {
                    Checks.finite("speeds[" + slot + "]", speeds[slot]);
                }
            }
        }
        for (int first = 0; first < crowd.size(); first += SIZE) {
            Block block = crowd.block(first);
            if (block.changes == null) {
                System.arraycopy(speeds, first, block.floats, VELOCITY, block.count);
            } else {
                block.changes.setSpeeds(speeds, first, block.count, block.floats);
            }
            if (!block.keepsCourse) {
                for (int slot = first; slot < first + block.count; slot++) {
                    face(crowd, block, slot, speeds[slot]);
                }
            }
        }
    }

    /** A follower that has slowed to a crawl need not wait for the next look through the ways. */
    private static void shortenWay(Crowd crowd, Block block, int slot) {
        if (block.hasLongWay(slot & MASK, SLOW_FRAME)) {
            crowd.realign(slot);
        }
    }

    private static void face(Crowd crowd, Block block, int slot, float speed) {
        if (speed * block.floats[FACING + (slot & MASK)] < 0) {
            block.setFacing(slot & MASK, speed < 0);
            if (block.isAtEdge(slot & MASK)) {
                crowd.realign(slot);
            }
        }
    }
}
