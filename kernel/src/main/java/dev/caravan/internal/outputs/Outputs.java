package dev.caravan.internal.outputs;

import static dev.caravan.internal.loops.Columns.SHIFT;
import static dev.caravan.internal.loops.Columns.SIZE;
import static dev.caravan.internal.loops.Scratch.OUT_X;
import static dev.caravan.internal.loops.Scratch.TANGENT_X;

import dev.caravan.internal.frame.BlockTask;
import dev.caravan.internal.frame.Crowd;
import dev.caravan.internal.frame.Worker;
import dev.caravan.internal.loops.ChannelLoops;
import dev.caravan.internal.store.Block;
import java.util.Arrays;

/** Everything that is read from a crowd. Each output for the whole crowd is a task over its blocks, which threads share. */
public final class Outputs {
    /** Where the next output for the whole crowd goes. The caller aims it first, which checks the caller's arrays. */
    public final Destination destination;

    private final Crowd crowd;
    private final BlockTask positions = this::positions;
    private final BlockTask headings = this::headings;
    private final BlockTask angles = this::angles;
    private final BlockTask orientations = this::orientations;
    private final BlockTask distances = this::distances;
    private final BlockTask remaining = this::remaining;
    private final ChannelTask channel = new ChannelTask();
    private final LookAheadTask lookAhead = new LookAheadTask();

    /** A reader for each thread. */
    private Reader[] readers;

    public Outputs(Crowd crowd) {
        this.crowd = crowd;
        destination = new Destination(crowd);
        readers = new Reader[] {new Reader(crowd)};
    }

    public void writePositions() {
        write(positions);
    }

    public void writeHeadings() {
        write(headings);
    }

    public void writeAngles() {
        write(angles);
    }

    public void writeOrientations() {
        write(orientations);
    }

    public void writeDistances() {
        write(distances);
    }

    public void writeRemaining() {
        write(remaining);
    }

    public void writeChannel(int number) {
        channel.number = number;
        write(channel);
    }

    public void writePositionsAfter(float seconds) {
        if (crowd.listener.hasWagons()) {
            crowd.catchUp(); // A wagon's engine may be in another thread's block.
        }
        for (Reader reader : readers()) {
            reader.spare(); // Any helper may take its first part in a frame that should not allocate.
        }
        lookAhead.seconds = seconds;
        write(lookAhead);
    }

    /** Writes every speed. A wagon has its engine's. */
    public void speeds(float[] out) {
        crowd.catchUp();
        for (int first = 0; first < crowd.size(); first += SIZE) {
            crowd.block(first).speeds.read(out, first, crowd.block(first).count);
        }
        for (int slot = crowd.listener.hasWagons() ? 0 : crowd.size(); slot < crowd.size(); slot++) {
            out[slot] = out[crowd.listener.engine(slot)];
        }
    }

    /** One follower's position after some seconds; with 0, its position now. */
    public void positionAfter(int slot, float seconds, double[] out) {
        readers[0].positionAfter(slot, seconds, out);
    }

    public void heading(int slot, double[] out) {
        readers[0].heading(slot, out);
    }

    private void write(BlockTask task) {
        readers();
        try {
            crowd.forEachBlock(task);
        } finally {
            destination.release();
        }
    }

    private Reader[] readers() {
        for (int thread = readers.length; thread < crowd.threads(); thread++) {
            readers = Arrays.copyOf(readers, thread + 1);
            readers[thread] = new Reader(crowd);
        }
        return readers;
    }

    private void positions(Block block, int number, Worker worker) {
        readers[worker.thread].geometry.positions(block, worker, destination, number << SHIFT);
    }

    private void headings(Block block, int number, Worker worker) {
        readers[worker.thread].geometry.headings(block, worker);
        destination.write(worker.scratch, TANGENT_X, block.dimensions, number << SHIFT, block.count);
    }

    private void angles(Block block, int number, Worker worker) {
        readers[worker.thread].geometry.angles(block, worker);
        destination.write(worker.scratch, OUT_X, 1, number << SHIFT, block.count);
    }

    private void orientations(Block block, int number, Worker worker) {
        readers[worker.thread].geometry.orientations(block, worker);
        destination.write(worker.scratch, OUT_X, 4, number << SHIFT, block.count);
    }

    private void distances(Block block, int number, Worker unused) {
        System.arraycopy(block.distances, 0, destination.distances(), number << SHIFT, block.count);
    }

    private void remaining(Block block, int number, Worker unused) {
        double[] out = destination.distances();
        for (int i = 0; i < block.count; i++) {
            out[(number << SHIFT) + i] = block.remaining(i);
        }
    }

    private final class ChannelTask implements BlockTask {
        int number;

        @Override
        public void run(Block block, int blockNumber, Worker worker) {
            ChannelLoops.values(worker.locate(block, number).floats, block.count, worker.scratch);
            destination.write(worker.scratch, ChannelLoops.RESULT, 1, blockNumber << SHIFT, block.count);
        }
    }

    private final class LookAheadTask implements BlockTask {
        float seconds;

        @Override
        public void run(Block block, int number, Worker worker) {
            readers[worker.thread].positionsAfter(block, number << SHIFT, seconds, worker, destination);
        }
    }
}
