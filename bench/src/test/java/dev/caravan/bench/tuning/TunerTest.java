package dev.caravan.bench.tuning;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.caravan.Track;
import dev.caravan.bench.scenes.Curve;
import dev.caravan.bench.scenes.Frame;
import dev.caravan.bench.scenes.NamedPath;
import dev.caravan.bench.scenes.Scene;
import dev.caravan.bench.studies.Estimate;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TunerTest {
    /** The manual gives 44 bytes a step in 2D and 60 in 3D. A segment has three vectors of doubles, and 20 bytes more. */
    @ParameterizedTest
    @CsvSource({"2, 44", "3, 60"})
    void theBytesOfARowAreThoseOfItsStepsAndSpline(int dimensions, int bytesAStep) {
        List<TuneRow> rows = new Tuner(Scene.standard(dimensions, 1))
                .tune(null, null, null, untimed -> untimed).rows().stream()
                        .filter(row -> row.method() == Lookup.CUBIC)
                        .toList();
        assertTrue(rows.size() > 5);
        for (TuneRow row : rows) {
            double unshared = 32 * (row.steps() * bytesAStep + 24 * dimensions + 20);
            if (row.count() <= 8) {
                assertEquals(unshared, (double) row.bytes(), 1000, row.toString());
            } else if (row.count() == 100) {
                assertTrue(row.bytes() < 0.6 * unshared, "steps share rows: " + row);
            }
        }
    }

    /** Alone, each short segment would be one nearly exact step. Together they make long steps, which use the tolerance. */
    @Test
    void theErrorsAreThoseOfStepsThatRunOverJoints() {
        Errors errors = new Survey(Frame.CIRCUIT.scene()).errors(0, 0.01);
        assertTrue(errors.position() > 0.007 && errors.position() <= 0.01, errors.toString());
        assertTrue(errors.speed() <= 0.01, errors.toString());
    }

    private static TuneRow timed(TuneRow row, double millis, double doubt) {
        return row.timed(1, new Estimate(millis, millis - doubt, millis + doubt));
    }

    private static Tuning tune(Scene scene, double otherMillis, double doubt) {
        return new Tuner(scene)
                .tune(
                        1.0,
                        null,
                        null,
                        rows -> rows.stream()
                                .map(row -> row.equals(rows.get(0)) ? timed(row, 1, 0) : timed(row, otherMillis, doubt))
                                .toList());
    }

    /** On a polyline every tolerance builds the very same steps, whatever the times say. */
    @Test
    void equalTracksAreTimedOnceAndTrackOfIsKept() {
        Scene square = Scene.on(
                List.of(new NamedPath("", "", Curve.POLYLINE, 2, true, new double[] {0, 0, 9, 0, 9, 9, 0, 9})));
        Tuning tuning = tune(square, 0.5, 0);
        assertTrue(tuning.answer().startsWith("Best: keep Track.of"), tuning.answer());
        assertArrayEquals(new int[] {0, 0, 0, 3}, Arrays.copyOf(Timing.firstEquals(square, tuning.rows()), 4));
        String[] parts = tuning.text().split(Tuning.CHORD_HEADING, -1);
        assertTrue(parts[0].contains("cubic")
                && !parts[0].contains("chord")
                && !parts[1].contains("cubic")
                && parts[1].contains("chord-linear"));
    }

    @Test
    void trackOfIsLeftOnlyForAGainBeyondDoubt() {
        Scene loop = Scene.on(Scene.standard(2, 1).paths().stream()
                .map(path -> path.withPoints(Track.of(path.spline()).evenPoints(900)))
                .toList());
        assertEquals(0, tune(loop, 0.95, 0).best().row());
        assertEquals(0, tune(loop, 0.7, 0.3).best().row());
        assertEquals(
                "Track track = Track.withTolerance(spline, 1);",
                tune(loop, 0.7, 0.1).best().java());
    }

    @Test
    void theBestTrackIsTheFastestThatMeetsEveryBound() {
        Tuner tuner = new Tuner(Scene.standard(2, 1));
        // Made-up times, by which a count is slower the more steps it has, and a tolerance takes 40 ms.
        UnaryOperator<List<TuneRow>> timer = rows -> rows.stream()
                .map(row -> timed(row, row.count() == 0 ? 40 : row.count(), 0))
                .toList();
        Tuning timed = tuner.tune(0.01, null, null, timer);
        assertEquals(timed.java(), timed.best().java());
        Tuning untimed = tuner.tune(0.01, null, null, rows -> rows);
        assertEquals(
                "Track track = Track.withTolerance(spline, 0.01);",
                untimed.best().java());
        assertTrue(untimed.answer().startsWith("Best: " + untimed.best().java())
                && untimed.answer().contains("x the bytes"));
        assertNull(tuner.tune(0.01, null, 2.0, timer).best());
    }
}
