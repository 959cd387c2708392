package dev.caravan.bench.report;

import dev.caravan.bench.base.Text;
import dev.caravan.bench.studies.Estimate;
import dev.caravan.bench.studies.Fact;
import dev.caravan.bench.studies.Results;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Building networks, finding routes, and driving with right of way. */
record NetworkChapter(Results results) implements Chapter {
    @Override
    public String title() {
        return "Networks";
    }

    @Override
    public List<String> answers() {
        return List.of(
                "What does a network cost to build? "
                        + bySize(
                                Fact.NETWORK,
                                heat -> "linking takes " + millis(heat, "linking", heat.size())
                                        + ", and finding the conflicts too "
                                        + millis(heat, "and conflicts", heat.size())),
                "What does a route from corner to corner cost? "
                        + bySize(
                                Fact.ROUTING,
                                heat -> "the shortest takes " + millis(heat, "shortest", 1)
                                        + ", and the cheapest by a function " + millis(heat, "cheapest", 1)),
                "What does a car in a town cost? With signals, right of way and spawning, each takes "
                        + HeatResults.in(results, Fact.TOWN).all().get(0).time().figure() + " ns in a frame.");
    }

    private String bySize(String setting, Function<HeatResults, String> words) {
        return HeatResults.of(results).stream()
                .filter(heat -> heat.setting().equals(setting))
                .map(heat -> "With " + Text.number(heat.size()) + " roads " + words.apply(heat) + ".")
                .collect(Collectors.joining(" "));
    }

    private static String millis(HeatResults heat, String variant, int items) {
        Estimate each = heat.get(variant).time();
        double scale = items / 1e6;
        return new Estimate(scale * each.value(), scale * each.low(), scale * each.high()).figure() + " ms";
    }

    @Override
    public List<Chart> charts() {
        return List.of();
    }

    @Override
    public String method() {
        return "A square grid of two-way streets, with 4 lanes and 12 turns at each junction, and about so many roads. The town has 26 junctions each way and 2,000 cars, in frames of a sixtieth of a second, with no JVM flag.";
    }
}
