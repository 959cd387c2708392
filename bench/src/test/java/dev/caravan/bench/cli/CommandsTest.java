package dev.caravan.bench.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.caravan.Track;
import dev.caravan.Waypoints;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("forks")
class CommandsTest {
    @TempDir
    Path folder;

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private Path square() throws IOException {
        return file("a <square>.csv", "x,y\n0,0\n10,0\n10,10\n0,10\n0,0\n");
    }

    @Test
    void everyCommandHasHelpWithItsOwnExample() {
        for (String command : Caravan.commandLine().getSubcommands().keySet()) {
            assertTrue(
                    Run.of(command, "--help").exits(0).out().matches("(?s).*Example: .*caravan " + command + ".*"),
                    command);
        }
        assertTrue(Run.of("completion").exits(0).out().contains("--max-speed-error"));
    }

    @Test
    void errorsAreOneLine() throws IOException {
        Run.of().failsWith("subcommand");
        Run.of("profile", "--nonsense").failsWith("--nonsense");
        Run.of("inspect", "no such.csv").failsWith("no such file");
        Run.of("profile", "--followers", 0).failsWith("--followers");
        Run.of("profile", "--speed", "9..1").failsWith("--speed");
        Run.of("profile", "--with", "speeds,traffic").failsWith("only one of");
        Run.of("profile", "--closed").failsWith("need a file");
        Run.of("tune", "--steps", 4, "--tolerance", 1).failsWith("not both");
        Run.of("resample", square()).failsWith("--spacing");
        Run.of("report", folder).failsWith("no results");
        Run.of("view").failsWith("no display");
        Run.of("gate", "--base", "none.jar").failsWith("none.jar");
    }

    @Test
    void inspectAndResample() throws IOException {
        JsonNode path = Run.of("inspect", square(), "--curve", "uniform", "--json")
                .exits(0)
                .json()
                .at("/paths/0");
        assertEquals(42.0379685789, path.path("length").asDouble(), 1e-9);
        assertEquals("4 true 2", path.path("segments") + " " + path.path("closed") + " " + path.path("dimensions"));
        assertEquals(
                "distance,x,y\n0,0,0\n12.5,10,2.5\n25,5,10\n37.5,0,2.5\n",
                Run.of("resample", square(), "--curve", "polyline", "--spacing", 12.5)
                        .exits(0)
                        .out());
    }

    @Test
    void pathsAreSimplifiedAndRounded() throws IOException {
        Path bend = file("bend.csv", "0,0\n50,0.1\n100,0\n100,100\n");
        assertEquals(
                "distance,x,y\n0,0,0\n100,100,0\n200,100,100\n",
                Run.of("resample", bend, "--curve", "polyline", "--simplify", 0.5, "--waypoints")
                        .exits(0)
                        .out());
        assertEquals(
                180 + 5 * Math.PI,
                Run.of("inspect", bend, "--curve", "polyline", "--simplify", 0.5, "--round", 10, "--json")
                        .exits(0)
                        .json()
                        .at("/paths/0/length")
                        .asDouble(),
                1e-4);
        // The periodic spline through a square's corners has tangents of 7.5 along each axis, which gives this length.
        Path bezier = file("b.csv", "0,0\n2.5,-2.5\n7.5,-2.5\n10,0\n");
        assertEquals(
                4
                        * Run.of("inspect", bezier, "--curve", "bezier", "--json")
                                .json()
                                .at("/paths/0/length")
                                .asDouble(),
                Run.of("inspect", square(), "--curve", "natural", "--json")
                        .json()
                        .at("/paths/0/length")
                        .asDouble(),
                1e-9);
        Run.of("inspect", bend, "--round", 0).failsWith("--round");
        Run.of("profile", "--with", "traffic", "--speed", "-1..1").failsWith("drivers go forward");
    }

    @Test
    void theCityIsDrawnWithRedAndGreenLights() throws IOException {
        Run.of("view", "--city", "--png", folder.resolve("city.png")).exits(0);
        int[] pixels = ImageIO.read(folder.resolve("city.png").toFile()).getRGB(0, 70, 1000, 600, null, 0, 1000);
        assertEquals(
                2,
                Arrays.stream(pixels)
                        .filter(pixel -> pixel == 0xFFFF3B30 || pixel == 0xFF34D058)
                        .distinct()
                        .count());
    }

    @Test
    void namesStayTextAndAFailedOutputLeavesTheOldFile() throws IOException {
        Path drawing = file("d.svg", "<svg><line id='=1+\\u000a\",*/' x2='3'/><line x2='9000000000'/></svg>");
        assertTrue(Run.of("resample", drawing, "--count", 2).exits(0).out().contains("3,3,0,\"'=1+\\u000a\"\",*/\""));
        Path source = folder.resolve("Routes.java");
        Run.of("resample", drawing, "--count", 2, "--format", "java", "-o", source)
                .exits(0);
        String written = Files.readString(source);
        Run.of("resample", drawing, "--count", 9000, "--format", "java", "-o", source)
                .failsWith("at most");
        assertEquals(written, Files.readString(source));
        assertEquals(0, ToolProvider.getSystemJavaCompiler().run(null, null, null, "-proc:none", source.toString()));
    }

