package dev.caravan.bench.studies;

import dev.caravan.Route;
import dev.caravan.bench.base.Text;
import dev.caravan.bench.benchmarks.CityStudy;
import dev.caravan.bench.benchmarks.FeatureStudy;
import dev.caravan.bench.benchmarks.SimplifyStudy;
import dev.caravan.bench.jmh.Racer;
import dev.caravan.bench.scenes.City;
import dev.caravan.bench.scenes.Feature;
import dev.caravan.bench.scenes.Scene;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The part of the frames study in which Caravan has no rival: its features, the city, and simplifying. */
final class FeaturePlans {
    private FeaturePlans() {}

    /** A quick plan leaves out the millions. */
    static List<Heat> heats(boolean quick) {
        List<Integer> sizes = quick ? List.of(100_000) : List.of(100_000, 1_000_000);
        List<Heat> heats = new ArrayList<>();
        heats.add(new Heat(
                Fact.FEATURES,
                0,
                Stream.of(Feature.values()).map(FeaturePlans::feature).toList()));
        for (int drivers : sizes) {
            heats.add(new Heat(
                            Fact.CITY + Text.number(drivers) + " drivers",
                            0,
                            List.of(city(drivers, 1), city(drivers, 2)))
                    .onThreads()
                    .inLongTurns()
                    .slowerBy(12 + drivers / 15e4));
        }
        for (boolean smooth : new boolean[] {true, false}) {
            heats.add(new Heat(
                            "simplifying a " + (smooth ? "curve" : "polyline") + ", per point",
                            0,
                            List.of(simplify(10_000, smooth), simplify(100_000, smooth)))
                    .inLongTurns()
                    .slowerBy(smooth ? 7 : 1));
        }
        return heats;
    }

    private static Heat.Variant feature(Feature feature) {
        return new Heat.Variant(
                Plans.racer(feature.label(), FeatureStudy.class, true, Map.of("feature", feature)),
                Scene.STANDARD_FOLLOWERS,
                Map::of);
    }

    private static Heat.Variant city(int drivers, int threads) {
        return new Heat.Variant(
                Plans.racer(
                        threads == 1 ? "one thread" : "two threads",
                        CityStudy.class,
                        true,
                        Map.of("drivers", drivers, "threads", threads)),
                drivers,
                () -> threads == 1 ? cityFacts(drivers) : Map.of());
    }

    private static Heat.Variant simplify(int points, boolean smooth) {
        Map<String, String> params = Map.of("points", String.valueOf(points), "smooth", String.valueOf(smooth));
        return new Heat.Variant(
                Racer.own(Text.number(points) + " points", SimplifyStudy.class, "simplify", params), points, Map::of);
    }

    /** A driver's bytes are what a city holds beyond one with half as many, less their routes. So the roads do not count. */
    private static Map<String, Double> cityFacts(int drivers) {
        double start = usedHeap();
        City half = new City(City.LARGE, City.LARGE, drivers / 2);
        double bare = usedHeap(half);
        City city = new City(City.LARGE, City.LARGE, drivers);
        double all = usedHeap(half, city) - bare - (bare - start);
        double before = usedHeap(half, city);
        List<Route> copies = IntStream.range(0, drivers)
                .mapToObj(slot ->
                        Objects.requireNonNull(city.crowd().route(city.crowd().handleAt(slot))))
                .map(route -> Route.of(IntStream.range(0, route.legCount())
                        .mapToObj(route::leg)
                        .toList()))
                .toList();
        double routes = usedHeap(half, city, copies) - before - 4.0 * copies.size();
        double speed = city.meanSpeed();
        for (int second = 0; second < 45; second++) {
            city.run(City.TICKS_A_SECOND);
            speed = Math.min(speed, city.meanSpeed());
        }
        return Map.of(
                Fact.BYTES,
                (2 * all - routes) / drivers,
                Fact.ROUTE_BYTES,
                routes / drivers,
                Fact.MEAN_SPEED,
                100 * speed);
    }

    private static double usedHeap(Object... held) {
        try {
            ManagementFactory.getMemoryMXBean().gc();
            return (double)
                    ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
        } finally {
            Reference.reachabilityFence(held);
        }
    }
}
