package dev.caravan.bench.jmh;

import com.sun.management.ThreadMXBean;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/**
 * What one measuring thread used in the timed part of one iteration, and in nothing else: not in a set-up, and not in the
 * calls that JMH makes untimed. The {@link Overlay} puts the calls of this class around JMH's timed loop. It runs in other
 * people's forks, so it uses nothing but the JDK, and has no nested class or lambda.
 */
public final class Stopwatch {
    /** The stopwatches that the {@link TurnProfiler} has not yet read. */
    static final Queue<Stopwatch> STOPPED = new ConcurrentLinkedQueue<>();

    private static final String SCHEDULER = "/proc/thread-self/schedstat";
    private static final String STATUS = "/proc/thread-self/status";
    private static final String SLEEPS = "\nvoluntary_ctxt_switches:";

    /** Whether the system tells how long a thread has waited for a processor. */
    static final boolean SEES_WAITING = new File(SCHEDULER).canRead();

    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private static final ThreadLocal<Stopwatch> OWN = new ThreadLocal<>();

    /** JMH's counts for the thread. Their types differ between its versions. */
    final Object rawResults;

    @SuppressWarnings("deprecation") // Its successor came after JDK 17.
    final long thread = Thread.currentThread().getId();

    /** The benchmark's method, which in a group is the member's. */
    String method = "";

    // The counts from start to stop. While the stopwatch runs, these fields hold the counts at the start.
    long nanos;
    long bytes;

    /** How much of that time the thread was ready to run, but had no processor. */
    long waited;

    private final byte[] text = new byte[8192];
    private long sleeps;
    private long ready;
    private long running;
    private long outerNanos;

    private Stopwatch(Object rawResults) {
        this.rawResults = rawResults;
    }

    public static void prepare(Object rawResults) {
        OWN.set(new Stopwatch(rawResults));
    }

    public static void start() {
        Stopwatch watch = OWN.get();
        watch.sleeps = watch.count(STATUS, SLEEPS);
        watch.outerNanos = System.nanoTime();
        watch.ready = watch.count(SCHEDULER, " ");
        watch.bytes = THREADS.getCurrentThreadAllocatedBytes();
        watch.running = THREADS.getCurrentThreadCpuTime();
        watch.nanos = System.nanoTime();
    }

    public static void stop(String method) {
        long now = System.nanoTime();
        long running = THREADS.getCurrentThreadCpuTime();
        long bytes = THREADS.getCurrentThreadAllocatedBytes();
        Stopwatch watch = OWN.get();
        long ready = watch.count(SCHEDULER, " ") - watch.ready;
        watch.nanos = now - watch.nanos;
        long reading = System.nanoTime() - watch.outerNanos - watch.nanos;
        long notRunning = SEES_WAITING ? Math.max(0, watch.nanos - (running - watch.running)) : 0;
        // A thread that never slept was running or waiting all along, also while the whole virtual machine was held up.
        boolean slept = watch.count(STATUS, SLEEPS) != watch.sleeps;
        watch.waited = slept ? Math.min(notRunning, Math.max(0, ready - reading)) : notRunning;
        watch.bytes = bytes - watch.bytes;
        watch.method = method;
        STOPPED.add(watch);
    }

    /** One of JMH's counts, once the iteration is over. */
    double raw(String field) {
        try {
            return rawResults.getClass().getField(field).getDouble(rawResults);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("this JMH does not count " + field, e);
        }
    }

    /** The number that follows some text in one of the system's files. */
    private long count(String file, String after) {
        if (!SEES_WAITING) {
            return 0;
        }
        try (InputStream in = new FileInputStream(file)) {
            String all = new String(text, 0, in.readNBytes(text, 0, text.length), StandardCharsets.ISO_8859_1);
            String rest = all.substring(all.indexOf(after) + after.length()).stripLeading();
            int end = 0;
            while (end < rest.length() && Character.isDigit(rest.charAt(end))) {
                end++;
            }
            return Long.parseLong(rest, 0, end, 10);
        } catch (IOException e) {
            throw new IllegalStateException("cannot read " + file, e);
        }
    }
}
