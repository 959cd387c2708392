package dev.caravan.internal.crowd;

import dev.caravan.internal.track.Landmarks;

/** The events of one frame, as columns. The kinds are numbered in the order of the public enum. */
public final class EventBuffer {
    public static final int FINISHED = 0;
    public static final int LAP = 1;
    public static final int TURNED = 2;
    public static final int WAYPOINT = 3;
    public static final int MARKER = 4;

    private final int wanted;
    private final byte[] kinds;
    private final long[] handles;
    /** A landmark's number, or the leftover. */
    private final double[] details;

    private int size;
    private long dropped;

    public EventBuffer(int capacity, int wanted) {
        this.wanted = wanted;
        kinds = new byte[capacity];
        handles = new long[capacity];
        details = new double[capacity];
    }

    public int size() {
        return size;
    }

    public long dropped() {
        return dropped;
    }

    public int kind(int event) {
        return kinds[event];
    }

    public long handle(int event) {
        return handles[event];
    }

    public double detail(int event) {
        return details[event];
    }

    EventBuffer emptyTwin() {
        return new EventBuffer(kinds.length, wanted);
    }

    private boolean wantsLandmarks() {
        return (wanted & (1 << WAYPOINT | 1 << MARKER)) != 0;
    }

    boolean isFull() {
        return size == kinds.length;
    }

    long total() {
        return size + dropped;
    }

    void clear() {
        size = 0;
        dropped = 0;
    }

    void add(int kind, long handle, double detail) {
        if ((wanted & 1 << kind) == 0) {
            return;
        }
        if (isFull()) {
            drop(1);
            return;
        }
        kinds[size] = (byte) kind;
        handles[size] = handle;
        details[size++] = detail;
    }

    /** Adds the landmarks on a run of boundaries, given in the order of travel. */
    void addLandmarks(Landmarks landmarks, int from, int to, boolean backward, long handle) {
        int low = landmarks.first[backward ? to : from];
        int high = landmarks.first[(backward ? from : to) + 1];
        for (int i = low; i < high && wantsLandmarks(); i++) {
            int code = landmarks.codes[backward ? low + high - 1 - i : i];
            add(code < 0 ? MARKER : WAYPOINT, handle, code < 0 ? ~code : code);
        }
    }

    /** Adds to the leftover of a follower that has just finished, for a frame that is travelled in parts. */
    void addToLeftover(long handle, double more) {
        if (size > 0 && handles[size - 1] == handle && kind(size - 1) == FINISHED) {
            details[size - 1] += more;
        }
    }

    /** Counts events that are not held. The count stops at a number that no sum can overflow. */
    void drop(double count) {
        dropped = Math.min(1L << 61, dropped + (long) Math.min(count, 0x1p61));
    }

    /** Moves another buffer's events to the end of this one. */
    void takeFrom(EventBuffer other) {
        int taken = Math.min(other.size, kinds.length - size);
        System.arraycopy(other.kinds, 0, kinds, size, taken);
        System.arraycopy(other.handles, 0, handles, size, taken);
        System.arraycopy(other.details, 0, details, size, taken);
        size += taken;
        drop((double) (other.total() - taken));
        other.clear();
    }
}
