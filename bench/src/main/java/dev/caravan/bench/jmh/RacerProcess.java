package dev.caravan.bench.jmh;

import com.fasterxml.jackson.databind.JsonNode;
import dev.caravan.bench.base.Disk;
import dev.caravan.bench.base.Json;
import dev.caravan.bench.base.Problem;
import dev.caravan.bench.base.Workspace;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One racer in a race: its JMH process, and the line to whichever of its forks is alive. */
final class RacerProcess implements AutoCloseable {
    private static final int POLL_MILLIS = 100;

    private final Racer racer;
    private final Schedule schedule;
    private final Workspace workspace;
    private final ServerSocket server;
    private final Path log;
    private final Path results;
    private final Process process;
    private final List<List<Turn>> measured = new ArrayList<>();
    private @Nullable Socket fork;

    private int turn;

    RacerProcess(Racer racer, Schedule schedule, Workspace workspace) throws IOException {
        this.racer = racer;
        this.schedule = schedule;
        this.workspace = workspace;
        log = workspace.file("jmh.log");
        results = workspace.file("jmh.json");
        Path overlay = workspace.file("overlay.jar");
        Overlay.write(racer, overlay);
        // Port 0 lets the system choose a free one.
        server = new ServerSocket(0, 1, InetAddress.getByAddress(new byte[] {127, 0, 0, 1}));
        server.setSoTimeout(POLL_MILLIS);
        ProcessBuilder builder =
                new ProcessBuilder(JmhCommand.of(racer, schedule, overlay, server.getLocalPort(), results));
        builder.environment().putAll(racer.environment());
        process = workspace.start(builder, log);
    }

    /** Waits until the next fork, or its next benchmark, is ready for its first turn. */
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
        turn = 0;
        measured.add(new ArrayList<>());
        Worker worker = schedule.pinned() ? Worker.of(process, racer.benchmark()) : null;
        if (worker != null) {
            worker.pin(workspace);
        }
    }

    /** Lets the fork take a turn, unless it has had them all. */
    void takeTurn() {
        if (turn == schedule.turns()) {
            return;
        }
        Socket line = Objects.requireNonNull(fork);
        Instant start = Instant.now();
        ByteBuffer report;
        try {
            line.getOutputStream().write(1);
            report = awaitIdle(line);
        } catch (IOException e) {
            throw crashed();
        }
        if (++turn > schedule.turns() - schedule.iterations()) {
            measured.get(measured.size() - 1).add(Turn.of(start, report));
        }
    }

    /** Each fork's measured turns, once JMH has ended well. */
    List<List<Turn>> turns() {
        result();
        return measured;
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
                Workspace.finishes(process, schedule.patience()), racer.label() + " hung after its last iteration");
        if (process.exitValue() != 0) {
            throw crashed();
        }
        JsonNode rows = Json.parse(Disk.readText(results), "the result of " + racer.label());
        Problem.require(rows.size() == 1, racer.label() + " gave " + rows.size() + " rows, not one");
        return rows.get(0);
    }

    @Override
    public void close() throws IOException {
        Workspace.kill(process);
        releaseFork();
        server.close();
    }

    /** Returns the fork's report. */
    private ByteBuffer awaitIdle(Socket line) throws IOException {
        byte[] report = new byte[TurnProfiler.REPORT_BYTES];
        long start = System.nanoTime();
        for (int filled = 0; filled < report.length; ) {
            try {
                int count = line.getInputStream().read(report, filled, report.length - filled);
                if (count < 0) {
                    throw crashed();
                }
                filled += count;
            } catch (SocketTimeoutException notYet) {
                checkAlive(start);
            }
        }
        return ByteBuffer.wrap(report);
    }

    private void checkAlive(long since) {
        if (!process.isAlive()) {
            throw crashed();
        }
        Problem.require(
                System.nanoTime() - since < schedule.patience().toNanos(),
                racer.label() + " hung: no answer for " + schedule.patience().toSeconds() + " s");
    }

    private Problem crashed() {
        Workspace.finishes(process, Duration.ofSeconds(3)); // Gives JMH time to say why.
        return new Problem(racer.label() + " crashed: " + new Workspace.Outcome(1, Disk.readText(log)).cause());
    }
}
