package dev.caravan.internal.save;

import dev.caravan.internal.crowd.Block;
import dev.caravan.internal.crowd.Crowd;
import dev.caravan.internal.crowd.Follower;
import dev.caravan.internal.crowd.State;
import dev.caravan.internal.math.Checks;
import dev.caravan.internal.track.TrackData;
import java.nio.ByteBuffer;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.zip.CRC32;

/** A saved crowd. It holds what a user sees, and nothing of steps or blocks; docs/commands.md gives the layout. */
public final class SavedCrowd {
    private static final int MAGIC = 0x4352564E; // "CRVN"
    private static final int VERSION = 1;
    private static final int HEADER_BYTES = 24;
    private static final int FOLLOWER_BYTES = 46;
    private static final int CHECKSUM_BYTES = 4;
    private static final int REWINDING = 1;
    private static final int FACES_BACK = 1;
    private static final int FINISHED = 2;
    private static final List<Integer> MODES = List.of(0, State.LOOPS, State.BOUNCES);
    /** A rebuilt track may differ in length by the rounding of its points to floats. */
    private static final double SAME_LENGTH = 1e-6;

    private SavedCrowd() {}

    public static byte[] write(Crowd crowd, List<TrackData> tracks) {
        long[] upcoming = crowd.handles.upcoming();
        long bytes = size(tracks.size(), crowd.size, upcoming.length);
        Checks.between("the size of a saved crowd in bytes", bytes, 0, Integer.MAX_VALUE - 8);
        ByteBuffer out = ByteBuffer.allocate((int) bytes);
        out.putInt(MAGIC).putInt(VERSION);
        out.putShort((short) crowd.dimensions).putShort((short) (crowd.clock.rewinding ? REWINDING : 0));
        out.putInt(tracks.size()).putInt(crowd.size).putInt(upcoming.length);
        IdentityHashMap<TrackData, Integer> places = new IdentityHashMap<>();
        int place = 0;
        for (TrackData track : tracks) {
            places.putIfAbsent(track, place++);
            out.putDouble(track.length());
        }
        for (int slot = 0; slot < crowd.size; slot++) {
            out.putLong(crowd.handleAt(slot));
        }
        for (long handle : upcoming) {
            out.putLong(handle);
        }
        for (int slot = 0; slot < crowd.size; slot++) {
            Follower it = crowd.open(slot);
            Integer track = places.get(it.track);
            if (track == null) {
                throw new IllegalArgumentException("the track of the follower in slot " + slot + " is not in the list");
            }
            out.putInt(track).put((byte) MODES.indexOf(it.flags & State.MODE));
            out.put((byte) ((it.has(State.FACES_BACK) ? FACES_BACK : 0) | (it.has(State.RESTING) ? FINISHED : 0)));
            out.putDouble(it.distance).putDouble(it.speed);
            out.putFloat(it.factor)
                    .putFloat(it.acceleration == 0 ? 0 : it.target)
                    .putFloat(it.acceleration);
            out.putFloat(crowd.block(slot).lane(slot & Block.MASK));
        }
        return out.putInt(checksum(out.array())).array();
    }

    public static Crowd read(byte[] saved, List<TrackData> tracks) {
        try {
            return parse(saved, List.copyOf(tracks));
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
        if (version != VERSION) {
            throw new IllegalArgumentException(
                    "its format version is " + version + ", but this release reads " + VERSION);
        }
        if (in.getInt(saved.length - CHECKSUM_BYTES) != checksum(saved)) {
            throw new IllegalArgumentException("the checksum is wrong, so the data is damaged or cut short");
        }
        int dimensions = in.getShort();
        int options = in.getShort();
        int trackCount = in.getInt();
        int followers = in.getInt();
        int upcoming = in.getInt();
        Checks.between("the number of dimensions", dimensions, 2, 3);
        Checks.between("the crowd's flags", options, 0, REWINDING);
        if ((trackCount | followers | upcoming) < 0 || size(trackCount, followers, upcoming) != saved.length) {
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
        crowd.clock.restart(options == REWINDING);
        for (int slot = 0; slot < followers; slot++) {
            try {
                readFollower(in, crowd, tracks, lengths);
            } catch (IllegalArgumentException e) {
                throw new IllegalArgumentException("in slot " + slot + ", " + e.getMessage(), e);
            }
        }
        return crowd;
    }

    private static void readFollower(ByteBuffer in, Crowd crowd, List<TrackData> tracks, double[] lengths) {
        int place = in.getInt();
        int mode = in.get();
        int flags = in.get();
        double distance = in.getDouble();
        double speed = in.getDouble();
        Checks.index("track", place, lengths.length);
        Checks.index("end mode", mode, MODES.size());
        Checks.between("the flags", flags, 0, FACES_BACK | FINISHED);
        Checks.fraction("the distance over the length", distance / lengths[place]);
        Checks.finite("the speed", (float) speed);
        TrackData track = tracks.get(place);
        Checks.dimensions("its track", track.steps.dimensions, crowd.dimensions);
        int slot = crowd.append();
        Follower it = crowd.follower();
        it.begin(track, distance == lengths[place] ? track.length() : distance, speed, MODES.get(mode));
        it.set(State.FACES_BACK, speed == 0 ? (flags & FACES_BACK) != 0 : speed < 0);
        it.set(State.RESTING, (flags & FINISHED) != 0);
        it.factor = in.getFloat();
        it.target = in.getFloat();
        it.acceleration = in.getFloat();
        float lane = in.getFloat();
        Checks.notNegative("the speed factor", it.factor);
        Checks.finite("the target speed", it.target);
        Checks.notNegative("the acceleration", it.acceleration);
        Checks.finite("the lane", lane);
        crowd.close(slot);
        crowd.block(slot).setLane(slot & Block.MASK, lane);
    }

    private static long size(long tracks, long followers, long upcoming) {
        return HEADER_BYTES + 8 * (tracks + upcoming) + FOLLOWER_BYTES * followers + CHECKSUM_BYTES;
    }

    private static int checksum(byte[] bytes) {
        CRC32 crc = new CRC32();
        crc.update(bytes, 0, bytes.length - CHECKSUM_BYTES);
        return (int) crc.getValue();
    }
}
