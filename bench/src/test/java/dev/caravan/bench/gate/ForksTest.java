package dev.caravan.bench.gate;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.caravan.bench.JmhJar;
import dev.caravan.bench.Manual;
import dev.caravan.bench.base.Progress;
import dev.caravan.bench.base.Workspace;
import dev.caravan.bench.jmh.Listing;
import dev.caravan.bench.jmh.Race;
import dev.caravan.bench.jmh.Racer;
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
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a fork of someone's benchmark sees, and what its profile shows. */
@Tag("forks")
class ForksTest {
    private static final Schedule ONE_FORK = new Schedule(1, 2, 1, 2, 1, Duration.ofMinutes(2), true);

    @TempDir
    Path folder;

    private static SideRow sideRow(Side side, String name, List<String> flags) {
        return SideRow.of(
                name, side, side.listings(Pattern.compile(name), Map.of()).get(0), Map.of(), flags);
    }

    private static List<Cause> causes(Side base, Side candidate, String name) {
        return Diagnosis.causes(
                flags -> sideRow(base, name, flags),
                flags -> sideRow(candidate, name, flags),
                new Pace(ONE_FORK, false, false),
                Finding.of(name, Verdict.REGRESSED, ""));
    }

    @Test
    void pinningAndWaitingDoNotShow() throws IOException {
        Side side = side(JmhJar.of(folder.resolve("a.jar"), """
                @Benchmark @Timeout(time = 1) @Fork(jvmArgsPrepend = "-Da=1", jvmArgs = "-Db=2 3", jvmArgsAppend = "-Dc=4")
                public void patient() throws Exception {
                    Thread.sleep(200); // A timeout would interrupt this.
                    String seen = System.getProperty("a") + System.getProperty("b") + System.getProperty("c") + Runtime.getRuntime().availableProcessors();
                    if (!seen.equals("12 34" + Integer.getInteger("processors"))) { throw new IllegalStateException(seen); }
                }
                @Benchmark public void slow() throws Exception { Thread.sleep(1100); }"""));
        List<String> flags = List.of("-Dprocessors=" + Runtime.getRuntime().availableProcessors());
        List<Racer> racers = List.of(
                sideRow(side, "patient", flags).racer(),
                sideRow(side, "slow", flags).racer());
        List<Turn> turns = Race.turns(racers, List.of(ONE_FORK, ONE_FORK), share -> {})
                .get(0)
                .get(0);
        assertEquals(2, turns.size());
        assertTrue(turns.stream().allMatch(turn -> turn.ownNanos() > 100e6), "sleeping is the benchmark's own time");
    }

    private static Fork run(Side side, Listing row) {
        SideRow sideRow = SideRow.of("", side, row, Map.of(), List.of());
        return sideRow.sum(Race.turns(
                        List.of(sideRow.racer()),
                        List.of(new Schedule(1, 2, 20, 4, 20, Duration.ofMinutes(2), true)),
                        share -> {})
                .get(0)
                .get(0));
    }

    private Fork only(String members) throws IOException {
        Side side = side(JmhJar.of(Files.createTempFile(folder, "rows", ".jar"), members));
        return run(side, side.listings(Pattern.compile(""), Map.of()).get(0));
    }

    @Test
    void theBytesAreThoseOfTheTimedCalls() throws IOException {
        assertEquals(
                0,
                Fork.cost(
                                List.of(
                                        only(
                                                "Object kept; @Setup(Level.Iteration) public void fill() { kept = new byte[4 << 20]; } @Benchmark public void tick() throws Exception { Thread.sleep(1); }")))
                        .bytes());
        assertEquals(
                100_000,
                Fork.cost(
                                List.of(
                                        only(
                                                "@Benchmark @Threads(2) public Object tick() throws Exception { Thread.sleep(15); return new byte[99_984]; }")))
                        .bytes(),
                1000);
        assertEquals(
                100_000,
                Fork.cost(
                                List.of(
                                        only(
                                                "@Benchmark public Object tick() throws Exception { Thread.sleep(1); return java.util.concurrent.CompletableFuture.supplyAsync(() -> new byte[99_984]).get(); }")))
                        .bytes(),
                5000);
    }

    /** The set-up crowds the processors, so its thread waits for one. The timed call sleeps, which is its own time. */
    @Test
    void waitingInASetUpIsNotTakenOffTheTimedPart() throws IOException {
        Fork fork = only("""
 @Setup(Level.Iteration) public void crowd() throws Exception {
     long end = System.nanoTime() + 150_000_000;
     Runnable spin = () -> { while (System.nanoTime() < end) {} };
     Thread[] others = new Thread[4 * Runtime.getRuntime().availableProcessors()];
     for (int i = 0; i < others.length; i++) { (others[i] = new Thread(spin)).start(); }
     spin.run();
     for (Thread other : others) { other.join(); }
 }
 @Benchmark public void tick() throws Exception { Thread.sleep(10); }""");
        assertTrue(fork.time() >= 9.9e6, fork.toString());
    }

    @Test
    void aParameterArrivesWhole() throws IOException {
        assertTrue(only("""
 @Param("\\u00e9t\\u00e9, 640,480 'a' = \\"b\\"") String text;
 @Benchmark public void tick() { if (!text.equals("\\u00e9t\\u00e9, 640,480 'a' = \\"b\\"")) { throw new Error(text); } }""").calls() > 0);
    }

