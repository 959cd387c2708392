package dev.caravan.bench.jmh;

import dev.caravan.bench.base.Disk;
import dev.caravan.bench.base.Workspace;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Puts the measuring thread of every fork on one processor. The processors of a virtual machine each have neighbours of
 * their own, and one can run at half the speed of another for seconds, which taking turns alone does not cancel. This
 * needs Linux and taskset; elsewhere, and for a benchmark of several threads, the system goes on choosing.
 */
final class Pinning {
    private static final Path TASKSET = Path.of("/usr/bin/taskset");
    private static final Pattern LAST_ALLOWED = Pattern.compile("(?m)^Cpus_allowed_list:.*?(\\d+)$");
    /** Linux keeps this much of a thread's name: its start, or on newer JDKs its start and end. */
    private static final int NAME_LENGTH = 15;

    private Pinning() {}

    static void pin(Process jmh, String benchmark, Workspace workspace) {
        if (!Files.isExecutable(TASKSET)) {
            return;
        }
        Matcher cpu = LAST_ALLOWED.matcher(Disk.readText(Path.of("/proc/self/status")));
        List<Path> workers = jmh.children()
                .flatMap(fork -> workers(fork, benchmark).stream())
                .toList();
        if (workers.size() == 1 && cpu.find()) {
            workspace.run(
                    new ProcessBuilder(
                            TASKSET.toString(),
                            "-pc",
                            cpu.group(1),
                            String.valueOf(workers.get(0).getFileName())),
                    Duration.ofSeconds(30));
        }
    }

    private static List<Path> workers(ProcessHandle fork, String benchmark) {
        String start = (benchmark + "-jmh-worker-").substring(0, NAME_LENGTH);
        List<Path> workers = new ArrayList<>();
        for (File task :
                Objects.requireNonNullElse(new File("/proc/" + fork.pid() + "/task").listFiles(), new File[0])) {
            try {
                String name = Files.readString(task.toPath().resolve("comm"), StandardCharsets.ISO_8859_1)
                        .strip();
                if (name.equals(start) || name.matches(".*\\.\\..*er-\\d+")) {
                    workers.add(task.toPath());
                }
            } catch (IOException ended) {
                // A thread that has just ended was not the worker.
            }
        }
        return workers;
    }
}
