package dev.caravan.bench.gate;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.caravan.bench.base.Machine;
import dev.caravan.bench.base.Progress;
import dev.caravan.bench.base.Table;
import dev.caravan.bench.base.Text;
import dev.caravan.bench.base.Workspace;
import dev.caravan.bench.benchmarks.Slowed;
import dev.caravan.bench.jmh.Listing;
import dev.caravan.bench.jmh.Racer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/**
 * Runs the gate many times on a benchmark with a known slowdown, to count its false alarms and its catches.
 *
 * @param kind which benchmark, and how its extra work comes
 */
public record Calibration(
        int formatVersion, Machine machine, double threshold, int slowdownPercent, List<Run> runs, Kind kind) {
    private static final double THRESHOLD = 0.05;

    /** The first half of the runs have the machine to themselves; the second half share it with a busy process. */
    public static Calibration run(
            Progress progress, Pace pace, Kind kind, int slowdownPercent, int count, Consumer<Run> each) {
        List<Run> runs = new ArrayList<>();
        try (Workspace workspace = new Workspace()) {
            Side own = new Builds(workspace, Path.of(""), "", "", progress).ofJar(Racer.ownClassPath());
            RowRace rowRace = new RowRace(
                    slowed(own, kind, 0, slowdownPercent > 0),
                    slowed(own, kind, slowdownPercent, slowdownPercent == 0),
                    pace);
            for (int i = 0; i < count; i++) {
                int quiet = (count + 1) / 2;
                if (i == quiet) {
                    workspace.start(Workspace.java(Racer.ownClassPath(), Load.class), workspace.file("load.log"));
                }
                int done = i;
                long start = System.nanoTime();
                Finding finding = rowRace.judge(
                        kind.method,
                        new Judge(THRESHOLD, 1),
                        false,
                        List.of(),
                        look -> share -> progress.show("run " + (done + 1), (done + share) / count));
                runs.add(new Run(i >= quiet, Math.round((System.nanoTime() - start) / 1e9), finding));
                each.accept(runs.get(i));
            }
        }
        return new Calibration(1, Machine.current(), THRESHOLD, slowdownPercent, runs, kind);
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

    /** @param dearSetUp only for {@link Kind#UNEVEN}: it is on the side where it would lead to the wrong verdict */
    private static SideRow slowed(Side own, Kind kind, int percent, boolean dearSetUp) {
        Pattern name = Pattern.compile(Pattern.quote(Slowed.class.getName() + "." + kind.method) + "$");
        Listing row = own.listings(
                        name,
                        Map.of("percent", List.of(String.valueOf(percent)), "dear", List.of(String.valueOf(dearSetUp))))
                .get(0);
        return SideRow.of(kind.method + " slowed by " + percent + "%", own, row, Map.of(), List.of());
    }

    /** One run of the gate. */
    public record Run(boolean loaded, long seconds, Finding finding) {}

    /** The benchmarks of {@link Slowed}. */
    public enum Kind {
        STEADY("frame2D"),
        BURSTY("bursts"),
        GARBAGE("garbage"),
        UNEVEN("afterSetUp");

        private final String method;

        Kind(String method) {
            this.method = method;
        }

        @JsonValue
        public String word() {
            return Text.lower(this);
        }
    }
}
