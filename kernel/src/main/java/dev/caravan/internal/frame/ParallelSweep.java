package dev.caravan.internal.frame;

import dev.caravan.internal.loops.Columns;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Shares a pass between the calling thread and the caller's executor. The blocks are cut into parts, which anyone may
 * claim. The calling thread claims too, and waits only for parts that are under way, so a busy, stopped or
 * single-threaded executor cannot hang a frame, and a helper that starts late finds nothing or the next pass.
 */
final class ParallelSweep {
    /** Fewer blocks than this for each thread take less time than waking the thread. */
    private static final int BLOCKS_PER_THREAD = 16_384 / Columns.SIZE;

    /** More parts than threads even out a helper that starts late or runs slowly. */
    private static final int PARTS_PER_THREAD = 16;

    private static final int SPINS_BEFORE_YIELDING = 10_000;

    private final Executor executor;
    private final Helper[] helpers;
    private final AtomicInteger unclaimed = new AtomicInteger();
    private final AtomicInteger unfinished = new AtomicInteger();
    private final Sweep sweep;

    // Written before unclaimed is set, and read only after a claim.
    private BlockTask task = Sweep.NO_TASK;
    private int blockCount;
    private int parts;
    private volatile @Nullable Throwable failure;

    ParallelSweep(Executor executor, int threads, int dimensions, Sweep sweep) {
        this.executor = executor;
        this.sweep = sweep;
        helpers = new Helper[threads - 1];
        for (int i = 0; i < helpers.length; i++) {
            helpers[i] = new Helper(new Worker(dimensions, i + 1));
        }
    }

    int threads() {
        return helpers.length + 1;
    }

    boolean isWorth(int blocks) {
        return blocks >= 2 * BLOCKS_PER_THREAD;
    }

    /** Runs a pass to its end, with the calling thread's own worker and the helpers'. */
    @SuppressWarnings("ThreadPriorityCheck") // Yielding only eases the wait; nothing depends on it.
    void run(BlockTask task, int blockCount, Worker own) {
        int threads = Math.min(helpers.length + 1, blockCount / BLOCKS_PER_THREAD);
        this.task = task;
        this.blockCount = blockCount;
        parts = threads * PARTS_PER_THREAD;
        unfinished.set(parts);
        unclaimed.set(parts);
        for (int i = 0; i < threads - 1 && helpers[i].call(); ) {
            i++;
        }
        work(own);
        for (int spins = 0; unfinished.get() > 0; spins++) {
            if (spins > SPINS_BEFORE_YIELDING) {
                Thread.yield();
            }
        }
        Throwable thrown = failure;
        if (thrown != null) {
            failure = null;
            throw new IllegalStateException("a part of the frame failed", thrown);
        }
    }

    private void work(Worker worker) {
        for (int left = unclaimed.get(); left > 0; left = unclaimed.get()) {
            if (unclaimed.compareAndSet(left, left - 1)) {
                int part = parts - left;
                try {
                    int from = (int) ((long) blockCount * part / parts);
                    int to = (int) ((long) blockCount * (part + 1) / parts);
                    sweep.run(task, worker, from, to, false);
                } catch (RuntimeException | Error e) {
                    failure = e;
                } finally {
                    unfinished.decrementAndGet();
                }
            }
        }
    }

    /** A task for the executor. It is in the queue at most once, and one thread at a time has its worker. */
    private final class Helper implements Runnable {
        private final Worker worker;
        private final AtomicBoolean queued = new AtomicBoolean();
        private final AtomicBoolean running = new AtomicBoolean();

        Helper(Worker worker) {
            this.worker = worker;
        }

        /** Returns false if the executor throws, as one does that is full, shut down or out of threads. */
        boolean call() {
            if (queued.compareAndSet(false, true)) {
                try {
                    executor.execute(this);
                } catch (RuntimeException | Error refusal) {
                    queued.set(false);
                    return false; // The calling thread does the helper's share, and the next pass asks again.
                }
            }
            return true;
        }

        @Override
        public void run() {
            queued.set(false);
            while (unclaimed.get() > 0 && running.compareAndSet(false, true)) {
                work(worker);
                running.set(false);
            }
        }
    }
}
