package dev.caravan.internal.crowd;

import dev.caravan.internal.track.Landmarks;
import dev.caravan.internal.track.TrackData;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The events of one frame, as columns. The kinds are numbered in the order of the public enum. */
public final class EventBuffer {
    public static final int FINISHED = 0;
    public static final int LAP = 1;
    public static final int TURNED = 2;
    public static final int WAYPOINT = 3;
    public static final int MARKER = 4;

    /** Added to a kind. */
    private static final int BACKWARD = 8;

    final Passing passing = new Passing();

    private final int wanted;
    private final Handles issuer;
    private final byte[] kinds;
    private final long[] handles;
    private final @Nullable TrackData[] tracks;
    private final float[] times;
    /** A landmark's number, or the leftover. */
    private final double[] details;

    private int size;
    private long dropped;

    public EventBuffer(int capacity, int wanted, Handles issuer) {
        this.issuer = issuer;
        this.wanted = wanted;
        kinds = new byte[capacity];
        handles = new long[capacity];
        tracks = new TrackData[capacity];
        times = new float[capacity];
        details = new double[capacity];
    }

    public int size() {
        return size;
    }

    public long dropped() {
        return dropped;
    }

    public int kind(int event) {
        return kinds[event] & ~BACKWARD;
    }

    public boolean isBackward(int event) {
        return (kinds[event] & BACKWARD) != 0;
    }

    public float secondsAgo(int event) {
        return times[event];
    }

    @SuppressWarnings("NullAway") // Every event that is held has one.
    public TrackData track(int event) {
        return tracks[event];
    }

    public long handle(int event) {
        return handles[event];
    }

    public double detail(int event) {
        return details[event];
    }

    boolean isFull() {
        return size == kinds.length;
    }

    long total() {
        return size + dropped;
    }

    void clear() {
        Arrays.fill(tracks, 0, size, null);
        passing.track = null;
        size = 0;
        dropped = 0;
    }

    /** Adds an event of the follower that is {@link #passing}, at a distance. */
    void add(int kind, int id, double detail, double distance) {
        if ((wanted & 1 << kind) == 0) {
            return;
        }
        if (isFull()) {
            drop(1);
            return;
        }
        kinds[size] = (byte) (passing.backward ? kind | BACKWARD : kind);
        handles[size] = issuer.handle(id);
        tracks[size] = passing.track;
        times[size] = passing.secondsAgo(distance);
        details[size++] = detail;
    }

    void addLandmark(int code, int id, double distance) {
        add(code < 0 ? MARKER : WAYPOINT, id, code < 0 ? ~code : code, distance);
    }

    /** Adds the landmarks that a follower has passed on its way from one step to another. */
    void addLandmarksBetween(int from, int to, int id) {
        if (from != to) {
            addLandmarks(to < from ? from : from + 1, to < from ? to + 1 : to, id);
        }
    }

    /** Adds the landmarks on a run of boundaries, given in the order of travel. */
    @SuppressWarnings("NullAway") // The passing has been aimed.
    void addLandmarks(int from, int to, int id) {
        TrackData track = passing.track;
        Landmarks landmarks = track.landmarks;
        int low = landmarks.first[passing.backward ? to : from];
        int high = landmarks.first[(passing.backward ? from : to) + 1];
        boolean markers = (wanted & 1 << MARKER) != 0;
        if (markers == ((wanted & 1 << WAYPOINT) != 0)) {
            addCodes(track, landmarks.codes, low, markers ? high : low, id);
        } else if (low < high) {
            int[] codes = landmarks.codesOfKind(markers);
            addCodes(track, codes, landmarks.ofKindBefore(markers, low), landmarks.ofKindBefore(markers, high), id);
        }
    }

    /** Those that do not fit are counted without being visited. */
    private void addCodes(TrackData track, int[] codes, int low, int high, int id) {
        int held = Math.min(high - low, kinds.length - size);
        for (int k = 0; k < held; k++) {
            int code = codes[passing.backward ? high - 1 - k : low + k];
            addLandmark(code, id, track.starts[track.landmarks.boundary(code)]);
        }
        if (held < high - low) {
            drop(high - low - held);
        }
    }

    /** Adds to the leftover of a follower that has just finished, for a frame that is travelled in parts. */
    void addToLeftover(int id, double more) {
        if (size > 0 && handles[size - 1] == issuer.handle(id) && kind(size - 1) == FINISHED) {
            details[size - 1] += more;
        }
    }

    /** Counts events that are not held. The count stops at a number that no sum can overflow. */
    void drop(double count) {
        dropped = Math.min(1L << 61, dropped + (long) Math.min(count, 0x1p61));
    }
}
