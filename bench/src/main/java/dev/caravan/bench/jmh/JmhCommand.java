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

    /** @param overlay the racer's {@link Overlay} */
    static List<String> of(Racer racer, Schedule schedule, Path overlay, int port, Path results) {
        List<String> command = new ArrayList<>(List.of(
                Workspace.java(racer.javaHome()),
                NO_LOCK,
                "-cp",
                overlay + File.pathSeparator + racer.classPath(),
                Launcher.class.getName()));

        // JMH's own JVM only collects results, and its C2 would take a processor from the forks. They inherit its flags
        // unless given -jvmArgs, which would replace the jvmArgs of a benchmark's annotation; Caravan's have none.
        if (racer.isCaravans() || racer.options().contains("-jvmArgs")) {
            command.add(1, "-XX:TieredStopAtLevel=1");
            command.addAll(List.of("-jvmArgs", NO_LOCK));
            racer.flags().forEach(flag -> command.addAll(List.of("-jvmArgs", flag)));
        }
        Map<String, Object> options = new LinkedHashMap<>();
        options.put("-bm", racer.mode());
        options.put("-f", schedule.forks());
        options.put("-wf", 0);
        // JMH runs earlier benchmarks in a fork only to warm up, so then all turns are warm-up iterations to it.
        int all = schedule.warmups() + schedule.iterations();
        options.put("-wi", racer.earlier().isEmpty() ? schedule.warmups() : all);
        options.put("-w", schedule.warmupMillis() + "ms");
        options.put("-i", racer.earlier().isEmpty() ? schedule.iterations() : 1);
        options.put("-r", schedule.iterationMillis() + "ms");
        options.put("-foe", true);
        options.put("-rf", "json");
        options.put("-rff", results);
        options.put("-prof", TurnProfiler.class.getName() + ":" + port + "/" + schedule.freeWarmups() + "/" + all);
        options.forEach((name, value) -> command.addAll(List.of(name, value.toString())));
        command.addAll(racer.options());
        return command;
    }
}
