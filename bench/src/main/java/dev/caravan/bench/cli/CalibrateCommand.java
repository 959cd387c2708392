package dev.caravan.bench.cli;

import dev.caravan.bench.base.Json;
import dev.caravan.bench.base.Progress;
import dev.caravan.bench.base.Text;
import dev.caravan.bench.gate.Calibration;
import dev.caravan.bench.gate.Pace;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "calibrate",
        description =
                "Counts the gate's verdicts on this machine, for a benchmark with a known slowdown. Half of the runs have a busy process beside them. A run takes about a minute.",
        footer = "%nExample: caravan calibrate --slowdown 10 --runs 10")
final class CalibrateCommand extends Action {
    @Option(names = "--slowdown", paramLabel = "PERCENT", description = "The slowdown to inject (default: 0).")
    int slowdown;

    @Option(
            names = "--kind",
            paramLabel = "steady|bursty|garbage|uneven",
            description =
                    "The 2D frame with its extra work spread evenly or saved up; a benchmark that allocates heavily; or one whose sides have different set-ups (default: steady).")
    Calibration.Kind kind = Calibration.Kind.STEADY;

    @Option(names = "--runs", paramLabel = "N", description = "How often to run the gate (default: 20).")
    int runs = 20;

    @Option(names = "--json", description = "Print JSON, with every pair.")
    boolean json;

    @Mixin
    TurnOptions turns;

    @Override
    public Integer call() {
        between("--slowdown", slowdown, 0, 1000);
        between("--runs", runs, 1, 1000);
        Calibration result;
        try (Progress progress = new Progress(err())) {
            Pace pace = turns.pace(kind == Calibration.Kind.STEADY || kind == Calibration.Kind.BURSTY);
            result = Calibration.run(progress, pace, kind, slowdown, runs, run -> {
                progress.close();
                err().println(run.finding().verdict().word() + " in " + run.seconds() + " s: "
                        + run.finding().pairs().stream().map(Text::change).toList());
            });
        }
        out().print(json ? Json.write(result) : result.table().text());
        return 0;
    }
}
