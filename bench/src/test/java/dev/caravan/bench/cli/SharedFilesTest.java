package dev.caravan.bench.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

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
        return Stream.of("paths", "cases/files", "cases/more-files")
                .map(SHARED::resolve)
                .flatMap(FileCasesTest::cases);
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
