package dev.caravan.bench.gate;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A whole run of the gate or a comparison.
 *
 * @param base null if the run broke off before that was known; likewise the candidate
 */
public record Judgement(
        int formatVersion,
        Verdict verdict,
        double threshold,
        String note,
        List<Finding> rows,
        @Nullable Origin base,
        @Nullable Origin candidate) {
    public static Judgement of(List<Finding> rows, double threshold, String note) {
        Verdict gravest = rows.stream()
                .map(Finding::verdict)
                .max(Comparator.naturalOrder())
                .orElse(Verdict.ERROR);
        return new Judgement(1, gravest, threshold, note, List.copyOf(rows), null, null);
    }

    /** The rows that were judged before a run broke off, and why it did. */
    public static Judgement broken(List<Finding> rows, double threshold, String why) {
        return of(
                Stream.concat(rows.stream(), Stream.of(Finding.of("the run", Verdict.ERROR, why)))
                        .toList(),
                threshold,
                "");
    }

    public Judgement between(@Nullable Origin before, @Nullable Origin after) {
        return new Judgement(formatVersion, verdict, threshold, note, rows, before, after);
    }

    public String text() {
        return new Summary(this).text();
    }

    public String markdown() {
        return new Summary(this).markdown();
    }

    /** JUnit XML. With warnOnly, an inconclusive row is skipped rather than failed. */
    public String junit(boolean warnOnly) {
        return JunitXml.of(this, warnOnly);
    }
}
