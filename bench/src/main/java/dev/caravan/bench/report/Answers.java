package dev.caravan.bench.report;

import dev.caravan.bench.base.Text;
import dev.caravan.bench.scenes.Scene;
import dev.caravan.bench.studies.Estimate;
import dev.caravan.bench.studies.Fact;
import dev.caravan.bench.studies.Results;
import dev.caravan.bench.studies.Results.Measured;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Each study's answer, in words computed from its data. A difference counts only if its interval excludes none. */
final class Answers {
    private Answers() {}

    static String of(Results results) {
        List<List<Measured>> heats = results.heats();
        return switch (results.study()) {
            case PEERS -> peers(heats);
            case FORM ->
                join(heats.stream()
                        .map(heat -> heat.get(0).entry().setting() + ": " + fastest(heat) + "; "
                                + compare(heat.get(1), heat.get(0)) + "."));
            case PRECISION -> precision(heats.get(0).get(0), heats.get(0).get(1));
            case SEARCH -> search(heats);
            case LAYOUT ->
                join(heats.stream()
                        .map(heat -> "With " + Text.number(heat.get(0).entry().size()) + " followers: "
                                + compare(heat.get(1), heat.get(0)) + "; " + compare(heat.get(2), heat.get(0)) + "."));
            case CASES ->
                join(heats.stream()
                        .map(heat -> capital(heat.get(0).entry().setting()) + ": " + compare(heat.get(0), heat.get(1))
                                + "."));
            case KERNEL -> kernel(heats);
            case FRAMES -> frames(heats);
        };
    }

    static String compare(Measured one, Measured other) {
        Estimate ratio = one.over(other);
        if (ratio.low() <= 1 && ratio.high() >= 1) {
            return "no measurable difference between " + one.name() + " and " + other.name();
        }
        return ratio.value() < 1
                ? one.name() + ", " + times(other.over(one)) + " as fast as " + other.name()
                : one.name() + ", " + times(ratio) + " the time of " + other.name();
    }

    private static String peers(List<List<Measured>> heats) {
        return join(heats.stream()
                .filter(heat -> heat.get(0).entry().size() == Scene.STANDARD_FOLLOWERS
                        || heat.get(0).entry().size() == 1_000_000)
                .map(heat -> "With " + Text.number(heat.get(0).entry().size()) + " followers Caravan takes "
                        + Text.number(heat.get(0).time().value()) + " ns each. " + againstEngines(heat)
                        + ". A resampled polyline takes " + times(heat.get(5).over(heat.get(0)))
                        + " Caravan's time, with a speed error of "
                        + Text.number(heat.get(5).fact(Fact.SPEED_ERROR)) + "% against "
                        + Text.number(heat.get(0).fact(Fact.SPEED_ERROR)) + "%."));
    }

    private static String precision(Measured floats, Measured doubles) {
        return "Time: " + compare(doubles, floats) + ". Doubles take "
                + Text.number(doubles.fact(Fact.BYTES) / floats.fact(Fact.BYTES))
                + "× the memory. At coordinates of 5,000,000 floats are off by "
                + Text.number(floats.fact(Fact.FAR_ERROR)) + " and doubles by "
                + Text.number(doubles.fact(Fact.FAR_ERROR)) + ". After an hour a float distance is off by "
                + Text.number(floats.fact(Fact.DRIFT)) + " and a double one by " + Text.number(doubles.fact(Fact.DRIFT))
                + ".";
    }

