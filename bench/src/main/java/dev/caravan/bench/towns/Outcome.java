package dev.caravan.bench.towns;

import dev.caravan.bench.base.Progress;
import dev.caravan.bench.base.Table;
import dev.caravan.bench.base.Text;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * How a town's trips went. The means are over those that arrived, from their planned departures.
 *
 * @param withoutRoute the names of the trips that could not set out
 * @param driving how many were in the town at the end; the stuck are among them
 * @param updatesPerSecond vehicles times steps, over the time that the steps took
 */
public record Outcome(
        int formatVersion,
        int trips,
        int arrived,
        int driving,
        int stuck,
        List<String> withoutRoute,
        @Nullable Double meanTripSeconds,
        @Nullable Double meanWaitSeconds,
        double endTime,
        double updatesPerSecond,
        List<String> notes) {
    private static final int MOST_NAMED = 5;
    private static final int STEPS_A_REPORT = 64;

    /** Drives until all is over, or no further step ends by a time. What follows each step is not timed. */
    public static Outcome of(Town town, double until, List<String> notes, Progress progress, Runnable afterStep) {
        List<Journeys.Journey> routed = town.journeys.routed;
        double start = town.time();
        long nanos = 0;
        for (long steps = 1; !town.isOver() && town.nextTime() <= until; steps++) {
            town.skipIdle(until);
            long before = System.nanoTime();
            town.step();
            nanos += System.nanoTime() - before;
            afterStep.run();
            if (steps % STEPS_A_REPORT == 0 && nanos > 1e9) {
                progress.show(
                        "driving",
                        Math.max((town.time() - start) / (until - start), (double) town.arrived / routed.size()));
            }
        }
        return new Outcome(
                1,
                routed.size() + town.journeys.unrouted.size(),
                town.arrived,
                town.crowd.size(),
                (int) IntStream.range(0, town.crowd.size())
                        .filter(town::isStuck)
                        .count(),
                town.journeys.unrouted,
                town.arrived == 0 ? null : town.tripSeconds / town.arrived,
                town.arrived == 0 ? null : town.waitSeconds / town.arrived,
                town.time(),
                town.updates * 1e9 / Math.max(1, nanos),
                notes);
    }

    public String text() {
        Table table = Table.of("", "").add("trips", Text.number(trips)).add("arrived", Text.number(arrived));
        if (!withoutRoute.isEmpty()) {
            List<String> named =
                    withoutRoute.stream().limit(MOST_NAMED).map(Text::quote).toList();
            table.add(
                    "without a route",
                    Text.number(withoutRoute.size()) + ": " + String.join(", ", named)
                            + (withoutRoute.size() > MOST_NAMED ? ", and more that --json names" : ""));
        }
        return table.add("still driving", Text.number(driving))
                .add("stuck", Text.number(stuck))
                .add("mean trip", seconds(meanTripSeconds))
                .add("mean wait", seconds(meanWaitSeconds))
                .add("ended at", seconds(endTime))
                .add("updates a second", Text.number(updatesPerSecond))
                .text();
    }

    private static String seconds(@Nullable Double value) {
        return value == null ? "-" : Text.number(value) + " s";
    }
}
