package dev.caravan.bench.gate;

import dev.caravan.bench.base.Problem;
import dev.caravan.bench.jmh.RowKey;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.collections.api.multimap.list.ListMultimap;
import org.eclipse.collections.impl.factory.Lists;

/** Pairs the rows of a base and a candidate. */
final class Matching {
    private Matching() {}

    /** Returns the rows that both have, and adds a finding for each of the others. */
    static List<RowKey> common(
            List<RowKey> base, List<RowKey> candidate, List<Pattern> allowMissing, List<Finding> findings) {
        ListMultimap<RowKey, RowKey> before = Lists.adapt(base).groupBy(key -> key);
        ListMultimap<RowKey, RowKey> after = Lists.adapt(candidate).groupBy(key -> key);
        List<RowKey> common = new ArrayList<>();
        for (RowKey key :
                Stream.concat(base.stream(), candidate.stream()).distinct().toList()) {
            String name = key.toString();
            if (before.get(key).size() > 1 || after.get(key).size() > 1) {
                findings.add(Finding.of(
                        name,
                        Verdict.ERROR,
                        "it occurs more than once in the " + (before.get(key).size() > 1 ? "base" : "candidate")));
            } else if (!before.containsKey(key)) {
                findings.add(Finding.of(name, Verdict.NEW, "not in the base"));
            } else if (after.containsKey(key)) {
                common.add(key);
            } else if (allowMissing.stream()
                    .anyMatch(pattern -> pattern.matcher(key.benchmark()).find()
                            || pattern.matcher(name).find())) {
                findings.add(Finding.of(name, Verdict.REMOVED, "allowed to be missing"));
            } else {
                findings.add(Finding.of(
                        name, Verdict.ERROR, "missing from the candidate; if it was renamed, use --allow-missing"));
            }
        }
        Problem.require(
                !common.isEmpty(),
                "nothing was compared: the base has " + base.size() + " matching rows, the candidate "
                        + candidate.size() + ", and none pairs up");
        return common;
    }
}
