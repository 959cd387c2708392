package dev.caravan.bench.report;

import dev.caravan.bench.base.Text;
import dev.caravan.bench.comparisons.Precision;
import dev.caravan.bench.studies.Estimate;
import dev.caravan.bench.studies.Fact;
import dev.caravan.bench.studies.Results;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Float against double. */
record PrecisionChapter(Results results) implements Chapter {
    @Override
    public String title() {
        return "Float or double?";
    }

    @Override
    public List<String> answers() {
        HeatResults large = HeatResults.of(results).get(1);
        Function<Precision, String> bytes = precision -> Figures.fact(large.get(precision.on(false)), Fact.BYTES);
        return List.of(
                "What do doubles cost? " + cost(Precision.DOUBLES, "they take"),
                "What does Caravan's mix cost? " + cost(Precision.MIX, "it takes"),
                "And in memory? In the larger crowd a follower holds " + bytes.apply(Precision.FLOATS)
                        + " B in floats, " + bytes.apply(Precision.MIX) + " B in the mix and "
                        + bytes.apply(Precision.DOUBLES) + " B in doubles.",
                "What do floats lose? On a track fitted to 0.05, after an hour " + errors(Fact.DRIFT)
                        + ". At coordinates of 5,000,000, " + errors(Fact.FAR_ERROR) + ".");
    }

    private String cost(Precision precision, String takes) {
        HeatResults small = HeatResults.of(results).get(0);
        HeatResults large = HeatResults.of(results).get(1);
        Precision floats = Precision.FLOATS;
        return "On the vector loop " + takes + " " + small.asLong(precision.on(true), floats.on(true))
                + " as floats with "
                + Text.number(small.size()) + " followers, and " + large.asLong(precision.on(true), floats.on(true))
                + " with "
                + Text.number(large.size()) + ". On the plain loop " + takes + " "
                + small.asLong(precision.on(false), floats.on(false))
                + " and " + large.asLong(precision.on(false), floats.on(false)) + ".";
    }

    private String errors(String fact) {
        Function<Precision, String> error =
                precision -> Figures.fact(HeatResults.of(results).get(0).get(precision.on(false)), fact);
        return "floats are off by " + error.apply(Precision.FLOATS) + ", the mix by " + error.apply(Precision.MIX)
                + " and doubles by " + error.apply(Precision.DOUBLES);
    }

    @Override
    public List<Chart> charts() {
        List<String> groups = new ArrayList<>();
        Map<String, List<Estimate>> series = new LinkedHashMap<>();
        for (HeatResults heat : HeatResults.of(results)) {
            for (boolean vector : new boolean[] {true, false}) {
                groups.add(Text.number(heat.size()) + (vector ? ", vector" : ", plain"));
                for (Precision precision : Precision.values()) {
                    series.computeIfAbsent(precision.label(), name -> new ArrayList<>())
                            .add(heat.get(precision.on(vector)).time());
                }
            }
        }
        return List.of(Chart.bars("precision", "A frame, by followers and loop", PER_FOLLOWER, groups, series));
    }

    @Override
    public String method() {
        return "The standard scene, on a small copy of the kernel's loop: blocks of 512 in columns, a pass that advances, a new row for each follower that leaves its step, and a pass for the positions. "
                + "The mix keeps distances in doubles and all else in floats, as Caravan does; its positions are floats, so a path far from the origin must be centred. Memory includes the tables and the output.";
    }
}
