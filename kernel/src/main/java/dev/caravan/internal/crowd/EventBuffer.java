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
    private final Handles issuer;
    private final byte[] kinds;
    private final long[] handles;
    /** A landmark's number, or the leftover. */
    private final double[] details;

    private int size;
    private long dropped;

    public EventBuffer(int capacity, int wanted, Handles issuer) {
        this.issuer = issuer;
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

    void add(int kind, int id, double detail) {
        if ((wanted & 1 << kind) == 0) {
            return;
        }
        if (isFull()) {
            drop(1);
            return;
        }
        kinds[size] = (byte) kind;
        handles[size] = issuer.handle(id);
        details[size++] = detail;
    }

    void addLandmark(int code, int id) {
        add(code < 0 ? MARKER : WAYPOINT, id, code < 0 ? ~code : code);
    }

    /** Adds the landmarks that a follower has passed on its way from one step to another. */
    void addLandmarksBetween(Landmarks landmarks, int from, int to, int id) {
        if (from != to) {
            boolean backward = to < from;
            addLandmarks(landmarks, backward ? from : from + 1, backward ? to + 1 : to, backward, id);
        }
    }

    /** Adds the landmarks on a run of boundaries, given in the order of travel. */
    void addLandmarks(Landmarks landmarks, int from, int to, boolean backward, int id) {
        int low = landmarks.first[backward ? to : from];
        int high = landmarks.first[(backward ? from : to) + 1];
        boolean markers = (wanted & 1 << MARKER) != 0;
        if (markers == ((wanted & 1 << WAYPOINT) != 0)) {
            addCodes(landmarks.codes, low, markers ? high : low, backward, id);
        } else if (low < high) {
            int[] codes = landmarks.codesOfKind(markers);
            addCodes(codes, landmarks.ofKindBefore(markers, low), landmarks.ofKindBefore(markers, high), backward, id);
        }
    }

    /** Those that do not fit are counted without being visited. */
    private void addCodes(int[] codes, int low, int high, boolean backward, int id) {
        int held = Math.min(high - low, kinds.length - size);
        for (int k = 0; k < held; k++) {
            addLandmark(codes[backward ? high - 1 - k : low + k], id);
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
