package dev.caravan.bench.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.caravan.BakedPaths;
import dev.caravan.Track;
import dev.caravan.bench.base.Disk;
import dev.caravan.bench.base.Json;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** The small files in src/test/resources/files. Their lengths are closed forms; for degrees, geodesics on WGS84. */
class FileCasesTest {
    private static final Path FOLDER = Path.of("src/test/resources/files");

    @TempDir
    Path folder;

    @TestFactory
    Stream<DynamicTest> ownFiles() {
        return Stream.concat(cases(FOLDER), cases(FOLDER.resolveSibling("more-files")));
    }

    /** The cases in the expected.json of a folder. */
    static Stream<DynamicTest> cases(Path folder) {
        return Json.parse(Disk.readText(folder.resolve("expected.json")), "expected.json")
                .valueStream()
                .map(entry -> DynamicTest.dynamicTest(
                        entry.toString(),
                        () -> check(folder.resolve(entry.path("file").asText()), entry)));
    }

    private static void check(Path file, JsonNode entry) {
        Function<Stream<Object>, Run> command = words ->
                Run.of(Stream.concat(words, entry.path("options").valueStream().map(JsonNode::asText))
                        .toArray());
        Run run = command.apply(Stream.of("inspect", "--json", file));
        if (entry.has("refused") || (entry.has("or_refused") && run.exit() != 0)) {
            assertTrue(
                    run.exits(2)
                            .err()
                            .replace(file.toString(), "")
                            .contains(entry.path("refused")
                                    .asText(entry.path("or_refused").asText())),
                    run.err());
            return;
        }
        JsonNode paths = run.exits(0).json().path("paths");
        assertEquals(entry.path("paths").asInt(), paths.size());
        assertEquals(
                1,
                paths.valueStream()
                                .mapToDouble(path -> path.path("length").asDouble())
                                .sum()
                        / entry.path("length").asDouble(),
                entry.path("tolerance").asDouble());
        if (entry.has("closed")) {
            assertEquals(
                    entry.path("closed").asLong(),
                    paths.valueStream()
                            .filter(path -> path.path("closed").asBoolean())
                            .count());
        }
        if (entry.has("start")) {
            double[] first = row(command.apply(Stream.of("resample", file, "--count", 2)), 1, 3);
            assertArrayEquals(
                    new double[] {
                        0, entry.at("/start/0").asDouble(), entry.at("/start/1").asDouble()
                    },
                    first,
                    0.001);
        }
    }

    private static double[] row(Run resampled, int line, int cells) {
        return Stream.of(resampled.exits(0).out().lines().toList().get(line).split(",", -1))
                .limit(cells)
                .mapToDouble(Double::parseDouble)
                .toArray();
    }

    @Test
    void degreesAreWrittenBackWithTheLongitudeUnderXAndReadAgainAsMetres() throws IOException {
        // On the equator a degree of longitude is the semi-major axis times pi / 180.
        double metres = 6_378_137 * Math.toRadians(0.02);
        Path file = Files.writeString(folder.resolve("a.csv"), "Latitude,Longitude\n0,179.99\n0,-179.99\n");
        Run run = Run.of("resample", file, "--count", 2);
        assertTrue(run.out().startsWith("distance,x,y,east,north\n"));
        assertArrayEquals(new double[] {metres, -179.99, 0, metres / 2, 0}, row(run, 2, 5), 1e-3);
        JsonNode inspection = Run.of("inspect", file, "--json").json();
        assertEquals(180, Math.abs(inspection.at("/originDegrees/0").asDouble()), 1e-9);
        assertEquals(
                metres,
                Run.of("inspect", Files.writeString(folder.resolve("b.csv"), run.out()), "--json")
                        .json()
                        .at("/paths/0/length")
                        .asDouble(),
                1e-2);
        assertTrue(
                Run.of("resample", file, "--count", 2, "--format", "java").out().startsWith("// In metres"));
        assertTrue(Run.of("inspect", file, "--columns", "1,2").exits(0).err().contains("look like degrees"));
        assertEquals(
                metres,
                Run.of("inspect", file, "--columns", "1,2", "--degrees", "--json")
                        .json()
                        .at("/paths/0/length")
                        .asDouble(),
                1e-2);
        assertTrue(Run.of("inspect", Files.writeString(file, "0,0\n9,9\n"), "--degrees")
                .exits(0)
                .err()
                .contains("0.1%"));
        Run.of("inspect", Files.writeString(file, "lat,lon\n1,2\n91,3\n")).failsWith("line 3");
    }

