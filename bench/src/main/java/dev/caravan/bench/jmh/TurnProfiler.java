package dev.caravan.bench.jmh;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Method;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.RawResults;
import org.openjdk.jmh.results.Result;

/**
 * Makes a fork wait for its turn between iterations. It is copied onto the class path of other people's jars, so
 * it uses nothing but the JDK and JMH, and has no nested class or lambda.
 *
 * <p>The fork writes a report of its latest iteration when it is idle, and reads a byte to go on. It never waits in
 * {@link #beforeIteration}, where JMH has already started the clock of the benchmark's timeout. After its last
 * iteration it waits until the line is closed, so that its exit does not disturb the others. If the line closes
 * earlier, the referee is gone and the fork ends itself.
 */
public final class TurnProfiler implements InternalProfiler {
    /** The components of a {@link Turn}, from its operations on. */
    static final int REPORT_BYTES = 41;

    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private final @Nullable Method totalAllocation = totalAllocation();
    private final ByteBuffer report = ByteBuffer.allocate(REPORT_BYTES);
    private final int port;
    private final int free;
    private final int last;
    private final String member = Launcher.row().getProperty(Launcher.MEMBER, "");

    /** All that each measuring thread had allocated after the iteration before, by its id. */
    private final Map<Long, Long> measurersBytes = new HashMap<>();

    private int iteration;
    private long bytesBefore;
    private @Nullable Socket socket;

    /** @param settings with slashes between: the loopback port, the first iterations that do not wait, and all that count */
    public TurnProfiler(String settings) {
        String[] numbers = settings.split("/", -1);
        port = Integer.parseInt(numbers[0]);
        free = Integer.parseInt(numbers[1]);
        last = Integer.parseInt(numbers[2]);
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
    }

    @Override
    public List<Result<?>> afterIteration(BenchmarkParams benchmark, IterationParams params, IterationResult result) {

        if (result.getRawPrimaryResults().isEmpty()) {
            return List.of(); // The benchmark has thrown, and JMH is about to say so.
        }
        writeReport(benchmark, result);
        if (++iteration >= free && iteration <= last && !await() && iteration < last) {
            Runtime.getRuntime().halt(1);
        }
        return List.of();
    }

    private void writeReport(BenchmarkParams benchmark, IterationResult result) {
        double otherThreadsBytes = (double) (allocatedByOthers() - bytesBefore);
        double operations = 0;
        double timed = 0;
        double waited = 0;
        double doubt = 0;
        double bytes = 0;
        int count = 0;
        for (Stopwatch watch = Stopwatch.STOPPED.poll(); watch != null; watch = Stopwatch.STOPPED.poll()) {
            long all = threads.getThreadAllocatedBytes(watch.thread);
            otherThreadsBytes -= (double) (all - measurersBytes.getOrDefault(watch.thread, 0L));
            measurersBytes.put(watch.thread, all);
            if (member.isEmpty() || member.equals(watch.method)) {
                // JMH's time is less than the stopwatch's if each call has a set-up. When it samples, it keeps no time
                // of the whole.
                double measured = (double) ((RawResults) watch.rawResults).getTime();
                double own = measured > 0 ? measured : (double) watch.nanos;
                double surely = Math.max(0, watch.waited - Math.max(0, watch.nanos - own));
                operations += benchmark.getMode() == Mode.SingleShotTime
                        ? benchmark.getOpsPerInvocation()
                        : watch.raw("measuredOps");
                timed += own;
                waited += surely;
                doubt += Math.min((double) watch.waited, own) - surely;
                bytes += (double) watch.bytes;
                count++;
            }
        }
        double share = benchmark.getMode() == Mode.Throughput ? 1.0 / count : 1;
        report.clear()
                .putDouble(operations)
                .putDouble(share * timed)
                .putDouble(share * waited)
                .putDouble(share * doubt);
        report.put((byte) (Stopwatch.SEES_WAITING ? 1 : 0));
        report.putDouble(bytes
                + Math.max(0, otherThreadsBytes)
                        * operations
                        / result.getMetadata().getAllOps());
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
