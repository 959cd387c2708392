package dev.caravan.bench.gate;

import dev.caravan.bench.base.Problem;
import dev.caravan.bench.base.Progress;
import dev.caravan.bench.jmh.Listing;
import dev.caravan.bench.jmh.RowKey;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The rows that two JMH jars share, anyone's jars, and their race. */
record SharedRows(Side base, Side candidate, Rules rules, List<Pair> pairs) {
    /** One row as each side lists it. */
    record Pair(Listing base, Listing candidate) {}

    /** Adds a finding for each row that only one side has. */
    static SharedRows of(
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
        return new SharedRows(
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
                        .mapToDouble(pair -> pace.seconds(
                                pair.candidate(),
                                pairs.stream().limit(pairs.indexOf(pair)).anyMatch(other -> shareForks(pair, other))))
                        .sum()));
    }

    /** Adds a finding for each row as it is decided. A row that breaks is an error, and the others go on. */
    void race(Pace pace, Map<String, String> environment, Progress progress, List<Finding> findings) {
        Map<Pair, List<RowRace.Observation>> firstLooks = new HashMap<>();
        int done = 0;
        for (Pair pair : pairs) {
            RowKey key = pair.base().key();
            List<Pair> sharing = firstLooks.containsKey(pair)
                    ? List.of()
                    : pairs.stream()
                            .filter(other -> other.equals(pair) || shareForks(pair, other))
                            .toList();
            int before = done;
            done += sharing.size();
            String name = key.benchmark().substring(key.benchmark().lastIndexOf('.') + 1);
            String first = sharing.size() > 1 ? sharing.size() + " rows in shared forks" : name;
            IntFunction<DoubleConsumer> shown = look -> look == 0
                    ? share -> progress.show(first, (before + share * sharing.size()) / pairs.size())
                    : share -> progress.showUnplanned(name + " is close, look " + (look + 1), share);
            try {
                if (sharing.size() > 1) {
                    lookTogether(sharing, pace, environment, shown.apply(0), firstLooks);
                }
                findings.add(race(pair, pace, environment, firstLooks.getOrDefault(pair, List.of()), shown));
            } catch (Problem e) {
                findings.add(Finding.of(key.toString(), Verdict.ERROR, String.valueOf(e.getMessage())));
                Problem.require(!Thread.currentThread().isInterrupted(), "interrupted");
            }
        }
    }

    /** Most of the time of Caravan's own rows goes to compiling the same code, so those with the same flags do that once. */
    private static boolean shareForks(Pair one, Pair other) {
        return Stream.of(one, other)
                        .allMatch(pair -> OwnChecks.GATED
                                .matcher(pair.base().key().benchmark())
                                .lookingAt())
                && one.base().flags().equals(other.base().flags())
                && one.candidate().flags().equals(other.candidate().flags());
    }

    /** If that fails, none of the rows has its first look, and each finds out by itself whether it is the broken one. */
    private void lookTogether(
            List<Pair> sharing,
            Pace pace,
            Map<String, String> environment,
            DoubleConsumer shown,
            Map<Pair, List<RowRace.Observation>> firstLooks) {
        sharing.forEach(pair -> firstLooks.put(pair, List.of()));
        try {
            List<List<RowRace.Observation>> looks = RowRace.look(
                    sharing.stream()
                            .map(pair -> rowRace(pair, pace, environment))
                            .toList(),
                    0,
                    shown);
            IntStream.range(0, sharing.size()).forEach(row -> firstLooks.put(sharing.get(row), looks.get(row)));
        } catch (Problem e) {
            Problem.require(!Thread.currentThread().isInterrupted(), "interrupted");
        }
    }

    private RowRace rowRace(Pair pair, Pace pace, Map<String, String> environment) {
        return new RowRace(
                SideRow.of("the base", base, pair.base(), environment, List.of()),
                SideRow.of("the candidate", candidate, pair.candidate(), environment, List.of()),
                pace);
    }

    private Finding race(
            Pair pair,
            Pace pace,
            Map<String, String> environment,
            List<RowRace.Observation> firstLook,
            IntFunction<DoubleConsumer> shown) {
        RowKey key = pair.base().key();
        Function<List<String>, SideRow> before = flags -> SideRow.of("the base", base, pair.base(), environment, flags);
        Function<List<String>, SideRow> after =
                flags -> SideRow.of("the candidate", candidate, pair.candidate(), environment, flags);
        Finding finding = rowRace(pair, pace, environment)
                .judge(
                        key.toString(),
                        new Judge(rules.threshold(key), pairs.size()),
                        rules.failOnAllocation(),
                        firstLook,
                        shown);
        return finding.slower() ? Diagnosis.explain(finding, before, after, pace) : finding;
    }
}
