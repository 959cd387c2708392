package dev.caravan.bench.jmh;

import java.nio.ByteBuffer;
import java.time.Instant;

/**
 * One iteration of a fork.
 *
 * @param nanos the time that JMH measured
 * @param stolenNanos how much of that the benchmark was ready to run, but had to wait for a processor
 * @param bytes allocated by every thread but JMH's main one
 */
public record Turn(Instant start, Instant end, double operations, double nanos, double stolenNanos, long bytes) {
    /** From a fork's report, which has just come, and what its measuring thread used in the turn. */
    static Turn of(Instant start, ByteBuffer report, boolean rate, Usage usage) {
        double operations = report.getLong();
        double score = report.getDouble();
        double nanos = rate ? operations / score : operations * score;
        long bytes = report.getLong();
        return new Turn(
                start,
                Instant.now(),
                operations,
                nanos,
                usage.stolen(nanos, Math.max(0, report.getLong() - nanos)),
                bytes);
    }

    public boolean covers(Instant time) {
        return !time.isBefore(start) && time.isBefore(end);
    }

    /** The benchmark's own time, with its pauses, sleeps and waits. */
    public double ownNanos() {
        return nanos - stolenNanos;
    }
}
