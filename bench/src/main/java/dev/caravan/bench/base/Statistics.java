package dev.caravan.bench.base;

import java.util.Arrays;
import java.util.stream.IntStream;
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

    /** The mean of every two values, and each value itself. Their median estimates the centre of a symmetric sample. */
    public static double[] pairMeans(double[] values) {
        return IntStream.range(0, values.length)
                .boxed()
                .flatMapToDouble(i -> Arrays.stream(values, i, values.length).map(other -> (values[i] + other) / 2))
                .toArray();
    }

    /** A lower bound on the centre of a symmetric sample: Wilcoxon's exact signed-rank test, turned round. */
    public static double centreAtLeast(double[] values, double risk) {
        // Each rank is in the sum with a chance of one half.
        double[] chances = new double[values.length * (values.length + 1) / 2 + 1];
        chances[0] = 1;
        for (int rank = 1; rank <= values.length; rank++) {
            for (int sum = chances.length - 1; sum >= 0; sum--) {
                chances[sum] = (chances[sum] + (sum >= rank ? chances[sum - rank] : 0)) / 2;
            }
        }
        return ranked(pairMeans(values), lastWithin(chances, risk));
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
        return ranked(differences(from, to), lastWithin(chances, risk));
    }

    /** The last index up to which the chances add up to no more than the risk. */
    private static int lastWithin(double[] chances, double risk) {
        int rank = -1;
        for (double sum = chances[0]; sum <= risk + 1e-12 && rank + 2 < chances.length; sum += chances[rank + 1]) {
            rank++;
        }
        return rank;
    }

    private static double ranked(double[] values, int rank) {
        return rank < 0
                ? Double.NEGATIVE_INFINITY
                : Arrays.stream(values).sorted().toArray()[rank];
    }
}
