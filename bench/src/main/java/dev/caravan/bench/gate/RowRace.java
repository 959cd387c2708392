package dev.caravan.bench.gate;

import dev.caravan.bench.base.Workspace;
import dev.caravan.bench.jmh.Race;
import dev.caravan.bench.jmh.Racer;
import dev.caravan.bench.jmh.Schedule;
import dev.caravan.bench.jmh.Turn;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Races one row of the base against the candidate's, and judges it. One pair of forks is one observation. */
record RowRace(SideRow base, SideRow candidate, Pace pace) {
    /** Two forks that took turns. */
    record Observation(Fork base, Fork candidate) {}

    /** Looks at more pairs for as long as they do not decide. */
    static Finding decide(Judge judge, String row, IntFunction<List<Ratio>> look) {
        List<Ratio> pairs = new ArrayList<>();
        for (int i = 0; ; i++) {
            pairs.addAll(look.apply(i));
            Finding finding = judge.paired(row, List.copyOf(pairs));
            if (finding.verdict() != Verdict.INCONCLUSIVE || i == Pace.LOOKS - 1) {
                return finding;
            }
        }
    }

    /**
     * One look at several rows, which run one after the other in each pair of JVMs. Returns each row's observations.
     *
     * @param rowRaces in the order of their benchmarks' names, with the same flags and pace
     */
    static List<List<Observation>> look(List<RowRace> rowRaces, int look, DoubleConsumer shown) {
        RowRace last = rowRaces.get(rowRaces.size() - 1);
        List<String> earlier = rowRaces.stream()
                .limit(rowRaces.size() - 1L)
                .map(rowRace -> rowRace.base.racer().benchmark())
                .toList();
        try (Workspace workspace = new Workspace()) {
            List<Racer> racers = new ArrayList<>();
            List<Schedule> schedules = new ArrayList<>();
            for (SideRow side : List.of(last.base, last.candidate)) {
                Schedule schedule = last.pace.of(side.row(), look);
                racers.add(QuickStart.of(side.racer().after(earlier), workspace));
                schedules.add(earlier.isEmpty() ? schedule : schedule.inEqualTurns());
            }
            List<List<List<Turn>>> turns = Race.turns(racers, schedules, shown);
            return IntStream.range(0, rowRaces.size())
                    .mapToObj(row -> IntStream.iterate(
                                    row, at -> at < turns.get(0).size(), at -> at + rowRaces.size())
                            .mapToObj(at -> new Observation(
                                    rowRaces.get(row).base.sum(turns.get(0).get(at)),
                                    rowRaces.get(row).candidate.sum(turns.get(1).get(at))))
                            .toList())
                    .toList();
        }
    }

    /**
     * @param firstLook empty unless that look has been taken together with other rows
     * @param shown takes the progress of each look
     */
    Finding judge(
            String row,
            Judge judge,
            boolean failOnAllocation,
            List<Observation> firstLook,
            IntFunction<DoubleConsumer> shown) {
        List<Observation> all = new ArrayList<>();
        Finding finding = decide(judge, row, look -> {
            List<Observation> more = look == 0 && !firstLook.isEmpty()
                    ? firstLook
                    : look(List.of(this), look, shown.apply(look)).get(0);
            all.addAll(more);
            return more.stream()
                    .map(pair -> Ratio.of(pair.base(), pair.candidate()))
                    .toList();
        });
        List<Fork> before = all.stream().map(Observation::base).toList();
        List<Fork> after = all.stream().map(Observation::candidate).toList();
        finding = finding.costing(Fork.cost(before), Fork.cost(after))
                .noting("batch size", base.row().batchSize(), candidate.row().batchSize())
                .noting(
                        "warm-up shots",
                        pace.of(base.row(), 0).warmups(),
                        pace.of(candidate.row(), 0).warmups());
        return Fork.allocatesMore(before, after, judge.threshold())
                ? finding.allocatingMore(failOnAllocation)
                : finding;
    }
}
