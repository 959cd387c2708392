package dev.caravan.bench.jmh;

import dev.caravan.bench.base.Workspace;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The command line that has JMH run one row in turns. */
final class JmhCommand {
    static final String NO_LOCK = "-Djmh.ignoreLock=true";

    private JmhCommand() {}

    /** @param profiler the folder that holds {@link TurnProfiler} */
    static List<String> of(Entrant entrant, Schedule schedule, Path profiler, int port, Path results) {
        List<String> command = new ArrayList<>(List.of(
                Workspace.java(entrant.javaHome()),
                NO_LOCK,
                "-cp",
                profiler + File.pathSeparator + entrant.classPath(),
                "org.openjdk.jmh.Main",
                "^" + Pattern.quote(entrant.benchmark()) + "$"));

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
        options.put("-wi", schedule.warmups());
        options.put("-w", schedule.warmupMillis() + "ms");
        options.put("-i", schedule.iterations());
        options.put("-r", schedule.iterationMillis() + "ms");
        options.put("-foe", true);
        options.put("-rf", "json");
        options.put("-rff", results);
        options.put("-prof", TurnProfiler.class.getName() + ":" + port + "/" + schedule.freeWarmups());
        options.forEach((name, value) -> command.addAll(List.of(name, value.toString())));
        entrant.params().forEach((name, value) -> command.addAll(List.of("-p", name + "=" + value)));
        command.addAll(entrant.options());
        return command;
    }
}
