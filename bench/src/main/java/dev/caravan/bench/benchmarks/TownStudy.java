package dev.caravan.bench.benchmarks;

import dev.caravan.bench.towns.GridTown;
import dev.caravan.bench.towns.Journeys;
import dev.caravan.bench.towns.RandomTrips;
import dev.caravan.bench.towns.Town;
import dev.caravan.bench.towns.TownRoads;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;

/** A sixtieth of a second in a grid town, with its signals, its right of way, and cars that come and go. */
public class TownStudy extends Defaults {
    public static final int CARS = 2_000;

    private static final int SIDE = 26;

    /** Enough steps for all cars to enter, and for queues to form. */
    private static final int SETTLING_STEPS = 60 * 60;

    private Town town;

    @Setup
    public void setUp() {
        TownRoads roads = new TownRoads(GridTown.of(SIDE, SIDE));
        town = new Town(new Journeys(roads, RandomTrips.of(roads, CARS)), 1 / 60.0, true);
        for (int step = 0; step < SETTLING_STEPS; step++) {
            town.step();
        }
    }

    @Benchmark
    public void step() {
        town.step();
    }
}
