package dev.caravan.bench.cli;

import dev.caravan.bench.gate.Gate;
import dev.caravan.bench.jmh.Schedule;
import java.time.Duration;
import picocli.CommandLine.Option;

/** How long the gate's forks run. */
final class TurnOptions {
    private static final int WARMUPS = 10;
    private static final int ITERATIONS = 50;

    @Option(
            names = "--warmup-ms",
            paramLabel = "MS",
            description = "Warm-up of each fork, after its set-up (default: 600).")
    int warmupMillis = 600;

    @Option(
            names = "--turn-ms",
            paramLabel = "MS",
            description = "Length of each of a fork's 50 measured turns (default: 10).")
    int turnMillis = 10;

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            description = "A fork that is silent for this long has hung (default: 120).")
    int timeoutSeconds = 120;

    Schedule schedule() {
        Action.between("--warmup-ms", warmupMillis, WARMUPS, 3_600_000);
        Action.between("--turn-ms", turnMillis, 1, 3_600_000);
        Action.between("--timeout", timeoutSeconds, 1, 86_400);
        return new Schedule(
                Gate.PAIRS,
                WARMUPS,
                warmupMillis / WARMUPS,
                ITERATIONS,
                turnMillis,
                Duration.ofSeconds(timeoutSeconds));
    }
}
