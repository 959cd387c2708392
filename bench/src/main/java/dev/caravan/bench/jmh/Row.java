package dev.caravan.bench.jmh;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One result, with every score as nanoseconds an operation, so that more is always slower.
 *
 * @param forks each fork's iterations; none if the file did not keep them
 * @param allocations each fork's bytes an operation, if they were profiled
 * @param iterationNanos how long an iteration ran; 0 in single-shot mode
 */
public record Row(
        RowKey key,
        double nanos,
        List<double[]> forks,
        List<Double> allocations,
        double iterationNanos,
        Conditions conditions) {
    /**
     * How a result was measured; null where the file does not say.
     *
     * @param batchSize the calls that JMH counted as one operation
     */
    public record Conditions(
            int batchSize, @Nullable String jdk, @Nullable List<String> jvmArgs) {}

    /** This row with the times of these forks' turns, less their waiting for a processor. */
    public Row withOwnTimes(List<List<Turn>> turns) {
        List<Turn> all = turns.stream().flatMap(List::stream).toList();
        return new Row(
                key,
                all.stream().mapToDouble(Turn::ownNanos).sum()
                        / all.stream().mapToDouble(Turn::operations).sum(),
                turns.stream()
                        .map(fork -> fork.stream()
                                .mapToDouble(turn -> turn.ownNanos() / turn.operations())
                                .toArray())
                        .toList(),
                allocations,
                iterationNanos,
                conditions);
    }

    public double[] forkMeans() {
        return forks.stream()
                .mapToDouble(fork -> Arrays.stream(fork).average().orElseThrow())
                .toArray();
    }
}
