package dev.caravan;

/**
 * What happened in the last {@link Followers#advance}, in buffers that the next one reuses. Each follower's events
 * are in the order in which they happened. They hold handles, so they stay readable while you
 * remove followers.
 *
 * <p>A place causes its event when a follower arrives, in either direction, and not when it leaves or is put there.
 */
public final class Events {
    private static final EventKind[] KINDS = EventKind.values();

    private final int wanted;
    private final byte[] kinds;
    private final long[] handles;
    /** A landmark's number, or the leftover. */
    private final double[] details;

    private int size;
    private long dropped;

    Events(int capacity, int wanted) {
        this.wanted = wanted;
        kinds = new byte[capacity];
        handles = new long[capacity];
        details = new double[capacity];
    }

    /** The number of events held. {@link Followers#continueOn} appends, so ask again on each turn of a loop. */
    public int size() {
        return size;
    }

    /** The number of events that did not fit the capacity in this frame. */
    public long dropped() {
        return dropped;
    }

    /** What happened. */
    public EventKind kind(int event) {
        Checks.index("event", event, size);
        return KINDS[kinds[event]];
    }

    /** To whom it happened. */
    public long handle(int event) {
        Checks.index("event", event, size);
        return handles[event];
    }

    /** The number of the waypoint or marker, or −1 for the other kinds. */
    public int index(int event) {
        EventKind kind = kind(event);
        return kind == EventKind.WAYPOINT || kind == EventKind.MARKER ? (int) details[event] : -1;
    }

    /** How much further a finished follower would have gone, never negative; 0 for the other kinds. */
    public double leftover(int event) {
        return kind(event) == EventKind.FINISHED ? details[event] : 0;
    }

    static int bit(EventKind kind) {
        return switch (kind) {
            case FINISHED -> 1;
            case LAP -> 2;
            case TURNED -> 4;
            case WAYPOINT -> 8;
            case MARKER -> 16;
        };
    }

    Events emptyTwin() {
        return new Events(kinds.length, wanted);
    }

    private boolean wantsLandmarks() {
        return (wanted & (bit(EventKind.WAYPOINT) | bit(EventKind.MARKER))) != 0;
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

    void add(EventKind kind, long handle, double detail) {
        int bit = bit(kind);
        if ((wanted & bit) == 0) {
            return;
        }
        if (isFull()) {
            drop(1);
            return;
        }
        kinds[size] = (byte) Integer.numberOfTrailingZeros(bit);
        handles[size] = handle;
        details[size++] = detail;
    }

    /** Adds the landmarks on a run of boundaries, given in the order of travel. */
    void addLandmarks(Landmarks landmarks, int from, int to, boolean backward, long handle) {
        int low = landmarks.first[backward ? to : from];
        int high = landmarks.first[(backward ? from : to) + 1];
        for (int i = low; i < high && wantsLandmarks(); i++) {
            int code = landmarks.codes[backward ? low + high - 1 - i : i];
            add(code < 0 ? EventKind.MARKER : EventKind.WAYPOINT, handle, code < 0 ? ~code : code);
        }
    }

    /** Adds to the leftover of a follower that has just finished, for a frame that is travelled in parts. */
    void addToLeftover(long handle, double more) {
        if (size > 0 && handles[size - 1] == handle && kind(size - 1) == EventKind.FINISHED) {
            details[size - 1] += more;
        }
    }

    /** Counts events that are not held. The count stops at a number that no sum can overflow. */
    void drop(double count) {
        dropped = Math.min(1L << 61, dropped + (long) Math.min(count, 0x1p61));
    }

    /** Moves another buffer's events to the end of this one. */
    void takeFrom(Events other) {
        int taken = Math.min(other.size, kinds.length - size);
        System.arraycopy(other.kinds, 0, kinds, size, taken);
        System.arraycopy(other.handles, 0, handles, size, taken);
        System.arraycopy(other.details, 0, details, size, taken);
        size += taken;
        drop((double) (other.total() - taken));
        other.clear();
    }
}
