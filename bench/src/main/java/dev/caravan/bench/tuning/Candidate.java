package dev.caravan.bench.tuning;

import dev.caravan.bench.scenes.Scene;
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
 * @param unbeaten no other row of this method is as good in every column and better in one
 * @param tolerance for a row by tolerance, unless it is that of Track.of
 */
public record Candidate(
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
        @Nullable Double tolerance) {
    /** With no tolerance of its own. */
    public Candidate(
            Lookup method,
            String rule,
            double steps,
            double positionError,
            double speedError,
            double lengthError,
            long bytes,
            @Nullable Double buildMs,
            @Nullable Double frameMs,
            boolean unbeaten) {
        this(method, rule, steps, positionError, speedError, lengthError, bytes, buildMs, frameMs, unbeaten, null);
    }

    public static final String COUNT = "count";
    static final String TOLERANCE = "tolerance";
    static final String FOUR_TIMES = "4 x distance";

    /** Relative length errors under this are the reference's own. */
    private static final double EXACT = 1e-8;

    Candidate timed(double build, double frame) {
        return new Candidate(
                method, rule, steps, positionError, speedError, lengthError, bytes, build, frame, unbeaten, tolerance);
    }

    Candidate among(List<Candidate> all) {
        boolean beaten = all.stream()
                .anyMatch(other -> other.method == method && other.noWorseThan(this) && !noWorseThan(other));
        return new Candidate(
                method,
                rule,
                steps,
                positionError,
                speedError,
                lengthError,
                bytes,
                buildMs,
                frameMs,
                !beaten,
                tolerance);
    }

    /** The NUM_STEPS to ask for; 0 if a rule decides. */
    int count() {
        return rule.equals(COUNT) ? (int) steps : 0;
    }

    Scene on(Scene scene) {
        return tolerance == null ? scene.withSteps(count()) : scene.withTolerance(tolerance);
    }

    /** For a row of the kernel's. */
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

    private boolean noWorseThan(Candidate other) {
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
