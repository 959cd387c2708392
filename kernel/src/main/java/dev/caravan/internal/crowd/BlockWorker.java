package dev.caravan.internal.crowd;

import dev.caravan.internal.loops.Columns;
import dev.caravan.internal.loops.LoopChoice;
import dev.caravan.internal.loops.Loops;
import dev.caravan.internal.loops.Scratch;

/** Takes blocks through a frame and a pass, with scratch of its own, so that several can run side by side. */
final class BlockWorker {
    final Travel travel;
    final float[] scratch;
    final Geometry geometry;

    private final Clock clock;
    private final Crossings crossings = new Crossings();
    private final Backlog backlog = new Backlog();
    // One bit for each follower: it has left its step; it runs this frame in doubles.
    private final long[] leaving = new long[Block.WORDS];
    private final long[] leftOut = new long[Block.WORDS];
    private float[] heldSpeeds = {};

    BlockWorker(int dimensions, Clock clock) {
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
                geometry.write(pass, loops, block, output, b << Columns.SHIFT);
            }
        }
    }

    /** Moves a block through the latest frame. */
    void update(Loops loops, Block block) {
        move(loops, block, travel.events != null, backlog);
        backlog.clear(block, travel);
    }

    private void move(Loops loops, Block block, boolean recording, Backlog rest) {
        block.frame = clock.frame;
        int n = block.count;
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
        for (int word = n >> 6; word < Block.WORDS; word++) {
            leaving[word] &= word == n >> 6 ? (1L << n) - 1 : 0; // The places after n hold nobody.
        }
        if (clock.framesSinceCheck() == 0) {
            block.markLongWays(clock.seconds, leaving);
        }
        if (accelerating) {
            noteLeftOut(rest);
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
        for (int word = 0; word < Block.WORDS; word++) {
            leaving[word] &= ~leftOut[word];
            for (long bits = leftOut[word]; bits != 0; bits &= bits - 1) {
                rest.runFrame(64 * word + Long.numberOfTrailingZeros(bits));
            }
        }
    }
}
