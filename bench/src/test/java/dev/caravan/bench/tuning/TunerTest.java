package dev.caravan.bench.tuning;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.caravan.bench.scenes.Frame;
import dev.caravan.bench.scenes.Scene;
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
        List<Candidate> rows = new Tuner(Scene.standard(dimensions, 1))
                .tune(null, null, null, untimed -> untimed).rows().stream()
                        .filter(row -> row.method() == Lookup.CUBIC)
                        .toList();
        assertTrue(rows.size() > 5);
        for (Candidate row : rows) {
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

    @Test
    void theBestTrackIsTheFastestThatMeetsEveryBound() {
        Tuner tuner = new Tuner(Scene.standard(2, 1));
        // Made-up times, by which a count is slower the more steps it has, and a tolerance takes 40 ms.
        UnaryOperator<List<Candidate>> timer = rows -> rows.stream()
                .map(row -> row.timed(1, row.count() == 0 ? 40 : row.count()))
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
