package dev.caravan.internal.outputs;

import static dev.caravan.internal.loops.Columns.MASK;
import static dev.caravan.internal.loops.Columns.SIZE;
import static dev.caravan.internal.loops.Scratch.OUT_X;
import static dev.caravan.internal.loops.Scratch.TANGENT_X;

import dev.caravan.internal.frame.Crowd;
import dev.caravan.internal.frame.Worker;
import dev.caravan.internal.motion.Follower;
import dev.caravan.internal.motion.Mover;
import dev.caravan.internal.store.Block;
import org.jspecify.annotations.Nullable;

/** What one thread needs to read followers, also at places where they are not: it puts them into a spare block. */
final class Reader {
    final Geometry geometry = new Geometry();

    private final Crowd crowd;
    private final Mover mover = new Mover();
    private final Follower follower = new Follower();
    private @Nullable Block spare;

    Reader(Crowd crowd) {
        this.crowd = crowd;
    }

    /** One follower's position after some seconds, with the bits that a whole block gives. */
    void positionAfter(int slot, float seconds, double[] out) {
        Block block = crowd.block(slot);
        float lane = seconds == 0 ? block.lanes.offset(slot & MASK) : block.lanes.offsetAfter(slot & MASK, seconds);
        loadAfter(slot, seconds);
        if (lane == 0) {
            Geometry.centre(follower.track(), follower.distance, block.caches.steps.rows[slot & MASK], out);
            follower.release();
        } else {
            Block alone = storeAlone();
            alone.lanes.set(0, lane);
            geometry.positions(alone, crowd.worker);
            takeAlone(alone, OUT_X, out);
        }
    }

    void heading(int slot, double[] out) {
        loadAfter(slot, 0);
        Block alone = storeAlone();
        geometry.headings(alone, crowd.worker);
        takeAlone(alone, TANGENT_X, out);
    }

    /** Writes a block's positions after some seconds, by taking a copy of the block through such a frame. */
    void positionsAfter(Block block, int firstSlot, float seconds, Worker worker, Destination to) {
        Block copy = spare();
        copy.copyWithStepsFrom(block);
        copy.speeds.makeSteady(copy.count);
        if (seconds != 0) {
            copy.lanes.showAfter(block.lanes, copy.count, seconds);
            worker.advance(copy, seconds);
        }
        for (int i = crowd.listener.hasWagons() ? 0 : copy.count; i < copy.count; i++) {
            if (crowd.listener.engine(firstSlot + i) != firstSlot + i) {
                loadAfter(firstSlot + i, seconds);
                copy.store(i, follower);
                worker.leave();
            }
        }
        geometry.positions(copy, worker, to, firstSlot);
        copy.release();
    }

    Block spare() {
        if (spare == null) {
            spare = new Block(crowd.dimensions);
        }
        return spare;
    }

    /** Loads a follower as it would be after some seconds. A wagon stays behind its engine. */
    private void loadAfter(int slot, float seconds) {
        int engine = seconds == 0 ? slot : crowd.listener.engine(slot);
        crowd.block(engine).load(engine & MASK, follower);
        if (seconds != 0) {
            mover.lookAhead(follower, seconds);
        }
        if (engine != slot) {
            crowd.listener.putBehind(follower, slot);
        }
    }

    private Block storeAlone() {
        Block alone = spare();
        follower.acceleration = 0;
        alone.count = 1;
        alone.store(0, follower);
        return alone;
    }

    private void takeAlone(Block alone, int column, double[] out) {
        for (int axis = 0; axis < crowd.dimensions; axis++) {
            out[axis] = crowd.worker.scratch[column + axis * SIZE];
        }
        alone.dropLast();
    }
}
