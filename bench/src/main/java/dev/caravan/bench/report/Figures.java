package dev.caravan.bench.report;

import dev.caravan.bench.base.Table;
import dev.caravan.bench.base.Text;
import dev.caravan.bench.studies.Estimate;
import dev.caravan.bench.studies.Fact;
import dev.caravan.bench.studies.Results;
import dev.caravan.bench.studies.Results.Measured;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** A study's figures as a table, or as the series of a chart. */
final class Figures {
    /**
     * The comparisons that begin with a frame whose time the peers study gives. They show only ratios, so that the
     * frame has one time.
     */
    private static final Set<String> RATIOS_ONLY = Set.of(Fact.A_FRAME, Fact.THREADS, Fact.COSTS, Fact.FEATURES);

    private Figures() {}

    /** An error or a size, to two digits, but with every digit before the point. */
    static String fact(Measured one, String name) {
        double value = one.fact(name);
        return Math.abs(value) < 100 ? Text.digits(value, 2) : Text.number(value);
    }

    static String setting(Results results, HeatResults heat) {
        String size = Text.number(heat.size())
                + switch (results.study()) {
                    case SEARCH -> " steps";
                    case NETWORKS -> " roads";
                    default -> " followers";
                };
        return heat.size() == 0 ? heat.setting() : heat.setting().isEmpty() ? size : heat.setting() + ", " + size;
    }

    static Table table(Results results) {
        List<String> facts = results.all().stream()
                .flatMap(one -> one.entry().facts().keySet().stream())
                .distinct()
                .toList();
        Table table = new Table(
                Stream.concat(Stream.of("setting", "variant", "ns each", "time over the first"), facts.stream())
                        .toList(),
                new ArrayList<>());
        String usualJdk = results.all().get(0).entry().jdk();
        for (HeatResults heat : HeatResults.of(results)) {
            Measured first = heat.all().get(0);
            for (Measured one : heat.all()) {
                String jdk = one.entry().jdk();
                Stream<String> cells = Stream.of(
                        setting(results, heat),
                        one.name() + (jdk.equals(usualJdk) ? "" : " (" + jdk + ")"),
                        RATIOS_ONLY.contains(heat.setting()) ? "-" : one.time().text(),
                        one.equals(first) ? "1" : one.over(first).text());
                table.rows()
                        .add(Stream.concat(cells, facts.stream().map(name -> fact(one, name)))
                                .toList());
            }
        }
        return table;
    }

    /** For each variant, one bar from each heat. */
    static Map<String, List<Estimate>> bars(List<HeatResults> heats, Function<HeatResults, List<Estimate>> values) {
        Map<String, List<Estimate>> series = new LinkedHashMap<>();
        for (HeatResults heat : heats) {
            List<Estimate> bars = values.apply(heat);
            for (int i = 0; i < bars.size(); i++) {
                series.computeIfAbsent(heat.names().get(i), name -> new ArrayList<>())
                        .add(bars.get(i));
            }
        }
        return series;
    }

    /** For each variant, its time at each size. */
    static Map<String, SortedMap<Double, Estimate>> lines(List<HeatResults> sweep) {
        Map<String, SortedMap<Double, Estimate>> series = new LinkedHashMap<>();
        for (HeatResults heat : sweep) {
            heat.all()
                    .forEach(one -> series.computeIfAbsent(one.name(), name -> new TreeMap<>())
                            .put((double) heat.size(), one.time()));
        }
        return series;
    }
}
