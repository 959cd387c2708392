package dev.caravan.bench.tuning;

import dev.caravan.Spline;
import dev.caravan.bench.base.Statistics;
import dev.caravan.bench.base.Text;
import dev.caravan.bench.base.Workspace;
import dev.caravan.bench.benchmarks.Given;
import dev.caravan.bench.benchmarks.GivenChords;
import dev.caravan.bench.benchmarks.Probe;
import dev.caravan.bench.jmh.Entrant;
import dev.caravan.bench.jmh.Race;
import dev.caravan.bench.jmh.ResultFile;
import dev.caravan.bench.jmh.Row;
import dev.caravan.bench.jmh.Schedule;
import dev.caravan.bench.rivals.ChordTable;
import dev.caravan.bench.scenes.Route;
import dev.caravan.bench.scenes.Scene;
import dev.caravan.bench.scenes.SceneFile;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Times tune's rows. They race in small groups, each together with the first row, and a row's time is its ratio to that
 * one; so a change in the machine's speed between groups does not count.
 */
public record Timing(Scene scene, boolean plain, DoubleConsumer progress) implements UnaryOperator<List<Candidate>> {
    private static final int GROUP = 8;
    private static final Schedule SCHEDULE = new Schedule(1, 2, 30, 20, 10, Duration.ofMinutes(10), true);

    @Override
    public List<Candidate> apply(List<Candidate> rows) {
        List<Candidate> timed = new ArrayList<>();
        try (Workspace workspace = new Workspace()) {
            boolean vector = !plain && Probe.findsVectors(workspace);
            double anchorMs = 0;
            for (int from = 1; from < rows.size(); from += GROUP) {
                List<Candidate> group = Stream.concat(
                                Stream.of(rows.get(0)), rows.stream().skip(from).limit(GROUP))
                        .toList();
                double done = from;
                List<Row> results = Race.run(
                                group.stream()
                                        .map(row -> entrant(row, vector, workspace))
                                        .toList(),
                                SCHEDULE,
                                share -> progress.accept((done + share * (group.size() - 1)) / rows.size()))
                        .stream()
                        .map(ResultFile::row)
                        .toList();
                anchorMs = from == 1 ? Statistics.median(results.get(0).forks().get(0)) / 1e6 : anchorMs;
                for (int i = from == 1 ? 0 : 1; i < group.size(); i++) {
                    timed.add(group.get(i)
                            .timed(
                                    buildMs(group.get(i)),
                                    anchorMs * Statistics.median(Race.ratios(results.get(0), results.get(i), 0))));
                }
            }
        }
        return timed;
    }

    private Entrant entrant(Candidate row, boolean vector, Workspace workspace) {
        String label = row.method().word() + " at " + Text.number(row.steps()) + " steps";
        Entrant entrant = row.method() == Lookup.CUBIC
                ? Entrant.own(label, Given.class, vector ? "vector" : "plain", Map.of())
                : Entrant.own(
                        label,
                        GivenChords.class,
                        "plain",
                        Map.of("linear", String.valueOf(row.method() == Lookup.CHORD_LINEAR)));
        return entrant.with(SceneFile.share(row.on(scene), workspace));
    }

    /** The best of three, in this JVM, which measuring the errors has warmed. */
    private double buildMs(Candidate row) {
        List<Spline> splines = scene.routes().stream().map(Route::spline).toList();
        Scene counted = row.on(scene);
        long best = Long.MAX_VALUE;
        for (int round = 0; round < 3; round++) {
            long start = System.nanoTime();
            Object[] built = new Object[splines.size()];
            Arrays.setAll(
                    built,
                    i -> row.method() == Lookup.CUBIC
                            ? counted.track(splines.get(i))
                            : new ChordTable(splines.get(i), ChordTable.rule(row.count())));
            best = Math.min(best, System.nanoTime() - start);
        }
        return best / 1e6;
    }
}
