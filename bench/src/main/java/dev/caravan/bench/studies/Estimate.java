package dev.caravan.bench.studies;

import dev.caravan.bench.base.Statistics;
import dev.caravan.bench.base.Text;
import dev.caravan.bench.jmh.Race;
import dev.caravan.bench.jmh.Row;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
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

    /** The value, to the first decimal place in which the ends of its interval differ by 1 or more; three digits at most. */
    public String figure() {
        return rounded(value, RoundingMode.HALF_UP);
    }

    /** The value and its interval, which is rounded outward. */
    public String text() {
        return figure() + " (" + rounded(low, RoundingMode.FLOOR) + " to " + rounded(high, RoundingMode.CEILING) + ")";
    }

    private String rounded(double number, RoundingMode mode) {
        if (!Double.isFinite(number) || !(value > 0)) {
            return Text.number(number);
        }
        double first = Math.floor(Math.log10(value));
        int decimals = (int) -Math.max(first - 2, Math.min(first, Math.floor(Math.log10(high - low))));
        BigDecimal rounded = BigDecimal.valueOf(number).setScale(decimals, mode);
        return String.format(Locale.ROOT, "%,." + Math.max(0, decimals) + "f", rounded);
    }
}
