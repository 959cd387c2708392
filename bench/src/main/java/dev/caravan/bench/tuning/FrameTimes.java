package dev.caravan.bench.tuning;

import com.fasterxml.jackson.databind.JsonNode;
import dev.caravan.bench.jmh.ResultFile;
import java.util.Arrays;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;

/**
 * The single frames that JMH sampled, in milliseconds.
 *
 * @param low with high, an interval for the mean that covers each fork's 95% interval over its iterations
 * @param histogram the share of the frames by the time at which each bin starts; the last has all that are longer
 */
public record FrameTimes(
        double mean, double low, double high, double median, double p99, SortedMap<Double, Double> histogram) {
    private static final int BINS = 16;

    /** From a row of JMH's JSON in sample mode, in nanoseconds. */
    static FrameTimes of(JsonNode row) {
        JsonNode metric = row.path("primaryMetric");
        double mean = metric.path("score").asDouble() / 1e6;
        double low = mean;
        double high = mean;
        for (double[] fork : ResultFile.row(row).forks()) {
            DescriptiveStatistics means = new DescriptiveStatistics(fork);
            double reach = new TDistribution(null, fork.length - 1).inverseCumulativeProbability(0.975)
                    * means.getStandardDeviation()
                    / Math.sqrt(fork.length);
            low = Math.min(low, Math.max(0, means.getMean() - reach) / 1e6);
            high = Math.max(high, (means.getMean() + reach) / 1e6);
        }
        double p99 = percentile(metric, "99.0");
        return new FrameTimes(
                mean, low, high, percentile(metric, "50.0"), p99, histogram(metric, percentile(metric, "0.0"), p99));
    }

    private static SortedMap<Double, Double> histogram(JsonNode metric, double shortest, double p99) {
        double width = Math.max(p99 - shortest, shortest / 4) / (BINS - 1);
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
