package dev.caravan.bench.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.caravan.bench.JmhJar;
import dev.caravan.bench.Manual;
import dev.caravan.bench.base.Workspace;
import dev.caravan.bench.jmh.Racer;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The gate on a user's own JMH jars. Every slowdown here is manifold, so no timing is at stake. */
@Tag("forks")
class GateTest {
    @TempDir
    Path folder;

    private Path jar(String name, String members) throws IOException {
        return JmhJar.of(folder.resolve(name + ".jar"), members);
    }

    private Path tick(String name, String body) throws IOException {
        return jar(name, "@Benchmark public void tick() throws Exception { " + body + " }");
    }

    private static Run gate(Object base, Object candidate, Object... options) {
        Run run = Run.of(
                Stream.concat(Stream.of("gate", "--json", "--base", base, "--candidate", candidate), Stream.of(options))
                        .toArray());
        assertEquals(List.of(), ProcessHandle.current().descendants().toList());
        return run;
    }

    private static Run brief(Path base, Path candidate, Object... options) {
        return gate(
                base,
                candidate,
                Stream.concat(Stream.of("--warmup-ms", 4, "--turns", 12, "--turn-ms", 1), Stream.of(options))
                        .toArray());
    }

    @Test
    void aCostInFewTurnsRegressesAndIsNamedWhileABrokenRowIsAnError() throws IOException {
        // The same jar with a flag: one call in 32 flushes, which is no more than one turn in three.
        Path jar = jar("one", """
                int calls;
                @Benchmark public void broken() { throw new IllegalStateException("out of mana"); }
                @Benchmark @BenchmarkMode(Mode.SampleTime) public void tick() throws Exception {
                    for (long end = System.nanoTime() + 300_000; System.nanoTime() < end; ) {}
                    if (++calls % 32 == 0 && Boolean.getBoolean("flush")) { flush(); }
                }
                void flush() throws Exception { Thread.sleep(60); }""");
        Path markdown = folder.resolve("gate.md");
        Run run = brief(
                jar,
                jar,
                "--candidate-jvm-args",
                "-Dflush=true -Dother='a b'",
                "--base-jdk",
                System.getProperty("java.home"),
                "--markdown",
                markdown);
        run.failsWith("out of mana");
        JsonNode report = run.json();
        assertEquals("error", report.at("/rows/0/verdict").asText());
        JsonNode row = report.at("/rows/1");
        assertEquals("game.Ticks.tick (sample)", row.path("row").asText());
        assertEquals("regressed", row.path("verdict").asText());
        assertTrue(row.at("/base/time").asDouble() > 200_000
                && row.at("/base/unit").asText().equals("ns/op"));
        assertEquals("game.Ticks.flush", row.at("/causes/0/method").asText(), row.toString());
        assertEquals("-Dother=a b", report.at("/candidate/jvmArgs/1").asText());
        assertEquals(System.getProperty("java.version"), report.at("/base/jdk").asText());
        assertTrue(Files.readString(markdown).contains("| game.Ticks.flush |"));
    }

    @Test
    void aSingleShotKeepsItsOwnWarmUpAndBatchAndAFailedProfileKeepsTheVerdict() throws IOException {
        String shot =
                "int calls; @Benchmark @BenchmarkMode(Mode.SingleShotTime) @Warmup(iterations = 0) @Measurement(iterations = 1, batchSize = 2) public void first() throws Exception { ";
        Path slow = jar("slow", shot + """
                Thread.sleep(calls++ == 0 ? 100 : 1); }
                @TearDown public void end() {
                    if (calls != 2 || java.lang.management.ManagementFactory.getRuntimeMXBean().getInputArguments().toString().contains("Flight")) { throw new Error(); }
                }""");
        JsonNode row = gate(jar("fast", shot + "Thread.sleep(1); }"), slow)
                .exits(1)
                .json()
                .at("/rows/0");
        assertTrue(row.at("/candidate/time").asDouble() >= 40e6, row.toString());
        assertTrue(row.path("note").asText().contains("no profile"));
    }

    @Test
    void moreAllocationFailsOnlyOnRequest() throws IOException {
        String work = "@Benchmark public Object tick() throws Exception { Thread.sleep(1); return ";
        Path lean = jar("lean", work + "null; }");
        Path fat = jar("fat", work + "new byte[99_984]; }");
        JsonNode row =
                brief(lean, fat, "--threshold-for", "tick=5000").exits(0).json().at("/rows/0");
        assertEquals(0, row.at("/base/bytes").asDouble());
        assertEquals(100_000, row.at("/candidate/bytes").asDouble(), 3000);
        assertTrue(row.path("note").asText().contains("allocation rose"));
        brief(lean, fat, "--threshold", 5000, "--fail-on-allocation").exits(1);
    }

