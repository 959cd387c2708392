package dev.caravan.bench.gate;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The judgement of one row. Ratios are the candidate's time over the base's; one that is not known is null.
 *
 * @param pairs the ratio of each pair of forks
 */
public record Finding(
        String row,
        Verdict verdict,
        @Nullable Double ratio,
        @Nullable Double low,
        @Nullable Double high,
        List<Double> pairs,
        String note) {
    static Finding of(String row, Verdict verdict, String note) {
        return new Finding(row, verdict, null, null, null, List.of(), note);
    }

    Finding with(Verdict other, String why) {
        return new Finding(row, other, ratio, low, high, pairs, why);
    }
}
