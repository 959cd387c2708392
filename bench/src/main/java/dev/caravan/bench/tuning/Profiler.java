package dev.caravan.bench.tuning;

import dev.caravan.bench.base.Machine;
import dev.caravan.bench.base.Text;
import dev.caravan.bench.base.Workspace;
import dev.caravan.bench.benchmarks.Given;
import dev.caravan.bench.benchmarks.Probe;
import dev.caravan.bench.jmh.Race;
import dev.caravan.bench.jmh.Racer;
import dev.caravan.bench.jmh.Schedule;
import dev.caravan.bench.scenes.Scene;
import dev.caravan.bench.scenes.SceneFile;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;

/** Measures a scene's frame, finds where its time goes, and on request tries the remedies. */
public final class Profiler {
    private static final Schedule SAMPLING = new Schedule(2, 4, 150, 8, 200, Duration.ofMinutes(10), false);

    private Profiler() {}

    /**
     * Runs the forks, which takes some seconds, or about a minute with advice.
     *
     * @param assumed the options that the user left to their defaults, without their dashes */
    public static Profile measure(
            Scene scene,
            boolean plain,
            double budgetMs,
            List<String> assumed,
            boolean advise,
            DoubleConsumer progress) {
        double unit = advise ? 0.5 : 1;
        try (Workspace workspace = new Workspace()) {
            Map<String, String> environment = SceneFile.share(scene, workspace);
            progress.accept(0);
            Probe probe = Probe.run(workspace, Racer.ownClassPath(), environment, !plain);
            Racer racer = Racer.own("the frame", Given.class, probe.simd() ? "vector" : "plain", Map.of())
                    .inMode("sample")
                    .with(environment);
            FrameTimes times =
                    Race.alone(racer, SAMPLING, share -> progress.accept(unit * (0.1 + 0.5 * share)), FrameTimes::of);
            Breakdown breakdown =
                    Breakdown.measure(scene, probe, times.mean(), share -> progress.accept(unit * (0.6 + 0.4 * share)));
            Remedies remedies = new Remedies(scene, probe.simd());
            Machine machine = Machine.current();
            List<Advice> advice = null;
            if (advise) {
                boolean mayUseVectors = plain && Probe.findsVectors(workspace);
                advice = remedies.tryAll(
                        remedies.thatFit(breakdown.stepsMatter(), mayUseVectors, machine.cores()),
                        share -> progress.accept(0.5 + share / 2));
            }
            return new Profile(
                    1,
                    scene.followers(),
                    scene.paths().size(),
                    probe.steps(),
                    scene.minSpeed(),
                    scene.maxSpeed(),
                    scene.extras().stream().sorted().map(Text::lower).toList(),
                    times.mean() * 1e6 / scene.followers(),
                    times.mean(),
                    times.median(),
                    times.p99(),
                    scene.fps(),
                    times.mean() * scene.fps() / 1000,
                    budgetMs,
                    (long) (budgetMs / times.mean() * scene.followers()),
                    times.isInDoubt() ? null : Boolean.valueOf(times.mean() <= budgetMs),
                    probe.allocatedBytesPerFrame(),
                    probe.followerBytes(),
                    probe.trackBytes(),
                    probe.simd(),
                    probe.loop(),
                    machine,
                    times.low(),
                    times.high(),
                    times.waiting(),
                    times.histogram(),
                    remedies.ownError,
                    Stream.concat(assumed.stream(), Breakdown.isCacheKnown() ? Stream.empty() : Stream.of("cache"))
                            .toList(),
                    breakdown,
                    advice);
        }
    }
}
