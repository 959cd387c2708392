package dev.caravan.bench.report;

import dev.caravan.bench.base.Table;
import dev.caravan.bench.base.Text;
import dev.caravan.bench.studies.Estimate;
import dev.caravan.bench.studies.Results;
import dev.caravan.bench.studies.Results.Measured;
import dev.caravan.bench.studies.Study;
import dev.caravan.bench.studies.StudyFile;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The page of caravan report. */
public final class StudyPage {
    private static final String PER_FOLLOWER = "ns per follower";

    private StudyPage() {}

    public static Page of(List<Results> all) {
        String machines = all.stream()
                .map(Results::file)
                .map(file -> "Measured on " + file.date() + (file.quick() ? " in a quick run" : "") + ": "
                        + file.machine().describe() + ".")
                .distinct()
                .collect(Collectors.joining(" "));
        String method = machines
                + " The variants of a setting ran in JMH forks that took turns, one iteration at a time. Trust their ratios more than their times, which move with the machine's load. Each figure is a median, and its interval covers the 95% interval of every fork. "
                + "Errors are against a reference in doubles, in the scene's units; a segment is about 113 long.";
        String brief = Answers.inBrief(all);
        List<Page.Section> sections =
                new ArrayList<>(all.stream().map(StudyPage::section).toList());
        if (!brief.isEmpty()) {
            sections.add(0, new Page.Section("In brief", brief, List.of(), method, Table.of()));
        }
        return new Page("Caravan: what a frame costs", brief.isEmpty() ? List.of(method) : List.of(), sections);
    }

    /** The answers alone, for a terminal. */
    public static String answers(List<Results> all) {
        return all.stream()
                .map(results -> Text.lower(results.study()) + ": "
                        + Answers.of(results).replace("×", "x").replace("µs", "us") + "\n")
                .collect(Collectors.joining("\n"));
    }

    private static Page.Section section(Results results) {
        List<String> words = switch (results.study()) {
            case PEERS ->
                List.of(
                        "Caravan and its peers",
                        "The standard scene. libGDX steps t by speed over derivativeAt. jMonkeyEngine interpolates by fraction of a segment's length. The chord table has 100 steps a segment and a binary search. "
                                + "The resampled polyline has points 8 apart, from the middles of such a table's cells. The floor adds to one array and writes two. Errors are the worst of 200 followers over two seconds.");
            case FORM ->
                List.of(
                        "Which form?",
                        "Only the uniform Catmull-Rom formula, for 1,024 followers that each hold a copy of their four points or coefficients. The error is that of the plain loop's floats.");
            case PRECISION ->
                List.of(
                        "Float or double?",
                        "The same method in both: a running distance and a table of 100 arc lengths a segment. Memory includes the tables. Caravan keeps distances in doubles and shapes in floats; its own drift is in the kernel's section.");
            case SEARCH ->
                List.of(
                        "Which search?",
                        "1,000 followers on one segment's chord table. In a frame a small move is 0.1 to 0.3% of the segment, a large one 10 to 30%, and a random one anything up to 95%. The time includes evaluating the point.");
            case LAYOUT ->
                List.of(
                        "Which layout?",
                        "A linear chord table of 16 steps with a cursor, with the followers in float arrays, in Eclipse Collections primitive lists, or as one object each, allocated in order.");
            case CASES ->
                List.of(
                        "Hard cases",
                        "Caravan's vector loop against libGDX on the same crowd. libGDX has no table or crowd, so NUM_STEPS and churn cost it nothing.");
            case KERNEL ->
                List.of(
                        "The kernel's other costs",
                        "The standard scene unless stated. The start is the worst of five new JVMs, or of one in a quick run, with the vector flag and no call to warm up.");
            case FRAMES ->
                List.of(
                        "Real frames",
                        "The standard frame with more work. A game's frame has lanes, events, 50 respawns, new speeds for all, and angles. The circuit has a point every 0.2 and speeds of 3 to 9. "
                                + "The engines do the same in one loop over flat arrays, with their own atan2 and quaternions, and with no handles. They have no distances or NUM_STEPS. Errors are those of each frame's scene at steady speeds. "
                                + "The city is a grid of one-way streets with lights, with about 36 m of street for each driver, who has a route of its own. Its mean speed is the lowest in a minute.");
        };
        return new Page.Section(
                words.get(0), Answers.of(results), charts(results, words.get(0)), words.get(1), table(results));
    }

    private static List<Chart> charts(Results results, String title) {
        String name = Text.lower(results.study());
        List<List<Measured>> heats = results.heats();
        if (results.study() == Study.KERNEL || results.study() == Study.FRAMES) {
            return List.of(Chart.bars(
                    name,
                    results.study() == Study.KERNEL ? "A frame of the standard scene" : title,
                    PER_FOLLOWER,
                    heats.get(0).stream().map(Measured::name).toList(),
                    Map.of("time", heats.get(0).stream().map(Measured::time).toList())));
        }
        if (heats.get(0).get(0).entry().size() == 0) {
            Map<String, List<Estimate>> series = results.all().stream()
                    .collect(Collectors.groupingBy(
                            Measured::name,
                            LinkedHashMap::new,
                            Collectors.mapping(Measured::time, Collectors.toList())));
            return List.of(Chart.bars(
                    name,
                    title,
                    PER_FOLLOWER,
                    heats.stream().map(heat -> heat.get(0).entry().setting()).toList(),
                    series));
        }
        List<Chart> charts = new ArrayList<>();
        Rivals.bySetting(results).forEach((setting, sweep) -> {
            Map<String, SortedMap<Double, Estimate>> series = new LinkedHashMap<>();
            sweep.stream()
                    .flatMap(heat -> heat.all().stream())
                    .forEach(one -> series.computeIfAbsent(one.name(), key -> new TreeMap<>())
                            .put((double) one.entry().size(), one.time()));
            charts.add(Chart.lines(
                    setting.isEmpty() ? name : name + "-" + (charts.size() + 1),
                    setting.isEmpty() ? title : "Searching with " + setting,
                    sizeName(results),
                    PER_FOLLOWER + " (lower is faster)",
                    series));
        });
        return charts;
    }

    private static String sizeName(Results results) {
        return results.study() == Study.SEARCH ? "NUM_STEPS" : "followers";
    }

    private static Table table(Results results) {
        List<String> facts = results.all().stream()
                .flatMap(one -> one.entry().facts().keySet().stream())
                .distinct()
                .toList();
        Table table = new Table(
                Stream.concat(Stream.of("setting", "variant", "ns each", "time over the first"), facts.stream())
                        .toList(),
                new ArrayList<>());
        String usualJdk = results.all().get(0).entry().jdk();
        for (List<Measured> heat : results.heats()) {
            for (Measured one : heat) {
                StudyFile.Entry entry = one.entry();
                String size = entry.size() == 0
                        ? ""
                        : Text.number(entry.size()) + " " + (results.study() == Study.SEARCH ? "steps" : "followers");
                String setting = entry.setting().isEmpty() || size.isEmpty()
                        ? entry.setting() + size
                        : entry.setting() + ", " + size;
                Stream<String> cells = Stream.of(
                        setting,
                        one.name() + (entry.jdk().equals(usualJdk) ? "" : " (" + entry.jdk() + ")"),
                        one.time().text(),
                        one.equals(heat.get(0)) ? "1" : one.over(heat.get(0)).text());
                table.rows()
                        .add(Stream.concat(cells, facts.stream().map(fact -> Text.number(one.fact(fact))))
                                .toList());
            }
        }
        return table;
    }
}
