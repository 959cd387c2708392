package dev.caravan.bench.gate;

import dev.caravan.bench.base.Statistics;
import dev.caravan.bench.base.Text;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Turns times into verdicts, by distribution-free bounds on the log of the ratio.
 *
 * <p>Any one row can raise an alarm, so the risk of that is divided among the rows. A run passes only if every row
 * does, so the risk of a false pass needs no such correction. Each look of the gate has an equal part of the risk.
 *
 * @param threshold the slowdown that matters, as a share
 */
public record Judge(double threshold, int rows) {
    private static final double RISK = 0.05;

    /**
     * Judges a row from the ratios of pairs of forks that took turns. Ranks overlook a cost in few forks, so the mean
     * must agree.
     */
    public Finding paired(String row, List<Ratio> pairs) {
        List<Double> ratios = pairs.stream().map(Ratio::value).toList();
        double[] logs = ratios.stream().mapToDouble(Math::log).toArray();
        double[] least =
                pairs.stream().mapToDouble(pair -> Math.log(pair.least())).toArray();
        double[] mirrored =
                pairs.stream().mapToDouble(pair -> -Math.log(pair.most())).toArray();
        Finding ranked = decide(
                row,
                Statistics.median(Statistics.pairMeans(logs)),
                risk -> Statistics.centreAtLeast(least, risk / Pace.LOOKS),
                risk -> -Statistics.centreAtLeast(mirrored, risk / Pace.LOOKS),
                ratios);
        if (ranked.verdict() == Verdict.INCONCLUSIVE
                && 2 * pairs.stream().filter(Ratio::isInDoubt).count() > pairs.size()) {
            return ranked.noting(
                    "the machine is busy, and with a set-up for each call it is not known how much of the waiting was timed");
        }
        double mean = ratios.stream().mapToDouble(ratio -> ratio).average().orElseThrow();
        if (ranked.verdict().exit() != 0 || mean <= 1 + threshold) {
            return ranked;
        }
        return new Finding(
                row,
                Verdict.INCONCLUSIVE,
                mean,
                Collections.min(ratios),
                Collections.max(ratios),
                ratios,
                "a few forks were so slow that the mean is " + Text.change(mean)
                        + "; if the cost is rare, raise --turns",
                threshold,
                null,
                null,
                List.of());
    }

    /** Judges a row from forks that ran at different times. */
    public Finding unpaired(String row, double[] base, double[] candidate) {
        double[] from = Arrays.stream(base).map(Math::log).toArray();
        double[] to = Arrays.stream(candidate).map(Math::log).toArray();
        return decide(
                row,
                Statistics.median(Statistics.differences(from, to)),
                risk -> Statistics.shiftAtLeast(from, to, risk),
                risk -> -Statistics.shiftAtLeast(to, from, risk),
                List.of());
    }

    private Finding decide(
            String row, double estimate, DoubleUnaryOperator atLeast, DoubleUnaryOperator atMost, List<Double> pairs) {
        double limit = Math.log1p(threshold);
        double low = atLeast.applyAsDouble(RISK / rows);
        double high = atMost.applyAsDouble(RISK);
        Verdict verdict = Verdict.INCONCLUSIVE;
        String note = "";
        if (low > limit) {
            verdict = Verdict.REGRESSED;
        } else if (high <= limit) {
            verdict = atMost.applyAsDouble(RISK / rows) < -limit ? Verdict.IMPROVED : Verdict.PASSED;
        } else {
            note = "a slowdown of " + Text.change(Math.exp(high)) + " cannot be ruled out"
                    + (Double.isFinite(low) ? "" : "; too few forks for " + rows + " rows");
        }
        return new Finding(
                row,
                verdict,
                Math.exp(estimate),
                known(low),
                known(high),
                pairs,
                note,
                threshold,
                null,
                null,
                List.of());
    }

    private static @Nullable Double known(double log) {
        return Double.isFinite(log) ? Math.exp(log) : null;
    }
}
