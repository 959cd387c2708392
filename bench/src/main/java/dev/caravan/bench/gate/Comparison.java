package dev.caravan.bench.gate;

import dev.caravan.bench.base.Text;
import dev.caravan.bench.jmh.ResultFile;
import dev.caravan.bench.jmh.Row;
import dev.caravan.bench.jmh.RowKey;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.eclipse.collections.impl.factory.Lists;

/** Judges two saved JMH results by their per-fork values. */
public final class Comparison {
    public static final String CAVEAT =
            "These results were measured at different times, so a drift of the machine reads as a change. The gate command runs both side by side.";

    /** JMH itself allocates up to about this much in an iteration, and charges it to the benchmark's operations. */
    private static final double JMH_BYTES_PER_ITERATION = 65_536;

    private static final int MIN_FORKS = 3;

    private Comparison() {}

    public static void run(
            Path baseFile, Path candidateFile, double threshold, List<Pattern> allowMissing, List<Finding> findings) {
        List<Row> base = ResultFile.read(baseFile);
        List<Row> candidate = ResultFile.read(candidateFile);
        List<RowKey> common = Matching.common(
                base.stream().map(Row::key).toList(),
                candidate.stream().map(Row::key).toList(),
                allowMissing,
                findings);
        Map<RowKey, Row> before = byKey(base);
        Map<RowKey, Row> after = byKey(candidate);
        Judge judge = new Judge(threshold, common.size());
        for (RowKey key : common) {
            findings.add(judge(judge, Objects.requireNonNull(before.get(key)), Objects.requireNonNull(after.get(key))));
        }
    }

    private static Map<RowKey, Row> byKey(List<Row> rows) {
        return Lists.adapt(rows).toMap(Row::key, row -> row);
    }

    private static Finding judge(Judge judge, Row base, Row candidate) {
        String name = base.key().toString();
        int forks = Math.min(base.forks().size(), candidate.forks().size());
        Finding time = forks >= MIN_FORKS
                ? judge.unpaired(name, base.forkMeans(), candidate.forkMeans())
                : new Finding(
                        name,
                        Verdict.INCONCLUSIVE,
                        candidate.nanos() / base.nanos(),
                        null,
                        null,
                        List.of(),
                        forks == 0
                                ? "no per-fork values, as in CSV; save JSON with -rf json"
                                : "too few forks (" + forks + "); run JMH with -f 10");
        if (base.allocations().isEmpty() || candidate.allocations().isEmpty()) {
            return time;
        }
        double before = Collections.max(base.allocations());
        double after = Collections.min(candidate.allocations());
        double operations = Math.max(1, candidate.iterationNanos() / candidate.nanos());
        if (after <= before * (1 + judge.threshold()) + Math.max(1, JMH_BYTES_PER_ITERATION / operations)) {
            return time;
        }
        String grew = "allocation rose from " + Text.number(before) + " to " + Text.number(after) + " B an operation";
        return forks >= MIN_FORKS
                ? time.with(Verdict.REGRESSED, grew)
                : time.with(time.verdict(), grew + "; " + time.note());
    }
}
