package dev.caravan.internal.crowd;

import dev.caravan.internal.loops.LoopChoice;
import java.util.Arrays;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * The storage and time behind the public crowd, with arguments already checked.
 *
 * <p>Advancing only moves the clock. A block deals with its crossings when it is next read, so a frame goes through
 * memory once, not twice. Every block still sees every frame exactly once, so results do not depend on what is read.
 */
public final class Crowd {
    public final int dimensions;
    public final Clock clock = new Clock();
    public final Handles handles;
    public final Output output = new Output();
    public final BlockWorker worker;
    public int size;

    private Block[] blocks;
    private int allocated;
    private long sweptFrame;
    private @Nullable ParallelSweep parallel;

    public Crowd(int dimensions, int capacity) {
        this.dimensions = dimensions;
        handles = new Handles(capacity);
        worker = new BlockWorker(clock, handles);
        blocks = new Block[blocksFor(capacity)];
        while (allocated < blocks.length) {
            blocks[allocated++] = new Block(dimensions);
        }
    }

    /** The block of a slot, up to date. */
    public Block block(int slot) {
        Block block = blocks[slot >> Block.SHIFT];
        if (block.frame != clock.frame) {
            worker.update(LoopChoice.loops(), block);
        }
        return block;
    }

    public long handleAt(int slot) {
        return handles.handle(blocks[slot >> Block.SHIFT].ids[slot & Block.MASK]);
    }

    public double distance(int slot) {
        return block(slot).distance(slot & Block.MASK, clock.now);
    }

    public Follower follower() {
        return worker.travel.follower;
    }

    /** Takes a follower out to be read or changed. */
    public Follower open(int slot) {
        follower().load(block(slot), slot & Block.MASK, clock.now);
        return follower();
    }

    /** Puts back the follower that was opened. */
    public void close(int slot) {
        follower().alignStep();
        follower().store(blocks[slot >> Block.SHIFT], slot & Block.MASK);
    }

    public void setSpeed(int slot, float speed) {
        long state = block(slot).state(slot & Block.MASK);
        if ((state & State.PACED) != 0 || State.velocity(state) != speed) {
            Follower it = open(slot);
            it.setSpeed(speed);
            it.acceleration = 0;
            close(slot);
        }
    }

    /** Appends a slot. The caller begins a follower and closes the slot. */
    public int append() {
        int slot = size;
        if (slot >> Block.SHIFT == allocated) {
            if (allocated == blocks.length) {
                blocks = Arrays.copyOf(blocks, 2 * allocated + 1);
            }
            blocks[allocated] = new Block(dimensions);
            allocated++;
        }
        Block block = block(slot);
        block.ids[block.count] = handles.issue(slot);
        block.setLane(block.count++, 0);
        size++;
        return slot;
    }

    public void remove(int slot) {
        Block hole = block(slot);
        Block last = block(size - 1);
        int i = slot & Block.MASK;
        handles.free(hole.ids[i]);
        size--;
        last.count--;
        if (slot != size) {
            hole.copy(i, last, last.count);
            handles.point(hole.ids[i], slot);
        }
        last.tracks[last.count] = null;
    }

    public void advance(float seconds) {
        EventBuffer events = worker.travel.events;
        if (events != null) {
            events.clear();
        }
        if (seconds == 0) {
            return;
        }
        catchUp();
        if (clock.mustRestartFor(seconds)) {
            restartClock(seconds < 0);
        }
        clock.tick(seconds);
        if (events != null) {
            sweep(Pass.NOTHING, events);
        }
    }

    /** Runs a pass into {@link #output}. */
    public void write(Pass pass) {
        try {
            sweep(pass, null);
        } finally {
            output.release();
        }
    }

    public void record(@Nullable EventBuffer events) {
        catchUp();
        worker.travel.events = events;
        if (parallel != null) {
            parallel.recordLike(events);
        }
    }

    public void useThreads(Executor executor, int threads) {
        parallel = threads == 1 ? null : new ParallelSweep(executor, threads, clock, handles, output);
        record(worker.travel.events);
    }

    private void catchUp() {
        if (sweptFrame != clock.frame) {
            sweep(Pass.NOTHING, null);
        }
    }

    private void sweep(Pass pass, @Nullable EventBuffer events) {
        int used = blocksFor(size);
        if (parallel != null && used >= 2 * ParallelSweep.BLOCKS_PER_THREAD) {
            parallel.share(pass, blocks, used, events);
        } else {
            worker.run(pass, blocks, 0, used, output);
        }
        sweptFrame = clock.frame;
    }

    /** Anchors every follower afresh at time 0, which also wakes those that rest at an end when time turns round. */
    private void restartClock(boolean rewinding) {
        double before = clock.now;
        clock.restart(rewinding);
        for (int slot = 0; slot < size; slot++) {
            follower().load(blocks[slot >> Block.SHIFT], slot & Block.MASK, before);
            close(slot);
        }
    }

    private static int blocksFor(int followers) {
        return (followers + Block.MASK) >> Block.SHIFT;
    }
}
