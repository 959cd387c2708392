package dev.caravan.bench.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompareTest {
    @TempDir
    Path folder;

    private static String row(String name, String mode, String unit, double score, int forks, String more) {
        String raw = IntStream.range(0, forks)
                .mapToObj(fork -> "[" + score * (1 + 0.002 * fork) + "]")
                .collect(Collectors.joining(","));
        return "{\"benchmark\":\"" + name + "\",\"mode\":\"" + mode + "\"," + more + "\"primaryMetric\":{\"score\":"
                + score + ",\"scoreError\":\"NaN\",\"scoreUnit\":\"" + unit + "\",\"rawData\":[" + raw + "]}}";
    }

    private static String time(double nanos, String more) {
        return row("a", "avgt", "ns/op", nanos, 5, more);
    }

    private Run compare(String base, String candidate, Object... options) throws IOException {
        return Run.of(Stream.concat(
                        Stream.of(
                                "compare",
                                Files.writeString(folder.resolve("base"), "[" + base + "]"),
                                Files.writeString(folder.resolve("candidate"), "[" + candidate + "]")),
                        Stream.of(options))
                .toArray());
    }

    @Test
    void lessThroughputIsARegressionAndMoreIsNot() throws IOException {
        compare(row("a", "thrpt", "ops/s", 100, 5, ""), row("a", "thrpt", "ops/s", 70, 5, ""))
                .exits(1);
        assertTrue(compare(row("a", "thrpt", "ops/s", 100, 5, ""), row("a", "thrpt", "ops/min", 7800, 5, ""))
                .exits(0)
                .out()
                .contains("improved"));
    }

    @Test
    void unitsAreConverted() throws IOException {
        assertEquals(
                1,
                compare(row("a", "avgt", "us/op", 2, 5, ""), time(2000, ""), "--json")
                        .exits(0)
                        .json()
                        .at("/rows/0/ratio")
                        .asDouble(),
                1e-9);
        compare(time(5, ""), row("a", "avgt", "ops/s", 5, 5, "")).failsWith("does not fit the mode");
    }

    @Test
    void rowsMatchOnNameModeThreadsAndParams() throws IOException {
        String rows = String.join(
                ",",
                time(1, ""),
                time(2, "\"threads\":2,"),
                time(3, "\"params\":{\"n\":\"1\"},"),
                row("a", "ss", "ns/op", 4, 5, ""));
        assertEquals(
                4, compare(rows, rows, "--json").exits(0).json().path("rows").size());
        assertTrue(compare(time(1, ""), rows).exits(0).out().contains("new"));
        compare(rows, rows + "," + time(1, "")).failsWith("more than once");
        compare(rows, time(1, "")).failsWith("missing");
        compare(rows, time(1, ""), "--allow-missing", "a").exits(0);
        compare(time(1, ""), row("b", "avgt", "ns/op", 1, 5, ""), "--allow-missing", "a")
                .failsWith("nothing was compared");
        compare("", rows).failsWith("no results");
        Run.of("compare", Files.writeString(folder.resolve("empty"), ""), folder.resolve("base"))
                .failsWith("empty");
    }

    @Test
    void tooFewForksOrCsvAreInconclusive() throws IOException {
        assertTrue(compare(row("a", "avgt", "ns/op", 1, 1, ""), time(2, ""))
                .exits(3)
                .out()
                .contains("+100.0%"));
        Path csv = Files.writeString(
                folder.resolve("r.csv"),
                "\"Benchmark\",\"Mode\",\"Threads\",\"Score\",\"Unit\"\n\"a\",\"avgt\",1,\"1,6\",\"ns/op\"\n");
        assertTrue(Run.of("compare", csv, folder.resolve("candidate"), "--inconclusive", "warn")
                .exits(0)
                .out()
                .contains("+25.0%"));
    }

    @Test
    void allocationCountsAboveJmhsOwn() throws IOException {
        BiFunction<Double, Integer, String> allocating = (nanos, bytes) -> time(
                nanos,
                "\"measurementTime\":\"100 ms\",\"secondaryMetrics\":{\"·gc.alloc.rate.norm\":{\"rawData\":[[" + bytes
                        + "],[" + bytes + "]]}},");
        compare(allocating.apply(50.0, 0), allocating.apply(50.0, 24)).exits(1);
        compare(allocating.apply(8e6, 16), allocating.apply(8e6, 1400)).exits(0);
    }

    @Test
    void batchesAreComparedByTheCall() throws IOException {
        JsonNode row = compare(
                        row("a", "ss", "ms/op", 10, 5, "\"measurementBatchSize\":1000,"),
                        row("a", "ss", "ms/op", 2, 5, "\"measurementBatchSize\":100,"),
                        "--json")
                .exits(1)
                .json()
                .at("/rows/0");
        assertEquals(2, row.path("ratio").asDouble(), 1e-9);
        assertEquals(10_000, row.at("/base/time").asDouble(), 1e-9);
    }

    @Test
    void otherJdksAndFlagsAreJudgedAndMentioned() throws IOException {
        String out = compare(
                        time(1, "\"jdkVersion\":\"17.0.2\",\"jvmArgs\":[],"),
                        time(1, "\"jdkVersion\":\"25\",\"jvmArgs\":[\"-Xint\"],"))
                .exits(0)
                .out();
        assertTrue(out.contains("JDK 17.0.2, then 25") && out.contains("-Xint"), out);
    }

    @Test
    void rowsMayHaveTheirOwnThresholdOrBeLeftOut() throws IOException {
        String same = "," + row("b", "avgt", "ns/op", 1, 5, "");
        compare(time(1, "") + same, time(1.2, "") + same, "--threshold-for", "^a$=30")
                .exits(0);
        compare(time(1, "") + same, time(1.2, "") + same, "--threshold-for", ".=30", "--threshold-for", "^a$=10%")
                .exits(1);
        compare(time(1, "") + same, time(1.2, "") + same, "-e", "^a$").exits(0);
    }

    @Test
    void reportsKeepNamesAsTextAndAreWrittenOnFailure() throws Exception {
        String name = "<b>|*&\\u001b";
        Object[] outputs = {
            "--markdown", folder.resolve("md"), "--junit", folder.resolve("xml"), "--json-file", folder.resolve("json")
        };
        assertFalse(compare(row(name, "avgt", "ns/op", 1, 5, ""), row(name, "avgt", "ns/op", 2, 5, ""), outputs)
                .exits(1)
                .out()
                .contains("\u001b"));
        assertTrue(Files.readString(folder.resolve("md")).contains("\\<b\\>\\|\\*\\&"));
        assertEquals(
                1,
                DocumentBuilderFactory.newInstance()
                        .newDocumentBuilder()
                        .parse(folder.resolve("xml").toFile())
                        .getElementsByTagName("failure")
                        .getLength());
        compare("{", "", outputs).failsWith("not valid JSON");
        assertTrue(Files.readString(folder.resolve("json")).contains("\"verdict\" : \"error\""));
        compare(time(1, ""), time(1, ""), "--json-file", folder.resolve("base")).failsWith("also being read");
    }
}
