package dev.caravan.bench.studies;

import dev.caravan.bench.jmh.Racer;
import dev.caravan.bench.jmh.Schedule;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * Variants that take turns in one run. The first is the one that the others are compared with.
 *
 * @param setting what they have in common, in words
 * @param size the swept number, or 0 if nothing is swept
 * @param threaded whether a variant uses several threads, none of which may then be tied to a processor
 * @param longTurns whether one call can outlast a usual turn
 * @param extraSeconds for each round of forks, what set-up, long calls and facts take beyond the usual
 */
record Heat(
        String setting, int size, List<Variant> variants, boolean threaded, boolean longTurns, double extraSeconds) {
    private static final int HUGE = 1_000_000;
    private static final int WARMUPS = 4;

    // For the estimate of the time left: what starting a fork and compiling its code takes, and a huge crowd's set-up.
    private static final double PLAIN_SECONDS = 0.6;
    private static final double VECTOR_SECONDS = 1.2;
    private static final double HUGE_SECONDS = 0.6;

    Heat(String setting, int size, List<Variant> variants) {
        this(setting, size, variants, false, variants.get(0).items() >= HUGE, 0);
    }

    /**
     * @param items how many followers, segments or queries one operation handles
     * @param facts what is measured besides time
     */
    record Variant(Racer racer, int items, Supplier<Map<String, Double>> facts) {}

    Heat onThreads() {
        return new Heat(setting, size, variants, true, longTurns, extraSeconds);
    }

    Heat inLongTurns() {
        return new Heat(setting, size, variants, threaded, true, extraSeconds);
    }

    Heat slowerBy(double seconds) {
        return new Heat(setting, size, variants, threaded, longTurns, seconds);
    }

    /**
     * Short turns follow a noisy machine best. But each begins by refilling the cache, which must stay a small part of
     * it, and is at least one call.
     */
    Schedule schedule(boolean quick) {
        int turns = longTurns || quick ? 16 : 30;
        return new Schedule(quick ? 1 : 3, WARMUPS, 30, turns, longTurns ? 40 : 15, Duration.ofMinutes(5), !threaded);
    }

    /**
     * About how long the heat takes. Only its share of the whole run counts, so the machine's speed does not matter.
     */
    double seconds(boolean quick) {
        Schedule schedule = schedule(quick);
        double turns = (WARMUPS + schedule.iterations()) * schedule.iterationMillis() / 1000.0;
        double round = variants.stream()
                .mapToDouble(variant -> turns
                        + (variant.racer().benchmark().endsWith("vector") ? VECTOR_SECONDS : PLAIN_SECONDS)
                        + HUGE_SECONDS * variant.items() / HUGE)
                .sum();
        return schedule.forks() * (round + extraSeconds);
    }
}
