package dev.caravan;

import java.util.Arrays;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * The storage and time behind {@link Followers}, with arguments already checked.
 *
 * <p>Advancing only moves the clock. A block deals with its crossings when it is next read, so a frame goes through
 * memory once, not twice. Every block still sees every frame exactly once, so results do not depend on what is read.
 */
final class Crowd {
    final int dimensions;
    final Clock clock = new Clock();
    final Handles handles;
    final Output output = new Output();
    final Worker worker;
    int size;

    private Block[] blocks;
    private int allocated;
    private long sweptFrame;
    private @Nullable Team team;

    Crowd(int dimensions, int capacity) {
        this.dimensions = dimensions;
        handles = new Handles(capacity);
        worker = new Worker(clock, handles);
        blocks = new Block[blocksFor(capacity)];
        while (allocated < blocks.length) {
            blocks[allocated++] = new Block(dimensions);
        }
    }

    /** The block of a slot, up to date. */
    Block block(int slot) {
        Block block = blocks[slot >> Block.SHIFT];
        if (block.frame != clock.frame) {
            worker.update(Simd.loops(), block);
        }
        return block;
    }

    long handleAt(int slot) {
        return handles.handle(blocks[slot >> Block.SHIFT].ids[slot & Block.MASK]);
    }

    double distance(int slot) {
        return block(slot).distance(slot & Block.MASK, clock.now);
    }

    Traveller traveller() {
        return worker.journey.traveller;
    }

    /** Takes a follower out to be read or changed. */
    Traveller open(int slot) {
        traveller().load(block(slot), slot & Block.MASK, clock.now);
        return traveller();
    }

    /** Puts back the follower that was opened. */
    void close(int slot) {
        traveller().seat();
        traveller().store(blocks[slot >> Block.SHIFT], slot & Block.MASK);
    }

    void setSpeed(int slot, float speed) {
        long state = block(slot).state(slot & Block.MASK);
        if ((state & State.PACED) != 0 || State.velocity(state) != speed) {
            Traveller it = open(slot);
            it.setSpeed(speed);
            it.acceleration = 0;
            close(slot);
        }
    }

    /** Appends a slot. The caller begins a traveller and closes the slot. */
    int append() {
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

    void remove(int slot) {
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

    void advance(float seconds) {
        Events events = worker.journey.events;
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
    void write(Pass pass) {
        try {
            sweep(pass, null);
        } finally {
            output.release();
        }
    }

    void record(@Nullable Events events) {
        catchUp();
        worker.journey.events = events;
        if (team != null) {
            team.recordLike(events);
        }
    }

    void useThreads(Executor executor, int threads) {
        team = threads == 1 ? null : new Team(executor, threads, clock, handles, output);
        record(worker.journey.events);
    }

    private void catchUp() {
        if (sweptFrame != clock.frame) {
            sweep(Pass.NOTHING, null);
        }
    }

    private void sweep(Pass pass, @Nullable Events events) {
        int used = blocksFor(size);
        if (team != null && used >= 2 * Team.BLOCKS_PER_THREAD) {
            team.share(pass, blocks, used, events);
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
            traveller().load(blocks[slot >> Block.SHIFT], slot & Block.MASK, before);
            close(slot);
        }
    }

    private static int blocksFor(int followers) {
        return (followers + Block.MASK) >> Block.SHIFT;
    }
}
