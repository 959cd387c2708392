package dev.caravan.bench.towns;

import dev.caravan.Network;
import dev.caravan.Route;
import dev.caravan.Track;
import dev.caravan.bench.towns.TownMap.Lane;
import dev.caravan.bench.towns.TownMap.Turn;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * Trips as routes over lanes, and the network of all that they use. Each trip takes the lanes that need the fewest
 * changes.
 */
public final class Journeys {
    /** A change of lane within a turn of this length counts double, so changes go where there is room for them. */
    private static final double TIGHT_TURN = 20;

    /** Spreads vehicles over lanes that are equally good. */
    private static final double CHANCE = 0.1;

    /** The journeys that have a route, in the order of their departures. */
    final List<Journey> routed = new ArrayList<>();

    /** The names of the trips that have no route. */
    final List<String> unrouted = new ArrayList<>();

    final Map<Track, Turn> turns = new LinkedHashMap<>();
    final TownRoads roads;
    final Network network;

    private final Network.Builder builder = Network.builder();
    private final Random random = new Random(1);

    public Journeys(TownRoads roads, List<Trip> trips) {
        this.roads = roads;
        Map<String, StreetRouter> routers = new HashMap<>();
        for (Trip trip : trips) {
            List<String> streets = trip.routed()
                    ? trip.streets()
                    : routers.computeIfAbsent(trip.vehicleClass(), key -> new StreetRouter(roads, key))
                            .through(trip.streets());
            Choice first = chooseLanes(streets, trip.vehicleClass());
            if (first == null) {
                unrouted.add(trip.name());
            } else {
                routed.add(new Journey(trip, route(first)));
            }
        }
        routed.sort(Comparator.comparingDouble(journey -> journey.trip().departure()));
        network = builder.build();
    }

    /** Works back from the last street. Null if two streets have no turn between them. */
    private @Nullable Choice chooseLanes(List<String> streets, String vehicleClass) {
        List<Choice> onward = List.of();
        for (int k = streets.size() - 1; k >= 0; k--) {
            List<Choice> choices = new ArrayList<>();
            for (Lane lane : roads.lanes(streets.get(k))) {
                if (k == streets.size() - 1 && lane.access().admits(vehicleClass)) {
                    choices.add(new Choice(lane, CHANCE * random.nextDouble(), null, null));
                }
            }
            for (Turn turn : roads.turnsFrom(streets.get(k))) {
                for (Choice next : onward) {
                    if (turn.to().street().equals(next.lane().street()) && turn.admits(vehicleClass)) {
                        keepBest(choices, new Choice(turn.from(), next.cost() + cost(turn, next.lane()), turn, next));
                    }
                }
            }
            onward = choices;
        }
        return onward.stream().min(Comparator.comparingDouble(Choice::cost)).orElse(null);
    }

    private double cost(Turn turn, Lane exit) {
        int changes = Math.abs(turn.to().index() - exit.index());
        double each =
                changes == 0 ? 0 : 1 + TIGHT_TURN / roads.track(turn, turn.to()).length();
        return changes * each + CHANCE * random.nextDouble();
    }

    private static void keepBest(List<Choice> choices, Choice choice) {
        int index = choice.lane().index();
        choices.removeIf(other -> other.lane().index() == index && other.cost() > choice.cost());
        if (choices.stream().noneMatch(other -> other.lane().index() == index)) {
            choices.add(choice);
        }
    }

    private Route route(Choice first) {
        List<Track> legs = new ArrayList<>();
        builder.bridge(roads.track(first.lane()));
        for (Choice choice = first; choice != null; choice = choice.next()) {
            legs.add(roads.track(choice.lane()));
            if (choice.turn() != null && choice.next() != null) {
                Track track = roads.track(choice.turn(), choice.next().lane());
                if (turns.putIfAbsent(track, choice.turn()) == null) {
                    roads.add(choice.turn(), choice.next().lane(), builder);
                }
                legs.add(track);
            }
        }
        return Route.of(legs);
    }

    record Journey(Trip trip, Route route) {}

    /** The best way on from a lane. */
    private record Choice(
            Lane lane,
            double cost,
            @Nullable Turn turn,
            @Nullable Choice next) {}
}
