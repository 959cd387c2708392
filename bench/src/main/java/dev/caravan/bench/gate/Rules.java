package dev.caravan.bench.gate;

import dev.caravan.bench.jmh.RowKey;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Which rows are judged, and how strictly. A pattern is looked for in a benchmark's name and in the whole row's.
 *
 * @param exceptions thresholds for some rows; the last that fits counts
 */
public record Rules(
        double threshold,
        List<Threshold> exceptions,
        List<Pattern> excluded,
        List<Pattern> allowMissing,
        boolean failOnAllocation) {
    /** A share, for the rows of a pattern. */
    public record Threshold(Pattern rows, double share) {}

    double threshold(RowKey row) {
        return exceptions.stream()
                .filter(each -> fits(each.rows(), row))
                .map(Threshold::share)
                .reduce(threshold, (earlier, later) -> later);
    }

    boolean includes(RowKey row) {
        return excluded.stream().noneMatch(pattern -> fits(pattern, row));
    }

    boolean mayBeMissing(RowKey row) {
        return allowMissing.stream().anyMatch(pattern -> fits(pattern, row));
    }

    private static boolean fits(Pattern pattern, RowKey row) {
        return pattern.matcher(row.benchmark()).find()
                || pattern.matcher(row.toString()).find();
    }
}
