package dev.caravan.internal.crowd;

import static dev.caravan.internal.crowd.Block.MASK;

import dev.caravan.internal.track.RouteData;
import dev.caravan.internal.track.TrackData;
import dev.caravan.internal.track.TrackEdit;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/** Reads and changes where followers are: their routes, tracks, distances, end modes and lanes. */
public final class Places {
    private Places() {}

    public static TrackData track(Crowd crowd, int slot) {
        return crowd.block(slot).track(slot & MASK);
    }

    public static @Nullable RouteData route(Crowd crowd, int slot) {
        return crowd.block(slot).route(slot & MASK);
    }

    public static int leg(Crowd crowd, int slot) {
        return crowd.block(slot).leg(slot & MASK);
    }

    public static void position(Crowd crowd, int slot, double[] out) {
        Block block = crowd.block(slot);
        crowd.worker.geometry.position(block, slot & MASK, block.lane(slot & MASK), out);
    }

    public static double distance(Crowd crowd, int slot) {
        return crowd.block(slot).distance(slot & MASK);
    }

    /** From the start of its route, or of its lone track. */
    public static double routeDistance(Crowd crowd, int slot) {
        RouteData route = route(crowd, slot);
        return distance(crowd, slot) + (route == null ? 0 : route.starts[leg(crowd, slot)]);
    }

    public static void setDistance(Crowd crowd, int slot, double distance) {
        crowd.open(slot).place(distance);
        crowd.close(slot);
    }

    public static void setRoute(Crowd crowd, int slot, RouteData route, double distance) {
        Follower it = crowd.open(slot);
        it.setPath(route.legs[0], route);
        it.placeOnRoute(distance);
        crowd.close(slot);
    }

    public static void move(Crowd crowd, int slot, double distance) {
        if (distance != 0) {
            crowd.worker.travel.move(crowd.change(slot), slot & MASK, distance);
        }
    }

    public static int mode(Crowd crowd, int slot) {
        return crowd.block(slot).state(slot & MASK) & State.MODE;
    }

    public static void setMode(Crowd crowd, int slot, int mode) {
        if (mode(crowd, slot) != mode) {
            Follower it = crowd.open(slot);
            double distance = it.distance;
            boolean resting = it.resting;
            it.mode = mode;
            it.place(distance);
            it.resting = resting && it.distance == distance;
            crowd.close(slot);
        }
    }

    public static float lane(Crowd crowd, int slot) {
        return crowd.block(slot).lane(slot & MASK);
    }

    public static void setLane(Crowd crowd, int slot, float offset) {
        crowd.change(slot).setLane(slot & MASK, offset);
    }

    /** The time is above 0. */
    public static void changeLane(Crowd crowd, int slot, float offset, float seconds) {
        Lanes lanes = crowd.block(slot).lanes();
        lanes.changes().start(slot & MASK, lanes.offsets, offset, seconds);
    }

    public static void continueOn(Crowd crowd, int slot, TrackData track, double leftover) {
        crowd.worker.travel.continueOn(crowd.change(slot), slot & MASK, track, leftover);
    }

    /** Returns how many were on the old track. Those that shared a route with it share the new one. */
    public static int replaceTrack(Crowd crowd, TrackData old, TrackData edited) {
        IdentityHashMap<RouteData, RouteData> routes = null;
        int moved = 0;
        for (int slot = 0; slot < crowd.size(); slot++) {
            RouteData route = route(crowd, slot);
            if (route != null) {
                routes = routes == null ? new IdentityHashMap<>() : routes;
                if (!routes.containsKey(route)) {
                    routes.put(route, route.has(old) ? route.replacing(old, edited) : route);
                }
                crowd.change(slot).setRoute(slot & MASK, routes.get(route), leg(crowd, slot));
                crowd.block(slot).displace(slot & MASK);
            }
            if (track(crowd, slot) == old) {
                Follower it = crowd.open(slot);
                boolean finished = it.finished;
                boolean resting = it.resting;
                it.setTrack(edited);
                it.place(TrackEdit.map(it.distance, old, edited));
                it.finished = finished;
                it.resting = resting;
                crowd.close(slot);
                moved++;
            }
        }
        return moved;
    }
}
