package dev.caravan.internal.traffic;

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
            road.standFor(track);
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
        road.lights = lights;
        use(road, 0);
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
        Road road = first;
        for (int leg = 1; route != null && leg < route.legs.length; leg++) {
            Road next = road.exit(route.legs[leg]);
            next = next == null ? road(route.legs[leg]) : next;
            road.countExit(next, change);
            if (leg > 1) {
                use(road, change);
            }
            road = next;
        }
        if (loops) {
            road.countExit(first, change);
        }
        if (route != null && route.legs.length > 1) {
            use(road, change);
        }
        use(first, change);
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
            road.standFor(null);
            spare.add(road);
        }
    }
}
