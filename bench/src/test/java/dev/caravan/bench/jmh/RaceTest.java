package dev.caravan.bench.jmh;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.caravan.bench.base.Statistics;
import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RaceTest {
    private static Row row(double... turns) {
        return new Row(
                new RowKey("row", "avgt", 1, new TreeMap<>()),
                1,
                List.of(turns),
                List.of(),
                0,
                new Row.Conditions(1, null, null));
    }

    /** Going first saves a fifth, each goes first in every other turn, and one turn is interrupted. */
    @ParameterizedTest
    @ValueSource(ints = {7, 8, 60})
    void whoGoesFirstDoesNotCount(int turns) {
        double[] base = new double[turns];
        double[] slower = new double[turns];
        Arrays.setAll(base, turn -> turn % 2 == 0 ? 80 : 100);
        Arrays.setAll(slower, turn -> 1.1 * (turn % 2 == 0 ? 100 : 80));
        slower[1] *= 5;
        double[] ratios = Race.ratios(row(base), row(slower), 0);
        assertEquals(1.1, Statistics.median(ratios), 1e-12);
        assertEquals(5.5, ratios[1], 1e-12);
    }

    @Test
    void aSingleTurnIsItsOwnRatio() {
        assertArrayEquals(new double[] {1.5}, Race.ratios(row(2), row(3), 0));
    }
}
