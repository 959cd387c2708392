package dev.caravan.bench.jmh;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.Result;

/**
 * Makes a fork wait for its turn before each iteration. It is copied alone onto the class path of other people's jars,
 * so it uses nothing but the JDK and JMH, and has no nested class or lambda.
 *
 * <p>The fork writes a byte when it is idle, and reads one to go on. After its last iteration it waits until the line
 * is closed, so that its exit does not disturb the others. If the line closes earlier, the referee is gone and the fork
 * ends itself.
 */
public final class TurnProfiler implements InternalProfiler {
    private final int port;
    private final int free;
    private int iteration;
    private @Nullable Socket socket;

    /** @param settings the loopback port, a slash, and the number of first iterations that do not wait */
    public TurnProfiler(String settings) {
        int slash = settings.indexOf('/');
        port = Integer.parseInt(settings.substring(0, slash));
        free = Integer.parseInt(settings.substring(slash + 1));
    }

    @Override
    public String getDescription() {
        return "Takes turns with other forks";
    }

    @Override
    public void beforeIteration(BenchmarkParams benchmark, IterationParams params) {
        if (iteration++ >= free && !await()) {
            Runtime.getRuntime().halt(1);
        }
    }

    @Override
    public List<Result<?>> afterIteration(BenchmarkParams benchmark, IterationParams params, IterationResult result) {
        if (iteration
                == benchmark.getWarmup().getCount() + benchmark.getMeasurement().getCount()) {
            await();
        }
        return List.of();
    }

    private boolean await() {
        try {
            if (socket == null) {
                socket = new Socket(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), port);
                socket.setTcpNoDelay(true);
            }
            socket.getOutputStream().write(1);
            return socket.getInputStream().read() > 0;
        } catch (IOException e) {
            return false;
        }
    }
}
