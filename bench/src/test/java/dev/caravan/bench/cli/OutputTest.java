package dev.caravan.bench.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.caravan.bench.base.Disk;
import dev.caravan.bench.base.Workspace;
import dev.caravan.bench.jmh.Racer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The command in a JVM of its own, under a shell. */
@DisabledOnOs(OS.WINDOWS)
class OutputTest {
    @TempDir
    Path folder;

    private String shell(String script) throws IOException {
        Files.writeString(folder.resolve("a.svg"), "<svg><line id='Zürich' x2='3'/></svg>");
        try (Workspace workspace = new Workspace()) {
            ProcessBuilder shell = new ProcessBuilder(
                            "sh",
                            "-ec",
                            "caravan() { \"$JAVA\" -XX:TieredStopAtLevel=1 dev.caravan.bench.cli.Caravan \"$@\"; }\n"
                                    + script)
                    .directory(folder.toFile());
            shell.environment()
                    .putAll(Map.of(
                            "JAVA",
                            Workspace.java(System.getProperty("java.home")),
                            "CLASSPATH",
                            Racer.ownClassPath(),
                            "LC_ALL",
                            "C"));
            Workspace.Outcome outcome = workspace.run(shell, Duration.ofMinutes(2));
            assertEquals(0, outcome.exit(), outcome.output());
            return outcome.output();
        }
    }

    @Test
    void standardOutputIsAppendedToUnderAnyName() throws IOException {
        String points = "distance,x,y\n0,0,0\n3,3,0\n";
        assertEquals("kept\n" + points + points + "last\n", shell("""
                echo kept > log; ln -s /dev/stdout out
                caravan resample a.svg --count 2 -o out >> log
                caravan resample a.svg --count 2 -o /dev/fd/3 3>> log
                echo last >> log; cat log"""));
    }

    @Test
    void aStreamGetsOnlyTheFinalReport() throws IOException {
        Files.copy(Path.of("../reports/results/precision.jmh.json"), folder.resolve("a.json"));
        String report = shell("caravan compare a.json a.json --markdown /dev/stdout | cat");
        assertEquals(1, report.split("### Benchmarks", -1).length - 1, report);
        assertFalse(report.contains("did not finish"));
    }

    @Test
    void aClosedPipeEndsQuietlyAndNamesAreUtf8() throws IOException {
        assertEquals(
                "distance,x,y\n0\n",
                shell("(caravan resample a.svg --count 900000; echo $? > status) | head -1; cat status"));
        assertTrue(shell("caravan inspect a.svg").contains("Zürich"));
    }

    @Test
    void aReplacedFileKeepsItsPermissionsAndLinks() throws IOException {
        Path file = Files.writeString(folder.resolve("n".repeat(250)), "old");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
        Path soft = Files.createSymbolicLink(folder.resolve("soft"), file.getFileName());
        Disk.write(soft, "new");
        assertEquals(
                "new rwx------",
                Files.readString(file) + " " + PosixFilePermissions.toString(Files.getPosixFilePermissions(file)));
        Disk.write(Files.createLink(folder.resolve("hard"), file), "newer");
        Disk.write(Files.createSymbolicLink(folder.resolve("dangling"), Path.of("later")), "made");
        assertEquals("newer made", Files.readString(soft) + " " + Files.readString(folder.resolve("later")));
        assertTrue(Files.isSymbolicLink(soft));
    }
}
