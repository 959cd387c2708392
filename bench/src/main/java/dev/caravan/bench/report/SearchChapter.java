package dev.caravan.bench.report;

import dev.caravan.bench.base.Text;
import dev.caravan.bench.comparisons.Search;
import dev.caravan.bench.comparisons.Search.Moves;
import dev.caravan.bench.comparisons.Search.Work;
import dev.caravan.bench.studies.ComparisonPlans;
import dev.caravan.bench.studies.Results;
import dev.caravan.bench.studies.Results.Measured;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Linear against binary search. */
record SearchChapter(Results results) implements Chapter {
    @Override
    public String title() {
        return "Which search?";
    }

    @Override
    public List<String> answers() {
        return List.of(
                "Linear or binary search? In a table in the cache, with small moves, " + crossover(Moves.SMALL)
                        + ". With jumps, " + crossover(Moves.RANDOM) + ".",
                "How much of that shows in a frame? At 100 steps, with the point evaluated too, linear search takes "
                        + againstBinary(Search.LINEAR, Work.POINT) + ".",
                "And when the tables outgrow the cache? At 100 steps linear search then takes "
                        + againstBinary(Search.LINEAR, Work.COLD) + ".",
                "Which search does the kernel use, and why? Most followers stay in their step, so it checks a copy of that, then guesses up to three times from how far beyond it one is, and only then takes a binary search. "
                        + "At 100 steps that takes " + againstBinary(Search.GUESS, Work.LOOKUP) + "; beyond the cache, "
                        + againstBinary(Search.GUESS, Work.COLD).replace(" as binary", "") + ".");
    }

    private List<HeatResults> sweep(Moves moves) {
        return HeatResults.of(results).stream()
                .filter(heat -> heat.setting().equals(moves.doing(Work.LOOKUP)))
                .toList();
    }

    /** Names the count from which binary search wins at every larger one too. */
    private String crossover(Moves moves) {
        List<HeatResults> sweep = sweep(moves);
        int from = sweep.size();
        while (from > 0
                && HeatResults.isLonger(sweep.get(from - 1).ratio(Search.LINEAR.label(), Search.BINARY.label()))) {
            from--;
        }
        String verdict = from == sweep.size()
                ? "binary search does not win at "
                        + Text.number(sweep.get(from - 1).size()) + " steps"
                : "binary search wins from " + Text.number(sweep.get(from).size()) + " steps on";
        return verdict + ", and at 100 linear takes " + time(Search.LINEAR, moves, Work.LOOKUP);
    }

    private String againstBinary(Search search, Work work) {
        return time(search, Moves.SMALL, work) + " as binary with small moves and " + time(search, Moves.RANDOM, work)
                + " with jumps";
    }

    private String time(Search search, Moves moves, Work work) {
        return HeatResults.in(results, moves.doing(work), ComparisonPlans.USUAL_STEPS)
                .asLong(search.label(), Search.BINARY.label());
    }

    @Override
    public List<Chart> charts() {
        List<Chart> charts = new ArrayList<>();
        for (Moves moves : Moves.values()) {
            charts.add(Chart.lines(
                    "search-" + (charts.size() + 1),
                    "One table in the cache: " + moves.doing(Work.LOOKUP),
                    "NUM_STEPS",
                    PER_FOLLOWER + " (lower is faster)",
                    Figures.lines(sweep(moves))));
        }
        List<HeatResults> cold = Stream.of(Moves.values())
                .map(moves -> HeatResults.in(results, moves.doing(Work.COLD)))
                .toList();
        charts.add(Chart.bars(
                "search-" + (charts.size() + 1),
                "Tables beyond the cache, at 100 steps",
                PER_FOLLOWER,
                cold.stream().map(HeatResults::setting).toList(),
                Figures.bars(
                        cold, heat -> heat.all().stream().map(Measured::time).toList())));
        return charts;
    }

    @Override
    public String method() {
        return "Followers lap one segment's chord table. In a frame a small move is 0.1 to 0.3% of the segment, and a jump anything up to 95%. The lookup alone goes from a distance to its t, for 10,000 followers. "
                + "Beyond the cache, 1,000,000 are spread over 128 MB of copies of the table. A cursor scans on from a follower's last cell, and buckets scan from an index of equal stretches, which doubles a table's size.";
    }
}
