package dev.caravan.bench.jmh;

import java.util.Arrays;
import java.util.List;

/**
 * One result, with every score as nanoseconds an operation, so that more is always slower.
 *
 * @param forks each fork's iterations; none if the file did not keep them
 * @param allocations each fork's bytes an operation, if they were profiled
 * @param iterationNanos how long an iteration ran; 0 in single-shot mode
 */
public record Row(RowKey key, double nanos, List<double[]> forks, List<Double> allocations, double iterationNanos) {
    public double[] forkMeans() {
        return forks.stream()
                .mapToDouble(fork -> Arrays.stream(fork).average().orElseThrow())
                .toArray();
    }
}
