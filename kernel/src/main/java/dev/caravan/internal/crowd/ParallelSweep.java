package dev.caravan.internal.crowd;

import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Shares a pass between the calling thread and the caller's executor. The blocks are cut into parts, which anyone may
 * claim. The calling thread claims too, and waits only for parts that are under way, so a busy, stopped or
 * single-threaded executor cannot hang a frame, and a helper that starts late finds nothing or the next pass.
 */
final class ParallelSweep implements Runnable {
    /** Fewer blocks than this for each thread take less time than waking the thread. */
    static final int BLOCKS_PER_THREAD = 64;

    /** More parts than threads even out a helper that starts late or runs slowly. */
    private static final int PARTS_PER_THREAD = 16;

    private final Executor executor;
    private final int threads;
    private final BlockWorker[] workers;
    private final AtomicInteger unclaimed = new AtomicInteger();
    private final AtomicInteger unfinished = new AtomicInteger();
    private final AtomicInteger queued = new AtomicInteger();
    private final Output output;

    // Written before unclaimed is set, and read only after a claim.
    private Pass pass = Pass.NOTHING;
    private Block[] blocks = {};
    private int blockCount;
    private int parts;
    private volatile @Nullable Throwable failure;

    ParallelSweep(Executor executor, int threads, Clock clock, Handles handles, Output output) {
        this.executor = executor;
        this.threads = threads;
        this.output = output;
        workers = new BlockWorker[threads * PARTS_PER_THREAD];
        for (int i = 0; i < workers.length; i++) {
            workers[i] = new BlockWorker(clock, handles);
        }
    }

    /** Gives the first worker of each thread an event buffer like this one. */
    void recordLike(@Nullable EventBuffer events) {
        for (int i = 0; i < threads; i++) {
            workers[i].travel.events = events == null ? null : events.emptyTwin();
        }
    }

    /** Runs a pass. If it causes events, they are collected in the order that one thread would give. */
    @SuppressWarnings("ThreadPriorityCheck") // Yielding only eases the wait; nothing depends on it.
    void share(Pass pass, Block[] blocks, int blockCount, @Nullable EventBuffer events) {
        int used = Math.min(threads, blockCount / BLOCKS_PER_THREAD);
        this.pass = pass;
        this.blocks = blocks;
        this.blockCount = blockCount;
        parts = events == null ? used * PARTS_PER_THREAD : used;
        unfinished.set(parts);
        unclaimed.set(parts);
        try {
            callHelpers(used - 1);
        } finally {
            work();
            for (int spins = 0; unfinished.get() > 0; spins++) {
                if (spins < 1000) {
                    Thread.onSpinWait();
                } else {
                    Thread.yield();
                }
            }
        }
        for (int part = 0; events != null && part < parts; part++) {
            EventBuffer own = workers[part].travel.events;
            if (own != null) {
                events.takeFrom(own);
            }
        }
        Throwable thrown = failure;
        if (thrown != null) {
            failure = null;
            throw new IllegalStateException("a part of the frame failed", thrown);
        }
    }

    @Override
    public void run() {
        queued.decrementAndGet();
        work();
    }

    private void callHelpers(int wanted) {
        for (int missing = wanted - queued.get(); missing > 0; missing--) {
            queued.incrementAndGet();
            try {
                executor.execute(this);
            } catch (RejectedExecutionException full) {
                queued.decrementAndGet();
                return; // The calling thread does the helper's share.
            }
        }
    }

    private void work() {
        for (int left = unclaimed.get(); left > 0; left = unclaimed.get()) {
            if (unclaimed.compareAndSet(left, left - 1)) {
                int part = parts - left;
                try {
                    int from = (int) ((long) blockCount * part / parts);
                    int to = (int) ((long) blockCount * (part + 1) / parts);
                    workers[part].run(pass, blocks, from, to, output);
                } catch (RuntimeException | Error e) {
                    failure = e;
                } finally {
                    unfinished.decrementAndGet();
                }
            }
        }
    }
}
