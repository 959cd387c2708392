package dev.caravan.internal.save;

import static dev.caravan.internal.loops.Columns.MASK;

import dev.caravan.internal.frame.Crowd;
import dev.caravan.internal.track.RouteData;
import dev.caravan.internal.track.TrackData;
import dev.caravan.internal.traffic.TrafficData;
import dev.caravan.internal.traffic.TrafficRecord;
import dev.caravan.internal.traffic.Trail;
import dev.caravan.internal.traffic.TurnLights;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The tracks that a saved crowd names. */
public final class TracksInUse {
    private final List<TrackData> tracks = new ArrayList<>();
    private final IdentityHashMap<Object, Boolean> seen = new IdentityHashMap<>();

    private TracksInUse() {}

    /** Each once: by slot and leg, and then those that only have a light on, or are on the trail of a train. */
    public static List<TrackData> of(Crowd crowd, @Nullable TrafficData traffic) {
        TracksInUse found = new TracksInUse();
        for (int slot = 0; slot < crowd.size(); slot++) {
            RouteData route = crowd.block(slot).route(slot & MASK);
            if (route == null) {
                found.add(crowd.block(slot).track(slot & MASK));
            } else if (found.seen.put(route, true) == null) {
                for (TrackData leg : route.legs) {
                    found.add(leg);
                }
            }
        }
        if (traffic != null) {
            for (TrackData track : TrafficRecord.lit(traffic)) {
                found.add(track);
                TurnLights lights = TrafficRecord.turnLights(traffic, track);
                for (int k = 0; lights != null && k < lights.turns.size(); k++) {
                    found.add(lights.turns.get(k));
                }
            }
            for (int slot = 0; traffic.hasWagons() && slot < crowd.size(); slot++) {
                Trail trail = TrafficRecord.trail(traffic, slot);
                for (int k = 0; trail != null && k < trail.count; k++) {
                    for (TrackData leg : trail.stretches.get(k).legs()) {
                        found.add(leg);
                    }
                }
            }
        }
        return found.tracks;
    }

    private void add(TrackData track) {
        if (seen.put(track, true) == null) {
            tracks.add(track);
        }
    }
}
