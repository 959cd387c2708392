package dev.caravan.bench.gate;

/** A method's own time in one call of a benchmark, with what it calls in the JDK and JMH, on each side. */
public record Cause(String method, double baseNanos, double candidateNanos) {
    double growth() {
        return candidateNanos - baseNanos;
    }
}
