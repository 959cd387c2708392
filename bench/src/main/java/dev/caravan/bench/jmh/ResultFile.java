package dev.caravan.bench.jmh;

import com.fasterxml.jackson.databind.JsonNode;
import dev.caravan.bench.base.Disk;
import dev.caravan.bench.base.Json;
import dev.caravan.bench.base.Problem;
import dev.caravan.bench.base.Statistics;
import dev.caravan.bench.base.Text;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.DoubleUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Reads the JSON and CSV that JMH writes. */
public final class ResultFile {
    private static final String PARAM = "Param: ";

    private ResultFile() {}

    public static List<Row> read(Path file) {
        String text = Disk.readText(file).strip();
        Problem.require(!text.isEmpty(), file + " is empty; JMH leaves an empty file when a run is aborted");
        List<Row> rows = text.startsWith("[") || text.startsWith("{")
                ? json(Json.parse(text, file.toString()), file)
                : csv(text, file);
        Problem.require(!rows.isEmpty(), file + " holds no results");
        return rows;
    }

    public static Row row(JsonNode node) {
        JsonNode metric = node.path("primaryMetric");
        Problem.require(
                node.path("benchmark").isTextual() && metric.has("score"),
                "it has no benchmark name or no primaryMetric.score");
        SortedMap<String, String> params = new TreeMap<>();
        node.path("params")
                .properties()
                .forEach(param -> params.put(param.getKey(), param.getValue().asText()));
        RowKey key = new RowKey(
                node.path("benchmark").asText(),
                node.path("mode").asText(),
                node.path("threads").asInt(1),
                params);
        DoubleUnaryOperator toNanos =
                Units.converter(key.mode(), metric.path("scoreUnit").asText());
        List<double[]> forks = forks(metric).stream()
                .map(fork -> Arrays.stream(fork).map(toNanos).toArray())
                .toList();
        JsonNode secondary = node.path("secondaryMetrics");
        JsonNode bytes = secondary.has("gc.alloc.rate.norm")
                ? secondary.path("gc.alloc.rate.norm")
                : secondary.path("·gc.alloc.rate.norm");
        List<Double> allocations = forks(bytes).stream()
                .map(Statistics::median)
                .filter(Double::isFinite)
                .toList();
        double iteration = key.mode().equals("ss")
                ? 0
                : Units.duration(node.path("measurementTime").asText());
        return new Row(
                key,
                toNanos.applyAsDouble(number(metric.path("score"))),
                forks,
                allocations,
                iteration,
                conditions(node));
    }

    private static Row.Conditions conditions(JsonNode row) {
        int batchSize = row.path("measurementBatchSize").asInt(1);
        Problem.require(batchSize > 0, "its measurementBatchSize is " + batchSize + ", not a number above 0");
        return new Row.Conditions(
                batchSize,
                row.path("jdkVersion").textValue(),
                row.has("jvmArgs")
                        ? row.path("jvmArgs")
                                .valueStream()
                                .map(JsonNode::asText)
                                .toList()
                        : null);
    }

    private static List<Row> json(JsonNode tree, Path file) {
        Problem.require(tree.isArray(), file + " is not a JMH result: it does not hold a list of rows");
        List<Row> rows = new ArrayList<>();
        for (JsonNode node : tree) {
            try {
                rows.add(row(node));
            } catch (Problem e) {
                throw new Problem(
                        file + ", row " + (rows.size() + 1) + " "
                                + Text.quote(node.path("benchmark").asText()) + ": " + e.getMessage(),
                        e);
            }
        }
        return rows;
    }

    private static List<double[]> forks(JsonNode metric) {
        List<double[]> forks = new ArrayList<>();
        for (JsonNode fork : metric.has("rawData") ? metric.path("rawData") : metric.path("rawDataHistogram")) {
            double[] iterations = fork.valueStream()
                    .mapToDouble(value -> value.isArray() ? mean(value) : number(value))
                    .toArray();
            if (iterations.length > 0) {
                forks.add(iterations);
            }
        }
        return forks;
    }

    /** The mean of sample mode's pairs of value and count. */
    private static double mean(JsonNode histogram) {
        return histogram
                        .valueStream()
                        .mapToDouble(bin -> number(bin.path(0)) * number(bin.path(1)))
                        .sum()
                / histogram
                        .valueStream()
                        .mapToDouble(bin -> number(bin.path(1)))
                        .sum();
    }

    private static double number(JsonNode node) {
        return node.asDouble(Double.NaN);
    }

    private static double number(CSVRecord cells, String column) {
        try {
            return Double.parseDouble(cells.get(column).replace(',', '.'));
        } catch (NumberFormatException e) {
            throw new Problem(column + " is " + Text.quote(cells.get(column)) + ", not a number", e);
        }
    }

    private static List<Row> csv(String text, Path file) {
        String first = text.lines().findFirst().orElse("");
        Matcher start = Pattern.compile("\"?Benchmark\"?([,;\t])").matcher(first);
        Problem.require(
                start.lookingAt(),
                file + " is not a JMH result: it is neither JSON nor CSV that starts with a Benchmark column");
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(start.group(1))
                .setHeader()
                .setTrim(true)
                .setAllowMissingColumnNames(true)
                .get();
        List<Row> rows = new ArrayList<>();
        long line = 1;
        try (CSVParser parser = CSVParser.parse(text, format)) {
            for (CSVRecord cells : parser) {
                line = parser.getCurrentLineNumber();
                // A name with a colon is a secondary metric or a thread group's part.
                if (!cells.get("Benchmark").contains(":") && !cells.stream().allMatch(String::isEmpty)) {
                    rows.add(row(cells));
                }
            }
        } catch (IOException | UncheckedIOException | IllegalArgumentException | Problem e) {
            throw new Problem(file + ", line " + line + ": " + e.getMessage(), e);
        }
        return rows;
    }

    private static Row row(CSVRecord cells) {
        SortedMap<String, String> params = new TreeMap<>();
        cells.toMap().forEach((name, value) -> {
            if (name.startsWith(PARAM) && !value.isEmpty()) {
                params.put(name.substring(PARAM.length()), value);
            }
        });
        RowKey key = new RowKey(cells.get("Benchmark"), cells.get("Mode"), (int) number(cells, "Threads"), params);
        double score = number(cells, "Score");
        return new Row(
                key,
                Units.converter(key.mode(), cells.get("Unit")).applyAsDouble(score),
                List.of(),
                List.of(),
                0,
                new Row.Conditions(1, null, null));
    }
}
