package dev.caravan.bench.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.caravan.bench.Manual;
import dev.caravan.bench.jmh.BenchmarkJar;
import dev.caravan.bench.jmh.Entrant;
import dev.caravan.bench.jmh.Race;
import dev.caravan.bench.jmh.RowKey;
import dev.caravan.bench.jmh.Schedule;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The gate on a user's own JMH jars. The slowdown here is a hundredfold, so no timing is at stake. */
class GateTest {
    @TempDir
    Path folder;

    private Path jar(String name, String body) throws IOException {
        return jarOf(
                name,
                "package game; public class Ticks { @org.openjdk.jmh.annotations.Benchmark public void tick() throws Exception { "
                        + body + " } }",
                "Ticks");
    }

    private Path jarOf(String name, String source, String type) throws IOException {
        Path classes = Files.createDirectories(folder.resolve(name));
        Path file = Files.writeString(folder.resolve(type + ".java"), source);
        assertEquals(
                0,
                ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                null,
                                "-processor",
                                "org.openjdk.jmh.generators.BenchmarkProcessor",
                                "-cp",
                                Entrant.ownClassPath(),
                                "-d",
                                classes.toString(),
                                file.toString()));
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes()
                .put(
                        Attributes.Name.CLASS_PATH,
                        Pattern.compile(File.pathSeparator)
                                .splitAsStream(Entrant.ownClassPath())
                                .filter(part -> part.matches(".*(jmh-core|jopt|math3|kernel).*"))
                                .map(part -> Path.of(part).toUri().toString())
                                .collect(Collectors.joining(" ")));
        Path jar = folder.resolve(name + ".jar");
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar), manifest);
                Stream<Path> all = Files.walk(classes)) {
            for (Path entry : all.filter(Files::isRegularFile).toList()) {
                out.putNextEntry(
                        new JarEntry(classes.relativize(entry).toString().replace('\\', '/')));
                Files.copy(entry, out);
            }
        }
        return jar;
    }

    private static Run gate(Path base, Path candidate, int timeout) {
        Run run = Run.of(
                "gate",
                "--base",
                base,
                "--candidate",
                candidate,
                "--warmup-ms",
                4,
                "--turns",
                3,
                "--turn-ms",
                5,
                "--timeout",
                timeout,
                "--json");
        assertEquals(List.of(), ProcessHandle.current().descendants().toList());
        return run;
    }

    @Test
    void aSlowdownRegresses() throws IOException {
        JsonNode row = gate(jar("fast", ""), jar("slow", "Thread.sleep(2);"), 120)
                .exits(1)
                .json()
                .at("/rows/0");
        assertEquals("game.Ticks.tick (thrpt)", row.path("row").asText());
        assertTrue(row.path("pairs").size() >= 10);
    }

    @Test
    void aCrashOrAHangIsAnErrorAndLeavesNothingBehind() throws IOException {
        Path good = jar("good", "");
        gate(good, jar("throws", "throw new IllegalStateException(\"out of mana\");"), 120)
                .failsWith("out of mana");
        gate(good, jar("halts", "Runtime.getRuntime().halt(0);"), 120).failsWith("crashed");
        gate(good, jar("hangs", "Thread.sleep(600_000);"), 4).failsWith("hung");
    }

    @Test
    void theManualsBenchmarkRuns() throws IOException {
        Path jar = jarOf("manual", Manual.javaBlocks("docs/gate.md").get(0), "WaveBenchmark");
        RowKey row = BenchmarkJar.rows(jar, Pattern.compile("")).get(0);
        Entrant entrant = new Entrant(
                "",
                System.getProperty("java.home"),
                jar.toString(),
                row.benchmark(),
                row.mode(),
                row.params(),
                Map.of());
        JsonNode result = Race.run(
                        List.of(entrant), new Schedule(1, 1, 1, 2, 1, Duration.ofMinutes(2), true), share -> {})
                .get(0);
        assertTrue(result.path("jvmArgs").toString().contains("--add-modules=jdk.incubator.vector"));
    }
}
