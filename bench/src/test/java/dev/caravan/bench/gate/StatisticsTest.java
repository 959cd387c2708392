package dev.caravan.bench.gate;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.caravan.bench.base.Statistics;
import dev.caravan.bench.benchmarks.Probe;
import dev.caravan.bench.jmh.Turn;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StatisticsTest {
    /** Pairs with 2% noise, of which one in ten has an unlucky fork that is 22% off. */
    private static List<Ratio> pairs(Random random, double slowdown, int look) {
        return Stream.generate(() -> (1 + slowdown)
                        * Math.exp(0.02 * random.nextGaussian()
                                + (random.nextInt(10) > 0 ? 0 : random.nextBoolean() ? 0.2 : -0.2)))
                .limit((long) Gate.PAIRS * Math.max(1, look))
                .map(Ratio::exactly)
                .toList();
    }

    private static double rate(double slowdown, int rows, Verdict verdict) {
        Random random = new Random(1);
        return IntStream.range(0, 500)
                        .filter(run -> IntStream.range(0, rows)
                                .anyMatch(row ->
                                        RowRace.decide(new Judge(0.05, rows), "", look -> pairs(random, slowdown, look))
                                                        .verdict()
                                                == verdict))
                        .count()
                / 500.0;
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
    void thereIsNoFourthLook() {
        Finding finding = RowRace.decide(
                new Judge(0.05, 1),
                "",
                look -> Stream.of(0.9, 0.93, 0.96, 1.0, 1.03, 1.06, 1.09, 1.12, 1.15, 1.2)
                        .map(Ratio::exactly)
                        .toList());
        assertEquals(Verdict.INCONCLUSIVE, finding.verdict());
        assertEquals(30, finding.pairs().size());
        assertTrue(finding.note().contains("cannot be ruled out"));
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
    void signedRanksMatchThePublishedTable() {
        // One-sided 2.5%: T = 8 for n = 10, so the bound is the ninth of the means: 1, 1.5, 2, 2.5, 3, 4, 4.5, 5, 6.
        double[] powers = IntStream.range(0, 10).mapToDouble(i -> 1 << i).toArray();
        assertEquals(6, Statistics.centreAtLeast(powers, 0.025));
        assertEquals(Double.NEGATIVE_INFINITY, Statistics.centreAtLeast(new double[] {1, 2, 3, 4, 5}, 0.025));
    }

    @Test
    void aCostThatFewForksMeetIsNoPass() {
        List<Ratio> pairs = IntStream.range(0, 40)
                .mapToObj(i -> Ratio.exactly(i % 10 == 0 ? 3 : 1 + 1e-4 * i))
                .toList();
        Finding finding = new Judge(0.05, 1).paired("", pairs);
        assertEquals(Verdict.INCONCLUSIVE, finding.verdict());
        assertEquals(1.2, finding.ratio(), 0.01);
    }

    @Test
    void aForkIsItsWholeTimeOverAllOfItsCalls() {
        // Nine turns of 1,000 calls in 10 ms, and one of 65 ms, of which 5 were lost to another program.
        List<Turn> turns = IntStream.range(0, 10)
                .mapToObj(i -> new Turn(
                        Instant.EPOCH, Instant.EPOCH, 1000, i == 0 ? 65e6 : 10e6, i == 0 ? 5e6 : 0, 0, true, 24_000))
                .toList();
        assertEquals(Cost.of(15_000, 24.0, 150.0), Fork.cost(List.of(Fork.of(turns, 1, 1))));
    }

    /** Each fork was timed for 100 or so, and up to 60 of that may have been waiting. */
    @Test
    void waitingThatCannotBePlacedIsTakenOffNeitherSideAndDecidesNothing() {
        Fork base = new Fork(1, 90, 10, 50, 0, 0);
        Function<Fork, Finding> judge =
                candidate -> new Judge(0.05, 1).paired("", Collections.nCopies(10, Ratio.of(base, candidate)));
        Finding dearer = judge.apply(new Fork(1, 136, 0, 60, 0, 0));
        assertEquals(Verdict.INCONCLUSIVE, dearer.verdict());
        assertEquals(1.36, dearer.ratio(), 1e-12);
        assertTrue(dearer.note().contains("busy"));
        assertEquals(
                Verdict.INCONCLUSIVE, judge.apply(new Fork(1, 85, 0, 0, 0, 0)).verdict());
        assertEquals(
                Verdict.REGRESSED, judge.apply(new Fork(1, 200, 0, 60, 0, 0)).verdict());
        assertEquals(Ratio.exactly(1.2), Ratio.of(new Fork(1, 100, 300, 0, 0, 0), new Fork(1, 120, 20, 0, 0, 0)));
    }

    @Test
    void theCausesAddUpToTheRow() {
        Finding row = Finding.of("", Verdict.REGRESSED, "").costing(Cost.of(100, null, null), Cost.of(395, null, null));
        assertEquals(
                new Cause(Diagnosis.REST, 90, 275),
                Diagnosis.withRest(List.of(new Cause("a", 10, 120)), row).get(1));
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
