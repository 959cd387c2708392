package dev.caravan.bench.report;

import dev.caravan.bench.base.Text;
import dev.caravan.bench.scenes.Case;
import dev.caravan.bench.scenes.Feature;
import dev.caravan.bench.scenes.Frame;
import dev.caravan.bench.scenes.Scene;
import dev.caravan.bench.studies.Fact;
import dev.caravan.bench.studies.Results;
import dev.caravan.bench.studies.Results.Measured;
import dev.caravan.bench.studies.Study;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Each study's answer, in words computed from its data, with a paragraph on each line. */
final class Answers {
    private static final String VECTOR = "Caravan, vector";
    private static final String PLAIN = "Caravan, plain";
    private static final String LIBGDX = "libGDX";
    private static final String JMONKEYENGINE = "jMonkeyEngine";
    private static final String RESAMPLED = "resampled polyline";
    private static final String HORNER = "Horner weights";
    private static final String COEFFICIENTS = "coefficients";

    private Answers() {}

    static String of(Results results) {
        List<Rivals> heats = Rivals.of(results);
        return switch (results.study()) {
            case PEERS ->
                lines(heats.stream()
                        .filter(heat -> heat.size() == Scene.STANDARD_FOLLOWERS || heat.size() == 1_000_000)
                        .map(Answers::peers));
            case FORM ->
                lines(heats.stream()
                        .map(heat -> heat.setting() + ": fastest is " + heat.leaders() + "; "
                                + heat.compare("long form", "weight form") + "."));
            case PRECISION -> precision(heats.get(0));
            case SEARCH -> lines(Rivals.bySetting(results).values().stream().map(Answers::search));
            case LAYOUT ->
                lines(heats.stream()
                        .map(heat -> "With " + Text.number(heat.size()) + " followers: "
                                + heat.compare("lists", "arrays") + "; " + heat.compare("objects", "arrays") + "."));
            case CASES ->
                lines(heats.stream()
                        .map(heat ->
                                StringUtils.capitalize(heat.setting()) + ": " + heat.compare("Caravan", LIBGDX) + "."));
            case KERNEL -> kernel(results);
            case FRAMES -> frames(results);
        };
    }

    /** The three comparisons that the project began with, as far as they have been run. */
    static String inBrief(List<Results> all) {
        return lines(all.stream().map(results -> switch (results.study()) {
            case FORM ->
                "Weight form or long form? In 2D with plain loops: "
                        + Rivals.in(results, "2D plain").compare("weight form", "long form") + ". With vectors: "
                        + Rivals.in(results, "2D vector").compare("weight form", "long form") + ". "
                        + coefficients(all);
            case PRECISION -> "Float or double? " + precision(Rivals.of(results).get(0));
            case SEARCH ->
                "Linear or binary search? "
                        + Rivals.bySetting(results).values().stream()
                                .map(sweep -> "With " + sweep.get(0).setting() + ", " + crossover(sweep) + ".")
                                .collect(Collectors.joining(" "));
            default -> "";
        }));
    }

    /** What the kernel would gain if all that the bare formula saves came off its standard frame. Empty unless one kind of processor ran both. */
    static String coefficients(List<Results> all) {
        Map<Study, Results> studies = all.stream().collect(Collectors.toMap(Results::study, results -> results));
        Results form = studies.get(Study.FORM);
        Results kernel = studies.get(Study.KERNEL);
        if (form == null
                || kernel == null
                || !form.file().machine().cpu().equals(kernel.file().machine().cpu())) {
            return "";
        }
        Rivals formulas = Rivals.in(form, "2D vector");
        double saved = formulas.get(HORNER).time().value()
                * (1 - formulas.ratio(COEFFICIENTS, HORNER).value());
        double frame = Rivals.in(kernel, Fact.A_FRAME)
                .get(Case.STANDARD.label())
                .time()
                .value();
        return saved <= 0
                ? "Plain coefficients would save the kernel nothing."
                : "Plain coefficients save " + Text.number(saved)
                        + " ns a follower over the kernel's Horner weights, which would be at most "
                        + Math.round(100 * saved / frame) + "% of its standard frame of " + Text.number(frame) + " ns.";
    }

    private static String peers(Rivals heat) {
        return "With " + Text.number(heat.size()) + " followers Caravan takes "
                + Text.number(heat.get(VECTOR).time().value()) + " ns each. " + againstEngines(heat)
                + " A resampled polyline takes " + Rivals.times(heat.ratio(RESAMPLED, VECTOR))
                + " Caravan's time, with a speed error of "
                + Text.number(heat.get(RESAMPLED).fact(Fact.SPEED_ERROR)) + "% against "
                + Text.number(heat.get(VECTOR).fact(Fact.SPEED_ERROR)) + "%.";
    }

