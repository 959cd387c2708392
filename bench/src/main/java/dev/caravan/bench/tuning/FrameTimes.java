package dev.caravan.bench.tuning;

import com.fasterxml.jackson.databind.JsonNode;
import dev.caravan.bench.jmh.ResultFile;
import dev.caravan.bench.jmh.Row;
import dev.caravan.bench.jmh.Turn;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;
import org.jspecify.annotations.Nullable;

/**
 * The single frames that JMH sampled, in milliseconds.
 *
 * @param mean less the waiting for a processor, which the median, p99 and histogram still have in them
 * @param waiting that waiting, in the mean; null if the system does not tell
 * @param low with high, an interval for the mean that covers each fork's 95% interval over its iterations
 * @param histogram the share of the frames by the time at which each bin starts; the last has all that are longer
 */
public record FrameTimes(
        double mean,
        @Nullable Double waiting,
        double low,
        double high,
        double median,
        double p99,
        SortedMap<Double, Double> histogram) {
    private static final int BINS = 16;

    /** The histogram ends at p99, or at this many medians, so that frames which lost their processor do not squash the rest. */
    private static final double MOST_MEDIANS = 2.5;

    /** A mean of more than this many medians comes from a busy machine, or from rare and very dear frames. */
    private static final double FAR_FROM_MEDIAN = 1.5;

    /** The frame times from a row of JMH's JSON in sample mode, in nanoseconds, and the turns of its forks. */
    static FrameTimes of(JsonNode row, List<List<Turn>> forks) {
        JsonNode metric = row.path("primaryMetric");
        Row own = ResultFile.row(row).withOwnTimes(forks);
        List<Turn> turns = forks.stream().flatMap(List::stream).toList();
        Double waiting = turns.get(0).seesWaiting()
                ? Double.valueOf(turns.stream().mapToDouble(Turn::waitedNanos).sum()
                        / turns.stream().mapToDouble(Turn::operations).sum()
                        / 1e6)
                : null;
        double mean = own.nanos() / 1e6;
        double low = mean;
        double high = mean;
        for (double[] fork : own.forks()) {
            DescriptiveStatistics means = new DescriptiveStatistics(fork);
            double reach = new TDistribution(null, fork.length - 1).inverseCumulativeProbability(0.975)
                    * means.getStandardDeviation()
                    / Math.sqrt(fork.length);
            low = Math.min(low, Math.max(0, means.getMean() - reach) / 1e6);
            high = Math.max(high, (means.getMean() + reach) / 1e6);
        }
        double p99 = percentile(metric, "99.0");
        double median = percentile(metric, "50.0");
        return new FrameTimes(
                mean,
                waiting,
                low,
                high,
                median,
                p99,
                histogram(metric, percentile(metric, "0.0"), Math.min(p99, MOST_MEDIANS * median)));
    }

    /** Whether the mean may be mostly waiting for a processor, which this system does not let anyone take off. */
    boolean isInDoubt() {
        return waiting == null && mean > FAR_FROM_MEDIAN * median;
    }

    private static SortedMap<Double, Double> histogram(JsonNode metric, double shortest, double longest) {
        double width = Math.max(longest - shortest, shortest / 4) / (BINS - 1);
        double[] counts = new double[BINS];
        metric.path("rawDataHistogram")
                .valueStream()
                .flatMap(JsonNode::valueStream)
                .flatMap(JsonNode::valueStream)
                .forEach(bin -> counts[Math.min(BINS - 1, (int) ((bin.path(0).asDouble() / 1e6 - shortest) / width))] +=
                        bin.path(1).asDouble());
        double all = Arrays.stream(counts).sum();
        SortedMap<Double, Double> shares = new TreeMap<>();
        IntStream.range(0, BINS).forEach(bin -> shares.put(shortest + bin * width, counts[bin] / all));
        return shares;
    }

    private static double percentile(JsonNode metric, String which) {
        return metric.path("scorePercentiles").path(which).asDouble() / 1e6;
    }
}
