package dev.caravan.internal.motion;

import dev.caravan.internal.track.Landmarks;
import dev.caravan.internal.track.TrackData;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The events of one frame, as columns. The kinds are numbered in the order of the public enum. A writer sets the
 * {@link #pace}, {@link #aim}s at one follower's move on one track, and adds that move's events.
 */
public final class EventBuffer {
    public static final int FINISHED = 0;
    public static final int LAP = 1;
    public static final int TURNED = 2;
    public static final int WAYPOINT = 3;
    public static final int MARKER = 4;

    /** A flag that is added to a kind, for an event that was passed going backward. */
    private static final int BACKWARD = 8;

    public final Pace pace = new Pace();

    private final int wanted;
    private final byte[] kinds;
    private final long[] handles;
    private final @Nullable TrackData[] tracks;
    private final float[] times;

    /** A landmark's number, or the leftover. */
    private final double[] details;

    private int size;
    private long dropped;

    // The move whose events are being added.
    private long handle;

    private boolean backward;
    private double goal;

    /** @param wanted a bit for each kind */
    public EventBuffer(int capacity, int wanted) {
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

    public boolean isFull() {
        return size == kinds.length;
    }

    public long total() {
        return size + dropped;
    }

    public void clear() {
        Arrays.fill(tracks, 0, size, null);

        size = 0;
        dropped = 0;
    }

    /** The landmarks of a track that are recorded. */
    public Landmarks landmarks(TrackData of) {
        return of.landmarks((wanted & 1 << WAYPOINT) != 0, (wanted & 1 << MARKER) != 0);
    }

    /** Begins a move that would end at a distance, if its track went straight on. */
    public void aim(long follower, boolean back, double at) {
        handle = follower;
        backward = back;
        goal = at;
    }

    /** Adds an event that happened at a distance. */
    public void add(int kind, TrackData track, double detail, double distance) {
        if ((wanted & 1 << kind) == 0) {
            return;
        }
        if (isFull()) {
            drop(1);
            return;
        }
        kinds[size] = (byte) (backward ? kind | BACKWARD : kind);
        handles[size] = handle;
        tracks[size] = track;
        times[size] = pace.secondsAgo(backward ? distance - goal : goal - distance);
        details[size++] = detail;
    }

    /**
     * Adds the landmarks after one distance, up to and with another. Returns the gap among the landmarks that the follower
     * is then in, as {@link Landmarks#gapAt} counts.
     *
     * @param hint the gap that it may have started in
     */
    public int addLandmarks(TrackData track, double from, double to, int hint) {
        Landmarks landmarks = landmarks(track);
        int first = landmarks.gapAt(from, backward, hint);
        int last = landmarks.gapAt(to, backward, backward ? first - 1 : first + 1);
        addRun(track, landmarks, first, last);
        return last;
    }

    /** Adds the landmarks that lie exactly on a distance. */
    public void addLandmarksAt(TrackData track, double distance) {
        Landmarks landmarks = landmarks(track);
        addRun(track, landmarks, landmarks.gapAt(distance, !backward, 0), landmarks.gapAt(distance, backward, 1));
    }

    double goal() {
        return goal;
    }

    /** Adds to the leftover of a follower that has just finished, for a frame that is travelled in parts. */
    void addToLeftover(long follower, double more) {
        if (size > 0 && handles[size - 1] == follower && kind(size - 1) == FINISHED) {
            details[size - 1] += more;
        }
    }

    /** Counts events that are not held. The count stops at a number that no sum can overflow. */
    void drop(double count) {
        dropped = Math.min(1L << 61, dropped + (long) Math.min(count, 0x1p61));
    }

    /** The landmarks between two gaps. Those that do not fit are counted without being visited. */
    private void addRun(TrackData track, Landmarks landmarks, int first, int last) {
        int step = backward ? -1 : 1;
        for (int gap = first; (last - gap) * step > 0; gap += step) {
            if (isFull()) {
                drop((last - gap) * step);
                return;
            }
            int index = backward ? gap - 1 : gap;
            int code = landmarks.code(index);
            add(code < 0 ? MARKER : WAYPOINT, track, code < 0 ? ~code : code, landmarks.distances[index]);
        }
    }
}
