package dev.caravan.bench.report;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.caravan.bench.base.Machine;
import dev.caravan.bench.base.Problem;
import dev.caravan.bench.comparisons.Form;
import dev.caravan.bench.comparisons.Layout;
import dev.caravan.bench.comparisons.Precision;
import dev.caravan.bench.comparisons.Search;
import dev.caravan.bench.jmh.Row;
import dev.caravan.bench.jmh.RowKey;
import dev.caravan.bench.studies.Estimate;
import dev.caravan.bench.studies.Fact;
import dev.caravan.bench.studies.Results;
import dev.caravan.bench.studies.Results.Measured;
import dev.caravan.bench.studies.Study;
import dev.caravan.bench.studies.StudyFile;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The report's words, from results with made-up times. Each variant's facts equal its time. */
@SuppressWarnings("EnumOrdinal") // The made-up times are in tables by the enums' order.
class AnswersTest {
    private static final List<Measured> PEERS = peers(10_000, 2);

    /** The variants are in the order of their names, which no study uses. */
    private static List<Measured> heat(String setting, int size, Map<String, ? extends Number> times) {
        return new TreeMap<>(times)
                .entrySet().stream()
                        .map(variant -> {
                            double nanos = variant.getValue().doubleValue();
                            TreeMap<String, Double> facts = new TreeMap<>();
                            Stream.of(Fact.SPEED_ERROR, Fact.BYTES, Fact.DRIFT, Fact.FAR_ERROR)
                                    .forEach(name -> facts.put(name, nanos));
                            double[] turns = DoubleStream.generate(() -> 10 * nanos)
                                    .limit(12)
                                    .toArray();
                            return new Measured(
                                    new StudyFile.Entry(
                                            0, setting, size, variant.getKey(), 10, 10 * nanos, "17", List.of(), facts),
                                    new Row(
                                            new RowKey("b", "avgt", 1, new TreeMap<>()),
                                            10 * nanos,
                                            List.of(turns),
                                            List.of(),
                                            1e6,
                                            new Row.Conditions(1, null, null)));
                        })
                        .toList();
    }

    private static List<Measured> peers(int followers, double vector) {
        return heat(
                "",
                followers,
                Map.of(
                        "resampled polyline",
                        1,
                        "jMonkeyEngine",
                        12,
                        "libGDX",
                        24,
                        "Caravan, plain",
                        4,
                        "Caravan, vector",
                        vector));
    }

    private static Results results(Study study, List<List<Measured>> heats) {
        return new Results(
                study,
                new StudyFile(StudyFile.VERSION, "2026-01-01", new Machine("cpu", 2, "os", "jdk"), false, List.of()),
                heats);
    }

    private static List<String> answers(Results results, Results... others) {
        return StudyPage.chapter(results, List.of(others)).answers();
    }

    private static void says(String answer, String... parts) {
        Stream.of(parts).forEach(part -> assertTrue(answer.contains(part), answer + " should say: " + part));
    }

    @Test
    void rivalsAreFoundByName() {
        List<String> answers = answers(results(Study.PEERS, List.of(PEERS, peers(1_000_000, 3))));
        says(
                answers.get(0),
                "takes 2.00 ns",
                "libGDX takes 12.0× as long",
                "jMonkeyEngine 6.00×",
                "6.00× as long and 3.00×");
        says(answers.get(1), "libGDX takes 8.00× as long");
        says(answers.get(2), "0.500× as long", "is 1%, against Caravan's 2%");
        Results lacking = results(Study.PEERS, List.of(PEERS.subList(0, 4), peers(1_000_000, 3)));
        says(assertThrows(Problem.class, () -> answers(lacking)).getMessage(), "resampled polyline");
    }

    @Test
    void theFormsAreComparedInEachLoop() {
        Map<String, Double> times = new TreeMap<>();
        // Times by loop, and then by form: weights, long, Horner, coefficients.
        double[][] nanos = {{6, 6.3, 6, 3}, {1, 2, 1, 0.2}, {0.5, 0.75, 0.5, 0.4}};
        for (Form.Loop loop : Form.Loop.values()) {
            for (Form form : Form.values()) {
                double time = nanos[loop.ordinal()][form.ordinal()];
                times.put(form.in(loop), time);
                times.put(
                        form.unvectorisedIn(loop),
                        loop == Form.Loop.BATCH ? (form == Form.LONG ? 1.5 : 5) * time : time);
            }
        }
        Results form = results(Study.FORM, List.of(heat("2D", 0, times), heat("3D", 0, times)));
        List<String> answers = answers(form, results(Study.PEERS, List.of(PEERS)));
        says(
                answers.get(0),
                "about as long one follower at a time, 2.00× as long in a plain batch and 1.50× as long in a vector loop");
        says(
                answers.get(1),
                "6.00× as long one at a time as in a plain batch",
                "12.0×",
                "3 of the four plain batches, and none");
        // 0.8 of 4 ns, and 0.1 of 2.
        says(answers.get(2), "at most 20% of Caravan's standard frame on its plain loop, and 5% on its vector loop");
        assertFalse(answers(form).get(2).contains("%"));
        assertEquals(
                List.of("no", "no", "no", "no", "yes", "in part", "yes", "yes", "-"),
                StudyPage.chapter(form, List.of()).table().rows().stream()
                        .limit(9)
                        .map(row -> row.get(4))
                        .toList());
    }

