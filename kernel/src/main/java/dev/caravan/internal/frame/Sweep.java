package dev.caravan.internal.frame;

import dev.caravan.internal.store.Block;
import dev.caravan.internal.store.Slots;

/** One pass over a crowd's blocks: each is brought up to date, and then given to a task while it is in the cache. */
final class Sweep {
    static final BlockTask NO_TASK = (block, number, worker) -> {};

    private final Slots slots;
    private final Clock clock;

    Sweep(Slots slots, Clock clock) {
        this.slots = slots;
        this.clock = clock;
    }

    void run(BlockTask task, Worker worker, int from, int to, boolean descending) {
        for (int k = from; k < to; k++) {
            int number = descending ? from + to - 1 - k : k;
            Block block = slots.block(number);
            worker.update(block, clock);
            task.run(block, number, worker);
            worker.leave();
        }
    }
}
