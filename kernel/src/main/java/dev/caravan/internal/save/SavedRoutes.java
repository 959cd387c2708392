package dev.caravan.internal.save;

import static dev.caravan.internal.loops.Columns.MASK;

import dev.caravan.internal.frame.Crowd;
import dev.caravan.internal.track.RouteData;
import dev.caravan.internal.track.TrackData;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;

/** The routes of a saved crowd, each once, in the order of their first followers. */
final class SavedRoutes {
    private SavedRoutes() {}

    /** Writes the routes, and returns the number of each. */
    static IdentityHashMap<RouteData, Integer> write(Crowd crowd, TrackList tracks, DataOutputStream out)
            throws IOException {
        IdentityHashMap<RouteData, Integer> numbers = new IdentityHashMap<>();
        List<Integer> firstSlots = new ArrayList<>();
        for (int slot = 0; slot < crowd.size(); slot++) {
            RouteData route = crowd.block(slot).route(slot & MASK);
            if (route != null && !numbers.containsKey(route)) {
                numbers.put(route, numbers.size());
                firstSlots.add(slot);
            }
        }
        out.writeInt(firstSlots.size());
        for (int slot : firstSlots) {
            TrackData[] legs = Objects.requireNonNull(crowd.block(slot).route(slot & MASK)).legs;
            out.writeInt(legs.length);
            for (TrackData leg : legs) {
                out.writeInt(tracks.placeOf(leg, "a leg of the follower in slot ", slot));
            }
        }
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