    @Test
    void profileMeasuresTheVectorLoopAndChecksTheBudget() throws IOException {
        Path page = folder.resolve("page.html");
        JsonNode result = Run.of(
                        "profile",
                        square(),
                        "--followers",
                        700,
                        "--with",
                        "traffic",
                        "--budget-ms",
                        1e-9,
                        "--check",
                        "--json",
                        "--html",
                        page)
                .exits(1)
                .json();
        assertTrue(result.path("simd").asBoolean());
        assertEquals(0, result.path("allocatedBytesPerFrame").asDouble(-1));
        assertEquals(
                result.path("meanFrameMs").asDouble() * 1e6 / 700,
                result.path("nsPerFollower").asDouble(),
                1e-9);
        assertEquals(
                List.of("advancing", "positions", "crossings", "traffic"),
                result.at("/breakdown/parts").findValuesAsText("part"));
        assertEquals(
                "[\"speed\",\"fps\",\"tolerance\",\"curve\"]",
                result.path("assumed").toString());
        assertFalse(result.path("fits").asBoolean(true));
        assertTrue(Files.readString(page).contains("a &lt;square&gt;.csv"));
    }

    /** Followers pass several of the zigzag's corners in each frame, and none once it is simplified, so the gain is manifold. */
    @Test
    void adviceForADenseZigzagIsToSimplifyIt() throws IOException {
        Path zigzag = file(
                "zigzag.csv",
                IntStream.range(0, 5000)
                        .mapToObj(i -> i / 10.0 + "," + i % 2 * 0.001 + "\n")
                        .collect(Collectors.joining()));
        JsonNode advice = Run.of(
                        "profile", zigzag, "--curve", "polyline", "--speed", "20..40", "--plain", "--advise", "--json")
                .exits(0)
                .json()
                .at("/advice/0");
        assertEquals(
                "Track track = Track.withTolerance(spline.simplified(0.05), 0.05);",
                advice.path("java").asText());
        assertEquals(0.001, advice.path("positionError").asDouble(), 1e-4);
    }

    @Test
    void tuneRecommendsTheSmallestCountThatMeetsTheBound() throws IOException {
        Path arch = file("arch.csv", "0,0\n0,100\n100,100\n100,0\n");
        for (double bound : new double[] {0.5, 0.01, 0.0005}) {
            int steps = Run.of("tune", arch, "--curve", "bezier", "--max-error", bound, "--no-timing", "--json")
                    .exits(0)
                    .json()
                    .path("recommendedSteps")
                    .asInt();
            assertTrue(archError(steps) <= bound && archError(steps - 1) > bound, steps + " steps for " + bound);
        }
        assertTrue(Run.of("tune", arch, "--curve", "bezier", "--max-error", 1e-9, "--no-timing")
                .exits(1)
                .out()
                .contains("over --max-error"));
    }

    /** The arch's length has a closed form, so this needs no quadrature. */
    private static double archError(int steps) {
        Track track =
                Track.withSteps(Waypoints.xy(0, 0, 0, 100, 100, 100, 100, 0).bezier(), steps);
        double[] out = new double[2];
        return IntStream.rangeClosed(0, 20_000)
                .mapToDouble(i -> i / 20_000.0)
                .map(t -> {
                    track.positionAt(300 * t - 300 * t * t + 200 * t * t * t, out);
                    return Math.hypot(out[0] - (300 - 200 * t) * t * t, out[1] - 300 * t * (1 - t));
                })
                .max()
                .orElseThrow();
    }

    @Test
    void aCuspIsReportedAndDoesNotFailEveryCount() throws IOException {
        Path cusp = file("cusp.csv", "0,0\n100,100\n-100,100\n300,-300\n");
        JsonNode result = Run.of(
                        "tune", cusp, "--curve", "bezier", "--no-timing", "--json", "--html", folder.resolve("t.html"))
                .exits(0)
                .json();
        assertEquals(1, result.path("cusps").asInt());
    }

    @Test
    void viewDrawsWithoutADisplay() throws IOException {
        Run.of("view", square(), "--followers", 50, "--png", folder.resolve("v.png"))
                .exits(0);
        BufferedImage picture = ImageIO.read(folder.resolve("v.png").toFile());
        assertTrue(
                Arrays.stream(picture.getRGB(0, 70, 1000, 600, null, 0, 1000)).anyMatch(pixel -> pixel == 0xFFFFFFFF));
    }

    @Test
    void storedResultsStillOpenAndMismatchedOnesDoNot() throws IOException {
        Run.of("report", "../reports/results", "-o", folder).exits(0);
        assertTrue(Files.readString(folder.resolve("report.md")).contains("(charts/peers.png)"));
        assertFalse(Files.readString(folder.resolve("report.html")).contains("http"));
        Files.copy(Path.of("../reports/results/form.json"), folder.resolve("form.json"));
        Files.copy(Path.of("../reports/results/peers.jmh.json"), folder.resolve("form.jmh.json"));
        Run.of("report", folder).failsWith("not from the same run");
        file("form.json", "{\"formatVersion\": 3}");
        Run.of("report", folder).failsWith("formatVersion");
    }
}
