package dev.caravan.internal.save;

import dev.caravan.internal.math.Checks;
import dev.caravan.internal.track.TrackData;
import dev.caravan.internal.traffic.TrafficData;
import dev.caravan.internal.traffic.TrafficRecord;
import dev.caravan.internal.traffic.TurnLights;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The lights that are on in a saved crowd, for whole tracks and for single turns. */
final class SavedLights {
    static final int BYTES_EACH = 5;

    private static final int COLOURS = TrafficData.AMBER | TrafficData.RED;
    private static final int WITH_TURNS = 4;

    private SavedLights() {}

    static void write(TrafficData traffic, TrackList tracks, DataOutputStream out) throws IOException {
        Map<Integer, TrackData> lit = inOrder(TrafficRecord.lit(traffic), tracks, out);
        for (Map.Entry<Integer, TrackData> light : lit.entrySet()) {
            int amber = traffic.hasLight(light.getValue(), TrafficData.AMBER) ? TrafficData.AMBER : 0;
            int red = traffic.hasLight(light.getValue(), TrafficData.RED) ? TrafficData.RED : 0;
            TurnLights turns = TrafficRecord.turnLights(traffic, light.getValue());
            out.writeInt(light.getKey());
            out.writeByte(amber | red | (turns == null ? 0 : WITH_TURNS));
            if (turns != null) {
                for (Map.Entry<Integer, TrackData> turn :
                        inOrder(turns.turns, tracks, out).entrySet()) {
                    out.writeInt(turn.getKey());
                    out.writeByte(turns.of(turn.getValue()));
                }
            }
        }
    }

    /** Reads the lights, whose count has been read. */
    static void read(ByteBuffer in, int version, int count, TrafficData traffic, TrackList tracks) {
        for (int light = 0; light < count; light++) {
            TrackData track = tracks.get(in.getInt());
            int colours = in.get();
            Checks.between("a light", colours, 1, version < 4 ? COLOURS : COLOURS | WITH_TURNS);
            traffic.setLight(track, colours & COLOURS, true);
            int turns = colours < WITH_TURNS ? 0 : TrackList.count(in, "the count of turns", 1, BYTES_EACH);
            for (; turns > 0; turns--) {
                TrackData turn = tracks.get(in.getInt());
                int turnColours = in.get();
                Checks.between("the light of a turn", turnColours, 1, COLOURS);
                traffic.setLight(track, turn, turnColours, true);
            }
        }
    }

    /** Writes the count of some tracks, and sorts them by their places in the list of tracks. */
    private static Map<Integer, TrackData> inOrder(List<TrackData> some, TrackList tracks, DataOutputStream out)
            throws IOException {
        Map<Integer, TrackData> sorted = new TreeMap<>();
        for (TrackData track : some) {
            sorted.put(
                    tracks.placeOf(track, "a track with a light on, of a length of about ", (int) track.length()),
                    track);
        }
        out.writeInt(sorted.size());
        return sorted;
    }
}
