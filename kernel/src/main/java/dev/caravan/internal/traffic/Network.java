package dev.caravan.internal.traffic;

import dev.caravan.internal.track.RouteData;
import dev.caravan.internal.track.TrackData;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The roads that a crowd's routes run over. It learns them from the followers, and now and then forgets the unused. */
final class Network {
    /** So many routes may lie unused, for a spawn that takes one up again to allocate nothing. */
    private static final int SPARE = 4096;

    private IdentityHashMap<TrackData, Road> roads = new IdentityHashMap<>();
    private IdentityHashMap<Object, Itinerary> itineraries = new IdentityHashMap<>();
    private int used;

    /** The roads that have a light on, in an order that the same calls repeat. */
    final List<Road> lit = new ArrayList<>();

    int roadCount() {
        return roads.size();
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
    }

    void turnLightsOff() {
        while (!lit.isEmpty()) {
            setLights(lit.get(lit.size() - 1), 0);
        }
    }

    @Nullable
    Road find(TrackData track) {
        return roads.get(track);
    }

    Road road(TrackData track) {
        Road road = roads.get(track);
        if (road == null) {
            road = new Road(track, roads.size());
            roads.put(track, road);
        }
        return road;
    }

    /** Counts one more user of a route, or with none of a lone track. */
    Itinerary take(@Nullable RouteData route, TrackData track) {
        Object path = route == null ? track : route;
        Itinerary itinerary = itineraries.get(path);
        if (itinerary == null) {
            Road[] legs = new Road[route == null ? 1 : route.legs.length];
            for (int leg = 0; leg < legs.length; leg++) {
                legs[leg] = road(route == null ? track : route.legs[leg]);
            }
            itinerary = new Itinerary(path, legs);
            itinerary.connect();
            itineraries.put(path, itinerary);
        }
        used += itinerary.users++ == 0 ? 1 : 0;
        return itinerary;
    }

    void release(Itinerary itinerary) {
        used -= --itinerary.users == 0 ? 1 : 0;
    }

    void forgetUnusedIfMany() {
        if (itineraries.size() - used > Math.max(SPARE, used)) {
            forgetUnused();
        }
    }

    /** Keeps only the roads that are on a route in use, or have a light on. */
    void forgetUnused() {
        IdentityHashMap<TrackData, Road> kept = new IdentityHashMap<>();
        for (Road road : roads.values()) {
            road.forgetFeeders();
            if (road.lights != 0) {
                kept.put(road.track, road);
            }
        }
        IdentityHashMap<Object, Itinerary> inUse = new IdentityHashMap<>();
        for (Itinerary itinerary : itineraries.values()) {
            if (itinerary.users > 0) {
                inUse.put(itinerary.path, itinerary);
                itinerary.connect();
                for (Road road : itinerary.roads) {
                    kept.put(road.track, road);
                }
            }
        }
        int number = 0;
        for (Road road : kept.values()) {
            road.number = number++;
        }
        roads = kept;
        itineraries = inUse;
    }
}