    @Test
    void eachMemberOfAGroupIsARowWithItsOwnTimeAndBytes() throws IOException {
        Side side = side(JmhJar.of(folder.resolve("a.jar"), """
 @Benchmark @Group("pair") public void read() {}
 @Benchmark @Group("pair") public Object write() throws Exception { Thread.sleep(5); return new byte[99_984]; }"""));
        List<Listing> rows = side.listings(Pattern.compile(""), Map.of());
        assertEquals(
                List.of("game.Ticks.pair:read", "game.Ticks.pair:write"),
                rows.stream().map(row -> row.key().benchmark()).toList());
        Cost read = Fork.cost(List.of(run(side, rows.get(0))));
        Cost write = Fork.cost(List.of(run(side, rows.get(1))));
        assertEquals(0, read.bytes());
        assertEquals(100_000, write.bytes(), 1000);
        assertTrue(write.time() >= 4.9e6 && read.time() < 1e5, read + ", " + write);
    }

    @Test
    void rowsThatShareForksEachGetTheirOwnTurns() throws IOException {
        Side side = side(JmhJar.of(folder.resolve("a.jar"), """
 static int rowsBegun;
 @Setup public void begin() { rowsBegun++; }
 @Benchmark public Object a() throws Exception { Thread.sleep(1); return new byte[rowsBegun * 100_000]; }
 @Benchmark public Object b() throws Exception { return a(); }
 @Benchmark public Object c() throws Exception { return a(); }"""));
        Pace pace = new Pace(new Schedule(2, 2, 5, 3, 5, Duration.ofMinutes(2), true), false, false);
        List<RowRace> rowRaces = Stream.of("Ticks.a", "Ticks.b", "Ticks.c")
                .map(name -> sideRow(side, name, List.of()))
                .map(row -> new RowRace(row, row, pace))
                .toList();
        List<List<RowRace.Observation>> looks = RowRace.look(rowRaces, 0, share -> {});
        for (int row = 0; row < 3; row++) {
            assertEquals(2, looks.get(row).size());
            for (RowRace.Observation pair : looks.get(row)) {
                assertEquals(
                        100_000 * (row + 1),
                        pair.candidate().bytes() / pair.candidate().calls(),
                        3000);
            }
        }
    }

    @Test
    void theManualsBenchmarkRuns() throws IOException {
        Side side = side(JmhJar.of(
                folder.resolve("a.jar"),
                "WaveBenchmark",
                Manual.javaBlocks("docs/gate.md").get(0)));
        JsonNode result = Race.run(List.of(sideRow(side, "frame", List.of()).racer()), ONE_FORK, share -> {})
                .get(0);
        assertTrue(result.path("jvmArgs").toString().contains("--add-modules=jdk.incubator.vector"));
    }

    @Test
    void timeInTheJdkCountsForTheMethodThatCalledIt() throws IOException {
        String members = """
                double x = 1;
                @Benchmark public double tick() { org.openjdk.jmh.infra.Blackhole.consumeCPU(2000); return aim(); }
                double aim() { for (int i = 0; i < COUNT; i++) { x = Math.sin(x + i); } return x; }""";
        Side base = side(JmhJar.of(folder.resolve("a.jar"), members.replace("COUNT", "1")));
        Side candidate = side(JmhJar.of(folder.resolve("b.jar"), members.replace("COUNT", "500")));
        assertEquals("game.Ticks.aim", causes(base, candidate, "tick").get(0).method());
    }

    @Test
    void aNativeCallCountsForTheMethodThatMadeIt() throws IOException {
        String members = """
                java.util.zip.Deflater zip = new java.util.zip.Deflater();
                byte[] text = new byte[COUNT], packed = new byte[1 << 16];
                @Benchmark public int tick() { org.openjdk.jmh.infra.Blackhole.consumeCPU(2000); return pack(); }
                int pack() { zip.reset(); zip.setInput(text); zip.finish(); return zip.deflate(packed); }""";
        Side base = side(JmhJar.of(folder.resolve("a.jar"), members.replace("COUNT", "1")));
        Side candidate = side(JmhJar.of(folder.resolve("b.jar"), members.replace("COUNT", "200_000")));
        assertEquals("game.Ticks.pack", causes(base, candidate, "tick").get(0).method());
    }

    @Test
    void aMemberOfAGroupIsNotBlamedOnAnother() throws IOException {
        String members = """
                @Benchmark @Group("pair") public void read() throws Exception { Thread.sleep(2); }
                @Benchmark @Group("pair") public void write() throws Exception { Thread.sleep(MILLIS); }""";
        Side base = side(JmhJar.of(folder.resolve("a.jar"), members.replace("MILLIS", "1")));
        Side candidate = side(JmhJar.of(folder.resolve("b.jar"), members.replace("MILLIS", "8")));
        assertEquals(
                List.of("game.Ticks.write"),
                causes(base, candidate, "write").stream()
                        .map(Cause::method)
                        .filter(method -> method.startsWith("game."))
                        .toList());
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
                    builds.ofJar(Racer.ownClassPath()),
                    builds.ofJar("patch" + File.pathSeparator + Racer.ownClassPath()),
                    "Gated.framePlain");
            assertEquals(
                    "dev.caravan.internal.loops.PlainLoops.addStarts",
                    causes.get(0).method(),
                    causes.toString());
        }
    }

    private static Side side(Path jar) {
        return new Side(jar, Origin.of(jar.toString(), null, false));
    }
}
