package dev.caravan.bench.gate;

import dev.caravan.bench.base.Table;
import dev.caravan.bench.base.Text;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A judgement in words and tables. */
record Summary(Judgement judgement) {
    String text() {
        return page(Table::text, Text::line, "\n");
    }

    String markdown() {
        return "### Benchmarks: " + judgement.verdict().word() + "\n\n"
                + page(Table::markdown, Table::escapeMarkdown, "\n\n");
    }

    /** All that is known of a row, on one line. */
    String line(Finding row) {
        String costs = row.base() == null ? "" : "(" + cost(row.base()) + ", then " + cost(row.candidate()) + ")";
        String cause = row.causes().isEmpty()
                ? ""
                : "grew most: " + row.causes().get(0).method();
        return Stream.of(row.verdict().word(), change(row.ratio()), interval(row), costs, note(row), cause)
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" "));
    }

    List<String> sides() {
        Origin base = judgement.base();
        Origin candidate = judgement.candidate();
        return Stream.concat(
                        Stream.ofNullable(base).map(side -> "Base: " + side.describe()),
                        Stream.ofNullable(candidate).map(side -> "Candidate: " + side.describe()))
                .toList();
    }

    private String page(Function<Table, String> table, UnaryOperator<String> words, String lineEnd) {
        StringBuilder page = new StringBuilder(table.apply(rows())).append('\n');
        for (Finding row : judgement.rows()) {
            if (!row.causes().isEmpty()) {
                page.append(words.apply("What grew in " + row.row() + ", by Flight Recorder:"))
                        .append(lineEnd)
                        .append(table.apply(causes(row)))
                        .append('\n');
            }
        }
        sides().forEach(side -> page.append(words.apply(side)).append(lineEnd));
        String verdict = "Verdict: " + judgement.verdict().word() + ", at a threshold of "
                + Text.percent(judgement.threshold()) + ". " + judgement.note();
        return page.append(words.apply(verdict.strip())).append('\n').toString();
    }

    private Table rows() {
        Table table = Table.of("Row", "Base", "Candidate", "Time", "Interval", "Pairs", "Verdict", "Note");
        for (Finding row : judgement.rows()) {
            table.add(
                    row.row(),
                    cost(row.base()),
                    cost(row.candidate()),
                    change(row.ratio()),
                    interval(row),
                    pairs(row),
                    row.verdict().word(),
                    note(row));
        }
        return table;
    }

    private static Table causes(Finding row) {
        Table table = Table.of("Method", "Base", "Candidate", "Growth");
        row.causes()
                .forEach(cause -> table.add(
                        cause.method(),
                        Cost.duration(cause.baseNanos()),
                        Cost.duration(cause.candidateNanos()),
                        (cause.growth() < 0 ? "" : "+") + Cost.duration(cause.growth())));
        return table;
    }

    private String note(Finding row) {
        Double own = row.threshold();
        return own == null || own == judgement.threshold()
                ? row.note()
                : "threshold " + Text.percent(own) + (row.note().isEmpty() ? "" : "; " + row.note());
    }

    private static String cost(@Nullable Cost cost) {
        return cost == null
                ? ""
                : Cost.duration(cost.time()) + "/op"
                        + (cost.bytes() == null ? "" : ", " + Text.number(cost.bytes()) + " B/op");
    }

    /** How many, and for how long each fork of the base was timed. */
    private static String pairs(Finding row) {
        Cost base = row.base();
        return row.pairs().isEmpty()
                ? ""
                : row.pairs().size()
                        + (base == null || base.measuredMs() == null
                                ? ""
                                : " of " + Cost.duration(1e6 * base.measuredMs()));
    }

    private static String interval(Finding row) {
        return row.high() == null ? "" : (row.low() == null ? "up" : change(row.low())) + " to " + change(row.high());
    }

    private static String change(@Nullable Double ratio) {
        return ratio == null ? "" : Text.change(ratio);
    }
}
