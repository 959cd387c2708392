package dev.caravan;

import dev.caravan.internal.math.Checks;
import dev.caravan.internal.motion.EventBuffer;

/**
 * What happened in the last {@link Followers#advance}, in buffers that the next one reuses. Each follower's events
 * are in the order in which they happened. They hold handles, so they stay readable while you
 * remove followers; ask {@link Followers#contains} before you use one, as a later event may be of one that is gone.
 *
 * <p>A place causes its event when a follower arrives, in either direction, and not when it leaves or is put there.
 */
public final class Events {
    private static final EventKind[] KINDS = EventKind.values();

    private final EventBuffer buffer;

    Events(EventBuffer buffer) {
        this.buffer = buffer;
    }

    /** The number of events held. {@link Followers#continueOn} and {@link Followers#move} append, so ask again on each turn of a loop. */
    public int size() {
        return buffer.size();
    }

    /** The number of events that did not fit the capacity in this frame. */
    public long dropped() {
        return buffer.dropped();
    }

    /** What happened. */
    public EventKind kind(int event) {
        Checks.index("event", event, size());
        return KINDS[buffer.kind(event)];
    }

    /** The follower to which an event happened. */
    public long handle(int event) {
        Checks.index("event", event, size());
        return buffer.handle(event);
    }

    /** The number of the waypoint or marker, or −1 for the other kinds. */
    public int index(int event) {
        EventKind kind = kind(event);
        return kind == EventKind.WAYPOINT || kind == EventKind.MARKER ? (int) buffer.detail(event) : -1;
    }

    /** How much further a finished follower would have gone, never negative; 0 for the other kinds. */
    public double leftover(int event) {
        return kind(event) == EventKind.FINISHED ? buffer.detail(event) : 0;
    }

    /** The track on which an event happened. For a lap that is the leg that was left. */
    public Track track(int event) {
        Checks.index("event", event, size());
        return Track.owning(buffer.track(event));
    }

    /** Whether the follower's distance was falling as it arrived, for a turn and in a rewind too. */
    public boolean isBackward(int event) {
        Checks.index("event", event, size());
        return buffer.isBackward(event);
    }

    /**
     * How long before the end of the frame it happened, exact under acceleration too. It is 0 for {@link Followers#move},
     * and for {@link Followers#continueOn} the rest of the leftover over the follower's speed.
     */
    public float secondsAgo(int event) {
        Checks.index("event", event, size());
        return buffer.secondsAgo(event);
    }

    @Override
    public String toString() {
        return "Events[size=" + size() + ", dropped=" + dropped() + "]";
    }

    static int code(EventKind kind) {
        return switch (kind) {
            case FINISHED -> EventBuffer.FINISHED;
            case LAP -> EventBuffer.LAP;
            case TURNED -> EventBuffer.TURNED;
            case WAYPOINT -> EventBuffer.WAYPOINT;
            case MARKER -> EventBuffer.MARKER;
        };
    }
}
