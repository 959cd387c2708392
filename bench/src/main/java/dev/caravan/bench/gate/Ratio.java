package dev.caravan.bench.gate;

/**
 * The candidate's time over the base's in one pair of forks. Where it is not known how much of their waiting for a
 * processor was timed, nothing is taken off the value, and the truth lies between the least and the most.
 */
public record Ratio(double value, double least, double most) {
    /** Doubt under this share of a fork's time is the stopwatch's own. */
    private static final double SLIGHT = 0.01;

    static Ratio exactly(double value) {
        return new Ratio(value, value, value);
    }

    static Ratio of(Fork base, Fork candidate) {
        if (base.doubt() <= SLIGHT * base.nanos() && candidate.doubt() <= SLIGHT * candidate.nanos()) {
            return exactly(candidate.time() / base.time());
        }
        double value = candidate.timeWithWaiting() / base.timeWithWaiting();
        return new Ratio(
                value,
                Math.min(value, candidate.leastTime() / base.time()),
                Math.max(value, candidate.time() / base.leastTime()));
    }

    boolean isInDoubt() {
        return least < most;
    }
}
