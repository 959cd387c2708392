package dev.caravan.bench.gate;

import dev.caravan.bench.base.Progress;
import dev.caravan.bench.benchmarks.Jit;
import dev.caravan.bench.benchmarks.Probe;
import dev.caravan.bench.jmh.BenchmarkJar;
import dev.caravan.bench.jmh.Schedule;
import dev.caravan.bench.scenes.Scene;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The gate with its usual rules, for two jars on this JDK. {@link Contest} has every option. */
public record Gate(double threshold, Schedule schedule, Progress progress) {
    /** The pairs of forks of the first look. */
    public static final int PAIRS = 10;

    /**
     * Adds a finding for each row as it is decided.
     *
     * @param pattern which benchmarks; by default all of a user's jar, and the gated rows of Caravan's
     * @param scene the user's scene, which is then the one row
     */
    public void run(
            Path base,
            Path candidate,
            @Nullable Pattern pattern,
            List<Pattern> allowMissing,
            @Nullable Scene scene,
            boolean plain,
            List<Finding> findings) {
        Rules rules = new Rules(threshold, List.of(), List.of(), allowMissing, false);
        new Contest(
                        Side.of(base),
                        Side.of(candidate),
                        pattern,
                        Map.of(),
                        scene,
                        plain,
                        rules,
                        new Pace(schedule, false, false))
                .run(progress, findings);
    }

    public static boolean bothCaravan(Path base, Path candidate) {
        return bothHold(base, candidate, Probe.class);
    }

    /** Whether the benchmarks of both jars wait for the JIT in their set-up. Those of older Caravan jars do not. */
    public static boolean warmThemselves(Path base, Path candidate) {
        return bothHold(base, candidate, Jit.class);
    }

    private static boolean bothHold(Path base, Path candidate, Class<?> type) {
        return BenchmarkJar.holds(base, type) && BenchmarkJar.holds(candidate, type);
    }
}
