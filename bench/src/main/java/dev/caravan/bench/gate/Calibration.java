package dev.caravan.bench.gate;

import dev.caravan.bench.base.Machine;
import dev.caravan.bench.base.Table;
import dev.caravan.bench.base.Workspace;
import dev.caravan.bench.benchmarks.Slowed;
import dev.caravan.bench.jmh.Entrant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Runs the gate many times on the real 2D frame with a known slowdown, to count its false alarms and its catches. */
public record Calibration(int formatVersion, Machine machine, double threshold, int slowdownPercent, List<Run> runs) {
    /** The first half of the runs have the machine to themselves; the second half share it with a busy process. */
    public static Calibration run(Gate gate, int slowdownPercent, int count, Consumer<Run> each) {
        List<Run> runs = new ArrayList<>();
        try (Workspace workspace = new Workspace()) {
            for (int i = 0; i < count; i++) {
                int quiet = (count + 1) / 2;
                if (i == quiet) {
                    workspace.start(Workspace.java(Entrant.ownClassPath(), Load.class), workspace.file("load.log"));
                }
                int done = i;
                long start = System.nanoTime();
                Finding finding = gate.race(
                        "frame2D",
                        slowed(0),
                        slowed(slowdownPercent),
                        1,
                        share -> gate.progress().show("run " + (done + 1), (done + share) / count));
                runs.add(new Run(i >= quiet, Math.round((System.nanoTime() - start) / 1e9), finding));
                each.accept(runs.get(i));
            }
        }
        return new Calibration(1, Machine.current(), gate.threshold(), slowdownPercent, runs);
    }

    public Table table() {
        Table table = Table.of("Slowdown", "Machine", "Passed", "Inconclusive", "Regressed");
        for (boolean loaded : new boolean[] {false, true}) {
            List<Verdict> verdicts = runs.stream()
                    .filter(run -> run.loaded() == loaded)
                    .map(run -> run.finding().verdict())
                    .toList();
            table.add(
                    slowdownPercent + "%",
                    loaded ? "loaded" : "quiet",
                    String.valueOf(verdicts.stream()
                            .filter(verdict -> verdict.exit() == 0)
                            .count()),
                    String.valueOf(Collections.frequency(verdicts, Verdict.INCONCLUSIVE)),
                    String.valueOf(Collections.frequency(verdicts, Verdict.REGRESSED)));
        }
        return table;
    }

    private static Entrant slowed(int percent) {
        return Entrant.own(
                "the frame slowed by " + percent + "%",
                Slowed.class,
                "frame2D",
                Map.of("percent", String.valueOf(percent)));
    }

    /** One run of the gate. */
    public record Run(boolean loaded, long seconds, Finding finding) {}
}
