package dev.caravan.bench.report;

import dev.caravan.bench.base.Problem;
import dev.caravan.bench.base.Text;
import dev.caravan.bench.studies.Estimate;
import dev.caravan.bench.studies.Results;
import dev.caravan.bench.studies.Results.Measured;
import java.util.List;

/** The variants of one heat, found by name, and how they compare.  */
record HeatResults(List<Measured> all) {
    /** Times nearer than this ratio are called level, since it is about what differs between two runs. */
    private static final double LEVEL = 1.1;

    static List<HeatResults> of(Results results) {
        return results.heats().stream().map(HeatResults::new).toList();
    }

    static HeatResults in(Results results, String setting) {
        return of(results).stream()
                .filter(heat -> heat.setting().equals(setting))
                .findFirst()
                .orElseThrow(() -> new Problem(
                        "the saved study " + Text.lower(results.study()) + " has no setting " + Text.quote(setting)));
    }

    static HeatResults in(Results results, String setting, int size) {
        return of(results).stream()
                .filter(heat -> heat.setting().equals(setting) && heat.size() == size)
                .findFirst()
                .orElseThrow(() -> new Problem("the saved study " + Text.lower(results.study()) + " has no setting "
                        + Text.quote(setting) + " of size " + Text.number(size)));
    }

    static String times(Estimate ratio) {
        return ratio.figure() + "×";
    }

    /** Whether a time is beyond doubt longer than another, and by enough to matter. */
    static boolean isLonger(Estimate ratio) {
        return ratio.low() > 1 && ratio.value() > LEVEL;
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

    /** How long one takes, in words that "as" and the other may follow. */
    String asLong(String one, String other) {
        return isLonger(ratio(one, other)) || isLonger(ratio(other, one))
                ? times(ratio(one, other)) + " as long"
                : "about as long";
    }

    /** The time of each over the first's. */
    List<Estimate> overFirst() {
        return all.stream().map(one -> one.over(all.get(0))).toList();
    }

    List<String> names() {
        return all.stream().map(Measured::name).toList();
    }

    /** The variants that no other beats. */
    List<String> leaders() {
        return all.stream()
                .filter(one -> all.stream().noneMatch(other -> isLonger(one.over(other))))
                .map(Measured::name)
                .toList();
    }
}
