package dev.caravan.internal.frame;

import dev.caravan.internal.store.Block;

/** Work on each block of a crowd, which threads may share. */
public interface BlockTask {
    /** The block is up to date. No two calls at a time have the same worker. */
    void run(Block block, int number, Worker worker);
}