    private static String precision(Rivals heat) {
        Measured floats = heat.get("float");
        Measured doubles = heat.get("double");
        return "Time: " + heat.compare("double", "float") + ". Doubles take "
                + Text.number(doubles.fact(Fact.BYTES) / floats.fact(Fact.BYTES))
                + "× the memory. At coordinates of 5,000,000 floats are off by "
                + Text.number(floats.fact(Fact.FAR_ERROR)) + " and doubles by "
                + Text.number(doubles.fact(Fact.FAR_ERROR)) + ". After an hour a float distance is off by "
                + Text.number(floats.fact(Fact.DRIFT)) + " and a double one by " + Text.number(doubles.fact(Fact.DRIFT))
                + ".";
    }

    /** Names each count at which another search becomes the fastest. */
    private static String search(List<Rivals> sweep) {
        String leaders = IntStream.range(0, sweep.size())
                .filter(i -> i == 0
                        || !sweep.get(i).leaders().equals(sweep.get(i - 1).leaders()))
                .mapToObj(i -> sweep.get(i).leaders() + " from "
                        + Text.number(sweep.get(i).size()))
                .collect(Collectors.joining("; "));
        return StringUtils.capitalize(sweep.get(0).setting()) + ", fastest by NUM_STEPS: " + leaders + ". "
                + StringUtils.capitalize(crossover(sweep)) + ".";
    }

    private static String crossover(List<Rivals> sweep) {
        return sweep.stream()
                .filter(heat -> heat.ratio("linear", "binary").low() > 1)
                .findFirst()
                .map(heat -> "binary beats linear from " + Text.number(heat.size()) + " steps")
                .orElse("binary never measurably beats linear");
    }

    private static String kernel(Results results) {
        Rivals frames = Rivals.in(results, Fact.A_FRAME);
        Measured standard = frames.get(Case.STANDARD.label());
        return lines(Stream.of(
                "Against the standard frame's time: " + frames.against(standard.name()) + ".",
                "Two threads give "
                        + Rivals.times(Rivals.in(results, Fact.THREADS)
                                .ratio(Case.MILLION.label(), Case.MILLION_TWO_THREADS.label()))
                        + " the speed of one. A follower holds " + Text.number(standard.fact(Fact.BYTES))
                        + " B, and the slowest of a new JVM's first 300 frames took "
                        + Text.number(standard.fact(Fact.SLOWEST_START)) + " ms.",
                "Building takes "
                        + Text.number(Rivals.in(results, Fact.BUILDING)
                                        .get("withTolerance")
                                        .time()
                                        .value()
                                / 1000) + " µs a segment. Projecting onto a track 100 times as long takes "
                        + Rivals.times(Rivals.in(results, Fact.PROJECTING).ratio("100,000 segments", "1,000 segments"))
                        + " the time."));
    }

    private static String frames(Results results) {
        Rivals game = Rivals.in(results, Frame.GAME.label());
        return lines(Stream.concat(
                Stream.of("A game's frame takes "
                        + Text.number(game.get(VECTOR).time().value()) + " ns a follower. " + againstEngines(game)),
                Rivals.of(results).stream().map(Answers::withoutEngines)));
    }

    /** Nothing for any other heat. */
    private static String withoutEngines(Rivals heat) {
        if (heat.setting().startsWith(Fact.CITY)) {
            Measured alone = heat.get("one thread");
            return "In " + heat.setting() + " take " + Text.number(alone.time().value()) + " ns each, at "
                    + Text.number(alone.fact(Fact.MEAN_SPEED)) + "% of their cruise speed or more; two threads give "
                    + Rivals.times(heat.ratio("one thread", "two threads")) + " the speed.";
        }
        return switch (heat.setting()) {
            case Fact.COSTS -> "Against the standard frame's time: " + heat.against(Frame.STANDARD.label()) + ".";
            case Fact.FEATURES -> "Features, likewise: " + heat.against(Feature.NONE.label()) + ".";
            default -> "";
        };
    }

    private static String againstEngines(Rivals heat) {
        return "Its speed is " + Rivals.times(heat.ratio(LIBGDX, VECTOR)) + " that of libGDX and "
                + Rivals.times(heat.ratio(JMONKEYENGINE, VECTOR)) + " that of jMonkeyEngine; with no JVM flag, "
                + Rivals.times(heat.ratio(LIBGDX, PLAIN)) + " and " + Rivals.times(heat.ratio(JMONKEYENGINE, PLAIN))
                + ".";
    }

    private static String lines(Stream<String> paragraphs) {
        return paragraphs.map(String::strip).filter(line -> !line.isEmpty()).collect(Collectors.joining("\n"));
    }
}
