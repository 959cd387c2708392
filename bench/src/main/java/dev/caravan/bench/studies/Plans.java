package dev.caravan.bench.studies;

import dev.caravan.bench.base.Problem;
import dev.caravan.bench.base.Text;
import dev.caravan.bench.base.Workspace;
import dev.caravan.bench.benchmarks.CaseStudy;
import dev.caravan.bench.benchmarks.Defaults;
import dev.caravan.bench.benchmarks.FirstFrames;
import dev.caravan.bench.benchmarks.Gated;
import dev.caravan.bench.benchmarks.PeerStudy;
import dev.caravan.bench.benchmarks.ProjectStudy;
import dev.caravan.bench.jmh.Racer;
import dev.caravan.bench.rivals.Peers;
import dev.caravan.bench.scenes.Accuracy;
import dev.caravan.bench.scenes.Case;
import dev.caravan.bench.scenes.KernelMover;
import dev.caravan.bench.scenes.Mover;
import dev.caravan.bench.scenes.Scene;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What each study runs. A quick plan sweeps fewer sizes. */
record Plans(boolean quick, @Nullable Path otherJdk) {
    /** Errors are the worst over two seconds of frames. */
    private static final int FRAMES = 120;

    List<Heat> heats(Study study) {
        return switch (study) {
            case PEERS ->
                (quick ? Stream.of(10_000, 1_000_000) : Stream.of(1000, 10_000, 100_000, 1_000_000))
                        .map(Plans::peers)
                        .toList();
            case FORM -> ComparisonPlans.form();
            case PRECISION -> ComparisonPlans.precision(quick);
            case SEARCH -> ComparisonPlans.search(quick);
            case LAYOUT -> ComparisonPlans.layout(quick);
            case CASES ->
                EnumSet.range(Case.OWN_TRACKS, Case.SIXTEEN).stream()
                        .map(Plans::hardCase)
                        .toList();
            case KERNEL -> kernel();
            case FRAMES -> FramePlans.heats(quick);
            case NETWORKS -> NetworkPlans.heats(quick);
        };
    }

    private static Heat peers(int followers) {
        List<Heat.Variant> variants = new ArrayList<>(List.of(peer(Peers.VECTOR, Peers.CARAVAN, true, followers)));
        for (Peers peer : Peers.values()) {
            variants.add(peer(peer == Peers.CARAVAN ? Peers.PLAIN : peer.label(), peer, false, followers));
        }
        return new Heat("", followers, variants);
    }

    private static Heat.Variant peer(String label, Peers peer, boolean vector, int followers) {
        return new Heat.Variant(
                racer(label, PeerStudy.class, vector, Map.of("peer", peer, "followers", followers)),
                followers,
                () -> peer == Peers.FLOOR ? Map.of() : errors(peer::create, Scene.standard()));
    }

    private static Heat hardCase(Case crowd) {
        Scene scene = crowd.scene();
        return new Heat(
                        crowd.label(),
                        0,
                        List.of(
                                new Heat.Variant(
                                        onKernel(Peers.CARAVAN.label(), crowd),
                                        scene.followers(),
                                        () -> errors(KernelMover::new, scene)),
                                new Heat.Variant(
                                        racer(
                                                Peers.LIBGDX.label(),
                                                CaseStudy.class,
                                                false,
                                                Map.of("crowd", crowd, "libgdx", true)),
                                        scene.followers(),
                                        () -> errors(Peers.LIBGDX::create, scene))))
                .slowerBy(scene.paths().size() / 2000.0);
    }

    private List<Heat> kernel() {
        List<Heat.Variant> frames = new ArrayList<>(List.of(new Heat.Variant(
                onKernel(Case.STANDARD.label(), Case.STANDARD), Scene.STANDARD_FOLLOWERS, this::standardFacts)));
        frames.add(timeOnly(Case.RESTING));
        if (otherJdk != null) {
            frames.add(new Heat.Variant(
                    onKernel("on the other JDK", Case.STANDARD).onJdk(otherJdk.toString()),
                    Scene.STANDARD_FOLLOWERS,
                    Map::of));
        }
        return List.of(
                new Heat(Fact.A_FRAME, 0, frames).slowerBy(9),
                new Heat(Fact.THREADS, 0, List.of(timeOnly(Case.MILLION), timeOnly(Case.MILLION_TWO_THREADS)))
                        .onThreads(),
                new Heat(
                        Fact.BUILDING,
                        0,
                        List.of(new Heat.Variant(
                                Racer.own("withTolerance", Gated.class, "buildTrack", Map.of()), 32, Map::of))),
                new Heat(
                        Fact.PROJECTING,
                        0,
                        Stream.of(1000, 100_000)
                                .map(segments -> new Heat.Variant(
                                        Racer.own(
                                                Text.number(segments) + " segments",
                                                ProjectStudy.class,
                                                "project",
                                                Map.of("segments", segments.toString())),
                                        1,
                                        Map::of))
                                .toList()));
    }

    private Map<String, Double> standardFacts() {
        double slowest = 0;
        try (Workspace workspace = new Workspace()) {
            for (int start = 0; start < (quick ? 1 : 5); start++) {
                Workspace.Outcome outcome = workspace.run(
                        Workspace.java(Racer.ownClassPath(), FirstFrames.class, Defaults.VECTOR),
                        Duration.ofMinutes(2));
                Problem.require(outcome.exit() == 0, "the first frames did not run: " + outcome.cause());
                slowest = Math.max(slowest, Double.parseDouble(outcome.lastLine()));
            }
        }
        KernelMover mover = new KernelMover(Scene.standard());
        return Map.of(
                Fact.SLOWEST_START,
                slowest,
                Fact.BYTES,
                (double) mover.followerBytes() / Scene.STANDARD_FOLLOWERS,
                Fact.DRIFT,
                driftOverAnHour(KernelMover::new));
    }

    private static Heat.Variant timeOnly(Case crowd) {
        return new Heat.Variant(onKernel(crowd.label(), crowd), crowd.scene().followers(), Map::of);
    }

    private static Racer onKernel(String label, Case crowd) {
        return racer(label, CaseStudy.class, true, Map.of("crowd", crowd));
    }

    static Racer racer(String label, Class<?> benchmark, boolean vector, Map<String, Object> params) {
        Map<String, String> words = new TreeMap<>();
        params.forEach((name, value) -> words.put(name, value.toString()));
        return Racer.own(label, benchmark, vector ? "vector" : "plain", words);
    }

    static Map<String, Double> errors(Function<Scene, Mover> create, Scene scene) {
        Scene watched = scene.withFollowers(Math.min(scene.followers(), Accuracy.WATCHED))
                .withPaths(scene.paths().stream().limit(Scene.STANDARD_LOOPS).toList());
        Accuracy accuracy = Accuracy.of(create.apply(watched), watched, FRAMES);
        return Map.of(Fact.POSITION_ERROR, accuracy.position(), Fact.SPEED_ERROR, 100 * accuracy.speed());
    }

    static double driftOverAnHour(Function<Scene, Mover> create) {
        Scene scene = Scene.standard(2, 4).withFollowers(32);
        return Accuracy.of(create.apply(scene), scene, 216_000, 216_000).position();
    }
}
