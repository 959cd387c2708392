package dev.caravan.bench.cli;

import dev.caravan.bench.base.Disk;
import dev.caravan.bench.base.Json;
import dev.caravan.bench.base.Problem;
import dev.caravan.bench.base.Streams;
import dev.caravan.bench.base.Text;
import dev.caravan.bench.gate.Finding;
import dev.caravan.bench.gate.Judgement;
import dev.caravan.bench.gate.Origin;
import dev.caravan.bench.gate.Rules;
import dev.caravan.bench.gate.Verdict;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** What gate and compare have in common. The reports are written whatever the outcome. */
abstract class JudgeCommand extends Action {
    static final String EXITS = "%nExits: 0 passed or improved, 1 regressed, 2 error, 3 inconclusive.";

    @Option(
            names = "--threshold",
            paramLabel = "PERCENT",
            converter = Percent.class,
            description = "The slowdown that matters, in percent (default: 5).")
    double threshold = 0.05;

    @Option(
            names = "--threshold-for",
            paramLabel = "PATTERN=PERCENT",
            converter = RowThreshold.class,
            description = "Another threshold for some rows. May be repeated; the last that fits counts.")
    List<Rules.Threshold> thresholds = new ArrayList<>();

    @Option(
            names = {"-e", "--exclude"},
            paramLabel = "PATTERN",
            description = "Rows to leave out, as a regular expression. May be repeated.")
    List<Pattern> excluded = new ArrayList<>();

    @Option(
            names = "--allow-missing",
            paramLabel = "PATTERN",
            description = "Rows of the base that the candidate may lack, as a regular expression. May be repeated.")
    List<Pattern> allowMissing = new ArrayList<>();

    @Option(
            names = "--inconclusive",
            paramLabel = "fail|warn",
            description = "With warn, an inconclusive run exits 0 (default: fail).")
    Doubt doubt = Doubt.FAIL;

    @Option(names = "--json", description = "Print JSON.")
    boolean json;

    @Option(names = "--json-file", paramLabel = "FILE", description = "Also write JSON, with the raw pairs.")
    @Nullable
    Path jsonFile;

    @Option(
            names = "--markdown",
            paramLabel = "FILE",
            description = "Also write Markdown, for a pull request or a step summary.")
    @Nullable
    Path markdown;

    @Option(names = "--junit", paramLabel = "FILE", description = "Also write JUnit XML.")
    @Nullable
    Path junit;

    private @Nullable Origin baseOrigin;
    private @Nullable Origin candidateOrigin;

    final Rules rules(boolean failOnAllocation) {
        return new Rules(threshold, thresholds, excluded, allowMissing, failOnAllocation);
    }

    /** Says what is being judged, as soon as that is known. */
    final void sides(Origin base, Origin candidate) {
        baseOrigin = base;
        candidateOrigin = candidate;
    }

    /** The files that are read, which no report may replace. */
    abstract List<Path> inputs();

    /** Adds a finding for each row, and returns a note on the whole. */
    abstract String judge(List<Finding> findings);

    @Override
    public Integer call() {
        List<Finding> findings = new ArrayList<>();
        for (Path input : inputs()) {
            Stream.of(jsonFile, markdown, junit).forEach(report -> Disk.checkDistinct(input, report));
        }
        Stream.of(jsonFile, markdown, junit).forEach(Disk::checkWritable);
        // Until the run ends the files say that it has not, so that after Ctrl-C none reads as an earlier pass.
        save(Judgement.broken(findings, threshold, "the run did not finish"), false);
        Judgement judgement;
        try {
            String note = judge(findings);
            judgement = Judgement.of(findings, threshold, note);
        } catch (RuntimeException e) {
            judgement = Judgement.broken(findings, threshold, Caravan.describe(e));
        }
        judgement = judgement.between(baseOrigin, candidateOrigin);
        save(judgement, true);
        List<Finding> errors = judgement.rows().stream()
                .filter(row -> row.verdict() == Verdict.ERROR)
                .toList();
        out().print(json ? Json.write(judgement) : findings.isEmpty() ? "" : judgement.text());
        if (!errors.isEmpty()) {
            Finding last = errors.get(errors.size() - 1);
            throw new Problem(findings.contains(last) ? last.row() + ": " + last.note() : last.note());
        }
        if (judgement.verdict() == Verdict.INCONCLUSIVE && doubt == Doubt.WARN) {
            err().println("warning: the result is inconclusive");
            return 0;
        }
        return judgement.verdict().exit();
    }

    /** A stream cannot take anything back, so it gets only the last report. */
    private void save(Judgement judgement, boolean last) {
        BiConsumer<@Nullable Path, Supplier<String>> write = (file, report) -> {
            if (file != null && (last || !Streams.isStream(file))) {
                Disk.write(file, report.get());
            }
        };
        write.accept(jsonFile, () -> Json.write(judgement));
        write.accept(markdown, judgement::markdown);
        write.accept(junit, () -> judgement.junit(doubt == Doubt.WARN));
    }

    static final class RowThreshold implements CommandLine.ITypeConverter<Rules.Threshold> {
        @Override
        public Rules.Threshold convert(String text) {
            int sign = text.lastIndexOf('=');
            if (sign < 0) {
                throw new CommandLine.TypeConversionException(Text.quote(text) + " is not like parse.*=10");
            }
            return new Rules.Threshold(
                    Pattern.compile(text.substring(0, sign)), new Percent().convert(text.substring(sign + 1)));
        }
    }

    enum Doubt {
        FAIL,
        WARN
    }
}
