package dev.caravan.bench.gate;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.caravan.bench.base.Statistics;
import dev.caravan.bench.benchmarks.Probe;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StatisticsTest {
    /** Pairs with 2% noise, of which one in ten has an unlucky fork that is 22% off. */
    private static List<Double> pairs(Random random, double slowdown) {
        return Stream.generate(() -> (1 + slowdown)
                        * Math.exp(0.02 * random.nextGaussian()
                                + (random.nextInt(10) > 0 ? 0 : random.nextBoolean() ? 0.2 : -0.2)))
                .limit(Gate.PAIRS)
                .toList();
    }

    private static double rate(double slowdown, int rows, Verdict verdict) {
        Random random = new Random(1);
        return IntStream.range(0, 2000)
                        .filter(run -> IntStream.range(0, rows)
                                .anyMatch(row -> Gate.decide(new Judge(0.05, rows), "", () -> pairs(random, slowdown))
                                                .verdict()
                                        == verdict))
                        .count()
                / 2000.0;
    }

    @Test
    void falseAlarmsAreRareAndRealSlowdownsAreCaught() {
        assertEquals(0, rate(0, 5, Verdict.REGRESSED));
        assertTrue(rate(0, 1, Verdict.PASSED) > 0.99);
        assertTrue(rate(0.10, 1, Verdict.REGRESSED) > 0.98);
        assertTrue(rate(-0.2, 1, Verdict.IMPROVED) > 0.9);
    }

    @Test
    void onTheThresholdItselfEitherMistakeStaysUnderFivePercent() {
        assertTrue(rate(0.05, 1, Verdict.REGRESSED) < 0.05);
        assertTrue(rate(0.05, 8, Verdict.REGRESSED) < 0.05);
        assertTrue(rate(0.05, 1, Verdict.PASSED) < 0.05);
    }

    @Test
    void thereIsNoThirdLook() {
        Finding finding =
                Gate.decide(new Judge(0.05, 1), "", () -> List.of(1.0, 1.1, 1.0, 1.1, 1.0, 1.1, 1.0, 1.1, 1.0, 1.1));
        assertEquals(Verdict.INCONCLUSIVE, finding.verdict());
        assertEquals(20, finding.pairs().size());
        assertTrue(finding.note().contains("+10.0%"));
    }

    @Test
    void boundsMatchThePublishedTables() {
        // Sign test, n = 20, 2.5%: the 6th value. Mann-Whitney, 5 against 5, 5%: U = 4; 10 against 10: U = 27.
        assertEquals(
                6,
                Statistics.medianAtLeast(
                        IntStream.rangeClosed(1, 20).asDoubleStream().toArray(), 0.025));
        for (int[] sizeAndU : new int[][] {{3, 0}, {5, 4}, {10, 27}}) {
            int n = sizeAndU[0];
            double[] from = IntStream.range(0, n).mapToDouble(i -> -i).toArray();
            double[] to = IntStream.range(0, n).mapToDouble(i -> (double) i * n).toArray();
            assertEquals(sizeAndU[1], Statistics.shiftAtLeast(from, to, 0.05));
        }
    }

    @Test
    void exactChecksNeedNoRatio() {
        Probe clean = new Probe(true, "vector", 0, 0, 0, 0, 0.04);
        Function<Probe, Verdict> verdict =
                candidate -> Judgement.of(ExactChecks.judge(clean, candidate, 0.05), 0.05, "")
                        .verdict();
        assertEquals(Verdict.PASSED, verdict.apply(clean));
        assertEquals(Verdict.REGRESSED, verdict.apply(new Probe(true, "vector", 24, 0, 0, 0, 0.04)));
        assertEquals(Verdict.REGRESSED, verdict.apply(new Probe(true, "vector", 0, 0, 0, 0, 0.06)));
        assertEquals(Verdict.REGRESSED, verdict.apply(new Probe(false, "plain", 0, 0, 0, 0, 0.04)));
    }
}
