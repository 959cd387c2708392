package dev.caravan.bench.tuning;

import dev.caravan.bench.base.Workspace;
import dev.caravan.bench.benchmarks.GivenVariant;
import dev.caravan.bench.jmh.Race;
import dev.caravan.bench.jmh.Racer;
import dev.caravan.bench.jmh.Row;
import dev.caravan.bench.jmh.Schedule;
import dev.caravan.bench.scenes.Scene;
import dev.caravan.bench.scenes.SceneFile;
import dev.caravan.bench.studies.Estimate;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;

/**
 * One way to run the user's scene.
 *
 * @param positions whether a frame writes them
 */
record SceneVariant(String label, Scene scene, boolean vector, boolean positions, int threads) {
    /** A race holds several crowds at once. Beyond this size the cost of a follower hardly changes. */
    private static final int MOST_FOLLOWERS = 1_000_000;

    SceneVariant(String label, Scene scene, boolean vector) {
        this(label, scene, vector, true, 1);
    }

    /** Has the variants take turns, and returns the time of each over the first's. */
    static List<Estimate> race(List<SceneVariant> variants, int forks, DoubleConsumer progress) {
        boolean pinned = variants.stream().allMatch(variant -> variant.threads == 1);
        try (Workspace workspace = new Workspace()) {
            List<Row> rows = Race.ownTimes(
                    variants.stream().map(variant -> variant.racer(workspace)).toList(),
                    new Schedule(forks, 2, 30, 24, 12, Duration.ofMinutes(10), pinned),
                    progress);
            return rows.stream().map(row -> Estimate.ratio(row, rows.get(0), 1)).toList();
        }
    }

    private Racer racer(Workspace workspace) {
        Map<String, String> params = Map.of("positions", String.valueOf(positions), "threads", String.valueOf(threads));
        return Racer.own(label, GivenVariant.class, vector ? "vector" : "plain", params)
                .with(SceneFile.share(scene.withFollowers(Math.min(MOST_FOLLOWERS, scene.followers())), workspace));
    }
}