    @Test
    void bakedPathsAreTheCommandsOwn() throws IOException {
        Path map = Files.writeString(folder.resolve("a.tmx"), """
                <map><objectgroup><object name="guard" x="9000"><polyline points="0,0 100,0 100,100"/></object><object id="7" x="9000"><polygon points="0,0 9,0 9,9"/></object>
                <object name="guard" x="9000"><polyline points="0,0 5,0"/></object></objectgroup></map>""");
        Path baked = folder.resolve("level.caravan");
        Run.of("bake", map, "--round", 10, "-o", baked).exits(0);
        BakedPaths level = BakedPaths.read(Files.readAllBytes(baked));
        assertEquals(List.of("guard", "2", "guard#2"), level.names());
        assertArrayEquals(new double[] {9050, 0}, level.origin());
        Track guard = Track.of(level.spline("guard"));
        assertEquals(3, guard.waypointCount());
        assertEquals(90 + 2.5 * Math.PI, guard.waypointDistance(1), 1e-4);
        assertArrayEquals(
                new double[] {180 + 5 * Math.PI, 9100, 100},
                row(Run.of("resample", baked, "--select", "guard", "--count", 2), 2, 3),
                1e-3);
        Run.of("bake", baked, "-o", folder.resolve("again")).exits(0);
        assertArrayEquals(Files.readAllBytes(baked), Files.readAllBytes(folder.resolve("again")));
        Run.of("bake", map, "-o", map).failsWith("also being read");
        Run.of("inspect", Files.write(baked, Arrays.copyOf(Files.readAllBytes(baked), 99)))
                .failsWith("damaged");
    }

    /** The file is as format 1 was first written, from template.tmx. */
    @Test
    void aStoredBakedFileOpens() {
        assertEquals(
                List.of("fence 200", "patrol 70"),
                Run.of("inspect", FOLDER.resolve("version-1.caravan"), "--json")
                        .exits(0)
                        .json()
                        .path("paths")
                        .valueStream()
                        .map(path -> path.path("name").asText() + " "
                                + Math.round(path.path("length").asDouble()))
                        .toList());
    }

    @Test
    void longitudesPast180AreWrittenBackAsTheyWere() throws IOException {
        Path file = Files.writeString(folder.resolve("a.csv"), "lon,lat\n-180.02,0\n-179.98,0\n");
        assertEquals(-180.02, row(Run.of("resample", file, "--count", 2), 1, 3)[1], 1e-7);
    }

    @Test
    void heightsAreLeftOutWithANoteOrTakenOnRequest() throws IOException {
        // Each path runs 0.001 degrees along the equator, and climbs 300. The GPX's middle point has no height.
        double flat = 6_378_137 * Math.toRadians(0.001);
        for (String text : List.of(
                "lat,lon,Elevation (m)\n0,0,0\n0,0.001,300",
                "{\"type\": \"LineString\", \"coordinates\": [[0, 0, 0], [0.001, 0, 300]]}",
                "<gpx><rte><rtept lat='0' lon='0'><ele>0</ele></rtept><rtept lat='0' lon='0.0002'/><rtept lat='0' lon='0.001'><ele> 300 </ele></rtept></rte></gpx>",
                "<net><edge id='e'><lane id='a' shape='0,0 " + flat + ",0,300'/></edge></net>")) {
            Path file = Files.writeString(folder.resolve("hill"), text);
            JsonNode plain = Run.of("inspect", file, "--json").exits(0).json();
            assertEquals(flat, plain.at("/paths/0/length").asDouble(), 1e-6, text);
            assertTrue(plain.at("/notes/0").asText().contains("--heights"), text);
            JsonNode raised =
                    Run.of("inspect", file, "--json", "--heights").exits(0).json();
            assertEquals(Math.hypot(flat, 300), raised.at("/paths/0/length").asDouble(), 1e-6, text);
        }
        Run.of("inspect", Files.writeString(folder.resolve("a.csv"), "lat,lon,alt_ft\n0,0,0\n0,1,9"), "--heights")
                .failsWith("not in metres");
        Run.of("inspect", FOLDER.resolve("loop.obj"), "--heights").failsWith("--heights is for");
    }

    @Test
    void gzipThatIsCutShortOrUnpacksHugelyIsRefused() throws IOException {
        Path file = folder.resolve("a.csv.gz");
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
            for (int megabyte = 0; megabyte <= 100; megabyte++) {
                out.write(new byte[1_000_000]);
            }
        }
        Run.of("inspect", file).failsWith("over the limit of 100,000,000 bytes");
        Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 500));
        Run.of("inspect", file).failsWith("cut short");
    }

    @Test
    void onlyASumoNetworkHasTraffic() {
        Run.of("view", FOLDER.resolve("corner.net.xml"), "--traffic", "--png", folder.resolve("a.png"))
                .exits(0);
        Run.of("view", FOLDER.resolve("loop.obj"), "--traffic").failsWith("SUMO");
        for (String option : List.of("--round=2", "--simplify=1", "--curve=natural", "--closed", "--heights")) {
            Run.of("view", FOLDER.resolve("corner.net.xml"), "--traffic", option, "--png", folder.resolve("b.png"))
                    .failsWith("only --select");
        }
    }
}
