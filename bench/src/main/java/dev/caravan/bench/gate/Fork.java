package dev.caravan.bench.gate;

import dev.caravan.bench.base.Problem;
import dev.caravan.bench.base.Statistics;
import dev.caravan.bench.jmh.Turn;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * The sums of one fork's measured turns. Times are pooled, not averaged, so a call weighs the same in whichever turn.
 *
 * @param nanos less the waiting for a processor that surely fell into them, which is {@code waited}
 * @param doubt more waiting, which may have
 * @param jmhBytes about the most that the JVM itself allocates in them, as it links and compiles
 */
record Fork(double calls, double nanos, double waited, double doubt, double bytes, double jmhBytes) {
    private static final double JMH_BYTES_A_TURN = 64;
    private static final double JMH_BYTES_ONCE = 16_384;

    static Fork of(List<Turn> turns, int batchSize, int threads) {
        Fork fork = new Fork(
                batchSize * turns.stream().mapToDouble(Turn::operations).sum(),
                turns.stream().mapToDouble(Turn::ownNanos).sum(),
                turns.stream().mapToDouble(Turn::waitedNanos).sum(),
                turns.stream().mapToDouble(Turn::doubtNanos).sum(),
                turns.stream().mapToDouble(Turn::bytes).sum(),
                threads * (JMH_BYTES_ONCE + JMH_BYTES_A_TURN * turns.size()));
        Problem.require(fork.time() > 0 && Double.isFinite(fork.time()), "a fork measured no time, or no operation");
        return fork;
    }

    static Cost cost(List<Fork> forks) {
        return Cost.of(median(forks, Fork::time), median(forks, Fork::allocation), median(forks, Fork::nanos) / 1e6);
    }

    /** Whether three in four of the candidate's forks allocate more than three in four of the base's. */
    static boolean allocatesMore(List<Fork> base, List<Fork> candidate, double threshold) {
        double[] before = base.stream().mapToDouble(Fork::allocation).sorted().toArray();
        double[] after =
                candidate.stream().mapToDouble(Fork::allocation).sorted().toArray();
        double doubt = median(candidate, fork -> fork.jmhBytes / fork.calls);
        return after[after.length / 4] > before[before.length - 1 - before.length / 4] * (1 + threshold) + doubt;
    }

    double time() {
        return nanos / calls;
    }

    double timeWithWaiting() {
        return (nanos + waited) / calls;
    }

    /** The calls took some time, however much of the waiting was theirs. */
    double leastTime() {
        return Math.max(nanos - doubt, nanos / 1000) / calls;
    }

    private double allocation() {
        return bytes <= jmhBytes ? 0 : bytes / calls;
    }

    private static double median(List<Fork> forks, ToDoubleFunction<Fork> figure) {
        return Statistics.median(forks.stream().mapToDouble(figure).toArray());
    }
}
