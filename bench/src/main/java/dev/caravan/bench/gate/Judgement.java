package dev.caravan.bench.gate;

import dev.caravan.bench.base.Table;
import dev.caravan.bench.base.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.text.StringEscapeUtils;
import org.jspecify.annotations.Nullable;

/** A whole run of the gate or a comparison, and the forms in which it is written. */
public record Judgement(int formatVersion, Verdict verdict, double threshold, String note, List<Finding> rows) {
    public static Judgement of(List<Finding> rows, double threshold, String note) {
        Verdict gravest = rows.stream()
                .map(Finding::verdict)
                .max(Comparator.naturalOrder())
                .orElse(Verdict.ERROR);
        return new Judgement(1, gravest, threshold, note, List.copyOf(rows));
    }

    /** The rows that were judged before a run broke off, and why it did. */
    public static Judgement broken(List<Finding> rows, double threshold, String why) {
        return of(
                Stream.concat(rows.stream(), Stream.of(Finding.of("the run", Verdict.ERROR, why)))
                        .toList(),
                threshold,
                "");
    }

    public String text() {
        return table().text() + "\n" + summary() + "\n";
    }

    public String markdown() {
        return "### Benchmarks: " + verdict.word() + "\n\n" + table().markdown() + "\n"
                + Table.escapeMarkdown(summary()) + "\n";
    }

    /** JUnit XML. With warnOnly, an inconclusive row is skipped rather than failed. */
    public String junit(boolean warnOnly) {
        StringBuilder cases = new StringBuilder();
        List<String> tags = new ArrayList<>();
        for (Finding row : rows) {
            String tag = switch (row.verdict()) {
                case REGRESSED -> "failure";
                case ERROR -> "error";
                case INCONCLUSIVE -> warnOnly ? "skipped" : "failure";
                default -> "";
            };
            tags.add(tag);
            String message =
                    xml(String.join(" ", row.verdict().word(), change(row.ratio()), interval(row), row.note()));
            cases.append("  <testcase classname=\"caravan\" name=\"")
                    .append(xml(row.row()))
                    .append("\">")
                    .append(
                            tag.isEmpty()
                                    ? "<system-out>" + message + "</system-out>"
                                    : "<" + tag + " message=\"" + message + "\"/>")
                    .append("</testcase>\n");
        }
        return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuite name=\"caravan\" tests=\"" + rows.size()
                + "\" failures=\"" + Collections.frequency(tags, "failure") + "\" errors=\""
                + Collections.frequency(tags, "error") + "\" skipped=\"" + Collections.frequency(tags, "skipped")
                + "\">\n" + cases + "</testsuite>\n";
    }

    private String summary() {
        return ("Verdict: " + verdict.word() + ", at a threshold of " + Text.percent(threshold) + ". " + note).strip();
    }

    private Table table() {
        Table table = Table.of("Row", "Time", "Interval", "Pairs", "Verdict", "Note");
        for (Finding row : rows) {
            table.add(
                    row.row(),
                    change(row.ratio()),
                    interval(row),
                    row.pairs().isEmpty() ? "" : String.valueOf(row.pairs().size()),
                    row.verdict().word(),
                    row.note());
        }
        return table;
    }

    private static String interval(Finding row) {
        return row.high() == null ? "" : (row.low() == null ? "up" : change(row.low())) + " to " + change(row.high());
    }

    private static String change(@Nullable Double ratio) {
        return ratio == null ? "" : Text.change(ratio);
    }

    private static String xml(String text) {
        return StringEscapeUtils.escapeXml10(Text.line(text));
    }
}
