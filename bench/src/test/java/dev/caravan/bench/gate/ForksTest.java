package dev.caravan.bench.gate;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.caravan.bench.JmhJar;
import dev.caravan.bench.Manual;
import dev.caravan.bench.base.Progress;
import dev.caravan.bench.base.Workspace;
import dev.caravan.bench.jmh.Entrant;
import dev.caravan.bench.jmh.Race;
import dev.caravan.bench.jmh.Schedule;
import dev.caravan.bench.jmh.Turn;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a fork of someone's benchmark sees, and what its profile shows. */
class ForksTest {
    private static final Schedule ONE_FORK = new Schedule(1, 2, 1, 2, 1, Duration.ofMinutes(2), true);

    @TempDir
    Path folder;

    private static Contender contender(Side side, String name, List<String> flags) {
        return Contender.of(
                name, side, side.listings(Pattern.compile(name), Map.of()).get(0), Map.of(), flags);
    }

    private static List<Cause> causes(Side base, Side candidate, String name) {
        return Diagnosis.causes(
                flags -> contender(base, name, flags),
                flags -> contender(candidate, name, flags),
                new Pace(ONE_FORK, false, false));
    }

    @Test
    void pinningAndWaitingDoNotShow() throws IOException {
        Side side = Side.of(JmhJar.of(folder.resolve("a.jar"), """
                @Benchmark @Timeout(time = 1) @Fork(jvmArgsPrepend = "-Da=1", jvmArgs = "-Db=2 3", jvmArgsAppend = "-Dc=4")
                public void patient() throws Exception {
                    Thread.sleep(200); // A timeout would interrupt this.
                    String seen = System.getProperty("a") + System.getProperty("b") + System.getProperty("c") + Runtime.getRuntime().availableProcessors();
                    if (!seen.equals("12 34" + Integer.getInteger("processors"))) { throw new IllegalStateException(seen); }
                }
                @Benchmark public void slow() throws Exception { Thread.sleep(1100); }"""));
        List<String> flags = List.of("-Dprocessors=" + Runtime.getRuntime().availableProcessors());
        List<Entrant> entrants = List.of(
                contender(side, "patient", flags).entrant(),
                contender(side, "slow", flags).entrant());
        List<Turn> turns = Race.turns(entrants, List.of(ONE_FORK, ONE_FORK), share -> {})
                .get(0)
                .get(0);
        assertEquals(2, turns.size());
        assertTrue(turns.stream().allMatch(turn -> turn.ownNanos() > 100e6), "sleeping is the benchmark's own time");
    }

    @Test
    void theManualsBenchmarkRuns() throws IOException {
        Side side = Side.of(JmhJar.of(
                folder.resolve("a.jar"),
                "WaveBenchmark",
                Manual.javaBlocks("docs/gate.md").get(0)));
        JsonNode result = Race.run(List.of(contender(side, "frame", List.of()).entrant()), ONE_FORK, share -> {})
                .get(0);
        assertTrue(result.path("jvmArgs").toString().contains("--add-modules=jdk.incubator.vector"));
    }

    @Test
    void timeInTheJdkCountsForTheMethodThatCalledIt() throws IOException {
        String members = """
                double x = 1;
                @Benchmark public double tick() { org.openjdk.jmh.infra.Blackhole.consumeCPU(2000); return aim(); }
                double aim() { for (int i = 0; i < COUNT; i++) { x = Math.sin(x + i); } return x; }""";
        Side base = Side.of(JmhJar.of(folder.resolve("a.jar"), members.replace("COUNT", "1")));
        Side candidate = Side.of(JmhJar.of(folder.resolve("b.jar"), members.replace("COUNT", "500")));
        assertEquals("game.Ticks.aim", causes(base, candidate, "tick").get(0).method());
    }

    @Test
    void aSlowedPassOfTheKernelComesFirst() throws IOException {
        String source = Files.readString(Path.of("../kernel/src/main/java/dev/caravan/internal/loops/PlainLoops.java"));
        String pass = "static void addStarts(float[] cubics, float[] s, int n, float time) {";
        assertTrue(source.contains(pass));
        Path patch = Files.createDirectory(folder.resolve("patch"));
        JmhJar.compile(
                Files.writeString(
                        folder.resolve("PlainLoops.java"),
                        source.replace(pass, pass + "for (int k = 0; k < 2 * n; k++) { s[A] = s[A] * 0.5f + k; }")),
                patch,
                "-proc:none");
        try (Workspace workspace = new Workspace()) {
            Builds builds = new Builds(workspace, folder, "", "", new Progress(new PrintWriter(new StringWriter())));
            List<Cause> causes = causes(
                    builds.ofJar(Entrant.ownClassPath()),
                    builds.ofJar("patch" + File.pathSeparator + Entrant.ownClassPath()),
                    "Gated.framePlain");
            assertEquals(
                    "dev.caravan.internal.loops.PlainLoops.addStarts",
                    causes.get(0).method(),
                    causes.toString());
        }
    }
}
