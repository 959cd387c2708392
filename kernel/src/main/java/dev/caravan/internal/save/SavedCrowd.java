package dev.caravan.internal.save;

import static dev.caravan.internal.loops.Columns.MASK;

import dev.caravan.internal.frame.Crowd;
import dev.caravan.internal.math.Checks;
import dev.caravan.internal.store.Block;
import dev.caravan.internal.track.RouteData;
import dev.caravan.internal.track.TrackData;
import dev.caravan.internal.traffic.TrafficData;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The bytes of a saved crowd. It writes format 4, and reads 1 to 3 too; docs/formats.md gives the layouts. */
public final class SavedCrowd {
    private static final int VERSION = 4;
    private static final Envelope ENVELOPE = new Envelope("a saved crowd", 0x4352564E, VERSION); // "CRVN"
    private static final int HEADER_BYTES = 16;
    private static final int HANDLE_BYTES = 8;

    private static final int REWINDING = 1;

    private SavedCrowd() {}

    public static byte[] write(Crowd crowd, @Nullable TrafficData traffic, List<TrackData> given) {
        long[] upcoming = crowd.slots.handles.upcoming();
        return ENVELOPE.write(leastSize(VERSION, given.size(), crowd.size(), upcoming.length), out -> {
            out.writeShort(crowd.dimensions);
            out.writeByte(0);
            out.writeByte(crowd.rewinding ? REWINDING : 0);
            out.writeInt(given.size());
            out.writeInt(crowd.size());
            out.writeInt(upcoming.length);
            TrackList tracks = new TrackList(given);
            tracks.write(out);
            for (int slot = 0; slot < crowd.size(); slot++) {
                out.writeLong(crowd.slots.handleAt(slot));
            }
            for (long handle : upcoming) {
                out.writeLong(handle);
            }
            writeFollowers(crowd, tracks, out);
            SavedTraffic.write(crowd, traffic, tracks, out);
        });
    }

    /** Restores a crowd. If the crowd had traffic, the traffic is its listener. */
    public static Crowd read(byte[] saved, List<TrackData> tracks) {
        try {
            return parse(saved, tracks);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("cannot restore the crowd: " + e.getMessage(), e);
        } catch (BufferUnderflowException | IndexOutOfBoundsException e) {
            throw new IllegalArgumentException(
                    "cannot restore the crowd: " + Envelope.wrongCounts(saved).getMessage(), e);
        }
    }

    private static void writeFollowers(Crowd crowd, TrackList tracks, DataOutputStream out) throws IOException {
        IdentityHashMap<RouteData, Integer> routes = SavedRoutes.write(crowd, tracks, out);
        SavedFollower follower = new SavedFollower();
        for (int slot = 0; slot < crowd.size(); slot++) {
            Block block = crowd.block(slot);
            out.writeInt(tracks.placeOf(block.track(slot & MASK), "the track of the follower in slot ", slot));
            Integer route = routes.get(block.route(slot & MASK));
            follower.write(block, slot & MASK, route == null ? 0 : route, out);
        }
    }

    private static Crowd parse(byte[] saved, List<TrackData> given) {
        ByteBuffer in = ByteBuffer.wrap(saved);
        int version = ENVELOPE.open(in, saved);
        int dimensions = in.getShort();
        int frames = in.get();
        int options = in.get();
        int trackCount = in.getInt();
        int followers = in.getInt();
        int upcoming = in.getInt();
        Checks.between("the number of dimensions", dimensions, 2, 3);
        Checks.between("the count of frames", frames, 0, version == 2 || version == 3 ? 63 : 0);
        Checks.between("the crowd's flags", options, 0, REWINDING);
        if ((trackCount | followers | upcoming) < 0
                || leastSize(version, trackCount, followers, upcoming) > saved.length) {
            throw Envelope.wrongCounts(saved);
        }
        TrackList tracks = new TrackList(given);
        tracks.read(in, version, trackCount, dimensions);
        long[] handles = new long[followers + upcoming];
        for (int i = 0; i < handles.length; i++) {
            handles[i] = in.getLong();
        }
        Crowd crowd = new Crowd(dimensions, followers);
        crowd.slots.handles.prepare(handles);
        crowd.rewinding = options == REWINDING;
        readFollowers(in, version, followers, tracks, crowd);
        if (version >= 3) {
            SavedTraffic.read(in, version, crowd, tracks);
        }
        Envelope.close(in, saved);
        return crowd;
    }

    private static void readFollowers(ByteBuffer in, int version, int followers, TrackList tracks, Crowd crowd) {
        RouteData[] routes = version < 3 ? new RouteData[0] : SavedRoutes.read(in, tracks);
        SavedFollower follower = new SavedFollower();
        for (int slot = 0; slot < followers; slot++) {
            try {
                follower.read(in, version, routes, tracks, crowd);
            } catch (IllegalArgumentException e) {
                throw new IllegalArgumentException("in slot " + slot + ", " + e.getMessage(), e);
            }
        }
    }

    private static long leastSize(int version, long tracks, long followers, long upcoming) {
        long follower = HANDLE_BYTES + 4L + SavedFollower.leastBytes(version);
        return HEADER_BYTES
                + TrackList.bytesEach(version) * tracks
                + HANDLE_BYTES * upcoming
                + follower * followers
                + Envelope.BYTES;
    }
}
