package dev.caravan.bench.report;

import dev.caravan.bench.base.Table;
import dev.caravan.bench.comparisons.Form;
import dev.caravan.bench.comparisons.Form.Loop;
import dev.caravan.bench.rivals.Peers;
import dev.caravan.bench.scenes.Scene;
import dev.caravan.bench.studies.Estimate;
import dev.caravan.bench.studies.Fact;
import dev.caravan.bench.studies.Results;
import dev.caravan.bench.studies.Results.Measured;
import dev.caravan.bench.studies.Study;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Weight form against long form.
 *
 * @param all with the peers study, the standard frame's time is known
 */
record FormChapter(Results results, List<Results> all) implements Chapter {
    /** A loop whose every pass is vectorised gains at least this, even with four lanes. */
    private static final double WHOLLY = 2.5;

    private static final double PARTLY = 1.3;

    @Override
    public String title() {
        return "Which form?";
    }

    @Override
    public List<String> answers() {
        HeatResults flat = HeatResults.in(results, "2D");
        Form weights = Form.WEIGHTS;
        return List.of(
                "Weight form or long form? In 2D the long form takes " + longForm(flat)
                        + ". In 3D, where three axes share the weights, it takes "
                        + longForm(HeatResults.in(results, "3D"))
                        + ".",
                "How much does the kind of loop matter? In 2D the weight form takes "
                        + flat.asLong(weights.in(Loop.SINGLE), weights.in(Loop.BATCH))
                        + " one at a time as in a plain batch, and "
                        + flat.asLong(weights.in(Loop.SINGLE), weights.in(Loop.VECTOR))
                        + " as in a vector loop. C2 vectorised "
                        + vectorised(flat, Loop.BATCH) + " of the four plain batches, and "
                        + vectorised(flat, Loop.SINGLE)
                        + " of the loops that take one at a time.",
                "Would stored coefficients beat Horner weights? In 2D and in the cache, they take "
                        + flat.asLong(Form.COEFFICIENTS.in(Loop.BATCH), Form.HORNER.in(Loop.BATCH))
                        + " in a plain batch, and "
                        + flat.asLong(Form.COEFFICIENTS.in(Loop.VECTOR), Form.HORNER.in(Loop.VECTOR))
                        + " in a vector loop."
                        + shareOfTheFrame(flat));
    }

    private static String longForm(HeatResults heat) {
        Function<Loop, String> time = loop -> heat.asLong(Form.LONG.in(loop), Form.WEIGHTS.in(loop));
        return time.apply(Loop.SINGLE) + " one follower at a time, " + time.apply(Loop.BATCH) + " in a plain batch and "
                + time.apply(Loop.VECTOR) + " in a vector loop";
    }

    private static String vectorised(HeatResults heat, Loop loop) {
        long count = Stream.of(Form.values())
                .filter(form -> gain(heat, form, loop).value() >= WHOLLY)
                .count();
        return count == 0 ? "none" : count == Form.values().length ? "each" : String.valueOf(count);
    }

    /** How many times as long a plain loop takes with the vectoriser off. */
    private static Estimate gain(HeatResults heat, Form form, Loop loop) {
        return heat.ratio(form.unvectorisedIn(loop), form.in(loop));
    }

    /** Nothing unless the same kind of processor ran the standard frame. */
    private String shareOfTheFrame(HeatResults flat) {
        return all.stream()
                .filter(other -> other.study() == Study.PEERS
                        && other.file()
                                .machine()
                                .cpu()
                                .equals(results.file().machine().cpu()))
                .map(peers -> HeatResults.in(peers, "", Scene.STANDARD_FOLLOWERS))
                .map(frame -> " That would save at most " + saving(flat, Loop.BATCH, frame.get(Peers.PLAIN))
                        + " of Caravan's standard frame on its plain loop, and "
                        + saving(flat, Loop.VECTOR, frame.get(Peers.VECTOR))
                        + " on its vector loop.")
                .findFirst()
                .orElse("");
    }

    private static String saving(HeatResults flat, Loop loop, Measured frame) {
        double nanos = flat.get(Form.HORNER.in(loop)).time().value()
                * (1
                        - flat.ratio(Form.COEFFICIENTS.in(loop), Form.HORNER.in(loop))
                                .value());
        return Math.max(0, Math.round(100 * nanos / frame.time().value())) + "%";
    }

    @Override
    public List<Chart> charts() {
        List<String> groups = new ArrayList<>();
        Map<String, List<Estimate>> series = new LinkedHashMap<>();
        HeatResults flat = HeatResults.in(results, "2D");
        for (Loop loop : Loop.values()) {
            groups.add(loop.label());
            for (Form form : Form.values()) {
                series.computeIfAbsent(form.label(), name -> new ArrayList<>())
                        .add(flat.get(form.in(loop)).time());
            }
        }
        return List.of(Chart.bars("form", "The formula alone, in 2D", PER_FOLLOWER, groups, series));
    }

    @Override
    public String method() {
        return "Only the uniform Catmull-Rom formula, for 512 followers in the nearest cache. One at a time, a follower looks its four point objects up in a list, by an index that wraps round. "
                + "In a batch or a vector loop each holds a copy of its points, in columns. C2 vectorises only short loops, so a plain batch takes two passes for the weights and two for each axis; the long form takes three for each axis, and coefficients one. "
                + "Each plain loop also ran with the vectoriser off; one that then takes 2.5 times as long or more counts as vectorised. "
                + "Columns start on cache lines, as C2 arranges for a plain loop. A vector loop whose loads straddle lines can lose to the plain one.";
    }

    @Override
    public Table table() {
        Table table = Table.of(
                "setting",
                "form",
                "ns each",
                "time over the weight form",
                "vectorised by C2",
                "time with the vectoriser off",
                Fact.POSITION_ERROR);
        for (HeatResults heat : HeatResults.of(results)) {
            for (Loop loop : Loop.values()) {
                for (Form form : Form.values()) {
                    Measured one = heat.get(form.in(loop));
                    Optional<Estimate> gain =
                            loop == Loop.VECTOR ? Optional.empty() : Optional.of(gain(heat, form, loop));
                    table.add(
                            heat.setting() + ", " + loop.label(),
                            form.label(),
                            one.time().text(),
                            form == Form.WEIGHTS
                                    ? "1"
                                    : heat.ratio(one.name(), Form.WEIGHTS.in(loop))
                                            .text(),
                            gain.map(Estimate::value)
                                    .map(times -> times >= WHOLLY ? "yes" : times >= PARTLY ? "in part" : "no")
                                    .orElse("-"),
                            gain.map(HeatResults::times).orElse("-"),
                            Figures.fact(one, Fact.POSITION_ERROR));
                }
            }
        }
        return table;
    }
}
