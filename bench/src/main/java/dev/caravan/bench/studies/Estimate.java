package dev.caravan.bench.studies;

import dev.caravan.bench.base.Statistics;
import dev.caravan.bench.base.Text;
import dev.caravan.bench.jmh.Race;
import dev.caravan.bench.jmh.Row;
import java.util.List;
import java.util.stream.IntStream;

/** A median with an interval that covers the 95% interval of every fork's own median. */
public record Estimate(double value, double low, double high) {
    public static Estimate of(List<double[]> forks, double scale) {
        return new Estimate(
                scale
                        * Statistics.median(
                                forks.stream().mapToDouble(Statistics::median).toArray()),
                scale
                        * forks.stream()
                                .mapToDouble(fork -> Math.max(0, Statistics.medianAtLeast(fork, 0.025)))
                                .min()
                                .orElseThrow(),
                scale
                        * forks.stream()
                                .mapToDouble(fork -> Statistics.medianAtMost(fork, 0.025))
                                .max()
                                .orElseThrow());
    }

    /** The time of one row over another's, from the turns that they took side by side. */
    public static Estimate ratio(Row row, Row over, double scale) {
        return of(
                IntStream.range(0, Math.min(row.forks().size(), over.forks().size()))
                        .mapToObj(fork -> Race.ratios(over, row, fork))
                        .toList(),
                scale);
    }

    public String text() {
        return Text.number(value) + " (" + Text.number(low) + " to " + Text.number(high) + ")";
    }
}
