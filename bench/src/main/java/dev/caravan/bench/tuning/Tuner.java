package dev.caravan.bench.tuning;

import dev.caravan.Track;
import dev.caravan.bench.base.Machine;
import dev.caravan.bench.base.Text;
import dev.caravan.bench.rivals.ChordTable;
import dev.caravan.bench.scenes.Bounds;
import dev.caravan.bench.scenes.Footprint;
import dev.caravan.bench.scenes.Scene;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.ObjDoubleConsumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Chooses NUM_STEPS for a scene, and the best track. */
public final class Tuner {
    private static final int MAX_COUNT = 4096;
    /** The kernel's limit on the steps of a track, here applied to the whole scene. */
    private static final long MAX_STEPS = 16_000_000;

    private static final List<Integer> CUBIC_COUNTS = List.of(1, 2, 4, 8, 16, 32, 64, 100);
    private static final List<Integer> CHORD_COUNTS = List.of(4, 16, 32, 100, 256);

    /** A tolerance that misses the bounds, by rounding or in speed, is halved this often at most. */
    private static final int MOST_HALVINGS = 16;

    private final Scene scene;
    private final Survey survey;
    private final int most;

    public Tuner(Scene scene) {
        this.scene = scene;
        survey = new Survey(scene);
        most = (int) Math.min(MAX_COUNT, MAX_STEPS / survey.segmentCount);
    }

    /** The timer adds the times to the rows, or returns them as they are. */
    public Tuning tune(
            @Nullable Double maxError,
            @Nullable Double maxSpeedError,
            @Nullable Double budgetMs,
            UnaryOperator<List<TuneRow>> timer) {
        boolean defaults = maxError == null && maxSpeedError == null;
        Double position = defaults ? Double.valueOf(scene.toleranceFor(survey.meanLength)) : maxError;
        Double speed = defaults ? Double.valueOf(0.01) : maxSpeedError;
        Predicate<Errors> near = errors -> position == null || errors.position() <= position;
        Predicate<Errors> even = errors -> speed == null || errors.speed() <= speed;
        OptionalInt cubic = survey.smallest(Lookup.CUBIC, most, near.and(even));
        OptionalInt chords = survey.smallest(Lookup.CHORD_LINEAR, most, near.and(even));
        OptionalDouble tolerance = loosestTolerance(position, near.and(even), defaults);
        List<TuneRow> timed = timer.apply(rows(tolerance, cubic, chords));
        String failure = cubic.isPresent()
                ? overBudget(timed, cubic.getAsInt(), budgetMs)
                : "even at " + most + " steps "
                        + (survey.meets(Lookup.CUBIC, most, 0, near)
                                ? "the speed error is over --max-speed-error"
                                : "the position error is over --max-error; floats are " + Text.number(floatResolution())
                                        + " apart on this path");
        Integer recommended = failure.isEmpty() ? Integer.valueOf(cubic.getAsInt()) : null;
        return new Tuning(
                1,
                recommended,
                chords.isPresent() ? Integer.valueOf(chords.getAsInt()) : null,
                recommended == null ? "" : "Track track = Track.withSteps(spline, " + recommended + ");",
                failure,
                position,
                speed,
                budgetMs,
                defaults,
                survey.segmentCount,
                survey.segments.size(),
                survey.cusps(),
                timed.stream().map(row -> row.among(timed)).toList(),
                Machine.current(),
                best(timed, near.and(even), defaults, budgetMs));
    }

    /** Traces the errors of one of the kernel's rows along the paths. */
    public void trace(TuneRow row, ObjDoubleConsumer<double[]> each) {
        survey.trace(row.count(), Objects.requireNonNullElse(row.tolerance(), 0.0), each);
    }

    /** The loosest tolerance that meets the bounds; empty if that is the scene's own, or if none meets them. */
    private OptionalDouble loosestTolerance(@Nullable Double position, Predicate<Errors> good, boolean defaults) {
        if (defaults
                && (scene.tolerance() > 0 || scene.paths().size() == 1)
                && survey.meets(Lookup.CUBIC, 0, 0, good)) {
            return OptionalDouble.empty();
        }
        double floor = Math.max(floatResolution() / 4, 1e-9 * new Bounds(scene.paths()).largestExtent());
        double loosest = position == null ? survey.meanLength / 10 : position;
        return IntStream.rangeClosed(0, MOST_HALVINGS)
                .mapToDouble(halvings -> BigDecimal.valueOf(loosest / (1 << halvings))
                        .round(new MathContext(3, RoundingMode.DOWN))
                        .doubleValue())
                .filter(tolerance -> tolerance > floor && survey.meets(Lookup.CUBIC, 0, tolerance, good))
                .findFirst();
    }

