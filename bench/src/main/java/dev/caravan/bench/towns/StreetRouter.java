package dev.caravan.bench.towns;

import dev.caravan.Network;
import dev.caravan.Route;
import dev.caravan.Track;
import dev.caravan.bench.towns.TownMap.Lane;
import dev.caravan.bench.towns.TownMap.Turn;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** Finds the quickest streets for one class of vehicle, in a network where one lane stands for each street. */
final class StreetRouter {
    /** What giving way is taken to cost, in seconds. */
    private static final double MINOR_TURN = 1.5;

    private final Map<String, Track> tracks = new HashMap<>();
    private final Map<Track, String> streets = new HashMap<>();
    private final Map<Track, Double> seconds = new HashMap<>();
    private final Network network;

    StreetRouter(TownRoads roads, String vehicleClass) {
        Network.Builder builder = Network.builder();
        for (List<Lane> lanes : roads.map().streets().values()) {
            lanes.stream()
                    .filter(lane -> lane.access().admits(vehicleClass))
                    .findFirst()
                    .ifPresent(lane -> {
                        Track track = roads.track(lane);
                        builder.road(track);
                        tracks.put(lane.street(), track);
                        streets.put(track, lane.street());
                        seconds.put(track, track.length() / lane.limit());
                    });
        }
        for (Turn turn : roads.map().turns()) {
            Track from = tracks.get(turn.from().street());
            Track to = tracks.get(turn.to().street());
            if (from != null && to != null && turn.admits(vehicleClass)) {
                Track track = roads.track(turn, turn.to());
                builder.link(from, track).link(track, to);
                seconds.put(track, track.length() / turn.limit() + (turn.major() ? 0 : MINOR_TURN));
            }
        }
        network = builder.build();
    }

    /** All streets from the first to the last, by way of the others; none if there is no way. */
    List<String> through(List<String> stages) {
        List<String> all = new ArrayList<>(stages.subList(0, Math.min(1, stages.size())));
        for (int stage = 1; stage < stages.size(); stage++) {
            Track from = tracks.get(stages.get(stage - 1));
            Track to = tracks.get(stages.get(stage));
            Route route = from == null || to == null
                    ? null
                    : network.route(from, to, road -> Objects.requireNonNull(seconds.get(road)));
            if (route == null) {
                return List.of();
            }
            IntStream.range(1, route.legCount())
                    .mapToObj(leg -> streets.get(route.leg(leg)))
                    .filter(Objects::nonNull)
                    .forEach(all::add);
        }
        return all;
    }
}
