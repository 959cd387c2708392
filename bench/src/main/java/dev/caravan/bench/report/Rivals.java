package dev.caravan.bench.report;

import dev.caravan.bench.base.Problem;
import dev.caravan.bench.base.Text;
import dev.caravan.bench.studies.Estimate;
import dev.caravan.bench.studies.Results;
import dev.caravan.bench.studies.Results.Measured;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The variants of one heat, found by name, and how they compare. A difference counts only if its interval excludes none. */
record Rivals(List<Measured> all) {
    static List<Rivals> of(Results results) {
        return results.heats().stream().map(Rivals::new).toList();
    }

    static Rivals in(Results results, String setting) {
        return of(results).stream()
                .filter(heat -> heat.setting().equals(setting))
                .findFirst()
                .orElseThrow(() -> new Problem(
                        "the saved study " + Text.lower(results.study()) + " has no setting " + Text.quote(setting)));
    }

    static Map<String, List<Rivals>> bySetting(Results results) {
        return of(results).stream()
                .collect(Collectors.groupingBy(Rivals::setting, LinkedHashMap::new, Collectors.toList()));
    }

    static String times(Estimate ratio) {
        return Text.number(ratio.value()) + "×";
    }

    String setting() {
        return all.get(0).entry().setting();
    }

    int size() {
        return all.get(0).entry().size();
    }

    Measured get(String name) {
        return all.stream()
                .filter(one -> one.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new Problem("a saved study has no variant " + Text.quote(name) + " in the setting "
                        + Text.quote(setting())));
    }

    /** The time of one over another's. */
    Estimate ratio(String one, String other) {
        return get(one).over(get(other));
    }

    String compare(String one, String other) {
        Estimate ratio = ratio(one, other);
        if (ratio.low() <= 1 && ratio.high() >= 1) {
            return "no measurable difference between " + one + " and " + other;
        }
        return ratio.value() < 1
                ? one + ", " + times(ratio(other, one)) + " as fast as " + other
                : one + ", " + times(ratio) + " the time of " + other;
    }

    /** Each of the others' time over one's. */
    String against(String name) {
        return all.stream()
                .map(Measured::name)
                .filter(other -> !other.equals(name))
                .map(other -> other + " " + times(ratio(other, name)))
                .collect(Collectors.joining("; "));
    }

    /** The variants that no other measurably beats. */
    String leaders() {
        return all.stream()
                .filter(one -> all.stream().noneMatch(other -> one.over(other).low() > 1))
                .map(Measured::name)
                .collect(Collectors.joining(" or "));
    }
}
