package dev.caravan.internal.save;

import dev.caravan.internal.frame.Crowd;
import dev.caravan.internal.math.Checks;
import dev.caravan.internal.motion.Follower;
import dev.caravan.internal.track.RouteData;
import dev.caravan.internal.track.TrackData;
import dev.caravan.internal.traffic.TrafficData;
import dev.caravan.internal.traffic.TrafficRecord;
import dev.caravan.internal.traffic.Trail;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.TreeMap;

/** The routes that a saved crowd's engines have left, and their wagons have not. */
final class SavedTrails {
    private static final int TRAIL_BYTES = 12;
    private static final int STRETCH_BYTES = 25;

    private SavedTrails() {}

    static void write(Crowd crowd, TrafficData traffic, TrackList tracks, DataOutputStream out) throws IOException {
        Map<Integer, Trail> trails = new TreeMap<>();
        for (int slot = 0; traffic.hasWagons() && slot < crowd.size(); slot++) {
            Trail trail = TrafficRecord.trail(traffic, slot);
            if (trail != null && trail.count > 0) {
                trails.put(slot, trail);
            }
        }
        out.writeInt(trails.size());
        for (Map.Entry<Integer, Trail> engine : trails.entrySet()) {
            Trail trail = engine.getValue();
            out.writeInt(engine.getKey());
            out.writeInt(trail.laps);
            out.writeInt(trail.count);
            for (Trail.Stretch stretch : trail.stretches.subList(0, trail.count)) {
                out.writeByte(stretch.mode);
                out.writeDouble(stretch.end);
                out.writeDouble(stretch.shift);
                out.writeInt(stretch.route == null ? 0 : stretch.route.legs.length);
                for (TrackData leg : stretch.legs()) {
                    out.writeInt(tracks.placeOf(leg, "a track behind the engine in slot ", engine.getKey()));
                }
            }
        }
    }

    static void read(ByteBuffer in, Crowd crowd, TrafficData traffic, TrackList tracks) {
        for (int left = TrackList.count(in, "the count of trails", 0, TRAIL_BYTES), last = -1; left > 0; left--) {
            int slot = in.getInt();
            Checks.between("the slot of an engine", slot, last + 1L, crowd.size() - 1L);
            last = slot;
            Trail trail = TrafficRecord.trail(traffic, slot);
            if (trail == null) {
                throw new IllegalArgumentException("slot " + slot + " has a trail, but is no engine");
            }
            trail.laps = in.getInt();
            for (int k = TrackList.count(in, "the count of stretches", 1, STRETCH_BYTES); k > 0; k--) {
                readStretch(in, tracks, trail);
            }
        }
    }

    private static void readStretch(ByteBuffer in, TrackList tracks, Trail trail) {
        int mode = in.get();
        double end = in.getDouble();
        double shift = in.getDouble();
        Checks.between("the end mode of a stretch", mode, Follower.STOPS, Follower.BOUNCES);
        Checks.finite("the end of a stretch", end + shift);
        int count = TrackList.count(in, "the count of legs", 0, 4);
        TrackData[] legs = new TrackData[Math.max(1, count)];
        for (int leg = 0; leg < legs.length; leg++) {
            legs[leg] = tracks.get(in.getInt());
        }
        trail.add(count == 0 ? null : new RouteData(legs), legs[0], mode, end, shift);
    }
}
