package dev.caravan.internal.traffic;

import dev.caravan.internal.network.Sections;
import dev.caravan.internal.track.RouteData;
import dev.caravan.internal.track.TrackData;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The roads of a crowd's routes, and those with a light on. Each route is counted in and out with its follower, so the
 * joints depend on who is there now, and no track is held for anyone who has left.
 */
final class Roads {
    /** The roads that have a light on, in an order that the same calls repeat. */
    final List<Road> lit = new ArrayList<>();

    private final IdentityHashMap<TrackData, Road> byTrack = new IdentityHashMap<>();
    private final List<Road> spare = new ArrayList<>();
    private Road[] byNumber = {};
    private @Nullable Sections sections;
    private boolean anyTurnLights;

    /** Moves the stop lines to where a network has them. */
    void use(@Nullable Sections network) {
        sections = network;
        for (Road road : byTrack.values()) {
            road.standFor(road.track(), network);
        }
    }

    /** Above every road's number. */
    int numbers() {
        return byTrack.size() + spare.size();
    }

    Road get(int number) {
        return byNumber[number];
    }

    @Nullable
    Road find(TrackData track) {
        return byTrack.get(track);
    }

    /** Makes the road if there is none. The caller gives it a user or a light. */
    Road road(TrackData track) {
        Road road = byTrack.get(track);
        if (road == null) {
            road = spare.isEmpty() ? create(numbers()) : spare.remove(spare.size() - 1);
            road.standFor(track, sections);
            byTrack.put(track, road);
        }
        return road;
    }

    void setLights(Road road, int lights) {
        if (road.lights == 0 && lights != 0) {
            road.litPlace = lit.size();
            lit.add(road);
        } else if (road.lights != 0 && lights == 0) {
            Road last = lit.get(lit.size() - 1);
            last.litPlace = road.litPlace;
            lit.set(road.litPlace, last);
            lit.remove(lit.size() - 1);
        }
        if ((lights & Road.TURNS) == 0 && road.turnLights != null) {
            road.turnLights.turns.clear();
        }
        road.lights = lights;
        use(road, 0);
    }

    void setTurnLights(Road road, TrackData turn, int lights) {
        TurnLights all = road.turnLights == null ? new TurnLights() : road.turnLights;
        road.turnLights = all;
        anyTurnLights = true;
        all.set(turn, lights);
        setLights(road, all.turns.isEmpty() ? road.lights & ~Road.TURNS : road.lights | Road.TURNS);
    }

    /** Turns on at a track's end all the lights that a road has, which may be another crowd's. */
    void copyLights(Road from, TrackData track) {
        Road road = road(track);
        setLights(road, road.lights | from.lights);
        for (int k = 0; from.turnLights != null && k < from.turnLights.turns.size(); k++) {
            TrackData turn = from.turnLights.turns.get(k);
            setTurnLights(road, turn, from.turnLights.of(turn));
        }
    }

    /** Lights carry over to an edited track, and so do those for the turns onto it. */
    void moveLights(TrackData old, TrackData edited) {
        Road road = find(old);
        if (road != null && road.lights != 0) {
            copyLights(road, edited);
            setLights(road, 0);
        }
        for (int k = 0; anyTurnLights && k < lit.size(); k++) {
            TurnLights all = lit.get(k).turnLights;
            if (all != null && all.of(old) != 0) {
                all.set(edited, all.of(old));
                all.set(old, 0);
            }
        }
    }

    void turnLightsOff() {
        while (!lit.isEmpty()) {
            setLights(lit.get(lit.size() - 1), 0);
        }
    }

    /**
     * Counts a follower's path in with 1, or out with −1.
     *
     * @param path a route or a lone track
     * @param loops whether its seam is a joint
     */
    void count(Object path, boolean loops, int change) {
        RouteData route = path instanceof RouteData legs ? legs : null;
        Road first = road(route == null ? (TrackData) path : route.legs[0]);
        if (loops) {
            (route == null ? first : road(route.legs[route.legs.length - 1])).countExit(first, change);
        }
        if (route == null) {
            use(first, change);
        } else {
            count(route, 0, route.legs.length - 1, change);
        }
    }

    /** The same for a run of a route's legs. */
    void count(RouteData route, int firstLeg, int lastLeg, int change) {
        Road road = road(route.legs[firstLeg]);
        for (int leg = firstLeg + 1; leg <= lastLeg; leg++) {
            Road next = road.exit(route.legs[leg]);
            next = next == null ? road(route.legs[leg]) : next;
            road.countExit(next, change);
            use(road, change);
            road = next;
        }
        use(road, change);
    }

    private Road create(int number) {
        byNumber = number < byNumber.length ? byNumber : Arrays.copyOf(byNumber, Math.max(16, 2 * number));
        byNumber[number] = new Road(number);
        return byNumber[number];
    }

    private void use(Road road, int change) {
        road.users += change;
        if (road.users == 0 && road.lights == 0) {
            byTrack.remove(road.track());
            road.standFor(null, null);
            spare.add(road);
        }
    }
}
