package dev.caravan.internal.frame;

import dev.caravan.internal.loops.Bits;
import dev.caravan.internal.loops.MoveLoops;
import dev.caravan.internal.motion.Follower;
import dev.caravan.internal.motion.Mover;
import dev.caravan.internal.store.Block;
import dev.caravan.internal.store.Caches;
import dev.caravan.internal.store.LandmarkWatch;
import dev.caravan.internal.store.RowCache;

/**
 * Takes one block through a frame. Distances grow in one pass, and only a follower that leaves its leg, or comes to its
 * target speed, is handed to the {@link Mover}. An instance belongs to one thread.
 */
final class BlockFrame {
    private final float[] scratch;
    private final RowLookup lookup;
    private final Mover mover = new Mover();
    private final Follower follower = new Follower();
    private final long[] unmoved = new long[Bits.WORDS];

    BlockFrame(float[] scratch, RowLookup lookup) {
        this.scratch = scratch;
        this.lookup = lookup;
    }

    /** A frame with no events. It finds the ends of legs by looking up the steps, and so leaves every u in scratch. */
    void run(Block block, float seconds) {
        RowCache steps = block.caches.rows(Caches.STEPS);
        begin(block, seconds, unmoved);
        MoveLoops.advanceToOffsets(
                block.distances, block.speeds.velocities, steps.starts, block.count, seconds, lookup.offsets);
        lookup.guess(steps, block);
        if (seconds < 0 || block.speeds.mayFaceBack()) {
            markOnStarts(block, seconds);
        }
        for (int word = 0; word < Bits.words(block.count); word++) {
            for (long bits = lookup.unfound[word]; bits != 0; bits &= bits - 1) {
                int i = Bits.lowest(word, bits);
                double distance = block.distances[i];
                if (distance <= 0 || distance >= block.track(i).length()) {
                    arrive(block, i, seconds);
                }
                lookup.search(steps, block, Caches.STEPS, i);
            }
            for (long bits = unmoved[word]; bits != 0; bits &= bits - 1) {
                int i = Bits.lowest(word, bits);
                block.load(i, follower);
                mover.runFrame(follower, seconds);
                block.store(i, follower);
                lookup.search(steps, block, Caches.STEPS, i);
            }
            unmoved[word] = 0;
        }
    }

    /** A frame with events. It leaves all that can cause one to the {@link EventReport}, and the steps to the next read. */
    void runWatched(Block block, float seconds) {
        if (block.caches.watch == null) {
            block.caches.watch = new LandmarkWatch();
        }
        LandmarkWatch watch = block.caches.watch;
        begin(block, seconds, watch.unmoved);
        watch.advance(block.distances, block.speeds.velocities, block.count, seconds, lookup.offsets);
    }

    /** Changes the lanes and the speeds, and notes who leaves the place where it finished. */
    private void begin(Block block, float seconds, long[] leftOut) {
        block.caches.forgetKept();
        block.lanes.advance(block.count, seconds, scratch);
        block.speeds.accelerate(block.count, seconds, lookup.offsets, leftOut);
        for (int word = 0; word < Bits.words(block.count); word++) {
            for (long bits = block.finished[word] & ~block.speeds.held[word]; bits != 0; bits &= bits - 1) {
                int i = Bits.lowest(word, bits);
                Bits.put(block.finished, i, block.speeds.velocities[i] == 0);
            }
        }
    }

    /** A follower that lands backward exactly on the start of its leg has left no step, so the lookup would miss it. */
    private void markOnStarts(Block block, float seconds) {
        double[] distances = block.distances;
        for (int i = 0; i < block.count; i++) {
            if (distances[i] == 0 && block.speeds.velocities[i] * seconds < 0) {
                Bits.set(lookup.unfound, i);
            }
        }
    }

    /** The follower's distance has this frame in it already. */
    private void arrive(Block block, int i, float seconds) {
        double shift = block.speeds.velocities[i] * seconds;
        if (shift != 0) {
            block.load(i, follower);
            mover.arrive(follower, follower.distance, shift);
            block.store(i, follower);
        }
    }
}
