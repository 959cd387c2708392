package dev.caravan.bench.studies;

import dev.caravan.bench.benchmarks.FormStudy;
import dev.caravan.bench.benchmarks.LayoutStudy;
import dev.caravan.bench.benchmarks.PrecisionStudy;
import dev.caravan.bench.benchmarks.SearchStudy;
import dev.caravan.bench.comparisons.Form;
import dev.caravan.bench.comparisons.Layout;
import dev.caravan.bench.comparisons.Precision;
import dev.caravan.bench.comparisons.Search;
import dev.caravan.bench.jmh.Racer;
import dev.caravan.bench.scenes.Accuracy;
import dev.caravan.bench.scenes.Mover;
import dev.caravan.bench.scenes.Scene;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** What the form, precision, search and layout studies run. */
public final class ComparisonPlans {
    /** The NUM_STEPS that every kind of work in the search study is measured with. */
    public static final int USUAL_STEPS = 100;

    private static final String NO_VECTORISER = "-XX:-UseSuperWord";
    private static final double FAR = 5e6;

    private ComparisonPlans() {}

    /** Each plain loop also runs with C2's vectoriser off, which shows whether C2 had vectorised it. */
    static List<Heat> form() {
        List<Heat> heats = new ArrayList<>();
        for (int dimensions : new int[] {2, 3}) {
            List<Heat.Variant> variants = new ArrayList<>();
            for (Form.Loop loop : Form.Loop.values()) {
                for (Form form : Form.values()) {
                    variants.add(form(form.in(loop), form, loop, dimensions, List.of(Form.ALIGNING_FLAG)));
                    if (loop != Form.Loop.VECTOR) {
                        List<String> flags = List.of(Form.ALIGNING_FLAG, NO_VECTORISER);
                        variants.add(form(form.unvectorisedIn(loop), form, loop, dimensions, flags));
                    }
                }
            }
            heats.add(new Heat(dimensions + "D", 0, variants));
        }
        return heats;
    }

    /** This JVM has no vector module, so the vector loops' errors are left to their test. */
    private static Heat.Variant form(String label, Form form, Form.Loop loop, int dimensions, List<String> flags) {
        boolean vector = loop == Form.Loop.VECTOR;
        Racer racer = Plans.racer(
                label, FormStudy.class, vector, Map.of("form", form, "loop", loop, "dimensions", dimensions));
        return new Heat.Variant(
                racer.withFlags(flags),
                Form.FOLLOWERS,
                () -> vector
                        ? Map.of()
                        : Map.of(Fact.POSITION_ERROR, Form.error(form.create(loop, dimensions), dimensions)));
    }

    static List<Heat> precision(boolean quick) {
        return crowds(quick)
                .map(followers -> new Heat(
                        "",
                        followers,
                        Stream.of(true, false)
                                .flatMap(vector -> Stream.of(Precision.values())
                                        .map(precision -> precision(precision, vector, followers)))
                                .toList()))
                .toList();
    }

    /** The two loops give the same bits, so the plain one's errors stand for both. */
    private static Heat.Variant precision(Precision precision, boolean vector, int followers) {
        Map<String, Object> params = Map.of("precision", precision, "followers", followers);
        Function<Scene, Mover> create = scene -> precision.create(scene, false);
        return new Heat.Variant(
                Plans.racer(precision.on(vector), PrecisionStudy.class, vector, params), followers, () -> {
                    Scene scene = Scene.standard().withFollowers(followers);
                    Scene far = scene.withPaths(scene.paths().stream()
                            .map(path -> path.moved(FAR, FAR))
                            .toList());
                    Map<String, Double> facts = new HashMap<>();
                    facts.put(Fact.POSITION_ERROR, positionError(create, scene));
                    facts.put(Fact.FAR_ERROR, positionError(create, far));
                    facts.put(Fact.DRIFT, Plans.driftOverAnHour(create));
                    facts.put(Fact.BYTES, (double) create.apply(scene).bytes() / followers);
                    return facts;
                });
    }

    /** NUM_STEPS is swept for the lookup alone. */
    static List<Heat> search(boolean quick) {
        List<Heat> heats = new ArrayList<>();
        for (Search.Work work : Search.Work.values()) {
            List<Integer> sweep = work != Search.Work.LOOKUP
                    ? List.of(USUAL_STEPS)
                    : quick ? List.of(4, USUAL_STEPS) : List.of(4, 16, USUAL_STEPS, 1000);
            for (Search.Moves moves : Search.Moves.values()) {
                sweep.forEach(steps -> heats.add(new Heat(
                        moves.doing(work),
                        steps,
                        Stream.of(Search.values())
                                .map(search -> search(search, moves, work, steps))
                                .toList())));
            }
        }
        return heats;
    }

    private static Heat.Variant search(Search search, Search.Moves moves, Search.Work work, int steps) {
        Map<String, Object> params = Map.of("search", search, "moves", moves, "work", work, "steps", steps);
        return new Heat.Variant(Plans.racer(search.label(), SearchStudy.class, false, params), work.followers(), () -> {
            Scene scene = Search.scene(moves, Accuracy.WATCHED);
            Mover mover = search.create(scene, Search.Work.LOOKUP, steps);
            return Map.of(Fact.POSITION_ERROR, Accuracy.of(mover, scene, 1).position());
        });
    }

    static List<Heat> layout(boolean quick) {
        return Stream.of(Layout.Body.values())
                .flatMap(body -> crowds(quick)
                        .map(followers -> new Heat(
                                body.label(),
                                followers,
                                Stream.of(Layout.values())
                                        .map(layout -> layout(layout, body, followers))
                                        .toList())))
                .toList();
    }

    /** The layouts of one body give the same bits, so there is no error to tell them apart. */
    private static Heat.Variant layout(Layout layout, Layout.Body body, int followers) {
        Map<String, Object> params = Map.of("layout", layout, "body", body, "followers", followers);
        return new Heat.Variant(Plans.racer(layout.label(), LayoutStudy.class, false, params), followers, Map::of);
    }

    /** The sizes of one crowd that fits a core's cache, and one that does not. */
    private static Stream<Integer> crowds(boolean quick) {
        return Stream.of(Scene.STANDARD_FOLLOWERS, quick ? 200_000 : 1_000_000);
    }

    private static double positionError(Function<Scene, Mover> create, Scene scene) {
        return Plans.errors(create, scene).getOrDefault(Fact.POSITION_ERROR, Double.NaN);
    }
}
