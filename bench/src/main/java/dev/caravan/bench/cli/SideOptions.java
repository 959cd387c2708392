package dev.caravan.bench.cli;

import dev.caravan.bench.base.Progress;
import dev.caravan.bench.base.Workspace;
import dev.caravan.bench.gate.Builds;
import dev.caravan.bench.gate.Side;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What the gate races: two jars or commits, and the JVM of each. */
final class SideOptions {
    private static final Pattern QUOTED = Pattern.compile("(['\"])(.*?)\\1");
    private static final Pattern WORD = Pattern.compile("(?:" + QUOTED + "|\\S)+");

    @Option(
            names = "--base",
            required = true,
            paramLabel = "REF|JAR",
            description = "A git ref to build, or a JMH jar. Any JAR may be a glob or a class path.")
    String base = "";

    @Option(names = "--candidate", paramLabel = "JAR", description = "A JMH jar (default: the working tree, built).")
    @Nullable
    String candidate;

    @Option(
            names = "--build",
            paramLabel = "COMMAND",
            description = "How to build, in the repository's top folder (default: mvn -B -q -Dquick package).")
    String build = "mvn -B -q -Dquick package";

    @Option(names = "--jar", paramLabel = "JAR", description = "What that makes (default: bench/target/caravan.jar).")
    String jar = "bench/target/caravan.jar";

    @Option(names = "--base-jdk", paramLabel = "FOLDER", description = "The base's JDK (default: this one).")
    @Nullable
    Path baseJdk;

    @Option(names = "--candidate-jdk", paramLabel = "FOLDER", description = "The candidate's JDK.")
    @Nullable
    Path candidateJdk;

    @Option(
            names = "--base-jvm-args",
            paramLabel = "FLAGS",
            description = "JVM flags for the base, after each benchmark's own.")
    String baseFlags = "";

    @Option(names = "--candidate-jvm-args", paramLabel = "FLAGS", description = "Likewise for the candidate.")
    String candidateFlags = "";

    /** The base, then the candidate. Given jars are copied before any build can replace them. */
    List<Side> make(Workspace workspace, Progress progress) {
        Builds builds = new Builds(workspace, Path.of("").toAbsolutePath(), build, jar, progress);
        Side given = candidate == null ? null : builds.ofJar(candidate);
        Side before = builds.ofJarOrRef(base).on(baseJdk, split(baseFlags), workspace);
        Side after = given == null ? builds.ofWorkingTree() : given;
        return List.of(before, after.on(candidateJdk, split(candidateFlags), workspace));
    }

    /** Splits flags as a shell would: at spaces that are not within quotes. */
    private static List<String> split(String flags) {
        return WORD.matcher(flags)
                .results()
                .map(word -> QUOTED.matcher(word.group()).replaceAll("$2"))
                .toList();
    }
}
