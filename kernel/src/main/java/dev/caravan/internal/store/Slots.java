package dev.caravan.internal.store;

import static dev.caravan.internal.loops.Columns.MASK;
import static dev.caravan.internal.loops.Columns.SHIFT;

import dev.caravan.internal.motion.Follower;
import java.util.Arrays;

/** A crowd's blocks, and the handles of the followers in them. Slots are dense: a removal fills its hole with the last. */
public final class Slots {
    public final Handles handles;

    private final int dimensions;

    private Block[] blocks;
    private int allocated;
    private int size;

    public Slots(int dimensions, int capacity) {
        this.dimensions = dimensions;
        handles = new Handles(capacity);
        blocks = new Block[blocksFor(capacity)];
        allocate(blocks.length);
    }

    public int size() {
        return size;
    }

    /** The blocks that hold followers. */
    public int blockCount() {
        return blocksFor(size);
    }

    /** A block by its number. The block may be a frame behind. */
    public Block block(int number) {
        return blocks[number];
    }

    public long handleAt(int slot) {
        return handle(blocks[slot >> SHIFT], slot & MASK);
    }

    public long handle(Block block, int i) {
        return handles.handle(block.id(i));
    }

    /** Stores a follower in a new last slot. If its block holds others, it has been through this frame. */
    public void append(Follower follower, long frame) {
        allocate(blocksFor(size + 1));
        Block block = blocks[size >> SHIFT];
        block.frame = frame;
        block.append(handles.issue(size), follower);
        size++;
    }

    /** The slot's block and the last one are up to date. */
    public void remove(int slot) {
        Block hole = blocks[slot >> SHIFT];
        Block last = blocks[--size >> SHIFT];
        int i = slot & MASK;
        int j = size & MASK;
        handles.free(hole.id(i));
        if (slot != size) {
            hole.copy(i, last, j);
            handles.point(hole.id(i), slot);
        }
        last.dropLast();
    }

    /** The other's blocks are up to date, and these count as having been through a frame. */
    public void copyFrom(Slots other, long frame) {
        allocate(other.blockCount());
        for (int number = 0; number < other.blockCount(); number++) {
            blocks[number].copyFrom(other.blocks[number]);
            blocks[number].frame = frame;
        }
        for (int number = other.blockCount(); number < blockCount(); number++) {
            while (blocks[number].count > 0) {
                blocks[number].dropLast();
            }
        }
        handles.copyFrom(other.handles);
        size = other.size;
    }

    /** Takes away the watches for landmarks, which a frame with events makes afresh. */
    public void dropWatches() {
        for (int number = 0; number < allocated; number++) {
            blocks[number].caches.watch = null;
        }
    }

    private void allocate(int count) {
        if (count > blocks.length) {
            blocks = Arrays.copyOf(blocks, Math.max(count, 2 * blocks.length));
        }
        while (allocated < count) {
            blocks[allocated++] = new Block(dimensions);
        }
    }

    private static int blocksFor(int followers) {
        return (followers + MASK) >> SHIFT;
    }
}
