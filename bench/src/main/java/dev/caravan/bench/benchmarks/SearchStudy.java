package dev.caravan.bench.benchmarks;

import dev.caravan.bench.rivals.Searches;
import dev.caravan.bench.scenes.Mover;
import org.openjdk.jmh.annotations.Param;

/** Finding the cell of a distance. */
public class SearchStudy extends MoverBenchmark {
    @Param
    public Searches search;

    @Param
    public Searches.Moves moves;

    @Param("100")
    public int steps;

    @Override
    protected Mover create() {
        return search.create(moves, steps);
    }
}
