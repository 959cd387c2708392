package dev.caravan.bench.tuning;

import dev.caravan.Spline;
import dev.caravan.Track;
import dev.caravan.bench.scenes.Cubic;
import dev.caravan.bench.scenes.Scene;
import dev.caravan.bench.scenes.TrueSegment;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.ObjDoubleConsumer;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The segments of a scene with their reference lengths, on which the errors of any table can be measured. */
final class Survey {
    /**
     * The most segments that are measured. Of a longer path those are the most uneven ones, and an even spread of the
     * rest.
     */
    static final int MAX_SEGMENTS = 4096;

    final long segmentCount;
    final double meanLength;
    final List<TrueSegment> segments;

    private final Scene scene;
    private final List<Integer> segmentCounts = new ArrayList<>();
    private final IdentityHashMap<TrueSegment, Piece> pieces = new IdentityHashMap<>();

    /** The tracks of the tolerance that was last measured, by path. */
    private List<Track> tracks = List.of();

    private double tracksTolerance = Double.NaN;
    /** The segment that failed last is tried first, so most counts that fail do so at once. */
    private int suspect;

    Survey(Scene scene) {
        this.scene = scene;
        List<Piece> all = new ArrayList<>();
        double length = 0;
        long count = 0;
        for (int path = 0; path < scene.paths().size(); path++) {
            Spline spline = scene.paths().get(path).spline();
            double own = 0;
            for (int i = 0; i < spline.segmentCount(); i++) {
                Cubic cubic = new Cubic(spline, i);
                if (cubic.speed(0.3) + cubic.speed(0.6) + cubic.speed(0.9) > 0) {
                    all.add(new Piece(cubic, path, own));
                    own += Track.withSteps(cubic.spline(), 1).length();
                }
            }
            length += own;
            count += spline.segmentCount();
            segmentCounts.add(spline.segmentCount());
        }
        segmentCount = count;
        meanLength = length / count;
        segments = new ArrayList<>();
        for (Piece piece : sample(all)) {
            TrueSegment segment = new TrueSegment(piece.cubic());
            segments.add(segment);
            pieces.put(segment, piece);
        }
    }

    int cusps() {
        return (int) segments.stream()
                .filter(segment -> IntStream.rangeClosed(0, 200).anyMatch(i -> segment.nextToCusp(i / 200.0)))
                .count();
    }

    Errors errors(Lookup lookup, ToIntFunction<Cubic> steps) {
        return worst(
                segment -> of(segment, lookup, steps.applyAsInt(segment.cubic()), 0, 1, any -> true, Survey::skip));
    }

    /**
     * The errors of the kernel's track with so many steps; or, with 0 steps, with a tolerance, where 0 is the scene's
     * own.
     */
    Errors errors(int steps, double tolerance) {
        return worst(segment -> of(segment, Lookup.CUBIC, steps, tolerance, 1, any -> true, Survey::skip));
    }

    /** Shows such a track's position error at every sample. */
    void trace(int steps, double tolerance, ObjDoubleConsumer<double[]> each) {
        segments.forEach(segment -> of(segment, Lookup.CUBIC, steps, tolerance, 1, any -> true, each));
    }

    /** Errors do not fall steadily with the count, so every count is tried. */
    OptionalInt smallest(Lookup lookup, int most, Predicate<Errors> good) {
        return IntStream.rangeClosed(1, most)
                .filter(steps -> meets(lookup, steps, 0, good))
                .findFirst();
    }

    boolean meets(Lookup lookup, int steps, double tolerance, Predicate<Errors> good) {
        for (int tried = 0; tried < segments.size(); tried++) {
            int index = (suspect + tried) % segments.size();
            TrueSegment segment = segments.get(index);
            Errors errors = of(segment, lookup, steps, tolerance, 1, good, Survey::skip);
            if (good.test(errors) && !good.test(errors.padded())) {
                // A close call gets a closer look.
                errors = of(segment, lookup, steps, tolerance, 16, good, Survey::skip);
            }
            if (!good.test(errors)) {
                suspect = index;
                return false;
            }
        }
        return true;
    }

    /** Takes no notice of a sample. */
    private static void skip(double[] point, double error) {}

    private Errors worst(Function<TrueSegment, Errors> errors) {
        return segments.parallelStream().map(errors).reduce(Errors.NONE, Errors::worst);
    }

    private Errors of(
            TrueSegment segment,
            Lookup lookup,
            int steps,
            double tolerance,
            int density,
            Predicate<Errors> good,
            ObjDoubleConsumer<double[]> each) {
        if (lookup != Lookup.CUBIC) {
            return Errors.chords(segment, steps, density, lookup == Lookup.CHORD_LINEAR, good);
        }
        if (steps > 0) {
            // With a count, a segment's steps do not depend on its neighbours, so it is built alone.
            return Errors.of(segment, Track.withSteps(segment.cubic().spline(), steps), 0, steps, density, good, each);
        }
        // With a tolerance, steps run over joints. Alone, a segment would need about as many, or more.
        Piece piece = Objects.requireNonNull(pieces.get(segment));
        Track whole = tracks(tolerance).get(piece.path());
        double own = tolerance > 0 ? tolerance : scene.toleranceFor(whole.length() / segmentCounts.get(piece.path()));
        int cells = 4 * Track.withTolerance(segment.cubic().spline(), own).stepCount();
        return Errors.of(segment, whole, piece.start(), cells, density, good, each);
    }

    private synchronized List<Track> tracks(double tolerance) {
        if (tolerance != tracksTolerance) {
            tracks = scene.withTolerance(tolerance > 0 ? tolerance : scene.tolerance())
                    .tracks();
            tracksTolerance = tolerance;
        }
        return tracks;
    }

    private static List<Piece> sample(List<Piece> all) {
        if (all.size() <= MAX_SEGMENTS) {
            return all;
        }
        Stream<Piece> uneven = all.stream()
                .sorted(Comparator.comparingDouble(piece -> -piece.unevenness()))
                .limit(MAX_SEGMENTS / 2);
        Stream<Piece> spread = IntStream.range(0, MAX_SEGMENTS / 2)
                .mapToObj(i -> all.get((int) ((long) i * all.size() / (MAX_SEGMENTS / 2))));
        return Stream.concat(uneven, spread).distinct().toList();
    }

    /** A segment, and its distance along its path. */
    private record Piece(Cubic cubic, int path, double start) {
        /** The size of the terms that make it other than a line at constant speed. */
        double unevenness() {
            double sum = 0;
            for (int axis = 0; axis < 3; axis++) {
                sum += Math.abs(cubic.coefficient(axis, 2)) + Math.abs(cubic.coefficient(axis, 3));
            }
            return sum;
        }
    }
}
