package dev.caravan.bench.tuning;

import dev.caravan.Spline;
import dev.caravan.bench.base.Statistics;
import dev.caravan.bench.base.Text;
import dev.caravan.bench.base.Workspace;
import dev.caravan.bench.benchmarks.Given;
import dev.caravan.bench.benchmarks.GivenChords;
import dev.caravan.bench.benchmarks.Probe;
import dev.caravan.bench.jmh.Race;
import dev.caravan.bench.jmh.Racer;
import dev.caravan.bench.jmh.Row;
import dev.caravan.bench.jmh.Schedule;
import dev.caravan.bench.rivals.ChordTable;
import dev.caravan.bench.scenes.NamedPath;
import dev.caravan.bench.scenes.Scene;
import dev.caravan.bench.scenes.SceneFile;
import dev.caravan.bench.studies.Estimate;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Times tune's rows. They race in small groups, each together with the first row, and a row's time is its ratio to that
 * one; so a change in the machine's speed between groups does not count. Rows with equal tracks are timed once.
 */
public record Timing(Scene scene, boolean plain, DoubleConsumer progress) implements UnaryOperator<List<TuneRow>> {
    private static final int GROUP = 8;
    private static final int POINTS_COMPARED = 257;
    private static final Schedule SCHEDULE = new Schedule(1, 2, 30, 20, 10, Duration.ofMinutes(10), true);

    @Override
    public List<TuneRow> apply(List<TuneRow> rows) {
        int[] twins = firstEquals(scene, rows);
        List<Integer> distinct = IntStream.of(twins).distinct().boxed().toList();
        List<Estimate> times = race(distinct.stream().map(rows::get).toList());
        return IntStream.range(0, rows.size())
                .mapToObj(i -> rows.get(i).timed(buildMs(rows.get(i)), times.get(distinct.indexOf(twins[i]))))
                .toList();
    }

    /**
     * For each row, the first row that builds the same tracks: they have the same bytes, and the same points to the
     * bit.
     */
    static int[] firstEquals(Scene scene, List<TuneRow> rows) {
        Map<List<Long>, Integer> firsts = new HashMap<>();
        int[] twins = new int[rows.size()];
        for (int i = 0; i < twins.length; i++) {
            TuneRow row = rows.get(i);
            twins[i] = i;
            if (row.method() == Lookup.CUBIC) {
                long points = row.on(scene).tracks().stream()
                        .flatMapToDouble(track -> Arrays.stream(track.evenPoints(POINTS_COMPARED)))
                        .mapToLong(Double::doubleToLongBits)
                        .reduce(0, (hash, bits) -> Long.rotateLeft(hash * 1_000_003, 17) + bits);
                int place = i;
                twins[i] = firsts.computeIfAbsent(List.of(row.bytes(), points), key -> place);
            }
        }
        return twins;
    }

    /** Each row's time for a frame, in milliseconds. The intervals are those of the ratio to the first row. */
    private List<Estimate> race(List<TuneRow> rows) {
        List<Estimate> times = new ArrayList<>();
        try (Workspace workspace = new Workspace()) {
            boolean vector = !plain && Probe.findsVectors(workspace);
            double anchorMs = 0;
            for (int from = 1; from < rows.size(); from += GROUP) {
                List<Racer> group = Stream.concat(
                                Stream.of(rows.get(0)), rows.stream().skip(from).limit(GROUP))
                        .map(row -> racer(row, vector, workspace))
                        .toList();
                double done = from;
                List<Row> results = Race.ownTimes(
                        group, SCHEDULE, share -> progress.accept((done + share * (group.size() - 1)) / rows.size()));
                anchorMs = from == 1 ? Statistics.median(results.get(0).forks().get(0)) / 1e6 : anchorMs;
                for (int i = from == 1 ? 0 : 1; i < group.size(); i++) {
                    times.add(Estimate.ratio(results.get(i), results.get(0), anchorMs));
                }
            }
        }
        return times;
    }

    private Racer racer(TuneRow row, boolean vector, Workspace workspace) {
        String label = row.method().word() + " at " + Text.number(row.steps()) + " steps";
        Racer racer = row.method() == Lookup.CUBIC
                ? Racer.own(label, Given.class, vector ? "vector" : "plain", Map.of())
                : Racer.own(
                        label,
                        GivenChords.class,
                        "plain",
                        Map.of("linear", String.valueOf(row.method() == Lookup.CHORD_LINEAR)));
        return racer.with(SceneFile.share(row.on(scene), workspace));
    }

    /** The best of three, in this JVM, which measuring the errors has warmed. */
    private double buildMs(TuneRow row) {
        List<Spline> splines = scene.paths().stream().map(NamedPath::spline).toList();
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
