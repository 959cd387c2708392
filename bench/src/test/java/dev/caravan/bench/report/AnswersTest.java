package dev.caravan.bench.report;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.caravan.bench.base.Machine;
import dev.caravan.bench.base.Problem;
import dev.caravan.bench.jmh.Row;
import dev.caravan.bench.jmh.RowKey;
import dev.caravan.bench.scenes.Case;
import dev.caravan.bench.studies.Fact;
import dev.caravan.bench.studies.Results;
import dev.caravan.bench.studies.Study;
import dev.caravan.bench.studies.StudyFile;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The report's words, from results with made-up times. The rivals are given in an order that no study uses. */
class AnswersTest {
    private static List<Results.Measured> heat(String setting, int size, Object... namesAndTimes) {
        return IntStream.range(0, namesAndTimes.length / 2)
                .mapToObj(i -> {
                    double nanos = ((Number) namesAndTimes[2 * i + 1]).doubleValue();
                    SortedMap<String, Double> facts = new TreeMap<>(Map.of(Fact.SPEED_ERROR, nanos, Fact.BYTES, nanos));
                    return new Results.Measured(
                            new StudyFile.Entry(
                                    0,
                                    setting,
                                    size,
                                    (String) namesAndTimes[2 * i],
                                    10,
                                    10 * nanos,
                                    "17",
                                    List.of(),
                                    facts),
                            new Row(
                                    new RowKey("b", "avgt", 1, new TreeMap<>()),
                                    10 * nanos,
                                    List.of(DoubleStream.generate(() -> 10 * nanos)
                                            .limit(12)
                                            .toArray()),
                                    List.of(),
                                    1e6));
                })
                .toList();
    }

    private static Results results(Study study, List<List<Results.Measured>> heats) {
        return new Results(
                study, new StudyFile(1, "2026-01-01", new Machine("cpu", 2, "os", "jdk"), false, List.of()), heats);
    }

    @Test
    void rivalsAreFoundByName() {
        List<Results.Measured> peers = heat(
                "",
                10_000,
                "resampled polyline",
                1,
                "jMonkeyEngine",
                12,
                "libGDX",
                24,
                "Caravan, plain",
                3,
                "Caravan, vector",
                2);
        assertEquals(
                "With 10,000 followers Caravan takes 2 ns each. Its speed is 12× that of libGDX and 6× that of jMonkeyEngine; with no JVM flag, 8× and 4×. A resampled polyline takes 0.5× Caravan's time, with a speed error of 1% against 2%.",
                Answers.of(results(Study.PEERS, List.of(peers))));
        assertTrue(assertThrows(Problem.class, () -> Answers.of(results(Study.PEERS, List.of(peers.subList(1, 5)))))
                .getMessage()
                .contains("resampled polyline"));
    }

    @Test
    void theBriefAnswersTheThreeQuestions() {
        List<String> brief = Answers.inBrief(List.of(
                        results(
                                Study.FORM,
                                List.of(
                                        heat(
                                                "2D vector",
                                                0,
                                                "coefficients",
                                                0.3,
                                                "long form",
                                                0.9,
                                                "Horner weights",
                                                0.5,
                                                "weight form",
                                                0.6),
                                        heat("2D plain", 0, "long form", 2, "weight form", 2))),
                        results(Study.PRECISION, List.of(heat("", 0, "double", 6, "float", 4))),
                        results(
                                Study.SEARCH,
                                List.of(
                                        heat("small moves", 4, "linear", 1, "binary", 2),
                                        heat("small moves", 64, "linear", 5, "binary", 3))),
                        results(Study.KERNEL, List.of(heat(Fact.A_FRAME, 0, Case.STANDARD.label(), 2)))))
                .lines()
                .toList();
        assertEquals(
                "Weight form or long form? In 2D with plain loops: no measurable difference between weight form and long form. With vectors: weight form, 1.5× as fast as long form. Plain coefficients save 0.2 ns a follower over the kernel's Horner weights, which would be at most 10% of its standard frame of 2 ns.",
                brief.get(0));
        assertTrue(brief.get(1)
                .startsWith("Float or double? Time: double, 1.5× the time of float. Doubles take 1.5× the memory."));
        assertEquals("Linear or binary search? With small moves, binary beats linear from 64 steps.", brief.get(2));
    }
}