    @Test
    void aCrashOrAHangIsAnErrorAndLeavesNothingBehind() throws IOException {
        Path good = tick("good", "");
        brief(good, tick("halts", "Runtime.getRuntime().halt(0);")).failsWith("crashed");
        brief(good, tick("hangs", "Thread.sleep(600_000);"), "--timeout", 4).failsWith("hung");
        brief(good, good, "--base-jvm-args", "-XX:+NoSuchFlag").failsWith("NoSuchFlag");
        brief(good, good, "--candidate-jdk", folder).failsWith("not a JDK's folder");
    }

    @Test
    void rowsAreListedAndChosen() throws IOException {
        Path jar = jar(
                "rows-1.2",
                "@Param({}) int size; @Param({\"a\", \"b\"}) String kind; @Benchmark public void one() {} @Benchmark public void two() {}");
        Object glob = folder + "/rows-*.jar";
        JsonNode plan = gate(glob, jar, "--list", "-p", "size=1,2", "-p", "kind=c\\,d", "-e", "two.*size=2")
                .exits(0)
                .json();
        assertEquals(
                List.of(
                        "game.Ticks.one (thrpt, kind=c,d, size=1)",
                        "game.Ticks.one (thrpt, kind=c,d, size=2)",
                        "game.Ticks.two (thrpt, kind=c,d, size=1)"),
                plan.path("rows").valueStream().map(JsonNode::asText).toList());
        assertTrue(
                plan.path("seconds").asInt() >= 3 * 10 * 2,
                "each pair of forks warms up for a second, and measures for one");
        gate(jar, jar).failsWith("game.Ticks.one (thrpt, kind=a): the parameter size has no value");
        gate(jar, jar, "-p", "size=1", "-p", "sise=1").failsWith("-p sise");
        Files.copy(jar, folder.resolve("rows-1.1.jar"));
        gate(glob, jar).failsWith("several jars");
    }

    @Test
    void aJarOfAnOldJmhIsRefusedInWords() throws IOException {
        Path old = Files.createDirectory(folder.resolve("old"));
        Files.writeString(old.resolve("jmh.properties"), "jmh.version=1.19");
        Path jar = tick("jar", "");
        gate(old + File.pathSeparator + jar, jar).failsWith("JMH 1.19, which is too old");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void theManualsRecipeFindsTheCommit() throws IOException {
        // Six commits: the third does not build, and the fifth is the first that is slow.
        tick("fast", "");
        tick("slow", "Thread.sleep(1);");
        String recipe = Manual.blocks("docs/gate.md", "shell")
                .get(0)
                .replaceFirst("(?m)^export .*", "export good=start build='sh build' jar=out.jar row=tick");
        String script = """
                mkdir bin repo; PATH="$PWD/bin:$PATH"
                echo 'exec "$JAVA" dev.caravan.bench.cli.Caravan "$@" --warmup-ms 4 --turns 1 --turn-ms 5 --threshold 5000' > bin/caravan; chmod +x bin/caravan
                cd repo; git init -q; git config user.name test; git config user.email test@example.com; git config commit.gpgsign false
                n=0; for jar in fast fast none fast slow slow; do n=$((n+1)); echo "cp '$OLDPWD/$jar.jar' out.jar # $n" > build; git add build; git commit -qm "commit $n"; done
                git tag start HEAD~5
                """;
        try (Workspace workspace = new Workspace()) {
            ProcessBuilder shell = new ProcessBuilder("sh", "-ec", script + recipe + "git worktree list | wc -l")
                    .directory(folder.toFile());
            shell.environment().put("JAVA", Workspace.java(System.getProperty("java.home")));
            shell.environment().put("CLASSPATH", Racer.ownClassPath());
            Workspace.Outcome outcome = workspace.run(shell, Duration.ofMinutes(10));
            assertTrue(
                    outcome.output().matches("(?s).*is the first (bad|'bad') commit.{0,200}?commit 5.*"),
                    outcome.output());
            assertEquals("1", outcome.lastLine().strip());
        }
    }

    @Test
    void anExtraThatTheBaseDoesNotKnowIsRefusedBeforeAnyFork() throws IOException {
        Path old = Files.createDirectory(folder.resolve("old"));
        JmhJar.compile(
                Files.writeString(
                        folder.resolve("Extra.java"),
                        "package dev.caravan.bench.scenes; public enum Extra { HEADINGS, EVENTS, LANES }"),
                old,
                "-proc:none");
        gate(
                        old + File.pathSeparator + Racer.ownClassPath(),
                        Racer.ownClassPath(),
                        "--scene",
                        "../docs/examples/circuit.csv",
                        "--with",
                        "traffic")
                .failsWith("does not know --with traffic");
    }
}
