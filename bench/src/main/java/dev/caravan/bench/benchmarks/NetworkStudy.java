package dev.caravan.bench.benchmarks;

import dev.caravan.Followers;
import dev.caravan.Network;
import dev.caravan.Route;
import dev.caravan.Track;
import dev.caravan.Traffic;
import dev.caravan.bench.towns.GridTown;
import dev.caravan.bench.towns.TownRoads;
import java.util.List;
import java.util.Objects;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Building a network of a grid town's lanes and turns, and a route from one corner of it to the other. */
public class NetworkStudy extends Defaults {
    private static final int ROADS_A_JUNCTION = 16;
    private static final double SNAP = 0.01;

    @Param("10000")
    public int roads;

    private List<Track> tracks;
    private Network network;
    private Track from;
    private Track to;

    @Setup
    public void setUp() {
        int side = (int) Math.round(Math.sqrt((double) roads / ROADS_A_JUNCTION)) + 1;
        tracks = new TownRoads(GridTown.of(side, side)).forCars();
        network = link();
        from = Objects.requireNonNull(network.nearest(GridTown.BLOCK / 2, -1));
        to = Objects.requireNonNull(network.nearest(GridTown.BLOCK * (side - 1.5), GridTown.BLOCK * (side - 1) - 1));
    }

    @Benchmark
    public Network link() {
        return Network.of(tracks, SNAP);
    }

    @Benchmark
    public Traffic linkAndUse() {
        Traffic traffic = Followers.in2D(0).traffic();
        traffic.use(link(), 2.3f);
        return traffic;
    }

    @Benchmark
    public Route shortest() {
        return Objects.requireNonNull(network.route(from, to));
    }

    @Benchmark
    public Route cheapest() {
        return Objects.requireNonNull(network.route(from, to, road -> road.length() / road.speedLimitAt(0)));
    }
}