    /** Names each count at which another search becomes the fastest, and where binary search overtakes linear. */
    private static String search(List<List<Measured>> heats) {
        List<String> sentences = new ArrayList<>();
        Answers.bySetting(heats).forEach((setting, sweep) -> {
            List<String> leaders = new ArrayList<>();
            String last = "";
            for (List<Measured> heat : sweep) {
                String leader = String.join(" or ", leaders(heat));
                if (!leader.equals(last)) {
                    leaders.add(
                            leader + " from " + Text.number(heat.get(0).entry().size()));
                }
                last = leader;
            }
            String crossover = sweep.stream()
                    .filter(heat -> heat.get(1).over(heat.get(0)).low() > 1)
                    .findFirst()
                    .map(heat -> "Binary beats linear from "
                            + Text.number(heat.get(0).entry().size()) + " steps.")
                    .orElse("Binary never measurably beats linear.");
            sentences.add(
                    capital(setting) + ", fastest by NUM_STEPS: " + String.join("; ", leaders) + ". " + crossover);
        });
        return join(sentences.stream());
    }

    private static String kernel(List<List<Measured>> heats) {
        Measured standard = heats.get(0).get(0);
        return againstStandard(heats.get(0))
                + ". Two threads give "
                + times(heats.get(1).get(0).over(heats.get(1).get(1))) + " the speed of one. A follower holds "
                + Text.number(standard.fact(Fact.BYTES)) + " B, and the slowest of a new JVM's first 300 frames took "
                + Text.number(standard.fact(Fact.SLOWEST_START)) + " ms. Building takes "
                + Text.number(heats.get(2).get(0).time().value() / 1000)
                + " µs a segment. Projecting onto a track 100 times as long takes "
                + times(heats.get(3).get(1).over(heats.get(3).get(0))) + " the time.";
    }

    private static String frames(List<List<Measured>> heats) {
        List<Measured> game = heats.get(2);
        return "A game's frame takes " + Text.number(game.get(0).time().value()) + " ns a follower. "
                + againstEngines(game) + ". " + againstStandard(heats.get(0)) + "."
                + heats.stream().map(Answers::withoutRivals).collect(Collectors.joining());
    }

    /** Nothing for any other heat. */
    private static String withoutRivals(List<Measured> heat) {
        Measured first = heat.get(0);
        String setting = first.entry().setting();
        if (setting.startsWith(Fact.CITY)) {
            return " In " + setting + " take " + Text.number(first.time().value()) + " ns each, at "
                    + Text.number(first.fact(Fact.MEAN_SPEED)) + "% of their cruise speed or more; two threads give "
                    + times(first.over(heat.get(1))) + " the speed.";
        }
        return setting.equals(Fact.FEATURES) ? " Features. " + againstStandard(heat) + "." : "";
    }

    /** For a heat that begins with the vector loop, the plain loop, libGDX and jMonkeyEngine. */
    private static String againstEngines(List<Measured> heat) {
        return "Its speed is " + times(heat.get(2).over(heat.get(0))) + " that of libGDX and "
                + times(heat.get(3).over(heat.get(0))) + " that of jMonkeyEngine; with no JVM flag, "
                + times(heat.get(2).over(heat.get(1))) + " and "
                + times(heat.get(3).over(heat.get(1)));
    }

    /** For a heat that begins with the standard frame. */
    private static String againstStandard(List<Measured> heat) {
        return "Against the standard frame's time: "
                + heat.stream()
                        .skip(1)
                        .map(other -> other.name() + " " + times(other.over(heat.get(0))))
                        .collect(Collectors.joining(", "));
    }

    static Map<String, List<List<Measured>>> bySetting(List<List<Measured>> heats) {
        return heats.stream()
                .collect(Collectors.groupingBy(
                        heat -> heat.get(0).entry().setting(), LinkedHashMap::new, Collectors.toList()));
    }

    private static String fastest(List<Measured> heat) {
        return "fastest is " + String.join(" or ", leaders(heat));
    }

    /** The variants that no other measurably beats. */
    private static List<String> leaders(List<Measured> heat) {
        return heat.stream()
                .filter(one -> heat.stream().noneMatch(other -> one.over(other).low() > 1))
                .map(Measured::name)
                .toList();
    }

    private static String times(Estimate ratio) {
        return Text.number(ratio.value()) + "×";
    }

    private static String capital(String text) {
        return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }

    private static String join(Stream<String> sentences) {
        return sentences.collect(Collectors.joining(" "));
    }
}