    /**
     * The first row, which is Track.of unless the scene has a tolerance, is left only for a smaller track that clearly beats
     * it. If it misses the bounds, the smallest that meets them is left only for one that clearly beats that.
     *
     * @param defaults whether the bounds are the first row's own
     */
    private @Nullable Best best(
            List<TuneRow> rows, Predicate<Errors> good, boolean defaults, @Nullable Double budgetMs) {
        TuneRow own = rows.get(0);
        List<TuneRow> able = rows.stream()
                .filter(row -> row.method() == Lookup.CUBIC
                        && (budgetMs == null || Objects.requireNonNullElse(row.frameMs(), 0.0) <= budgetMs))
                .sorted(Comparator.comparingLong(row -> row.equals(own) ? 0 : row.bytes()))
                .toList();
        TuneRow best = null;
        for (TuneRow row : able) {
            boolean better =
                    best == null || (row.clearlyBeats(best) && (!best.equals(own) || row.bytes() < own.bytes()));
            if (better
                    && ((defaults && row.equals(own))
                            || survey.meets(
                                    Lookup.CUBIC,
                                    row.count(),
                                    Objects.requireNonNullElse(row.tolerance(), 0.0),
                                    good))) {
                best = row;
            }
        }
        return best == null ? null : new Best(best.java(), best.bytes(), best.frameMs(), rows.indexOf(best));
    }

    /** @param tolerance or 0 for that of Track.of */
    private TuneRow byTolerance(double tolerance) {
        List<Track> tracks = scene.withTolerance(tolerance).tracks();
        return row(
                Lookup.CUBIC,
                TuneRow.TOLERANCE,
                tracks.stream().mapToLong(Track::stepCount).sum(),
                Footprint.of(tracks.toArray()),
                survey.errors(0, tolerance),
                tolerance > 0 ? Double.valueOf(tolerance) : null);
    }

    private List<TuneRow> rows(OptionalDouble tolerance, OptionalInt cubic, OptionalInt chords) {
        List<TuneRow> rows = new ArrayList<>(List.of(byTolerance(scene.tolerance())));
        tolerance.stream().filter(other -> other != scene.tolerance()).forEach(other -> rows.add(byTolerance(other)));
        counts(CUBIC_COUNTS, IntStream.concat(cubic.stream(), IntStream.of(scene.steps())))
                .forEach(count -> rows.add(counted(Lookup.CUBIC, count)));
        double ruled = survey.segments.stream()
                .mapToDouble(segment -> ChordTable.fourTimesDistance(segment.cubic()))
                .average()
                .orElse(1);
        for (Lookup lookup : List.of(Lookup.CHORD_LINEAR, Lookup.CHORD_MIDDLE)) {
            counts(CHORD_COUNTS, lookup == Lookup.CHORD_LINEAR ? chords.stream() : IntStream.empty())
                    .forEach(count -> rows.add(counted(lookup, count)));
            if (ruled * survey.segmentCount <= MAX_STEPS) {
                rows.add(row(
                        lookup,
                        TuneRow.FOUR_TIMES,
                        Math.round(ruled * survey.segmentCount),
                        chordBytes(Math.round(ruled * survey.segmentCount)),
                        survey.errors(lookup, ChordTable::fourTimesDistance),
                        null));
            }
        }
        return rows;
    }

    private IntStream counts(List<Integer> usual, IntStream special) {
        return IntStream.concat(usual.stream().mapToInt(count -> count), special)
                .filter(count -> count >= 1 && count <= most)
                .sorted()
                .distinct();
    }

    private TuneRow counted(Lookup lookup, int count) {
        long steps = count * survey.segmentCount;
        // The kernel's steps may share rows, so its bytes are measured.
        long bytes = lookup == Lookup.CUBIC
                ? Footprint.of(scene.withSteps(count).tracks().toArray())
                : chordBytes(steps);
        return row(lookup, TuneRow.COUNT, steps, bytes, survey.errors(lookup, segment -> count), null);
    }

    /** A chord table has a float for each cell, and a cubic for each segment. */
    private long chordBytes(long cells) {
        return 4 * cells + (4 + 16L * scene.dimensions()) * survey.segmentCount;
    }

    private TuneRow row(Lookup lookup, String rule, long steps, long bytes, Errors errors, @Nullable Double tolerance) {
        return new TuneRow(
                lookup,
                rule,
                (double) steps / survey.segmentCount,
                errors.position(),
                errors.speed(),
                errors.length(),
                bytes,
                null,
                null,
                false,
                tolerance,
                null,
                null);
    }

    /** More steps only cost more time, so if the smallest accurate count is too slow, all are. */
    private static String overBudget(List<TuneRow> rows, int count, @Nullable Double budgetMs) {
        for (TuneRow row : rows) {
            Double frame = row.frameMs();
            if (row.method() == Lookup.CUBIC
                    && row.count() == count
                    && budgetMs != null
                    && frame != null
                    && frame > budgetMs) {
                return "the errors need " + count + " steps, and then a frame takes " + Text.number(frame)
                        + " ms, which is over --budget-ms";
            }
        }
        return "";
    }

    private double floatResolution() {
        return scene.withSteps(1).tracks().stream()
                .mapToDouble(Track::floatResolution)
                .max()
                .orElse(0);
    }
}