    @Test
    void precisionsAreComparedOnEachLoopAndCrowd() {
        List<List<Measured>> heats = new ArrayList<>();
        for (int scale = 1; scale <= 2; scale++) {
            Map<String, Double> times = new TreeMap<>();
            for (Precision precision : Precision.values()) {
                times.put(precision.on(true), 1.0 + scale * precision.ordinal());
                times.put(precision.on(false), 10.0 + 5 * scale * precision.ordinal());
            }
            heats.add(heat("", 1000 * scale, times));
        }
        List<String> answers = answers(results(Study.PRECISION, heats));
        says(
                answers.get(0),
                "2.00× as long as floats with 1,000 followers, and 3.00× as long with 2,000",
                "1.50× as long and 2.00×");
        says(answers.get(1), "3.00× as long as floats", "5.00× as long with 2,000");
        says(answers.get(3), "floats are off by 10, the mix by 20 and doubles by 15");
    }

    @Test
    void binarySearchWinsOnlyFromWhereItKeepsWinning() {
        List<List<Measured>> heats = new ArrayList<>();
        int[] steps = {4, 16, 100, 1000};
        double[][] linear = {{2, 1.05, 3, 9}, {2, 2, 2, 1}};
        for (Search.Moves moves : Search.Moves.values()) {
            for (Search.Work work : Search.Work.values()) {
                for (int i = 0; i < steps.length; i++) {
                    heats.add(heat(
                            moves.doing(work),
                            steps[i],
                            Map.of("binary", 1, "linear", linear[moves.ordinal()][i], "Caravan's", 0.5)));
                }
            }
        }
        says(
                answers(results(Study.SEARCH, heats)).get(0),
                "small moves, binary search wins from 100 steps on, and at 100 linear takes 3.00×",
                "With jumps, binary search does not win at 1,000 steps");
    }

    @Test
    void objectsAreComparedInOrderAndScattered() {
        Map<String, Double> times =
                Map.of("arrays", 2.0, "lists", 3.0, "objects in order", 1.9, "scattered objects", 18.0);
        List<String> answers = answers(results(
                Study.LAYOUT,
                Stream.of(Layout.Body.values())
                        .map(body -> heat(body.label(), 500, times))
                        .toList()));
        says(
                answers.get(0),
                "With 500 followers, objects in order take about as long as arrays, and scattered ones 9.00×");
        says(answers.get(2), "1.50× as long as arrays");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "11.8; 8.45; 13.9; 12 (8 to 14)",
                "1.334; 1.311; 1.352; 1.33 (1.31 to 1.36)",
                "1.334; 1.25; 1.44; 1.3 (1.2 to 1.5)",
                "0.04537; 0.04536; 0.04538; 0.0454 (0.0453 to 0.0454)",
                "1535; 1101; 1605; 1,500 (1,100 to 1,700)",
                "3.3; 1; 25; 3 (1 to 25)",
                "3.3; 0; Infinity; 3 (0 to inf)"
            })
    void aFigureIsRoundedToWhatItsIntervalSupports(double value, double low, double high, String text) {
        assertEquals(text, new Estimate(value, low, high).text());
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.0.0", "1.1.0"})
    void whatAnEarlierReleaseSavedStillMakesAWholeReport(String release) throws IOException {
        try (FileSystem zip = FileSystems.newFileSystem(Path.of("src/test/resources/results", release + ".zip"))) {
            List<Results> all = Results.readAll(zip.getPath("/"));
            Document page = Jsoup.parse(StudyPage.of(all).html());
            assertEquals(all.size(), page.select(".answer").size());
            assertEquals(
                    all.stream().mapToInt(results -> results.all().size()).sum(),
                    page.select("tr:has(td)").size());
            assertTrue(all.size() >= 7 && page.select("h2 ~ img").size() >= 6);
            assertTrue(page.select("div.scroll ~ .answer, div.scroll ~ img").isEmpty(), "the tables come last");
        }
    }
}
