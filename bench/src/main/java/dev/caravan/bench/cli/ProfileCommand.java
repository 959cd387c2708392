package dev.caravan.bench.cli;

import dev.caravan.bench.base.Json;
import dev.caravan.bench.base.Problem;
import dev.caravan.bench.base.Progress;
import dev.caravan.bench.files.PathFile;
import dev.caravan.bench.gate.Verdict;
import dev.caravan.bench.report.ScenePages;
import dev.caravan.bench.scenes.Curve;
import dev.caravan.bench.scenes.Scene;
import dev.caravan.bench.tuning.Profile;
import dev.caravan.bench.tuning.Profiler;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "profile",
        description = "Measures what a frame costs, under JMH, and where that time goes.",
        footer = "%nExample: caravan profile circuit.csv --closed --followers 50000 --with headings")
final class ProfileCommand extends MeasureCommand {
    @Option(
            names = "--budget-ms",
            paramLabel = "MS",
            description = "The time that a frame may spend on the crowd (default: 1).")
    @Nullable
    Double budgetMs;

    @Option(
            names = "--check",
            description = "Exit 1 if the mean frame is over --budget-ms, and 3 if the machine is too busy to tell.")
    boolean check;

    @Option(
            names = "--advise",
            description = "Also try the remedies that fit, and list those that help. It takes about a minute.")
    boolean advise;

    @Override
    public Integer call() {
        positive("--budget-ms", budgetMs);
        Problem.require(!check || budgetMs != null, "--check needs --budget-ms");
        checkPage();
        PathFile paths = options.files.readIfGiven(file, err());
        Scene scene = options.scene(paths);
        Profile profile;
        try (Progress progress = new Progress(err())) {
            profile = Profiler.measure(
                    scene,
                    options.plain,
                    Objects.requireNonNullElse(budgetMs, 1.0),
                    assumed(paths),
                    advise,
                    share -> progress.show("profiling", share));
        }
        out().print(json ? Json.write(profile) : profile.text());
        writePage(() -> ScenePages.profile(source(), profile));
        Boolean fits = profile.fits();
        return !check ? 0 : fits == null ? Verdict.INCONCLUSIVE.exit() : fits ? 0 : 1;
    }

    /** The standard scene has its own speeds and tolerance. */
    private List<String> assumed(@Nullable PathFile paths) {
        CommandLine.ParseResult given = spec.commandLine().getParseResult();
        return Stream.of("followers", "speed", "fps", "tolerance", "curve", "budget-ms")
                .filter(name -> !given.hasMatchedOption(name))
                .filter(name -> switch (name) {
                    case "speed" -> paths != null;
                    case "tolerance" -> paths != null && options.steps == null;
                    case "curve" -> paths != null && paths.all().get(0).curve() == Curve.CENTRIPETAL;
                    default -> true;
                })
                .toList();
    }
}
