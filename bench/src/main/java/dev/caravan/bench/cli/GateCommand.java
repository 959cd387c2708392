package dev.caravan.bench.cli;

import dev.caravan.bench.base.Problem;
import dev.caravan.bench.base.Progress;
import dev.caravan.bench.base.Workspace;
import dev.caravan.bench.gate.Builds;
import dev.caravan.bench.gate.Finding;
import dev.caravan.bench.gate.Gate;
import dev.caravan.bench.scenes.Scene;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "gate",
        description = "Races a candidate against a base, with their forks taking turns, and fails on a slowdown.",
        footer = JudgeCommand.EXITS + "%n%nExample: caravan gate --base origin/main --markdown summary.md")
final class GateCommand extends JudgeCommand {
    @Parameters(
            arity = "0..1",
            paramLabel = "PATTERN",
            description =
                    "The benchmarks, as a regular expression (default: all; in Caravan's own jar, the gated rows).")
    @Nullable
    Pattern pattern;

    @Option(
            names = "--base",
            required = true,
            paramLabel = "REF|JAR",
            description = "A git ref to build, or a JMH jar.")
    String base = "";

    @Option(names = "--candidate", paramLabel = "JAR", description = "A JMH jar (default: the working tree, built).")
    @Nullable
    Path candidate;

    @Option(
            names = "--build",
            paramLabel = "COMMAND",
            description = "How to build, in the repository's top folder (default: mvn -B -q -Dquick package).")
    String build = "mvn -B -q -Dquick package";

    @Option(names = "--jar", paramLabel = "PATH", description = "What that makes (default: bench/target/caravan.jar).")
    String jar = "bench/target/caravan.jar";

    @Option(
            names = "--scene",
            paramLabel = "FILE",
            description = "Gate a frame on these paths, with the options of profile, in place of the usual rows.")
    @Nullable
    String sceneFile;

    @Mixin
    TurnOptions turns;

    @Mixin
    SceneOptions options;

    @Override
    List<Path> inputs() {
        return Stream.of(base, candidate, sceneFile)
                .filter(Objects::nonNull)
                .map(name -> Path.of(String.valueOf(name)))
                .toList();
    }

    @Override
    String judge(List<Finding> findings) {
        Problem.require(sceneFile == null || pattern == null, "give a PATTERN or --scene, not both");
        Scene scene = options.scene(options.files.readIfGiven(sceneFile, err()));
        Problem.require(
                sceneFile != null
                        || (!options.plain
                                && scene.withRoutes(List.of())
                                        .equals(Scene.standard().withRoutes(List.of()))),
                "the options of profile need --scene");
        try (Workspace workspace = new Workspace();
                Progress progress = new Progress(err())) {
            Builds builds = new Builds(workspace, Path.of("").toAbsolutePath(), build, jar, progress);
            Path before = builds.jarOrRef(base);
            Path after = candidate == null ? builds.workingTree() : builds.snapshot(candidate);
            new Gate(threshold, turns.schedule(Gate.warmThemselves(before, after)), progress)
                    .run(
                            before,
                            after,
                            pattern,
                            allowMissing,
                            sceneFile == null ? null : scene,
                            options.plain,
                            findings);
        }
        return "";
    }
}
