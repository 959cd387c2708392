package dev.caravan.bench.studies;

import dev.caravan.bench.base.Problem;
import dev.caravan.bench.base.Text;
import dev.caravan.bench.base.Workspace;
import dev.caravan.bench.benchmarks.CaseStudy;
import dev.caravan.bench.benchmarks.Defaults;
import dev.caravan.bench.benchmarks.FirstFrames;
import dev.caravan.bench.benchmarks.FormStudy;
import dev.caravan.bench.benchmarks.Gated;
import dev.caravan.bench.benchmarks.LayoutStudy;
import dev.caravan.bench.benchmarks.PeerStudy;
import dev.caravan.bench.benchmarks.PrecisionStudy;
import dev.caravan.bench.benchmarks.ProjectStudy;
import dev.caravan.bench.benchmarks.SearchStudy;
import dev.caravan.bench.jmh.Entrant;
import dev.caravan.bench.rivals.Forms;
import dev.caravan.bench.rivals.GdxMover;
import dev.caravan.bench.rivals.Layouts;
import dev.caravan.bench.rivals.Peers;
import dev.caravan.bench.rivals.Precisions;
import dev.caravan.bench.rivals.Searches;
import dev.caravan.bench.scenes.Accuracy;
import dev.caravan.bench.scenes.Case;
import dev.caravan.bench.scenes.KernelMover;
import dev.caravan.bench.scenes.Mover;
import dev.caravan.bench.scenes.Scene;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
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
                sizes(List.of(10_000, 1_000_000), List.of(1000, 10_000, 100_000, 1_000_000))
                        .map(Plans::peers)
                        .toList();
            case FORM -> List.of(form(2, false), form(3, false), form(2, true), form(3, true));
            case PRECISION ->
                List.of(new Heat(
                        "the standard scene",
                        0,
                        Stream.of(Precisions.values()).map(Plans::precision).toList()));
            case SEARCH ->
                Stream.of(Searches.Moves.values())
                        .flatMap(moves -> sizes(List.of(4, 64, 4096), List.of(4, 16, 64, 256, 1024, 4096))
                                .map(steps -> search(moves, steps)))
                        .toList();
            case LAYOUT ->
                sizes(List.of(1000, 100_000), List.of(1000, 30_000, 1_000_000))
                        .map(Plans::layout)
                        .toList();
            case CASES ->
                EnumSet.range(Case.OWN_TRACKS, Case.SIXTEEN).stream()
                        .map(Plans::hardCase)
                        .toList();
            case KERNEL -> kernel();
            case FRAMES -> FramePlans.heats(quick);
        };
    }

    private Stream<Integer> sizes(List<Integer> few, List<Integer> all) {
        return (quick ? few : all).stream();
    }

    private static Heat peers(int followers) {
        return new Heat(
                "",
                followers,
                List.of(
                        peer("Caravan, vector", Peers.CARAVAN, true, followers),
                        peer("Caravan, plain", Peers.CARAVAN, false, followers),
                        peer("libGDX", Peers.LIBGDX, false, followers),
                        peer("jMonkeyEngine", Peers.JMONKEYENGINE, false, followers),
                        peer("libGDX, chord table", Peers.LIBGDX_TABLE, false, followers),
                        peer("resampled polyline", Peers.RESAMPLED, false, followers),
                        peer("streaming floor", Peers.FLOOR, false, followers)));
    }

    private static Heat.Variant peer(String label, Peers peer, boolean vector, int followers) {
        return new Heat.Variant(
                entrant(label, PeerStudy.class, vector, Map.of("peer", peer, "followers", followers)),
                followers,
                () -> peer == Peers.FLOOR ? Map.of() : errors(peer::create, Scene.standard()));
    }

    private static Heat form(int dimensions, boolean vector) {
        Map<Forms, String> labels = Map.of(
                Forms.WEIGHTS,
                "weight form",
                Forms.LONG,
                "long form",
                Forms.HORNER,
                "Horner weights",
                Forms.COEFFICIENTS,
                "coefficients");
        return new Heat(
                dimensions + "D " + (vector ? "vector" : "plain"),
                0,
                Stream.of(Forms.values())
                        .map(form -> new Heat.Variant(
                                entrant(
                                        labels.getOrDefault(form, ""),
                                        FormStudy.class,
                                        vector,
                                        Map.of("form", form, "dimensions", dimensions)),
                                Forms.FOLLOWERS,
                                () -> Map.of(
                                        Fact.POSITION_ERROR,
                                        form.create(dimensions, false).error())))
                        .toList());
    }

    private static Heat.Variant precision(Precisions precision) {
        Scene scene = Scene.standard();
        return new Heat.Variant(
                entrant(Text.lower(precision), PrecisionStudy.class, false, Map.of("precision", precision)),
                scene.followers(),
                () -> {
                    Map<String, Double> facts = new HashMap<>(errors(precision::create, scene));
                    facts.put(Fact.BYTES, (double) precision.create(scene).bytes() / scene.followers());
                    facts.put(
                            Fact.FAR_ERROR,
                            errors(
                                            precision::create,
                                            scene.withRoutes(scene.routes().stream()
                                                    .map(route -> route.moved(5e6, 5e6))
                                                    .toList()))
                                    .getOrDefault(Fact.POSITION_ERROR, Double.NaN));
                    facts.put(Fact.DRIFT, driftOverAnHour(precision::create));
                    return facts;
                });
    }

    private static Heat search(Searches.Moves moves, int steps) {
        return new Heat(
                Text.lower(moves) + " moves",
                steps,
                Stream.of(Searches.BINARY, Searches.LINEAR, Searches.CURSOR, Searches.BUCKETS)
                        .map(search -> new Heat.Variant(
                                entrant(
                                        Text.lower(search),
                                        SearchStudy.class,
                                        false,
                                        Map.of("search", search, "moves", moves, "steps", steps)),
                                Searches.scene(moves).followers(),
                                () -> Map.of(
                                        Fact.POSITION_ERROR,
                                        Accuracy.of(search.create(moves, steps), Searches.scene(moves), 1)
                                                .position())))
                        .toList());
    }

    private static Heat layout(int followers) {
        return new Heat(
                "",
                followers,
                Stream.of(Layouts.values())
                        .map(layout -> new Heat.Variant(
                                entrant(
                                        Text.lower(layout),
                                        LayoutStudy.class,
                                        false,
                                        Map.of("layout", layout, "followers", followers)),
                                followers,
                                () -> errors(layout::create, Scene.standard())))
                        .toList());
    }

    private static Heat hardCase(Case crowd) {
        Scene scene = crowd.scene();
        return new Heat(
                crowd.label(),
                0,
                List.of(
                        new Heat.Variant(
                                onKernel("Caravan", crowd), scene.followers(), () -> errors(KernelMover::new, scene)),
                        new Heat.Variant(
                                entrant("libGDX", CaseStudy.class, false, Map.of("crowd", crowd, "libgdx", true)),
                                scene.followers(),
                                () -> errors(GdxMover::new, scene))));
    }

    private List<Heat> kernel() {
        List<Heat.Variant> frames = new ArrayList<>(List.of(new Heat.Variant(
                onKernel(Case.STANDARD.label(), Case.STANDARD), Scene.STANDARD_FOLLOWERS, this::standardFacts)));
        Stream.of(Case.RESTING, Case.HEADINGS_AND_EVENTS, Case.LANES)
                .map(Plans::timeOnly)
                .forEach(frames::add);
        if (otherJdk != null) {
            frames.add(new Heat.Variant(
                    onKernel("on the other JDK", Case.STANDARD).onJdk(otherJdk.toString()),
                    Scene.STANDARD_FOLLOWERS,
                    Map::of));
        }
        return List.of(
                new Heat(Fact.A_FRAME, 0, frames),
                new Heat(Fact.THREADS, 0, List.of(timeOnly(Case.MILLION), timeOnly(Case.MILLION_TWO_THREADS)), true),
                new Heat(
                        Fact.BUILDING,
                        0,
                        List.of(new Heat.Variant(
                                Entrant.own("withTolerance", Gated.class, "buildTrack", Map.of()), 32, Map::of))),
                new Heat(
                        Fact.PROJECTING,
                        0,
                        Stream.of(1000, 100_000)
                                .map(segments -> new Heat.Variant(
                                        Entrant.own(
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
                        Workspace.java(Entrant.ownClassPath(), FirstFrames.class, Defaults.VECTOR),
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

    private static Entrant onKernel(String label, Case crowd) {
        return entrant(label, CaseStudy.class, true, Map.of("crowd", crowd));
    }

    static Entrant entrant(String label, Class<?> benchmark, boolean vector, Map<String, Object> params) {
        Map<String, String> words = new TreeMap<>();
        params.forEach((name, value) -> words.put(name, value.toString()));
        return Entrant.own(label, benchmark, vector ? "vector" : "plain", words);
    }

    static Map<String, Double> errors(Function<Scene, Mover> create, Scene scene) {
        Scene watched = scene.withFollowers(Math.min(scene.followers(), Accuracy.WATCHED))
                .withRoutes(scene.routes().stream().limit(Scene.STANDARD_LOOPS).toList());
        Accuracy accuracy = Accuracy.of(create.apply(watched), watched, FRAMES);
        return Map.of(Fact.POSITION_ERROR, accuracy.position(), Fact.SPEED_ERROR, 100 * accuracy.speed());
    }

    private static double driftOverAnHour(Function<Scene, Mover> create) {
        Scene scene = Scene.standard(2, 4).withFollowers(32);
        return Accuracy.of(create.apply(scene), scene, 216_000, 216_000).position();
    }
}
