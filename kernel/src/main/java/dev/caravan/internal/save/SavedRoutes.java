package dev.caravan.internal.save;

import static dev.caravan.internal.loops.Columns.MASK;

import dev.caravan.internal.frame.Crowd;
import dev.caravan.internal.track.RouteData;
import dev.caravan.internal.track.TrackData;
import java.nio.ByteBuffer;
import java.util.IdentityHashMap;

/** The routes of a saved crowd, each once, in the order of their first followers. */
final class SavedRoutes {
    private SavedRoutes() {}

    /** Writes the routes, and returns the number of each. */
    static IdentityHashMap<RouteData, Integer> write(Crowd crowd, TrackList tracks, Sink out) {
        IdentityHashMap<RouteData, Integer> numbers = new IdentityHashMap<>();
        int countAt = out.room(4).position();
        out.room(4).putInt(0);
        for (int slot = 0; slot < crowd.size(); slot++) {
            RouteData route = crowd.block(slot).route(slot & MASK);
            if (route != null && !numbers.containsKey(route)) {
                numbers.put(route, numbers.size());
                out.room(4).putInt(route.legs.length);
                for (TrackData leg : route.legs) {
                    out.room(4).putInt(tracks.placeOf(leg, "a leg of the follower in slot ", slot));
                }
            }
        }
        out.room(0).putInt(countAt, numbers.size());
        return numbers;
    }

    static RouteData[] read(ByteBuffer in, TrackList tracks) {
        RouteData[] routes = new RouteData[TrackList.count(in, "the count of routes", 0, 8)];
        for (int route = 0; route < routes.length; route++) {
            TrackData[] legs = new TrackData[TrackList.count(in, "the count of a route's legs", 1, 4)];
            for (int leg = 0; leg < legs.length; leg++) {
                legs[leg] = tracks.get(in.getInt());
            }
            routes[route] = new RouteData(legs);
        }
        return routes;
    }
}
