package dev.caravan.bench.cli;

import dev.caravan.bench.base.Json;
import dev.caravan.bench.base.Problem;
import dev.caravan.bench.base.Progress;
import dev.caravan.bench.base.Text;
import dev.caravan.bench.base.Workspace;
import dev.caravan.bench.gate.Finding;
import dev.caravan.bench.gate.Gate;
import dev.caravan.bench.gate.Pace;
import dev.caravan.bench.gate.Plan;
import dev.caravan.bench.gate.Side;
import dev.caravan.bench.scenes.Scene;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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

    @Mixin
    SideOptions sides;

    @Option(
            names = "-p",
            paramLabel = "NAME=VALUE[,VALUE...]",
            description =
                    "Values for a benchmark's parameter, as in JMH; write a comma within a value as \\,. May be repeated.")
    List<String> params = new ArrayList<>();

    @Option(names = "--list", description = "Print the rows and an estimate of the time, and run none.")
    boolean list;

    @Option(
            names = "--fail-on-allocation",
            description = "A row that allocates more has regressed (default: it gets a note).")
    boolean failOnAllocation;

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
    public Integer call() {
        if (!list) {
            return super.call();
        }
        List<Finding> unraced = new ArrayList<>();
        Plan plan;
        try (Workspace workspace = new Workspace();
                Progress progress = new Progress(err())) {
            plan = gate(workspace, progress).plan(unraced);
        }
        unraced.forEach(row -> err().println(Text.line("not raced: " + row.row() + ": " + row.note())));
        if (json) {
            out().print(Json.write(plan));
        } else {
            plan.rows().forEach(row -> out().println(Text.line(row)));
            err().println(plan.estimate(threshold));
        }
        return unraced.stream().mapToInt(row -> row.verdict().exit()).max().orElse(0);
    }

    @Override
    List<Path> inputs() {
        return Stream.of(sides.base, sides.candidate, sceneFile)
                .filter(name -> name != null && new File(name).exists())
                .map(name -> Path.of(String.valueOf(name)))
                .toList();
    }

    @Override
    String judge(List<Finding> findings) {
        try (Workspace workspace = new Workspace();
                Progress progress = new Progress(err())) {
            Gate gate = gate(workspace, progress);
            sides(gate.base().origin(), gate.candidate().origin());
            gate.run(progress, findings);
        }
        return "";
    }

    private Gate gate(Workspace workspace, Progress progress) {
        Problem.require(sceneFile == null || pattern == null, "give a PATTERN or --scene, not both");
        Scene scene = options.scene(options.files.readIfGiven(sceneFile, err()));
        Problem.require(
                sceneFile != null
                        || (!options.plain
                                && scene.withPaths(List.of())
                                        .equals(Scene.standard().withPaths(List.of()))),
                "the options of profile need --scene");
        Map<String, List<String>> values = values();
        turns.pace(false); // Checks the options before the builds take their minutes.
        List<Side> both = sides.make(workspace, progress);
        Pace pace =
                turns.pace(Gate.warmThemselves(both.get(0).jar(), both.get(1).jar()));
        return new Gate(
                both.get(0),
                both.get(1),
                pattern,
                values,
                sceneFile == null ? null : scene,
                options.plain,
                rules(failOnAllocation),
                pace);
    }

    private Map<String, List<String>> values() {
        Map<String, List<String>> values = new HashMap<>();
        for (String param : params) {
            String[] parts = param.split("=", 2);
            Problem.require(
                    parts.length == 2 && !parts[0].isEmpty(),
                    "-p must be like size=10,100, but is " + Text.quote(param));
            Problem.require(
                    param.indexOf('\uFFFD') < 0,
                    "-p " + Text.quote(param) + " has lost letters on the command line; run under a UTF-8 locale");
            values.put(
                    parts[0],
                    Stream.concat(
                                    values.getOrDefault(parts[0], List.of()).stream(),
                                    Stream.of(parts[1].split("(?<!\\\\),", -1)).map(value -> value.replace("\\,", ",")))
                            .distinct()
                            .toList());
        }
        return values;
    }
}
