package dev.caravan.bench.gate;

import dev.caravan.bench.base.Problem;
import dev.caravan.bench.base.Workspace;
import dev.caravan.bench.jmh.BenchmarkJar;
import dev.caravan.bench.jmh.Listing;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The base or the candidate: a jar, and the JVM to run it in.
 *
 * @param jdk the JDK's folder; null for the running one, or whichever a benchmark's annotation names
 */
public record Side(Path jar, Origin origin, @Nullable Path jdk) {
    private static final Pattern VERSION = Pattern.compile("version \"((\\d+)[^\"]*)\"");
    private static final int OLDEST_JDK = 17;

    Side(Path jar, Origin origin) {
        this(jar, origin, null);
    }

    /** Starts that JVM once, so that a wrong folder or flag is one error and not one for each row. */
    public Side on(@Nullable Path home, List<String> flags, Workspace workspace) {
        if (home == null && flags.isEmpty()) {
            return this;
        }
        Path absolute = home == null ? null : home.toAbsolutePath();
        Problem.require(
                absolute == null || Files.isDirectory(absolute.resolve("bin")),
                home + " is not a JDK's folder: it has no bin");
        ProcessBuilder builder = new ProcessBuilder(Workspace.java(new Side(jar, origin, absolute).javaHome()));
        builder.command().addAll(flags);
        builder.command().add("-version");
        Workspace.Outcome outcome = workspace.run(builder, Duration.ofMinutes(1));
        Matcher version = VERSION.matcher(outcome.output());
        Problem.require(
                outcome.exit() == 0 && version.find(),
                String.join(" ", builder.command()) + " failed: "
                        + outcome.output().strip().lines().limit(2).collect(Collectors.joining(" ")));
        Problem.require(
                Integer.parseInt(version.group(2)) >= OLDEST_JDK,
                home + " is JDK " + version.group(1) + ", but the gate's forks need " + OLDEST_JDK + " or later");
        return new Side(
                jar, new Origin(origin.source(), origin.commit(), origin.edited(), version.group(1), flags), absolute);
    }

    String javaHome() {
        return jdk == null ? System.getProperty("java.home", "") : jdk.toString();
    }

    List<Listing> listings(Pattern pattern, Map<String, List<String>> params) {
        try {
            return BenchmarkJar.listings(jar, pattern, params);
        } catch (Problem e) {
            throw new Problem(
                    String.valueOf(e.getMessage())
                            .replace(
                                    jar.toString(),
                                    origin.commit() == null ? origin.source() : "the jar of " + origin.source()),
                    e);
        }
    }
}
