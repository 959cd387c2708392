package dev.caravan.bench.benchmarks;

import dev.caravan.bench.scenes.City;
import dev.caravan.bench.scenes.Mover;
import java.util.concurrent.ForkJoinPool;
import org.openjdk.jmh.annotations.Param;

/** A frame of the large city. */
public class CityStudy extends MoverBenchmark {
    @Param("100000")
    public int drivers;

    @Param("1")
    public int threads;

    @Override
    protected Mover create() {
        City city = new City(City.LARGE, City.LARGE, drivers);
        city.crowd().useThreads(new ForkJoinPool(1), threads);
        return city;
    }
}
