package dev.caravan.bench.gate;

import dev.caravan.bench.base.Problem;
import dev.caravan.bench.base.Progress;
import dev.caravan.bench.jmh.Listing;
import dev.caravan.bench.jmh.RowKey;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The rows that two JMH jars share, anyone's jars, and their race. */
record Lineup(Side base, Side candidate, Rules rules, List<Pair> pairs) {
    /** One row as each side lists it. */
    record Pair(Listing base, Listing candidate) {}

    /** Adds a finding for each row that only one side has. */
    static Lineup of(
            Side base,
            Side candidate,
            Pattern pattern,
            Map<String, List<String>> params,
            Rules rules,
            List<Finding> findings) {
        List<Listing> before = base.listings(pattern, params);
        List<Listing> after = candidate.listings(pattern, params);
        for (String name : params.keySet()) {
            Problem.require(
                    Stream.concat(before.stream(), after.stream())
                            .anyMatch(row -> row.key().params().containsKey(name)),
                    "-p " + name + ": no chosen benchmark has that parameter");
        }
        // Such a row pairs with nothing, or is new, but it is not to be dropped in silence either way.
        after.stream()
                .filter(row -> !row.unset().isEmpty() && rules.includes(row.key()))
                .forEach(row -> findings.add(Finding.of(row.key().toString(), Verdict.ERROR, row.whatIsUnset())));
        Set<RowKey> unset = after.stream()
                .filter(row -> !row.unset().isEmpty())
                .map(Listing::key)
                .collect(Collectors.toSet());
        Predicate<Listing> runs = row -> !unset.contains(row.key());
        return new Lineup(
                base,
                candidate,
                rules,
                Matching.common(
                        before.stream().filter(runs).toList(),
                        after.stream().filter(runs).toList(),
                        Listing::key,
                        Pair::new,
                        rules,
                        findings));
    }

    Plan plan(Pace pace) {
        return new Plan(
                1,
                pairs.stream().map(pair -> pair.base().key().toString()).toList(),
                Math.round(pairs.stream()
                        .mapToDouble(pair -> pace.seconds(pair.candidate()))
                        .sum()));
    }

    /** Adds a finding for each row as it is decided. One that breaks is an error, and the others go on. */
    void race(Pace pace, Map<String, String> environment, Progress progress, List<Finding> findings) {
        for (int i = 0; i < pairs.size(); i++) {
            int done = i;
            RowKey key = pairs.get(i).base().key();
            String name = key.benchmark().substring(key.benchmark().lastIndexOf('.') + 1);
            try {
                findings.add(race(
                        pairs.get(i), pace, environment, share -> progress.show(name, (done + share) / pairs.size())));
            } catch (Problem e) {
                findings.add(Finding.of(key.toString(), Verdict.ERROR, String.valueOf(e.getMessage())));
                Problem.require(!Thread.currentThread().isInterrupted(), "interrupted");
            }
        }
    }

    private Finding race(Pair pair, Pace pace, Map<String, String> environment, DoubleConsumer shown) {
        RowKey key = pair.base().key();
        Function<List<String>, Contender> before =
                flags -> Contender.of("the base", base, pair.base(), environment, flags);
        Function<List<String>, Contender> after =
                flags -> Contender.of("the candidate", candidate, pair.candidate(), environment, flags);
        Finding finding = new Duel(before.apply(List.of()), after.apply(List.of()), pace)
                .judge(key.toString(), new Judge(rules.threshold(key), pairs.size()), rules.failOnAllocation(), shown);
        return finding.slower() ? Diagnosis.explain(finding, before, after, pace) : finding;
    }
}
