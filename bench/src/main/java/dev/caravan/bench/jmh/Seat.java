package dev.caravan.bench.jmh;

import com.fasterxml.jackson.databind.JsonNode;
import dev.caravan.bench.base.Disk;
import dev.caravan.bench.base.Json;
import dev.caravan.bench.base.Problem;
import dev.caravan.bench.base.Workspace;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One entrant in a race: its JMH process, and the line to whichever of its forks is alive. */
final class Seat implements AutoCloseable {
    private static final int POLL_MILLIS = 100;
    private static final String NO_LOCK = "-Djmh.ignoreLock=true";

    private final Entrant entrant;
    private final Schedule schedule;
    private final Workspace workspace;
    private final ServerSocket server;
    private final Path log;
    private final Path results;
    private final Process process;
    private @Nullable Socket fork;

    Seat(Entrant entrant, Schedule schedule, Workspace workspace, Path profiler) throws IOException {
        this.entrant = entrant;
        this.schedule = schedule;
        this.workspace = workspace;
        log = workspace.file("jmh.log");
        results = workspace.file("jmh.json");
        // Port 0 lets the system choose a free one.
        server = new ServerSocket(0, 1, InetAddress.getByAddress(new byte[] {127, 0, 0, 1}));
        server.setSoTimeout(POLL_MILLIS);
        ProcessBuilder builder = new ProcessBuilder(command(profiler));
        builder.environment().putAll(entrant.environment());
        process = workspace.start(builder, log);
    }

    /** Waits until the next fork is ready for its first turn. */
    void awaitFork() throws IOException {
        for (long start = System.nanoTime(); fork == null; ) {
            try {
                fork = server.accept();
                fork.setTcpNoDelay(true);
                fork.setSoTimeout(POLL_MILLIS);
            } catch (SocketTimeoutException notYet) {
                checkAlive(start);
            }
        }
        awaitIdle(fork);
        if (schedule.pinned()) {
            Pinning.pin(process, entrant.benchmark(), workspace);
        }
    }

    void takeTurn() {
        Socket line = Objects.requireNonNull(fork);
        try {
            line.getOutputStream().write(1);
            awaitIdle(line);
        } catch (IOException e) {
            throw crashed();
        }
    }

    void releaseFork() throws IOException {
        if (fork != null) {
            fork.close();
            fork = null;
        }
    }

    /** JMH's JSON for the row. */
    JsonNode result() {
        Problem.require(
                Workspace.finishes(process, schedule.patience()), entrant.label() + " hung after its last iteration");
        if (process.exitValue() != 0) {
            throw crashed();
        }
        JsonNode rows = Json.parse(Disk.readText(results), "the result of " + entrant.label());
        Problem.require(rows.size() == 1, entrant.label() + " gave " + rows.size() + " rows, not one");
        return rows.get(0);
    }

    @Override
    public void close() throws IOException {
        Workspace.kill(process);
        releaseFork();
        server.close();
    }

    private void awaitIdle(Socket line) throws IOException {
        for (long start = System.nanoTime(); ; ) {
            try {
                if (line.getInputStream().read() < 0) {
                    throw crashed();
                }
                return;
            } catch (SocketTimeoutException notYet) {
                checkAlive(start);
            }
        }
    }

    private void checkAlive(long since) {
        if (!process.isAlive()) {
            throw crashed();
        }
        Problem.require(
                System.nanoTime() - since < schedule.patience().toNanos(),
                entrant.label() + " hung: no answer for " + schedule.patience().toSeconds() + " s");
    }

    private Problem crashed() {
        Workspace.finishes(process, Duration.ofSeconds(3)); // Gives JMH time to say why.
        return new Problem(entrant.label() + " crashed: " + new Workspace.Outcome(1, Disk.readText(log)).cause());
    }

    private List<String> command(Path profiler) {
        List<String> command = new ArrayList<>(List.of(
                Workspace.java(entrant.javaHome()),
                NO_LOCK,
                "-cp",
                profiler + File.pathSeparator + entrant.classPath(),
                "org.openjdk.jmh.Main",
                "^" + Pattern.quote(entrant.benchmark()) + "$"));

        // JMH's own JVM only collects results, and its C2 would take a processor from the forks. They inherit its flags
        // unless given -jvmArgs, which would replace the jvmArgs of a benchmark's annotation; Caravan's have none.
        if (entrant.isCaravans()) {
            command.add(1, "-XX:TieredStopAtLevel=1");
            command.addAll(List.of("-jvmArgs", NO_LOCK));
            entrant.flags().forEach(flag -> command.addAll(List.of("-jvmArgs", flag)));
        }
        Map<String, Object> options = new LinkedHashMap<>();
        options.put("-bm", entrant.mode());
        options.put("-f", schedule.forks());
        options.put("-wf", 0);
        options.put("-wi", schedule.warmups());
        options.put("-w", schedule.warmupMillis() + "ms");
        options.put("-i", schedule.iterations());
        options.put("-r", schedule.iterationMillis() + "ms");
        options.put("-foe", true);
        options.put("-rf", "json");
        options.put("-rff", results);
        options.put("-prof", TurnProfiler.class.getName() + ":" + server.getLocalPort() + "/" + schedule.freeWarmups());
        options.forEach((name, value) -> command.addAll(List.of(name, value.toString())));
        entrant.params().forEach((name, value) -> command.addAll(List.of("-p", name + "=" + value)));
        return command;
    }
}
