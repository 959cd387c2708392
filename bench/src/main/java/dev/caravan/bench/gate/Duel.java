package dev.caravan.bench.gate;

import dev.caravan.bench.base.Workspace;
import dev.caravan.bench.jmh.Entrant;
import dev.caravan.bench.jmh.Race;
import dev.caravan.bench.jmh.Turn;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Races one row of the base against the candidate's, and judges it. One pair of forks is one observation. */
record Duel(Contender base, Contender candidate, Pace pace) {
    /** Looks at more pairs for as long as they do not decide. */
    static Finding decide(Judge judge, String row, IntFunction<List<Double>> look) {
        List<Double> pairs = new ArrayList<>();
        for (int i = 0; ; i++) {
            pairs.addAll(look.apply(i));
            Finding finding = judge.paired(row, List.copyOf(pairs));
            if (finding.verdict() != Verdict.INCONCLUSIVE || i == Pace.LOOKS - 1) {
                return finding;
            }
        }
    }

    Finding judge(String row, Judge judge, boolean failOnAllocation, DoubleConsumer shown) {
        List<Fork> before = new ArrayList<>();
        List<Fork> after = new ArrayList<>();
        try (Workspace workspace = new Workspace()) {
            List<Entrant> entrants =
                    List.of(QuickStart.of(base.entrant(), workspace), QuickStart.of(candidate.entrant(), workspace));
            Finding finding = decide(judge, row, look -> {
                int from = before.size();
                List<List<List<Turn>>> turns =
                        Race.turns(entrants, List.of(pace.of(base.row(), look), pace.of(candidate.row(), look)), shown);
                turns.get(0).forEach(fork -> before.add(base.sum(fork)));
                turns.get(1).forEach(fork -> after.add(candidate.sum(fork)));
                return IntStream.range(from, before.size())
                        .mapToObj(i -> after.get(i).time() / before.get(i).time())
                        .toList();
            });
            finding = finding.costing(Fork.cost(before), Fork.cost(after))
                    .noting(
                            "batch size",
                            base.row().batchSize(),
                            candidate.row().batchSize())
                    .noting(
                            "warm-up shots",
                            pace.of(base.row(), 0).warmups(),
                            pace.of(candidate.row(), 0).warmups());
            return Fork.allocatesMore(before, after, judge.threshold())
                    ? finding.allocatingMore(failOnAllocation)
                    : finding;
        }
    }
}
