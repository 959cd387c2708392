package dev.caravan.bench.gate;

import dev.caravan.bench.base.Problem;
import dev.caravan.bench.base.Progress;
import dev.caravan.bench.base.Statistics;
import dev.caravan.bench.base.Workspace;
import dev.caravan.bench.benchmarks.Gated;
import dev.caravan.bench.benchmarks.Given;
import dev.caravan.bench.benchmarks.Jit;
import dev.caravan.bench.benchmarks.Probe;
import dev.caravan.bench.jmh.BenchmarkJar;
import dev.caravan.bench.jmh.Entrant;
import dev.caravan.bench.jmh.Race;
import dev.caravan.bench.jmh.ResultFile;
import dev.caravan.bench.jmh.Row;
import dev.caravan.bench.jmh.RowKey;
import dev.caravan.bench.jmh.Schedule;
import dev.caravan.bench.scenes.Scene;
import dev.caravan.bench.scenes.SceneFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Races the benchmarks of two JMH jars against each other. One pair of forks is one observation. */
public record Gate(double threshold, Schedule schedule, Progress progress) {
    /** The pairs of the first look, and of the second if the first does not decide. There is no third. */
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
        boolean ours = bothCaravan(base, candidate);
        Problem.require(
                ours || scene == null,
                "--scene needs two Caravan jars, but " + base + " or " + candidate + " is not one");
        try (Workspace workspace = new Workspace()) {
            Scene checked = scene == null ? Scene.standard() : scene;
            Map<String, String> environment = ours ? SceneFile.share(checked, workspace) : Map.of();
            boolean vector = false;
            if (ours) {
                progress.show("checks without noise", 0);
                Probe after = Probe.run(workspace, candidate.toString(), environment, !plain);
                findings.addAll(ExactChecks.judge(
                        Probe.run(workspace, base.toString(), environment, !plain),
                        after,
                        ExactChecks.allowedError(checked)));
                if (findings.stream().anyMatch(finding -> finding.verdict() == Verdict.REGRESSED)) {
                    return;
                }
                vector = after.simd();
            }
            String own = scene == null
                    ? Gated.class.getName() + "."
                    : Given.class.getName() + (vector ? ".vector" : ".plain");
            Pattern chosen = pattern != null ? pattern : Pattern.compile(ours ? Pattern.quote(own) : "");
            List<RowKey> rows = Matching.common(
                    BenchmarkJar.rows(base, chosen), BenchmarkJar.rows(candidate, chosen), allowMissing, findings);
            for (int i = 0; i < rows.size(); i++) {
                RowKey row = rows.get(i);
                int done = i;
                String name = row.benchmark().substring(row.benchmark().lastIndexOf('.') + 1);
                findings.add(race(
                        row.toString(),
                        entrant("the base", base, row).with(environment),
                        entrant("the candidate", candidate, row).with(environment),
                        rows.size(),
                        share -> progress.show(name, (done + share) / rows.size())));
            }
        }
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

    /** The two looks, on any source of ratios. */
    static Finding decide(Judge judge, String row, Supplier<List<Double>> batch) {
        List<Double> pairs = new ArrayList<>(batch.get());
        Finding first = judge.paired(row, pairs);
        if (first.verdict() != Verdict.INCONCLUSIVE) {
            return first;
        }
        pairs.addAll(batch.get());
        return judge.paired(row, pairs);
    }

    Finding race(String row, Entrant base, Entrant candidate, int rows, DoubleConsumer shown) {
        try (Workspace workspace = new Workspace()) {
            List<Entrant> sides = List.of(QuickStart.of(base, workspace), QuickStart.of(candidate, workspace));
            return decide(new Judge(threshold, rows), row, () -> pairs(sides, shown));
        }
    }

    private List<Double> pairs(List<Entrant> sides, DoubleConsumer shown) {
        List<Row> results =
                Race.run(sides, schedule, shown).stream().map(ResultFile::row).toList();
        return IntStream.range(0, schedule.forks())
                .mapToObj(fork -> Statistics.median(Race.ratios(results.get(0), results.get(1), fork)))
                .toList();
    }

    private static Entrant entrant(String side, Path jar, RowKey row) {
        Problem.require(
                row.params().values().stream().noneMatch(value -> value.contains(",")),
                row + ": JMH's command line cannot select a parameter that holds a comma");
        return new Entrant(
                row + " of " + side,
                System.getProperty("java.home", ""),
                jar.toString(),
                row.benchmark(),
                row.mode(),
                row.params(),
                Map.of());
    }
}
