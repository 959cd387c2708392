package dev.caravan.bench.cli;

import dev.caravan.bench.base.Json;
import dev.caravan.bench.base.Problem;
import dev.caravan.bench.base.Progress;
import dev.caravan.bench.files.PathFile;
import dev.caravan.bench.report.ScenePages;
import dev.caravan.bench.scenes.Scene;
import dev.caravan.bench.tuning.Timing;
import dev.caravan.bench.tuning.Tuner;
import dev.caravan.bench.tuning.Tuning;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "tune",
        description =
                "Finds the best track, and the smallest NUM_STEPS, that meet your bounds. Exits 1 if no count does.",
        footer = "%nExample: caravan tune level.tmx --curve centripetal --max-error 0.01 --no-timing")
final class TuneCommand extends MeasureCommand {
    @Option(
            names = "--max-error",
            paramLabel = "DISTANCE",
            description = "The worst position error allowed. With no error bound, those of Track.of apply.")
    @Nullable
    Double maxError;

    @Option(
            names = "--max-speed-error",
            paramLabel = "PERCENT",
            converter = Percent.class,
            description = "The worst speed error allowed, in percent.")
    @Nullable
    Double maxSpeedError;

    @Option(names = "--budget-ms", paramLabel = "MS", description = "The longest frame allowed.")
    @Nullable
    Double budgetMs;

    @Option(names = "--no-timing", description = "Measure errors only, which takes seconds.")
    boolean untimed;

    @Override
    public Integer call() {
        positive("--max-error", maxError);
        positive("--max-speed-error", maxSpeedError);
        positive("--budget-ms", budgetMs);
        Problem.require(!untimed || budgetMs == null, "--budget-ms needs timing, so leave out --no-timing");
        checkPage();
        PathFile paths = options.files.readIfGiven(file, err());
        Scene scene = options.scene(paths);
        Tuner tuner = new Tuner(scene);
        Tuning tuning;
        try (Progress progress = new Progress(err())) {
            tuning = tuner.tune(
                    maxError,
                    maxSpeedError,
                    budgetMs,
                    untimed ? rows -> rows : new Timing(scene, options.plain, share -> progress.show("timing", share)));
        }
        out().print(json ? Json.write(tuning) : tuning.text());
        writePage(() -> ScenePages.tune(source(), scene, paths != null && paths.yUp(), tuner, tuning));
        return tuning.recommendedSteps() == null ? 1 : 0;
    }
}
