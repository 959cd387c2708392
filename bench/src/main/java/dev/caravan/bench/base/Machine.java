package dev.caravan.bench.base;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The machine on which a figure was measured. */
public record Machine(String cpu, int cores, String os, String jdk) {
    public static Machine current() {
        return new Machine(
                cpuName(),
                Runtime.getRuntime().availableProcessors(),
                System.getProperty("os.name") + " " + System.getProperty("os.arch"),
                System.getProperty("java.vm.name") + " " + System.getProperty("java.version"));
    }

    public String describe() {
        return cpu + ", " + cores + " cores, " + os + ", " + jdk;
    }

    private static String cpuName() {
        Path linux = Path.of("/proc/cpuinfo");
        if (Files.isReadable(linux)) {
            Matcher name = Pattern.compile("model name\\s*:\\s*(.+)").matcher(Disk.readText(linux));
            if (name.find()) {
                return name.group(1);
            }
        } else if (System.getProperty("os.name", "").startsWith("Mac")) {
            try (Workspace workspace = new Workspace()) {
                return workspace
                        .run(
                                new ProcessBuilder("/usr/sbin/sysctl", "-n", "machdep.cpu.brand_string"),
                                Duration.ofSeconds(10))
                        .output()
                        .strip();
            }
        }
        return Objects.requireNonNullElse(System.getenv("PROCESSOR_IDENTIFIER"), "unknown CPU");
    }
}
