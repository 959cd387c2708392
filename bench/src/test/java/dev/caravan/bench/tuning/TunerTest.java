package dev.caravan.bench.tuning;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.caravan.bench.scenes.Scene;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TunerTest {
    /** The manual gives 60 bytes a step in 2D and 76 in 3D. A spline has three vectors of doubles a segment. */
    @ParameterizedTest
    @CsvSource({"2, 60", "3, 76"})
    void theBytesOfARowAreThoseOfItsStepsAndSpline(int dimensions, int bytesAStep) {
        List<Candidate> rows = new Tuner(Scene.standard(dimensions, 1))
                .tune(null, null, null, untimed -> untimed).rows().stream()
                        .filter(row -> row.method() == Lookup.CUBIC)
                        .toList();
        assertTrue(rows.size() > 5);
        rows.forEach(row -> assertEquals(
                32 * (row.steps() * bytesAStep + 24 * dimensions), (double) row.bytes(), 1300, row.toString()));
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
