package dev.caravan.bench.benchmarks;

import dev.caravan.bench.comparisons.Search;
import dev.caravan.bench.scenes.Mover;
import org.openjdk.jmh.annotations.Param;

/** Finding the cell of a distance. */
public class SearchStudy extends MoverBenchmark {
    @Param
    public Search search;

    @Param
    public Search.Moves moves;

    @Param("LOOKUP")
    public Search.Work work;

    @Param("100")
    public int steps;

    @Override
    protected Mover create() {
        return search.create(Search.scene(moves, work.followers()), work, steps);
    }
}
