package dev.caravan.bench.tuning;

import dev.caravan.bench.scenes.Scene;
import dev.caravan.bench.studies.Estimate;
import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One row of tune's table. Times are null when nothing was timed.
 *
 * @param rule "count", "tolerance" or "4 x distance"
 * @param steps a segment: NUM_STEPS, or the mean that the rule gives
 * @param frameLowMs with frameHighMs, the interval of its frame's time beside the first row's
 * @param unbeaten no other row of this method is as good in every column and better in one
 * @param tolerance for a row by tolerance, unless it is that of Track.of
 */
public record TuneRow(
        Lookup method,
        String rule,
        double steps,
        double positionError,
        double speedError,
        double lengthError,
        long bytes,
        @Nullable Double buildMs,
        @Nullable Double frameMs,
        boolean unbeaten,
        @Nullable Double tolerance,
        @Nullable Double frameLowMs,
        @Nullable Double frameHighMs) {
    public static final String COUNT = "count";
    static final String TOLERANCE = "tolerance";
    static final String FOUR_TIMES = "4 x distance";

    private static final double CLEAR_GAIN = 0.9;

    /** Relative length errors under this are the reference's own. */
    private static final double EXACT = 1e-8;

    TuneRow timed(double build, Estimate frame) {
        return with(build, frame.value(), frame.low(), frame.high(), unbeaten);
    }

    /** This row, marked as unbeaten or not among all rows. */
    TuneRow among(List<TuneRow> all) {
        boolean beaten = all.stream()
                .anyMatch(other -> other.method == method && other.noWorseThan(this) && !noWorseThan(other));
        return with(buildMs, frameMs, frameLowMs, frameHighMs, !beaten);
    }

    /**
     * Whether this row is faster than another row, or with no times smaller, by more than two forks of one track can
     * differ.
     */
    boolean clearlyBeats(TuneRow other) {
        return (frameHighMs == null || other.frameLowMs == null)
                ? bytes < CLEAR_GAIN * other.bytes
                : frameHighMs < CLEAR_GAIN * other.frameLowMs;
    }

    /** The NUM_STEPS to ask for; 0 if a rule decides. */
    int count() {
        return rule.equals(COUNT) ? (int) steps : 0;
    }

    Scene on(Scene scene) {
        return tolerance == null ? scene.withSteps(count()) : scene.withTolerance(tolerance);
    }

    /** The Java that builds this row's track. Only the kernel's rows have one. */
    String java() {
        if (tolerance != null) {
            return java("spline", tolerance);
        }
        return count() == 0
                ? "Track track = Track.of(spline);"
                : "Track track = Track.withSteps(spline, " + count() + ");";
    }

    static String java(String spline, double tolerance) {
        return "Track track = Track.withTolerance(" + spline + ", "
                + (tolerance < 1e7
                        ? BigDecimal.valueOf(tolerance).stripTrailingZeros().toPlainString()
                        : String.valueOf(tolerance))
                + ");";
    }

    private TuneRow with(
            @Nullable Double build, @Nullable Double frame, @Nullable Double low, @Nullable Double high, boolean best) {
        return new TuneRow(
                method,
                rule,
                steps,
                positionError,
                speedError,
                lengthError,
                bytes,
                build,
                frame,
                best,
                tolerance,
                low,
                high);
    }

    private boolean noWorseThan(TuneRow other) {
        double[] mine = costs();
        double[] theirs = other.costs();
        return IntStream.range(0, mine.length).allMatch(i -> mine[i] <= theirs[i]);
    }

    private double[] costs() {
        return new double[] {
            positionError,
            speedError,
            Math.max(EXACT, lengthError),
            (double) bytes,
            Objects.requireNonNullElse(buildMs, 0.0),
            Objects.requireNonNullElse(frameMs, 0.0)
        };
    }
}
