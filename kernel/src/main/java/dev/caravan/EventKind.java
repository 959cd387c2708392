package dev.caravan;

/** What can happen to a follower during {@link Followers#advance}. */
public enum EventKind {
    /**
     * The follower came to rest at an end, in {@link EndMode#STOP}, or at a driver's stop. See {@link Events#leftover}.
     */
    FINISHED,
    /** The follower reached the seam, in {@link EndMode#LOOP}. */
    LAP,
    /** The follower turned round at an end, in {@link EndMode#PING_PONG}. */
    TURNED,
    /** The follower reached a waypoint. See {@link Events#index} and {@link Track#waypointDistance}. */
    WAYPOINT,
    /** The follower reached a marker. See {@link Events#index} and {@link Track#withMarkers}. */
    MARKER
}
