package dev.caravan.bench.jmh;

import java.time.Duration;

/**
 * How long each fork runs. The first half of the warm-up is not in turns, so that set-up and compiling overlap.
 *
 * @param patience how long a fork may take to start, or for one turn, before it counts as hung
 * @param pinned whether the forks measure on one and the same processor, where that can be arranged
 */
public record Schedule(
        int forks,
        int warmups,
        int warmupMillis,
        int iterations,
        int iterationMillis,
        Duration patience,
        boolean pinned) {
    /** The same times, with the warm-up cut into iterations as long as the others, for benchmarks that share a fork. */
    public Schedule inEqualTurns() {
        int count = (int) Math.max(2, Math.ceil((double) warmups * warmupMillis / iterationMillis));
        return new Schedule(forks, count, iterationMillis, iterations, iterationMillis, patience, pinned);
    }

    int freeWarmups() {
        return (warmups + 1) / 2;
    }

    int turns() {
        return warmups - freeWarmups() + iterations;
    }
}
