package dev.caravan.bench.cli;

import dev.caravan.bench.base.Disk;
import dev.caravan.bench.base.Json;
import dev.caravan.bench.base.Problem;
import dev.caravan.bench.base.Progress;
import dev.caravan.bench.report.ScenePages;
import dev.caravan.bench.scenes.Scene;
import dev.caravan.bench.tuning.Profile;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "profile",
        description = "Measures what a frame costs, under JMH.",
        footer = "%nExample: caravan profile circuit.csv --closed --followers 50000 --with headings")
final class ProfileCommand extends MeasureCommand {
    @Option(
            names = "--budget-ms",
            paramLabel = "MS",
            description = "The time that a frame may spend on the crowd (default: 1).")
    @Nullable
    Double budgetMs;

    @Option(names = "--check", description = "Exit 1 if the mean frame is over --budget-ms.")
    boolean check;

    @Override
    public Integer call() {
        positive("--budget-ms", budgetMs);
        Problem.require(!check || budgetMs != null, "--check needs --budget-ms");
        Disk.checkWritable(html);
        Scene scene = options.scene(options.files.readIfGiven(file, err()));
        Profile profile;
        try (Progress progress = new Progress(err())) {
            profile = Profile.measure(
                    scene,
                    options.plain,
                    Objects.requireNonNullElse(budgetMs, 1.0),
                    share -> progress.show("profiling", share));
        }
        out().print(
                        json
                                ? Json.write(profile)
                                : profile.answer() + "\n\n" + profile.table().text());
        if (html != null) {
            Disk.write(html, ScenePages.profile(source(), profile).html());
        }
        return check && !profile.fits() ? 1 : 0;
    }
}
