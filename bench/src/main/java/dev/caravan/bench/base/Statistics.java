package dev.caravan.bench.base;

import java.util.Arrays;
import org.apache.commons.math3.distribution.BinomialDistribution;
import org.apache.commons.math3.stat.descriptive.rank.Median;

/** Distribution-free estimates. A bound that the data cannot give is infinite. */
public final class Statistics {
    private Statistics() {}

    public static double median(double[] values) {
        return new Median().evaluate(values);
    }

    /** A lower bound on the median that is wrong with at most this chance: the sign test, turned round. */
    public static double medianAtLeast(double[] values, double risk) {
        BinomialDistribution signs = new BinomialDistribution(null, values.length, 0.5);
        int rank = -1;
        while (signs.cumulativeProbability(rank + 1) <= risk) {
            rank++;
        }
        return ranked(values, rank);
    }

    public static double medianAtMost(double[] values, double risk) {
        return -medianAtLeast(Arrays.stream(values).map(value -> -value).toArray(), risk);
    }

    /** Every value of one sample minus every value of the other. Their median estimates the shift between the two. */
    public static double[] differences(double[] from, double[] to) {
        return Arrays.stream(to)
                .flatMap(b -> Arrays.stream(from).map(a -> b - a))
                .toArray();
    }

    /** A lower bound on the shift between two independent samples: the exact Mann-Whitney test, turned round. */
    public static double shiftAtLeast(double[] from, double[] to, double risk) {
        // The chances of each U are the coefficients of a Gaussian binomial, built up one factor at a time.
        double[] chances = new double[from.length * to.length / 2 + 1];
        chances[0] = 1;
        for (int i = 1; i <= from.length; i++) {
            for (int u = i; u < chances.length; u++) {
                chances[u] += chances[u - i];
            }
            for (int u = chances.length - 1; u >= 0; u--) {
                chances[u] = (chances[u] - (u >= to.length + i ? chances[u - to.length - i] : 0)) * i / (to.length + i);
            }
        }
        int rank = -1;
        for (double sum = chances[0]; sum <= risk + 1e-12 && rank + 2 < chances.length; sum += chances[rank + 1]) {
            rank++;
        }
        return ranked(differences(from, to), rank);
    }

    private static double ranked(double[] values, int rank) {
        return rank < 0
                ? Double.NEGATIVE_INFINITY
                : Arrays.stream(values).sorted().toArray()[rank];
    }
}
