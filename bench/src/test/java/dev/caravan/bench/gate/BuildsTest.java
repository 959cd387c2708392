package dev.caravan.bench.gate;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.caravan.bench.JmhJar;
import dev.caravan.bench.base.Problem;
import dev.caravan.bench.base.Progress;
import dev.caravan.bench.base.Workspace;
import dev.caravan.bench.jmh.BenchmarkJar;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@Tag("forks")
class BuildsTest {
    /** Starts a script in which git ignores the user's settings, and only what is written to descriptor 3 is shown. */
    private static final String QUIET_GIT = """
            export GIT_AUTHOR_NAME=test GIT_AUTHOR_EMAIL=test@example.com GIT_COMMITTER_NAME=test GIT_COMMITTER_EMAIL=test@example.com GIT_CONFIG_GLOBAL=/dev/null
            exec 3>&1 >/dev/null 2>&1
            """;

    /** Builds with a command that makes out.jar. */
    private static Builds builds(Workspace workspace, Path repository, String command) {
        return new Builds(workspace, repository, command, "out.jar", new Progress(new PrintWriter(new StringWriter())));
    }

    private static String shell(Workspace workspace, Path folder, String script) {
        Workspace.Outcome outcome = workspace.run(
                new ProcessBuilder("sh", "-ec", script).directory(folder.toFile()), Duration.ofMinutes(1));
        assertEquals(0, outcome.exit(), outcome.output());
        return outcome.output();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aRefIsBuiltAwayFromTheWorkingTree(@TempDir Path folder) throws IOException {
        Path built;
        try (Workspace workspace = new Workspace()) {
            shell(workspace, folder, """
                    git init -q 'a repo'; cd 'a repo'; git config user.name test; git config user.email test@example.com; git config commit.gpgsign false; git config core.splitIndex true
                    echo old > source; git add source; git commit -qm one; git tag one; echo new > source; git commit -qam two; echo edited > source
                    git clone -q --depth 1 "file://$PWD" ../shallow""");
            Function<String, Builds> in =
                    name -> builds(workspace, folder.resolve(name), "git status --porcelain -uno && cp source out.jar");
            built = in.apply("a repo").ofJarOrRef("one").jar();
            assertEquals("old\n", Files.readString(built));
            assertEquals(" M source\n", shell(workspace, folder.resolve("a repo"), "git status --porcelain"));
            assertEquals(
                    "edited\n",
                    Files.readString(in.apply("a repo").ofWorkingTree().jar()));
            assertTrue(assertThrows(
                            Problem.class,
                            () -> in.apply("shallow").ofJarOrRef("one").jar())
                    .getMessage()
                    .contains("git fetch --unshallow"));
        }
        assertFalse(Files.exists(built.getParent()));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aCommitIsBuiltFromAShallowOrPartialClone(@TempDir Path folder) throws IOException {
        try (Workspace workspace = new Workspace()) {
            String first = shell(workspace, folder, QUIET_GIT + """
                    git init whole; cd whole; git config uploadpack.allowFilter true
                    for text in old newer newest; do echo $text > source; git add source; git commit -m $text; done
                    first=$(git rev-parse HEAD~2); cd ..
                    git clone --depth 1 "file://$PWD/whole" shallow; git -C shallow fetch --depth 1 origin $first
                    git clone --filter=blob:none "file://$PWD/whole" partial
                    git clone --depth 3 --filter=blob:none "file://$PWD/whole" both
                    echo $first >&3""").strip();
            for (String clone : List.of("shallow", "partial", "both")) {
                Builds builds = builds(workspace, folder.resolve(clone), "cp source out.jar");
                assertEquals("old\n", Files.readString(builds.ofJarOrRef(first).jar()), clone);
            }
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aBuildHasItsHistoryAndSubmodules(@TempDir Path folder) throws IOException {
        try (Workspace workspace = new Workspace()) {
            String commits = shell(workspace, folder, QUIET_GIT + """
                    git init lib; cd lib; echo old > part; git add part; git commit -m one; cd ..
                    git init game; cd game; git -c protocol.file.allow=always submodule add ../lib; git commit -m one; git tag -a v1 -m v1
                    cd lib; echo new > part; git commit -am two; cd ..; git commit -am two
                    rm -rf ../lib; git rev-parse v1^{} HEAD >&3""");
            Builds builds = new Builds(
                    workspace,
                    folder.resolve("game"),
                    "(git describe; git status --porcelain -uno; cat lib/part) > out.jar",
                    "out.jar",
                    new Progress(new PrintWriter(new StringWriter())));
            Side base = builds.ofJarOrRef("HEAD^1");
            assertEquals("v1\nold\n", Files.readString(base.jar()));
            assertEquals(
                    commits,
                    base.origin().commit() + "\n"
                            + builds.ofWorkingTree().origin().commit() + "\n");
        }
    }

    @Test
    void aThinJarKeepsItsLibrariesThroughARebuild(@TempDir Path folder) throws IOException {
        Path library = JmhJar.of(
                Files.createDirectory(folder.resolve("my lib")).resolve("a.jar"), "@Benchmark public void before() {}");
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().putValue("Manifest-Version", "1.0");
        manifest.getMainAttributes().putValue("Class-Path", "gone.jar thin.jar my%20lib/a.jar");
        new JarOutputStream(Files.newOutputStream(folder.resolve("thin.jar")), manifest).close();
        try (Workspace workspace = new Workspace()) {
            Builds builds = new Builds(workspace, folder, "", "", new Progress(new PrintWriter(new StringWriter())));
            List<Side> sides = List.of(
                    builds.ofJarOrRef("thin.jar"), builds.ofJarOrRef("my lib/*"), builds.ofJarOrRef("**/?.jar"));
            JmhJar.of(library, "@Benchmark public void after() {}");
            for (Side side : sides) {
                assertEquals(
                        "game.Ticks.before",
                        BenchmarkJar.listings(side.jar(), Pattern.compile(""), Map.of())
                                .get(0)
                                .key()
                                .benchmark());
            }
        }
    }
}
