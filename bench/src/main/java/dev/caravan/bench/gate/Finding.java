package dev.caravan.bench.gate;

import dev.caravan.bench.base.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The judgement of one row. Ratios are the candidate's time over the base's; whatever is not known is null.
 *
 * @param pairs the ratio of each pair of forks
 * @param threshold the one that this row was held to
 * @param causes for a row that got slower, the methods whose time grew most
 */
public record Finding(
        String row,
        Verdict verdict,
        @Nullable Double ratio,
        @Nullable Double low,
        @Nullable Double high,
        List<Double> pairs,
        String note,
        @Nullable Double threshold,
        @Nullable Cost base,
        @Nullable Cost candidate,
        List<Cause> causes) {
    static Finding of(String row, Verdict verdict, String note) {
        return new Finding(row, verdict, null, null, null, List.of(), note, null, null, null, List.of());
    }

    Finding costing(Cost before, Cost after) {
        return new Finding(row, verdict, ratio, low, high, pairs, note, threshold, before, after, causes);
    }

    Finding causedBy(List<Cause> methods) {
        return new Finding(row, verdict, ratio, low, high, pairs, note, threshold, base, candidate, methods);
    }

    Finding noting(String more) {
        return with(verdict, more);
    }

    /** Mentions a difference between the sides, if there is one. */
    Finding noting(String what, Object before, Object after) {
        return before.equals(after) ? this : noting(what + " " + before + ", then " + after);
    }

    Finding allocatingMore(boolean fails) {
        return with(
                fails ? Verdict.REGRESSED : verdict,
                "allocation rose from " + bytes(base) + " to " + bytes(candidate) + " B an operation");
    }

    /** Whether the row's time regressed, and not only something else. */
    boolean slower() {
        return low != null && threshold != null && low > 1 + threshold;
    }

    private Finding with(Verdict other, String more) {
        return new Finding(
                row,
                other,
                ratio,
                low,
                high,
                pairs,
                note.isEmpty() ? more : note + "; " + more,
                threshold,
                base,
                candidate,
                causes);
    }

    private static String bytes(@Nullable Cost cost) {
        return cost == null || cost.bytes() == null ? "?" : Text.number(cost.bytes());
    }
}
