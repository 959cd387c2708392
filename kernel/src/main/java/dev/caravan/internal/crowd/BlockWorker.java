package dev.caravan.internal.crowd;

import dev.caravan.internal.loops.Bits;
import dev.caravan.internal.loops.Columns;
import dev.caravan.internal.loops.LoopChoice;
import dev.caravan.internal.loops.Loops;
import dev.caravan.internal.loops.Scratch;
import org.jspecify.annotations.Nullable;

/** Takes blocks through a frame and a pass, with scratch of its own, so that several can run side by side. */
final class BlockWorker {
    final Travel travel;
    final float[] scratch;
    final Geometry geometry;

    private final int dimensions;
    private final int thread;
    private final Clock clock;
    private final Crossings crossings = new Crossings();
    private final Backlog backlog = new Backlog();
    // One bit for each follower: it has left its step; it runs this frame in doubles.
    private final long[] leaving = new long[Bits.WORDS];
    private final long[] leftOut = new long[Bits.WORDS];
    private float[] heldSpeeds = {};
    private @Nullable Preview preview;

    BlockWorker(int dimensions, Clock clock, int thread) {
        this.dimensions = dimensions;
        this.thread = thread;
        scratch = Scratch.allocate(dimensions);
        geometry = new Geometry(scratch);
        this.clock = clock;
        travel = new Travel(clock);
    }

    void run(Pass pass, Block[] blocks, int from, int to, boolean descending, Output output) {
        Loops loops = LoopChoice.loops();
        for (int k = from; k < to; k++) {
            int b = descending ? from + to - 1 - k : k;
            Block block = blocks[b];
            if (pass == Pass.BACKLOGS) {
                move(loops, block, true, block.backlog());
                continue;
            }
            if (block.frame != clock.frame) {
                update(loops, block);
            }
            if (pass != Pass.NOTHING) {
                write(pass, loops, block, b, output);
            }
        }
    }

    Preview preview() {
        if (preview == null) {
            preview = new Preview(dimensions, clock, geometry, scratch);
        }
        return preview;
    }

    /** Moves a block through the latest frame. */
    void update(Loops loops, Block block) {
        move(loops, block, travel.events() != null, backlog);
        backlog.clear(block, travel, clock.seconds);
    }

    private void write(Pass pass, Loops loops, Block block, int number, Output output) {
        int firstSlot = number << Columns.SHIFT;
        if (output.task != null) {
            output.task.run(number, thread, scratch);
        } else if (pass == Pass.POSITIONS_AFTER) {
            preview().write(loops, block, output.seconds, output, firstSlot);
        } else if (pass == Pass.CHANNEL) {
            block.channel(output.channel).read(loops, block, scratch, leaving);
            output.write(scratch, Scratch.OUT_X, 1, firstSlot, block.count);
        } else {
            geometry.write(pass, loops, block, output, firstSlot);
        }
    }

    private void move(Loops loops, Block block, boolean recording, Backlog rest) {
        block.frame = clock.frame;
        int n = block.count;
        if (block.lanes != null && block.lanes.areChanging()) {
            block.lanes.ease(n, clock.seconds, scratch);
        }
        if (!clock.fitsFloats()) {
            for (int i = 0; i < n; i++) {
                rest.runFrame(i);
            }
            return;
        }
        boolean accelerating = block.changes != null && block.changes.anyAccelerates();
        if (accelerating) {
            block.changes().accelerate(loops, block.floats, n, clock.seconds, leftOut, scratch, heldSpeeds());
        }
        loops.move(block.floats, n, clock.seconds, scratch, leaving);
        Bits.keepFirst(leaving, n);
        if (clock.framesSinceCheck() == 0) {
            block.markLongWays(clock.seconds, leaving);
        }
        if (accelerating) {
            noteLeftOut(rest);
        }
        for (ChannelLines lines = block.channels; lines != null; lines = lines.next) {
            for (int word = 0; word < Bits.WORDS; word++) {
                lines.crossed[word] |= leaving[word];
            }
        }
        crossings.resolve(block, leaving, clock.seconds, recording, rest);
    }

    private float[] heldSpeeds() {
        if (heldSpeeds.length == 0) {
            heldSpeeds = new float[3 * Columns.SIZE];
        }
        return heldSpeeds;
    }

    private void noteLeftOut(Backlog rest) {
        for (int word = 0; word < Bits.WORDS; word++) {
            leaving[word] &= ~leftOut[word];
            for (long bits = leftOut[word]; bits != 0; bits &= bits - 1) {
                rest.runFrame(Bits.lowest(word, bits));
            }
        }
    }
}
