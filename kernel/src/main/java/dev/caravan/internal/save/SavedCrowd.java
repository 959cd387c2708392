package dev.caravan.internal.save;

import dev.caravan.internal.crowd.Clock;
import dev.caravan.internal.crowd.Crowd;
import dev.caravan.internal.crowd.FollowerRecord;
import dev.caravan.internal.crowd.Places;
import dev.caravan.internal.math.Checks;
import dev.caravan.internal.track.TrackData;
import java.nio.ByteBuffer;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.zip.CRC32;

/** The bytes of a saved crowd. It writes format 2, and reads 1 too; docs/commands.md gives the layouts. */
public final class SavedCrowd {
    private static final int MAGIC = 0x4352564E; // "CRVN"
    private static final int VERSION = 2;
    private static final int HEADER_BYTES = 24;
    private static final int HANDLE_BYTES = 8;
    private static final int CHECKSUM_BYTES = 4;
    private static final int REWINDING = 1;
    /** A rebuilt track may differ in length by the rounding of its points to floats. */
    private static final double SAME_LENGTH = 1e-6;

    private SavedCrowd() {}

    public static byte[] write(Crowd crowd, List<TrackData> tracks) {
        long[] upcoming = crowd.handles.upcoming();
        long bytes = size(VERSION, tracks.size(), crowd.size(), upcoming.length);
        Checks.between("the size of a saved crowd in bytes", bytes, 0, Integer.MAX_VALUE - 8);
        ByteBuffer out = ByteBuffer.allocate((int) bytes);
        out.putInt(MAGIC).putInt(VERSION);
        out.putShort((short) crowd.dimensions);
        out.put((byte) crowd.clock.framesSinceCheck()).put((byte) (crowd.clock.isRewinding() ? REWINDING : 0));
        out.putInt(tracks.size()).putInt(crowd.size()).putInt(upcoming.length);
        IdentityHashMap<TrackData, Integer> places = new IdentityHashMap<>();
        int place = 0;
        for (TrackData track : tracks) {
            if (!places.containsKey(track)) {
                places.put(track, place);
            }
            place++;
            out.putDouble(track.length());
        }
        for (int slot = 0; slot < crowd.size(); slot++) {
            out.putLong(crowd.handleAt(slot));
        }
        for (long handle : upcoming) {
            out.putLong(handle);
        }
        FollowerRecord follower = new FollowerRecord();
        for (int slot = 0; slot < crowd.size(); slot++) {
            Integer track = places.get(Places.track(crowd, slot));
            if (track == null) {
                throw new IllegalArgumentException("the track of the follower in slot " + slot + " is not in the list");
            }
            follower.read(crowd, slot);
            SavedFollower.write(follower, out.putInt(track));
        }
        return out.putInt(checksum(out.array())).array();
    }

    public static Crowd read(byte[] saved, List<TrackData> tracks) {
        try {
            return parse(saved, tracks);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("cannot restore the crowd: " + e.getMessage(), e);
        }
    }

    private static Crowd parse(byte[] saved, List<TrackData> tracks) {
        ByteBuffer in = ByteBuffer.wrap(saved);
        if (saved.length < HEADER_BYTES + CHECKSUM_BYTES || in.getInt() != MAGIC) {
            throw new IllegalArgumentException("these " + saved.length + " bytes are not a saved crowd");
        }
        int version = in.getInt();
        if (version < 1 || version > VERSION) {
            throw new IllegalArgumentException(
                    "its format version is " + version + ", but this release reads 1 to " + VERSION);
        }
        if (in.getInt(saved.length - CHECKSUM_BYTES) != checksum(saved)) {
            throw new IllegalArgumentException("the checksum is wrong, so the data is damaged or cut short");
        }
        int dimensions = in.getShort();
        int frames = in.get();
        int options = in.get();
        int trackCount = in.getInt();
        int followers = in.getInt();
        int upcoming = in.getInt();
        Checks.between("the number of dimensions", dimensions, 2, 3);
        Checks.between("the count of frames", frames, 0, version == 1 ? 0 : Clock.FRAMES_BETWEEN_CHECKS - 1);
        Checks.between("the crowd's flags", options, 0, REWINDING);
        if ((trackCount | followers | upcoming) < 0 || size(version, trackCount, followers, upcoming) != saved.length) {
            throw new IllegalArgumentException("its counts do not match its size of " + saved.length + " bytes");
        }
        if (tracks.size() < trackCount) {
            throw new IllegalArgumentException(
                    "it was saved with " + trackCount + " tracks, but the list has " + tracks.size());
        }
        double[] lengths = new double[trackCount];
        for (int i = 0; i < trackCount; i++) {
            lengths[i] = in.getDouble();
            if (!(Math.abs(lengths[i] - tracks.get(i).length())
                    <= SAME_LENGTH * tracks.get(i).length())) {
                throw new IllegalArgumentException("track " + i + " was " + lengths[i]
                        + " long, but the one in the list is " + tracks.get(i).length());
            }
        }
        long[] handles = new long[followers + upcoming];
        for (int i = 0; i < handles.length; i++) {
            handles[i] = in.getLong();
        }
        Crowd crowd = new Crowd(dimensions, followers);
        crowd.handles.prepare(handles);
        crowd.clock.resume(options == REWINDING, frames);
        FollowerRecord follower = new FollowerRecord();
        for (int slot = 0; slot < followers; slot++) {
            try {
                int place = in.getInt();
                Checks.index("track", place, trackCount);
                TrackData track = tracks.get(place);
                Checks.dimensions("its track", track.steps.dimensions, dimensions);
                SavedFollower.read(in, version, follower);
                double distance = follower.distance();
                Checks.fraction("the distance over the length", distance / lengths[place]);
                follower.append(crowd, track, distance == lengths[place] ? track.length() : distance);
            } catch (IllegalArgumentException e) {
                throw new IllegalArgumentException("in slot " + slot + ", " + e.getMessage(), e);
            }
        }
        return crowd;
    }

    private static long size(int version, long tracks, long followers, long upcoming) {
        long follower = HANDLE_BYTES + 4L + SavedFollower.bytes(version);
        return HEADER_BYTES + 8 * tracks + HANDLE_BYTES * upcoming + follower * followers + CHECKSUM_BYTES;
    }

    private static int checksum(byte[] bytes) {
        CRC32 crc = new CRC32();
        crc.update(bytes, 0, bytes.length - CHECKSUM_BYTES);
        return (int) crc.getValue();
    }
}
