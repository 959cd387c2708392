package dev.caravan.bench.jmh;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Method;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.Result;

/**
 * Makes a fork wait for its turn between iterations. It is copied alone onto the class path of other people's jars, so
 * it uses nothing but the JDK and JMH, and has no nested class or lambda.
 *
 * <p>The fork writes a report of its latest iteration when it is idle, and reads a byte to go on. It never waits in
 * {@link #beforeIteration}, where JMH has already started the clock of the benchmark's timeout. After its last
 * iteration it waits until the line is closed, so that its exit does not disturb the others. If the line closes
 * earlier, the referee is gone and the fork ends itself.
 */
public final class TurnProfiler implements InternalProfiler {
    /** The operations, JMH's score, the bytes allocated, and the nanoseconds that all of the iteration took. */
    static final int REPORT_BYTES = 32;

    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private final @Nullable Method totalAllocation = totalAllocation();
    private final ByteBuffer report = ByteBuffer.allocate(REPORT_BYTES);
    private final int port;
    private final int free;
    private int iteration;
    private long bytesBefore;
    private long start;
    private @Nullable Socket socket;

    /** @param settings the loopback port, a slash, and the number of first iterations that do not wait */
    public TurnProfiler(String settings) {
        int slash = settings.indexOf('/');
        port = Integer.parseInt(settings.substring(0, slash));
        free = Integer.parseInt(settings.substring(slash + 1));
        // JMH's own JVM makes a profiler too, only to see that it can.
        if (free == 0 && System.getProperty("sun.java.command", "").contains("ForkedMain") && !await()) {
            Runtime.getRuntime().halt(1);
        }
    }

    @Override
    public String getDescription() {
        return "Takes turns with other forks";
    }

    @Override
    public void beforeIteration(BenchmarkParams benchmark, IterationParams params) {
        bytesBefore = allocatedByOthers();
        start = System.nanoTime();
    }

    @Override
    public List<Result<?>> afterIteration(BenchmarkParams benchmark, IterationParams params, IterationResult result) {
        long span = System.nanoTime() - start;
        if (result.getRawPrimaryResults().isEmpty()) {
            return List.of(); // The benchmark has thrown, and JMH is about to say so.
        }
        report.clear()
                .putLong(result.getMetadata().getMeasuredOps())
                .putDouble(result.getPrimaryResult().getScore())
                .putLong(Math.max(0, allocatedByOthers() - bytesBefore))
                .putLong(span);
        int last = benchmark.getWarmup().getCount() + benchmark.getMeasurement().getCount();
        if (++iteration >= free && !await() && iteration < last) {
            Runtime.getRuntime().halt(1);
        }
        return List.of();
    }

    private boolean await() {
        try {
            if (socket == null) {
                socket = new Socket(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), port);
                socket.setTcpNoDelay(true);
            }
            socket.getOutputStream().write(report.array());
            return socket.getInputStream().read() > 0;
        } catch (IOException e) {
            return false;
        }
    }

    /** This thread runs only JMH. */
    private long allocatedByOthers() {
        long own = threads.getCurrentThreadAllocatedBytes();
        if (totalAllocation != null) {
            try {
                return (long) totalAllocation.invoke(threads) - own;
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException("cannot count allocation", e);
            }
        }
        long all = 0;
        for (long bytes : threads.getThreadAllocatedBytes(threads.getAllThreadIds())) {
            all += Math.max(0, bytes);
        }
        return all - own;
    }

    /** The count that includes threads that have ended. Early updates of JDK 17 lack it. */
    private static @Nullable Method totalAllocation() {
        try {
            return ThreadMXBean.class.getMethod("getTotalThreadAllocatedBytes");
        } catch (NoSuchMethodException e) {
            return null;
        }
    }
}
