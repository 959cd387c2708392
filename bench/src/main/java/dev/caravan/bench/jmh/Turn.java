package dev.caravan.bench.jmh;

import java.nio.ByteBuffer;
import java.time.Instant;

/**
 * The timed part of one iteration of a fork. Times are summed over its measuring threads, or for a throughput averaged.
 *
 * @param nanos the time that JMH measured
 * @param waitedNanos how much of that the benchmark was surely ready to run, but had to wait for a processor
 * @param doubtNanos more waiting, which may have fallen into that time or into a set-up of each call
 * @param seesWaiting whether the system tells of waiting at all
 * @param bytes allocated by the timed calls, with their share of what other threads did
 */
public record Turn(
        Instant start,
        Instant end,
        double operations,
        double nanos,
        double waitedNanos,
        double doubtNanos,
        boolean seesWaiting,
        double bytes) {
    /** A pattern for what follows a benchmark's name in that of JMH's timed loop, the "stub". */
    public static final String STUB_SUFFIX = "_[a-z]+_jmhStub";

    /** The turn in a fork's report, which has just come. */
    static Turn of(Instant start, ByteBuffer report) {
        return new Turn(
                start,
                Instant.now(),
                report.getDouble(),
                report.getDouble(),
                report.getDouble(),
                report.getDouble(),
                report.get() != 0,
                report.getDouble());
    }

    public boolean covers(Instant time) {
        return !time.isBefore(start) && time.isBefore(end);
    }

    /** The benchmark's own time, with its pauses, sleeps and waits. */
    public double ownNanos() {
        return nanos - waitedNanos;
    }
}
