package dev.caravan.bench.gate;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.caravan.bench.base.Problem;
import dev.caravan.bench.base.Progress;
import dev.caravan.bench.base.Workspace;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class BuildsTest {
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
                    git init -q 'a repo'; cd 'a repo'; git config user.name test; git config user.email test@example.com; git config commit.gpgsign false
                    echo old > source; git add source; git commit -qm one; git tag one; echo new > source; git commit -qam two; echo edited > source
                    git clone -q --depth 1 "file://$PWD" ../shallow""");
            Function<String, Builds> in = name -> new Builds(
                    workspace,
                    folder.resolve(name),
                    "cp source out.jar",
                    "out.jar",
                    new Progress(new PrintWriter(new StringWriter())));
            built = in.apply("a repo").jarOrRef("one");
            assertEquals("old\n", Files.readString(built));
            assertEquals(" M source\n", shell(workspace, folder.resolve("a repo"), "git status --porcelain"));
            assertEquals("edited\n", Files.readString(in.apply("a repo").workingTree()));
            assertTrue(assertThrows(Problem.class, () -> in.apply("shallow").jarOrRef("one"))
                    .getMessage()
                    .contains("git fetch --unshallow"));
        }
        assertFalse(Files.exists(built.getParent()));
    }
}
