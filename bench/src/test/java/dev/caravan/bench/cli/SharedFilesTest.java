package dev.caravan.bench.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.caravan.bench.base.Disk;
import dev.caravan.bench.base.Json;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Other people's files, which are not in the repository. Name their folder with -Dshared=FOLDER. */
@EnabledIfSystemProperty(named = "shared", matches = ".+")
class SharedFilesTest {
    private static final Path SHARED = Path.of(System.getProperty("shared", ""));

    @TestFactory
    Stream<DynamicTest> pathsHaveTheirExpectedLengths() {
        return Json.parse(Disk.readText(SHARED.resolve("paths/expected.json")), "expected.json")
                .valueStream()
                .map(entry -> DynamicTest.dynamicTest(entry.toString(), () -> {
                    Stream<Object> command = Stream.of(
                            "inspect",
                            "--json",
                            SHARED.resolve("paths").resolve(entry.path("file").asText()));
                    JsonNode paths = Run.of(Stream.concat(
                                            command,
                                            entry.path("options").valueStream().map(JsonNode::asText))
                                    .toArray())
                            .exits(0)
                            .json()
                            .path("paths");
                    assertEquals(entry.path("paths").asInt(), paths.size());
                    assertEquals(
                            1,
                            paths.valueStream()
                                            .mapToDouble(
                                                    path -> path.path("length").asDouble())
                                            .sum()
                                    / entry.path("length").asDouble(),
                            entry.path("tolerance").asDouble());
                }));
    }

    @Test
    void theRacingLineSimplifiesToFewSegments() {
        Path line = SHARED.resolve("paths/tracks/f1tenth_Spielberg_raceline.csv");
        int segments = Run.of("inspect", line, "--simplify", 0.01, "--json")
                .exits(0)
                .json()
                .at("/paths/0/segments")
                .asInt();
        assertTrue(segments > 1 && segments <= 35, segments + " segments");
    }

    @ParameterizedTest
    @CsvSource({
        "jcasbin-1.37-mixed-modes.json, 86",
        "blake3-1.32-avgt-gc-middledot.json, 24",
        "javabenchmarks-1.22-ss-nan.json, 12",
        "ojalgo-1.21-thrpt-opsmin.json, 28",
        "gab-1.29-thrpt-minimal.json, 1",
        "ojalgo-thrpt-decimal-comma.csv, 28"
    })
    void publishedResultsOfOneForkAreInconclusive(String name, int rows) {
        Path file = SHARED.resolve("jmh-results").resolve(name);
        assertEquals(
                rows,
                Run.of("compare", file, file, "--json")
                        .exits(3)
                        .json()
                        .path("rows")
                        .size());
    }
}
