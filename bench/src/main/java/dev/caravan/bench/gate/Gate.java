package dev.caravan.bench.gate;

import dev.caravan.bench.base.Problem;
import dev.caravan.bench.base.Progress;
import dev.caravan.bench.base.Workspace;
import dev.caravan.bench.benchmarks.Jit;
import dev.caravan.bench.benchmarks.Probe;
import dev.caravan.bench.jmh.BenchmarkJar;
import dev.caravan.bench.scenes.Scene;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One run of the gate, with all that can be asked of it.
 *
 * @param pattern which benchmarks; by default all of a user's jar, and the gated rows of Caravan's
 * @param params values for JMH's parameters, by name
 * @param scene the user's scene, which is then the one row
 */
public record Gate(
        Side base,
        Side candidate,
        @Nullable Pattern pattern,
        Map<String, List<String>> params,
        @Nullable Scene scene,
        boolean plain,
        Rules rules,
        Pace pace) {
    /** The pairs of forks of the first look. */
    public static final int PAIRS = 10;

    /** Whether the benchmarks of both jars wait for the JIT in their set-up. Those of older Caravan jars do not. */
    public static boolean warmThemselves(Path base, Path candidate) {
        return bothHold(base, candidate, Jit.class);
    }

    /** Runs nothing. Adds a finding for each row that would not be raced. */
    public Plan plan(List<Finding> findings) {
        Pattern own = scene == null ? OwnChecks.GATED : OwnChecks.given(!plain);
        return sharedRows(ours() ? own : Pattern.compile(""), findings).plan(pace);
    }

    /** Adds a finding for each row as it is decided. */
    public void run(Progress progress, List<Finding> findings) {
        progress.say("Racing " + plan(new ArrayList<>()).estimate(rules.threshold()));
        if (!ours()) {
            sharedRows(Pattern.compile(""), findings).race(pace, Map.of(), progress, findings);
            return;
        }
        try (Workspace workspace = new Workspace()) {
            progress.show("checks without noise", 0);
            OwnChecks checks = OwnChecks.run(base, candidate, scene, plain, workspace);
            findings.addAll(checks.findings());
            if (!checks.failed()) {
                sharedRows(checks.rows(), findings).race(pace, checks.environment(), progress, findings);
            }
        }
    }

    private boolean ours() {
        boolean ours = bothHold(base.jar(), candidate.jar(), Probe.class);
        Problem.require(
                ours || scene == null,
                "--scene needs two Caravan jars, but " + base.origin().source() + " or "
                        + candidate.origin().source() + " is not one");
        return ours;
    }

    private static boolean bothHold(Path base, Path candidate, Class<?> type) {
        return BenchmarkJar.holds(base, type) && BenchmarkJar.holds(candidate, type);
    }

    private SharedRows sharedRows(Pattern usual, List<Finding> findings) {
        return SharedRows.of(base, candidate, pattern != null ? pattern : usual, params, rules, findings);
    }
}
