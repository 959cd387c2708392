package dev.caravan.bench.jmh;

import dev.caravan.bench.base.Workspace;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The command line that has JMH run one row in turns. */
final class JmhCommand {
    static final String NO_LOCK = "-Djmh.ignoreLock=true";

    private JmhCommand() {}

    /** @param overlay the entrant's {@link Overlay} */
    static List<String> of(Entrant entrant, Schedule schedule, Path overlay, int port, Path results) {
        List<String> command = new ArrayList<>(List.of(
                Workspace.java(entrant.javaHome()),
                NO_LOCK,
                "-cp",
                overlay + File.pathSeparator + entrant.classPath(),
                Launcher.class.getName()));

        // JMH's own JVM only collects results, and its C2 would take a processor from the forks. They inherit its flags
        // unless given -jvmArgs, which would replace the jvmArgs of a benchmark's annotation; Caravan's have none.
        if (entrant.isCaravans() || entrant.options().contains("-jvmArgs")) {
            command.add(1, "-XX:TieredStopAtLevel=1");
            command.addAll(List.of("-jvmArgs", NO_LOCK));
            entrant.flags().forEach(flag -> command.addAll(List.of("-jvmArgs", flag)));
        }
        Map<String, Object> options = new LinkedHashMap<>();
        options.put("-bm", entrant.mode());
        options.put("-f", schedule.forks());
        options.put("-wf", 0);
        // JMH runs earlier benchmarks in a fork only to warm up, so then all turns are warm-up iterations to it.
        int all = schedule.warmups() + schedule.iterations();
        options.put("-wi", entrant.earlier().isEmpty() ? schedule.warmups() : all);
        options.put("-w", schedule.warmupMillis() + "ms");
        options.put("-i", entrant.earlier().isEmpty() ? schedule.iterations() : 1);
        options.put("-r", schedule.iterationMillis() + "ms");
        options.put("-foe", true);
        options.put("-rf", "json");
        options.put("-rff", results);
        options.put("-prof", TurnProfiler.class.getName() + ":" + port + "/" + schedule.freeWarmups() + "/" + all);
        options.forEach((name, value) -> command.addAll(List.of(name, value.toString())));
        command.addAll(entrant.options());
        return command;
    }
}
