package dev.caravan.bench.gate;

import dev.caravan.bench.base.Problem;
import dev.caravan.bench.jmh.RowKey;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.collections.api.multimap.list.ListMultimap;
import org.eclipse.collections.impl.factory.Lists;

/** Pairs the rows of a base and a candidate. */
final class Matching {
    private Matching() {}

    /** Returns the rows that both have, and adds a finding for each of the others that is not excluded. */
    static <T, P> List<P> common(
            List<T> base,
            List<T> candidate,
            Function<T, RowKey> keyOf,
            BiFunction<T, T, P> pair,
            Rules rules,
            List<Finding> findings) {
        ListMultimap<RowKey, T> before = Lists.adapt(base).groupBy(keyOf::apply);
        ListMultimap<RowKey, T> after = Lists.adapt(candidate).groupBy(keyOf::apply);
        List<P> common = new ArrayList<>();
        for (RowKey key : Stream.concat(base.stream(), candidate.stream())
                .map(keyOf)
                .distinct()
                .filter(rules::includes)
                .toList()) {
            String name = key.toString();
            if (before.get(key).size() > 1 || after.get(key).size() > 1) {
                findings.add(Finding.of(
                        name,
                        Verdict.ERROR,
                        "it occurs more than once in the " + (before.get(key).size() > 1 ? "base" : "candidate")));
            } else if (!before.containsKey(key)) {
                findings.add(Finding.of(name, Verdict.NEW, "not in the base"));
            } else if (after.containsKey(key)) {
                common.add(pair.apply(before.get(key).get(0), after.get(key).get(0)));
            } else if (rules.mayBeMissing(key)) {
                findings.add(Finding.of(name, Verdict.REMOVED, "allowed to be missing"));
            } else {
                findings.add(Finding.of(
                        name, Verdict.ERROR, "missing from the candidate; if it was renamed, use --allow-missing"));
            }
        }
        Problem.require(
                !common.isEmpty(),
                "nothing was compared: the base has " + base.size() + " matching rows, the candidate "
                        + candidate.size() + ", and none pairs up"
                        + (rules.excluded().isEmpty() ? "" : " without being excluded")
                        + findings.stream()
                                .filter(row -> row.verdict() == Verdict.ERROR)
                                .limit(1)
                                .map(row -> ". " + row.row() + ": " + row.note())
                                .collect(Collectors.joining()));
        return common;
    }
}
