package dev.caravan.internal.crowd;

import dev.caravan.internal.loops.Columns;
import dev.caravan.internal.loops.LoopChoice;
import dev.caravan.internal.track.RouteData;
import dev.caravan.internal.track.TrackData;
import java.util.Arrays;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * A crowd's slots and frames, with arguments already checked.
 *
 * <p>Advancing only notes the frame, unless events are recorded. A block is moved when it is next read or changed, so a
 * frame goes through memory once, not twice. Every block still sees every frame exactly once, so results do not depend
 * on what is read.
 */
public final class Crowd {
    public final int dimensions;
    public final Handles handles;
    /** Where the next call for distances, positions, headings, angles or orientations writes. */
    public final Output output = new Output(this);

    public final Clock clock = new Clock();
    public @Nullable FrameHook hook;

    final BlockWorker worker;

    /** Rises with everything that can change a position. */
    long version;

    @Nullable
    Nearby nearby;

    private int size;
    private Block[] blocks;
    private int allocated;
    private long sweptFrame;
    private boolean descending;
    private @Nullable ParallelSweep parallel;

    public Crowd(int dimensions, int capacity) {
        this.dimensions = dimensions;
        handles = new Handles(capacity);
        worker = new BlockWorker(dimensions, clock, 0);
        blocks = new Block[blocksFor(capacity)];
        while (allocated < blocks.length) {
            blocks[allocated++] = new Block(dimensions);
        }
    }

    public int size() {
        return size;
    }

    public long handleAt(int slot) {
        return handles.handle(blocks[slot >> Columns.SHIFT].ids[slot & Block.MASK]);
    }

    public long version() {
        return version;
    }

    public long frame() {
        return clock.frame;
    }

    public int blockCount() {
        return blocksFor(size);
    }

    public int threads() {
        return parallel == null ? 1 : parallel.threads();
    }

    /** Returns the new follower's handle. With a route, the track is its first leg. */
    public long add(TrackData track, @Nullable RouteData route, double distance, float speed, int mode) {
        int slot = size;
        Block block = append();
        Follower it = worker.travel.it;
        it.begin(speed, mode);
        it.setPath(track, route);
        it.placeOnRoute(distance);
        it.storeNew(block, slot & Block.MASK);
        return handleAt(slot);
    }

    public void remove(int slot) {
        Block hole = change(slot);
        Block last = block(size - 1);
        int i = slot & Block.MASK;
        handles.free(hole.ids[i]);
        size--;
        if (slot != size) {
            hole.copy(i, last, size & Block.MASK);
            handles.point(hole.ids[i], slot);
        }
        last.dropLast();
    }

    public void advance(float seconds) {
        EventBuffer events = worker.travel.events();
        if (events != null) {
            events.clear();
        }
        if (seconds == 0) {
            return;
        }
        catchUp();
        if (seconds < 0 != clock.rewinding) {
            turnTime();
        }
        if (hook != null) {
            hook.beforeFrame(seconds);
        }
        clock.tick(seconds);
        version++;
        if (events != null && isShared()) {
            sweep(Pass.BACKLOGS);
            for (int b = 0; b < blocksFor(size); b++) {
                blocks[b].backlog().clear(blocks[b], worker.travel, seconds);
            }
        } else if (events != null) {
            sweep(Pass.NOTHING);
        }
        if (hook != null) {
            hook.afterFrame(seconds);
        }
    }

    public void forEachBlock(BlockTask task) {
        output.task = task;
        write(Pass.TASK);
    }

    public void writeRemaining() {
        write(Pass.REMAINING);
    }

    public void writePositionsAfter(float seconds) {
        if (parallel != null) {
            parallel.preparePreviews();
        }
        worker.preview();
        output.seconds = seconds;
        write(Pass.POSITIONS_AFTER);
    }

    public void writeChannel(int channel) {
        output.channel = channel;
        write(Pass.CHANNEL);
    }

    public void writeDistances() {
        write(Pass.DISTANCES);
    }

    public void writePositions() {
        write(Pass.POSITIONS);
    }

    public void writeHeadings() {
        write(Pass.HEADINGS);
    }

    public void writeAngles() {
        write(Pass.ANGLES);
    }

    public void writeOrientations() {
        write(Pass.ORIENTATIONS);
    }

    public void record(@Nullable EventBuffer events) {
        catchUp();
        worker.travel.walk.events = events;
    }

    public void useThreads(Executor executor, int threads) {
        parallel = threads == 1 ? null : new ParallelSweep(executor, threads, this);
    }

    /** The block of a slot, up to date. */
    Block block(int slot) {
        Block block = blocks[slot >> Columns.SHIFT];
        if (block.frame != clock.frame) {
            worker.update(LoopChoice.loops(), block);
        }
        return block;
    }

    /** The block of a slot whose position is about to change. */
    Block change(int slot) {
        version++;
        return block(slot);
    }

    /** Takes a follower out to be changed. */
    Follower open(int slot) {
        Block block = change(slot);
        worker.travel.it.load(block, slot & Block.MASK);
        return worker.travel.it;
    }

    /** Puts back the follower that was opened. */
    void close(int slot) {
        worker.travel.it.alignStep();
        worker.travel.it.store(blocks[slot >> Columns.SHIFT], slot & Block.MASK);
    }

    /** Anchors a follower afresh where it is, in the step that it heads into. */
    void realign(int slot) {
        open(slot);
        close(slot);
    }

    /** Appends a slot, in which the caller stores a follower. */
    Block append() {
        if (size >> Columns.SHIFT == allocated) {
            if (allocated == blocks.length) {
                blocks = Arrays.copyOf(blocks, 2 * allocated + 1);
            }
            blocks[allocated] = new Block(dimensions);
            allocated++;
        }
        Block block = change(size);
        block.ids[block.count] = handles.issue(size);
        block.count++;
        size++;
        return block;
    }

    /** Brings every block up to date. */
    public void catchUp() {
        if (sweptFrame != clock.frame) {
            sweep(Pass.NOTHING);
        }
    }

    private void write(Pass pass) {
        try {
            sweep(pass);
        } finally {
            output.release();
        }
    }

    private boolean isShared() {
        return parallel != null && blocksFor(size) >= 2 * ParallelSweep.BLOCKS_PER_THREAD;
    }

    private void sweep(Pass pass) {
        if (parallel != null && isShared()) {
            parallel.run(pass, blocks, blocksFor(size), worker);
        } else {
            // A sweep that starts where the last one ended finds those blocks in the cache. Events keep their order.
            descending = !descending && !(pass == Pass.NOTHING && worker.travel.events() != null);
            worker.run(pass, blocks, 0, blocksFor(size), descending, output);
        }
        sweptFrame = clock.frame;
    }

    /** Those on the edge of a step now head for another, and those that have finished leave their end. */
    private void turnTime() {
        clock.rewinding = !clock.rewinding;
        for (int slot = 0; slot < size; slot++) {
            if (block(slot).isAtEdge(slot & Block.MASK)) {
                realign(slot);
            }
        }
    }

    private static int blocksFor(int followers) {
        return (followers + Block.MASK) >> Columns.SHIFT;
    }
}
