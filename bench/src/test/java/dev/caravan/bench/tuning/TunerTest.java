package dev.caravan.bench.tuning;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.caravan.bench.scenes.Footprint;
import dev.caravan.bench.scenes.Scene;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TunerTest {
    /** The table works its bytes out, so that it need not build every row. Objects' headers are left out of them. */
    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void theBytesOfARowAreThoseOfItsTrack(int dimensions) {
        Scene scene = Scene.standard(dimensions, 1);
        List<Candidate> rows = new Tuner(scene)
                .tune(null, null, null, untimed -> untimed).rows().stream()
                        .filter(row -> row.method() == Lookup.CUBIC)
                        .toList();
        assertTrue(rows.size() > 5);
        for (Candidate row : rows) {
            long held = Footprint.of(scene.withSteps(row.count()).tracks().toArray());
            assertTrue(Math.abs(held - row.bytes()) <= 500, row + " holds " + held);
        }
    }
}
