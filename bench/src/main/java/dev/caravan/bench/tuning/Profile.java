package dev.caravan.bench.tuning;

import com.fasterxml.jackson.databind.JsonNode;
import dev.caravan.bench.base.Machine;
import dev.caravan.bench.base.Table;
import dev.caravan.bench.base.Text;
import dev.caravan.bench.base.Workspace;
import dev.caravan.bench.benchmarks.Given;
import dev.caravan.bench.benchmarks.Probe;
import dev.caravan.bench.jmh.Entrant;
import dev.caravan.bench.jmh.Race;
import dev.caravan.bench.jmh.Schedule;
import dev.caravan.bench.scenes.Scene;
import dev.caravan.bench.scenes.SceneFile;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;

/**
 * What a frame of a scene costs. The components are the fields of profile's JSON.
 *
 * @param followersInBudget at the mean cost per follower of this crowd; a much larger one leaves the cache
 * @param fits whether the mean frame is within the budget
 */
public record Profile(
        int formatVersion,
        int followers,
        int paths,
        long steps,
        double minSpeed,
        double maxSpeed,
        List<String> with,
        double nsPerFollower,
        double meanFrameMs,
        double medianFrameMs,
        double p99FrameMs,
        double fps,
        double frameShare,
        double budgetMs,
        long followersInBudget,
        boolean fits,
        double allocatedBytesPerFrame,
        long followerBytes,
        long trackBytes,
        boolean simd,
        String loop,
        Machine machine) {
    public static Profile measure(Scene scene, boolean plain, double budgetMs, DoubleConsumer progress) {
        try (Workspace workspace = new Workspace()) {
            Map<String, String> environment = SceneFile.share(scene, workspace);
            progress.accept(0);
            Probe probe = Probe.run(workspace, Entrant.ownClassPath(), environment, !plain);
            Entrant entrant = Entrant.own("the frame", Given.class, probe.simd() ? "vector" : "plain", Map.of())
                    .inMode("sample")
                    .with(environment);
            JsonNode metric = Race.run(
                            List.of(entrant),
                            new Schedule(2, 4, 150, 8, 200, Duration.ofMinutes(10), false),
                            share -> progress.accept(0.25 + 0.75 * share))
                    .get(0)
                    .path("primaryMetric");
            double meanMs = metric.path("score").asDouble() / 1e6;
            return new Profile(
                    1,
                    scene.followers(),
                    scene.routes().size(),
                    probe.steps(),
                    scene.minSpeed(),
                    scene.maxSpeed(),
                    scene.extras().stream().sorted().map(Text::lower).toList(),
                    meanMs * 1e6 / scene.followers(),
                    meanMs,
                    metric.at("/scorePercentiles/50.0").asDouble() / 1e6,
                    metric.at("/scorePercentiles/99.0").asDouble() / 1e6,
                    scene.fps(),
                    meanMs * scene.fps() / 1000,
                    budgetMs,
                    (long) (budgetMs / meanMs * scene.followers()),
                    meanMs <= budgetMs,
                    probe.allocatedBytesPerFrame(),
                    probe.followerBytes(),
                    probe.trackBytes(),
                    probe.simd(),
                    probe.loop(),
                    Machine.current());
        }
    }

    public String answer() {
        return "A frame of " + Text.number(followers) + " followers takes " + Text.number(meanFrameMs)
                + " ms, which is " + (fits ? "within" : "over") + " the budget of " + Text.number(budgetMs) + " ms.";
    }

    public Table table() {
        return Table.of("", "")
                .add(
                        "Scene",
                        Text.number(paths) + (paths == 1 ? " path, " : " paths, ") + Text.number((double) steps)
                                + " steps, speeds " + Text.number(minSpeed) + " to " + Text.number(maxSpeed)
                                + (with.isEmpty() ? "" : ", with " + String.join(", ", with)))
                .add("Per follower", Text.number(nsPerFollower) + " ns")
                .add(
                        "Per frame",
                        "mean " + Text.number(meanFrameMs) + " ms, median " + Text.number(medianFrameMs) + " ms, p99 "
                                + Text.number(p99FrameMs) + " ms")
                .add("Share of a frame", Text.percent(frameShare) + " at " + Text.number(fps) + " Hz")
                .add(
                        "Fit the budget",
                        "about " + Text.number((double) followersInBudget) + " followers, at this cost each")
                .add("Allocated", Text.number(allocatedBytesPerFrame) + " B a frame")
                .add(
                        "Memory held",
                        Text.number((double) followerBytes) + " B of followers, " + Text.number((double) trackBytes)
                                + " B of tracks")
                .add("Loop", loop)
                .add("Machine", machine.describe());
    }
}
