package dev.caravan.bench.towns;

import dev.caravan.bench.base.Problem;
import dev.caravan.bench.towns.TownMap.Lane;
import dev.caravan.bench.towns.TownMap.Turn;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Cars that wander through a town, all due at once. */
public final class RandomTrips {
    /** The metres of lane that each car needs for traffic to flow. */
    private static final double ROAD_A_CAR = 80;

    private static final int MOST_CARS = 100_000;
    private static final int MOST_STREETS = 20;

    private RandomTrips() {}

    /** Trips for so many cars; with 0, for as many as flow well. */
    public static List<Trip> of(TownRoads roads, int cars) {
        List<Lane> lanes = roads.map().streets().values().stream()
                .flatMap(List::stream)
                .filter(lane -> lane.access().admits(TownMap.CARS))
                .toList();
        Problem.require(!lanes.isEmpty(), "the network has no lane for cars");
        double road =
                lanes.stream().mapToDouble(lane -> roads.track(lane).length()).sum();
        Random random = new Random(1);
        List<Trip> trips = new ArrayList<>();
        while (trips.size() < (cars > 0 ? cars : Math.min(MOST_CARS, road / ROAD_A_CAR))) {
            List<String> streets = wander(roads, lanes.get(random.nextInt(lanes.size())), random);
            trips.add(new Trip(
                    "car " + (trips.size() + 1), 0, TownMap.CARS, VehicleClass.driver(TownMap.CARS), streets, true));
        }
        return trips;
    }

    private static List<String> wander(TownRoads roads, Lane first, Random random) {
        List<String> streets = new ArrayList<>(List.of(first.street()));
        while (streets.size() < MOST_STREETS) {
            List<Turn> onward = roads.turnsFrom(streets.get(streets.size() - 1)).stream()
                    .filter(turn -> turn.admits(TownMap.CARS) && !turn.back())
                    .toList();
            if (onward.isEmpty()) {
                break;
            }
            streets.add(onward.get(random.nextInt(onward.size())).to().street());
        }
        return streets;
    }
}
