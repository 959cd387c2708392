package dev.caravan.bench.cli;

import dev.caravan.bench.gate.Gate;
import dev.caravan.bench.gate.Pace;
import dev.caravan.bench.jmh.Schedule;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How long the gate's forks run. */
final class TurnOptions {
    private static final int WARMUPS = 4;

    @Option(
            names = "--warmup-ms",
            paramLabel = "MS",
            description =
                    "Warm-up of each fork (default: 1000; 40 for Caravan's rows, which warm up in their set-up). If given, single shots get four warm-up shots in place of their own.")
    @Nullable
    Integer warmupMillis;

    @Option(
            names = "--turns",
            paramLabel = "N",
            description =
                    "Measured iterations of each fork (default: 50; 80 for Caravan's rows; a single-shot benchmark's own count).")
    @Nullable
    Integer turns;

    @Option(names = "--turn-ms", paramLabel = "MS", description = "Length of each (default: 10; 4 for Caravan's rows).")
    @Nullable
    Integer turnMillis;

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            description = "A fork that is silent for this long has hung (default: 120).")
    int timeoutSeconds = 120;

    @Option(
            names = "--no-pin",
            description = "Do not keep both forks on one processor; for a benchmark that starts threads as it runs.")
    boolean unpinned;

    Pace pace(boolean ownRows) {
        int warmup = warmupMillis != null ? warmupMillis : ownRows ? 40 : 1000;
        int count = turns != null ? turns : ownRows ? 80 : 50;
        int millis = turnMillis != null ? turnMillis : ownRows ? 4 : 10;
        Action.between("--warmup-ms", warmup, WARMUPS, 3_600_000);
        Action.between("--turns", count, 1, 10_000);
        Action.between("--turn-ms", millis, 1, 3_600_000);
        Action.between("--timeout", timeoutSeconds, 1, 86_400);
        Schedule usual = new Schedule(
                Gate.PAIRS, WARMUPS, warmup / WARMUPS, count, millis, Duration.ofSeconds(timeoutSeconds), !unpinned);
        return new Pace(usual, warmupMillis != null, turns != null);
    }
}
