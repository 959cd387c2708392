package dev.caravan.internal.track;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LowestLimitsTest {
    /** Places are at most 2 apart, so a cell of 16 of them and a piece that reaches into it end within this. */
    private static final double NEARBY = 34;

    @Test
    void noLimitInRangeIsMissedAndNoneFarOffCounts() {
        Random random = new Random(5);
        for (int table = 0; table < 200; table++) {
            double[] places = new double[2 + random.nextInt(600)];
            for (int i = 1; i < places.length; i++) {
                boolean jump = i > 1 && random.nextInt(10) == 0;
                places[i] = places[i - 1] + (jump ? 0 : 0.01 + 1.99 * random.nextDouble());
            }
            double[] squares = random.doubles(places.length, 1, 400).toArray();
            LowestLimits lowest = new LowestLimits(places, squares);
            for (int query = 0; query < 50; query++) {
                double start = random.nextDouble() * places[places.length - 1];
                double from = query % 5 == 0 ? -start : query % 5 == 1 ? places[random.nextInt(places.length)] : start;
                double to = Math.max(0, from) + 300 * Math.pow(random.nextDouble(), 3);
                String where = "table " + table + ", from " + from + " to " + to;

                assertFalse(lowest.allAbove(from, to, least(places, squares, from, to)), where);
                assertTrue(
                        lowest.allAbove(from, to, 0.999 * least(places, squares, from - NEARBY, to + NEARBY)), where);
            }
        }
    }

    /** The lowest limit at either end of any piece that touches the range. */
    private static double least(double[] places, double[] squares, double from, double to) {
        return IntStream.range(1, places.length)
                .filter(end -> places[end] >= from && places[end - 1] <= to)
                .mapToDouble(end -> Math.sqrt(Math.min(squares[end - 1], squares[end])))
                .min()
                .orElseThrow();
    }
}
