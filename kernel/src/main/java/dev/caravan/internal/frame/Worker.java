package dev.caravan.internal.frame;

import dev.caravan.internal.loops.Scratch;
import dev.caravan.internal.store.Block;
import dev.caravan.internal.store.Caches;
import dev.caravan.internal.store.RowCache;
import org.jspecify.annotations.Nullable;

/** What one thread needs to take blocks through a frame and to read them. */
public final class Worker {
    /** The thread's number, from 0 to {@link Crowd#threads}; 0 is the caller's own. */
    public final int thread;

    /** Laid out as {@link dev.caravan.internal.loops.Scratch} says. */
    public final float[] scratch;

    private final RowLookup lookup;
    private final BlockFrame frame;

    /** The block whose u on their steps are in scratch, if a frame has just left them there. */
    private @Nullable Block located;

    Worker(int dimensions, int thread) {
        this.thread = thread;
        scratch = Scratch.allocate(dimensions);
        lookup = new RowLookup(scratch);
        frame = new BlockFrame(scratch, lookup);
    }

    /** Leaves each follower's u on the rows of its steps, its roll or a channel in scratch, and returns its copies of them. */
    public RowCache locate(Block block, int number) {
        boolean known = located == block;
        located = null;
        if (number != Caches.STEPS) {
            return lookup.find(block, number);
        }
        if (!known && !block.caches.progress.recall(scratch, block.count)) {
            lookup.find(block, number);
            block.caches.progress.keep(scratch, block.count);
        }
        return block.caches.steps;
    }

    /** Takes a block through a frame with no events. */
    public void advance(Block block, float seconds) {
        frame.run(block, seconds);
        block.caches.progress.keep(scratch, block.count);
        located = block;
    }

    /** Forgets what is in scratch, before a block may change. */
    public void leave() {
        located = null;
    }

    /** Brings a block up to date. */
    void update(Block block, Clock clock) {
        if (block.frame != clock.frame) {
            block.frame = clock.frame;
            if (clock.watched) {
                frame.runWatched(block, clock.seconds);
            } else {
                advance(block, clock.seconds);
            }
        }
    }
}
