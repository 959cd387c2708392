package dev.caravan.bench.benchmarks;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.concurrent.locks.LockSupport;

/**
 * Gets work compiled before it is timed. No fixed time does that: it is too short on a busy machine, and on an idle one
 * it takes the processor from the other fork's compiler.
 */
public final class Jit {
    private static final int BURST_MILLIS = 25;
    /** Linux counts a process's time in ticks of 10 ms, so a shorter nap could miss a busy compiler. */
    private static final long NAP_NANOS = 20_000_000;
    /** Rare paths go on being compiled for minutes, a few milliseconds at a time. */
    private static final int QUIET_MILLIS = 10;

    private static final int LULL_BURSTS = 8;
    private static final int MOST_BURSTS = 20;
    private static final int MOST_NAPS = 100;

    private Jit() {}

    /** Runs work in bursts, and sleeps while the compiler deals with each, until a burst gives it nothing to do. */
    static void settle(Runnable work) {
        settle(work, 1, MOST_BURSTS);
    }

    /**
     * Settles any frame of the kernel, whose features have methods that run only a few times in a frame, and reach the
     * compiler after a lull.
     */
    static void settleFully(Runnable work) {
        settle(work, LULL_BURSTS, LULL_BURSTS * MOST_BURSTS);
    }

    private static void settle(Runnable work, int quietBursts, int mostBursts) {
        CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
        for (int burst = 0, quiet = 0; compiler != null && burst < mostBursts && quiet < quietBursts; burst++) {
            long before = compiler.getTotalCompilationTime();
            repeat(work, BURST_MILLIS);
            if (quiet == 0) {
                awaitIdle();
            }
            quiet = compiler.getTotalCompilationTime() - before < QUIET_MILLIS ? quiet + 1 : 0;
        }
    }

    /** Runs work for a time, which is the thread's own, as forks share processors. */
    static void repeat(Runnable work, long millis) {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        for (long start = threads.getCurrentThreadCpuTime();
                threads.getCurrentThreadCpuTime() - start < millis * 1_000_000; ) {
            work.run();
        }
    }

    /** The compiler's own counter stands still in the middle of a method, so this watches the whole process. */
    private static void awaitIdle() {
        OperatingSystemMXBean system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
        for (int nap = 0; nap < MOST_NAPS; nap++) {
            long before = system.getProcessCpuTime();
            LockSupport.parkNanos(NAP_NANOS);
            if (system.getProcessCpuTime() - before < NAP_NANOS / 10) {
                return;
            }
        }
    }
}
