package dev.caravan;

import static dev.caravan.Fixtures.refused;
import static dev.caravan.Towns.road;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NetworkTest {
    /** Bent roads between random nodes, of which some have no way in or out. */
    private static List<Track> randomRoads(Random random, int dimensions) {
        double[][] nodes = IntStream.range(0, 40)
                .mapToObj(node -> random.doubles(dimensions, 0, 500).toArray())
                .toArray(double[][]::new);
        List<Track> roads = new ArrayList<>();
        while (roads.size() < 90) {
            double[] handleAndEnd = random.doubles(2L * dimensions, 0, 500).toArray();
            System.arraycopy(nodes[random.nextInt(40)], 0, handleAndEnd, dimensions, dimensions);
            roads.add(Track.of(PathBuilder.from(nodes[random.nextInt(40)])
                    .quadraticTo(handleAndEnd)
                    .build()));
        }
        return roads;
    }

    private static boolean meets(Track from, Track to) {
        return Fixtures.gap(Fixtures.at(from, from.length()), Fixtures.at(to, 0)) <= 0.01;
    }

    /** The least costs by Floyd and Warshall's method, from the start of each road to the end of each. */
    private static double[][] cheapest(Network network, Network.Cost cost) {
        List<Track> roads = network.roads();
        int count = roads.size();
        double[][] onward = new double[count][count];
        for (int at = 0; at < count * count; at++) {
            Track from = roads.get(at / count);
            Track to = roads.get(at % count);
            onward[at / count][at % count] =
                    from == to ? 0 : network.next(from).contains(to) ? cost.of(to) : Double.POSITIVE_INFINITY;
        }
        for (int via = 0; via < count; via++) {
            for (double[] row : onward) {
                for (int to = 0; to < count; to++) {
                    row[to] = Math.min(row[to], row[via] + onward[via][to]);
                }
            }
        }
        for (int at = 0; at < count * count; at++) {
            onward[at / count][at % count] += cost.of(roads.get(at / count));
        }
        return onward;
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void linksAndRoutesAgreeWithALookAtEveryPair(int dimensions) {
        Random random = new Random(dimensions);
        List<Track> roads = randomRoads(random, dimensions);
        Network snapped = Network.of(roads, 0.01);
        for (Track from : roads) {
            assertEquals(roads.stream().filter(to -> meets(from, to)).toList(), snapped.next(from));
        }
        Network.Cost toll = road -> roads.indexOf(road) % 9 == 0 ? Double.POSITIVE_INFINITY : roads.indexOf(road) % 5;
        // A link by hand may jump, and so beat the straight line.
        for (Network network : List.of(
                snapped, snapped.toBuilder().link(roads.get(1), roads.get(2)).build())) {
            double[][] lengths = cheapest(network, Track::length);
            double[][] tolls = cheapest(network, toll);
            for (int at = 0; at < 90 * 90; at++) {
                Track from = roads.get(at / 90);
                Track to = roads.get(at % 90);
                assertEquals(lengths[at / 90][at % 90], cost(network, network.route(from, to), Track::length), 1e-9);
                assertEquals(tolls[at / 90][at % 90], cost(network, network.route(from, to, toll), toll), 1e-9);
            }
        }
    }

    private static double cost(Network network, Route route, Network.Cost cost) {
        if (route == null) {
            return Double.POSITIVE_INFINITY;
        }
        IntStream.range(1, route.legCount())
                .forEach(leg -> assertTrue(network.next(route.leg(leg - 1)).contains(route.leg(leg))));
        return IntStream.range(0, route.legCount())
                .mapToDouble(leg -> cost.of(route.leg(leg)))
                .sum();
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void theNearestRoadIsThatOfALookAtEveryRoad(int dimensions) {
        Random random = new Random(dimensions);
        Network network = Network.of(randomRoads(random, dimensions), 0.01);
        for (int query = 0; query < 200; query++) {
            double[] p = random.doubles(dimensions, -200, 700).toArray();
            Network.Cost way = road -> Fixtures.gap(
                    Arrays.copyOf(p, 3),
                    Fixtures.at(road, dimensions == 2 ? road.project(p[0], p[1]) : road.project(p[0], p[1], p[2])));
            assertEquals(
                    network.roads().stream().mapToDouble(way::of).min().orElseThrow(),
                    way.of(dimensions == 2 ? network.nearest(p[0], p[1]) : network.nearest(p[0], p[1], p[2])),
                    1e-9);
        }
    }

    @Test
    void theOrderOfTheRoadsBreaksATie() {
        Track in = road(-9, 0, 0, 0);
        Track upper = road(0, 0, 4, 3, 8, 0);
        Track lower = road(0, 0, 4, -3, 8, 0);
        Track out = road(8, 0, 20, 0);
        assertSame(
                upper,
                Network.of(List.of(in, upper, lower, out), 0).route(in, out).leg(1));
        assertSame(
                lower,
                Network.of(List.of(in, lower, upper, out), 0).route(in, out).leg(1));
    }

    @Test
    void anEditLeavesTheOldNetworkAsItWas() {
        Track a = road(0, 0, 9, 0);
        Track b = road(9, 0, 20, 0);
        Track c = road(20, 0, 30, 0);
        Network byHand = Network.builder().link(a, b).major(a).bridge(b).build();
        assertNull(byHand.toBuilder().road(c).build().route(a, c));
        assertNull(byHand.toBuilder().remove(b).road(b).build().route(a, b));
        assertTrue(byHand.toBuilder().build().isMajor(a)
                && byHand.toBuilder().build().isBridge(b));
        Network snapped = Network.of(List.of(a, b), 0.01);
        assertEquals(30, snapped.toBuilder().road(c).build().route(a, c).length(), 1e-9);
        assertFalse(snapped.contains(c));
        assertNull(Network.builder().build().nearest(0, 0));
    }

    @Test
    void badArgumentsAreNamed() {
        Track a = road(0, 0, 9, 0);
        Track space = Track.of(Waypoints.xyz(0, 0, 0, 1, 1, 1).polyline());
        Network network = Network.of(List.of(a), 0);
        refused("snap", () -> Network.of(List.of(a), -1));
        refused("3D", () -> Network.of(List.of(a, space), 1));
        refused("no road", () -> network.route(a, space));
        refused("no road", () -> network.toBuilder().remove(space));
        refused("NaN", () -> network.route(a, a, road -> Double.NaN));
        refused("3D", () -> network.nearest(0, 0, 0));
        refused("width", () -> Followers.in2D(0).traffic().use(network, 0));
        refused("2D", () -> Followers.in3D(0).traffic().use(network, 1));
    }
}
