package dev.caravan.bench.gate;

import dev.caravan.bench.base.Statistics;
import dev.caravan.bench.jmh.ResultFile;
import dev.caravan.bench.jmh.Row;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/** Judges two saved JMH results by their per-fork values. */
public final class Comparison {
    public static final String CAVEAT =
            "These results were measured at different times, so a drift of the machine reads as a change. The gate command runs both side by side.";

    /** JMH itself allocates up to about this much in an iteration, and charges it to the benchmark's operations. */
    private static final double JMH_BYTES_PER_ITERATION = 65_536;

    private static final int MIN_FORKS = 3;

    private Comparison() {}

    /** Adds a finding for each row, and returns what the base and the candidate were. */
    public static List<Origin> run(Path baseFile, Path candidateFile, Rules rules, List<Finding> findings) {
        List<Row> base = ResultFile.read(baseFile);
        List<Row> candidate = ResultFile.read(candidateFile);
        List<List<Row>> common = Matching.common(base, candidate, Row::key, List::of, rules, findings);
        for (List<Row> pair : common) {
            Row before = pair.get(0);
            Row after = pair.get(1);
            Judge judge = new Judge(rules.threshold(before.key()), common.size());
            findings.add(differences(judge(judge, before, after), before.conditions(), after.conditions()));
        }
        return List.of(origin(baseFile, base), origin(candidateFile, candidate));
    }

    private static Origin origin(Path file, List<Row> rows) {
        String jdks = rows.stream()
                .map(row -> row.conditions().jdk())
                .filter(Objects::nonNull)
                .distinct()
                .collect(Collectors.joining(" and "));
        return new Origin(file.toString(), null, false, jdks.isEmpty() ? null : jdks, List.of());
    }

    private static Finding judge(Judge judge, Row base, Row candidate) {
        String name = base.key().toString();
        int forks = Math.min(base.forks().size(), candidate.forks().size());
        Cost before = cost(base);
        Cost after = cost(candidate);
        Finding time = forks >= MIN_FORKS
                ? judge.unpaired(name, callTimes(base), callTimes(candidate))
                : new Finding(
                        name,
                        Verdict.INCONCLUSIVE,
                        after.time() / before.time(),
                        null,
                        null,
                        List.of(),
                        forks == 0
                                ? "no per-fork values, as in CSV; save JSON with -rf json"
                                : "too few forks (" + forks + "); run JMH with -f 10",
                        null,
                        null,
                        null,
                        List.of());
        Finding costed = time.costing(before, after);
        return allocatesMore(base, candidate, judge.threshold()) ? costed.allocatingMore(forks >= MIN_FORKS) : costed;
    }

    private static boolean allocatesMore(Row base, Row candidate, double threshold) {
        if (base.allocations().isEmpty() || candidate.allocations().isEmpty()) {
            return false;
        }
        double before = Collections.max(base.allocations()) / batch(base) * batch(candidate);
        double operations = Math.max(1, candidate.iterationNanos() / candidate.nanos());
        return Collections.min(candidate.allocations())
                > before * (1 + threshold) + Math.max(1, JMH_BYTES_PER_ITERATION / operations);
    }

    private static Finding differences(Finding finding, Row.Conditions base, Row.Conditions candidate) {
        Finding noted = finding.noting("batch size", base.batchSize(), candidate.batchSize());
        if (base.jdk() != null && candidate.jdk() != null) {
            noted = noted.noting("JDK", base.jdk(), candidate.jdk());
        }
        return base.jvmArgs() == null || candidate.jvmArgs() == null
                ? noted
                : noted.noting("JVM flags", base.jvmArgs(), candidate.jvmArgs());
    }

    private static Cost cost(Row row) {
        double[] bytes = row.allocations().stream()
                .mapToDouble(each -> each / batch(row))
                .toArray();
        return Cost.of(
                row.nanos() / batch(row),
                bytes.length == 0 ? null : Statistics.median(bytes),
                row.forks().isEmpty() || row.iterationNanos() == 0
                        ? null
                        : row.forks().get(0).length * row.iterationNanos() / 1e6);
    }

    private static double[] callTimes(Row row) {
        return Arrays.stream(row.forkMeans()).map(time -> time / batch(row)).toArray();
    }

    private static int batch(Row row) {
        return row.conditions().batchSize();
    }
}
