package dev.caravan.bench.jmh;

import dev.caravan.bench.base.Disk;
import dev.caravan.bench.base.Workspace;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The measuring thread of a fork, as Linux shows it under /proc. */
record Worker(Path task) {
    private static final Path TASKSET = Path.of("/usr/bin/taskset");
    private static final Pattern LAST_ALLOWED = Pattern.compile("(?m)^Cpus_allowed_list:.*?(\\d+)$");

    /** Linux keeps this much of a thread's name: its start, or on newer JDKs its start and end. */
    private static final int NAME_LENGTH = 15;

    /**
     * Finds a fork's worker. Returns null on other systems, for a benchmark of several threads, and before the first
     * iteration.
     */
    static @Nullable Worker of(Process jmh, String benchmark) {
        String start = (benchmark + "-jmh-worker-").substring(0, NAME_LENGTH);
        List<Worker> workers = jmh.children()
                .flatMap(fork -> Stream.of(
                        Objects.requireNonNullElse(new File("/proc/" + fork.pid() + "/task").listFiles(), new File[0])))
                .map(task -> new Worker(task.toPath()))
                .filter(thread -> thread.read("comm").matches(Pattern.quote(start) + "|.*\\.\\..*er-\\d+"))
                .toList();
        return workers.size() == 1 ? workers.get(0) : null;
    }

    /**
     * Puts this worker on the processor that every other worker is put on. The processors of a virtual machine each
     * have neighbours of their own, and one can run at half the speed of another for seconds, which taking turns alone
     * does not cancel.
     */
    void pin(Workspace workspace) {
        Matcher cpu = LAST_ALLOWED.matcher(Disk.readText(Path.of("/proc/self/status")));
        if (Files.isExecutable(TASKSET) && cpu.find()) {
            workspace.run(
                    new ProcessBuilder(TASKSET.toString(), "-pc", cpu.group(1), String.valueOf(task.getFileName())),
                    Duration.ofSeconds(30));
        }
    }

    private String read(String name) {
        try {
            return Files.readString(task.resolve(name), StandardCharsets.ISO_8859_1)
                    .strip();
        } catch (IOException ended) {
            return "";
        }
    }
}
