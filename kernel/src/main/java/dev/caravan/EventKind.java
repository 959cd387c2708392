package dev.caravan;

/** What can happen to a follower during {@link Followers#advance}. */
public enum EventKind {
    /** It came to rest at an end, in {@link EndMode#STOP}, or at a driver's stop. See {@link Events#leftover}. */
    FINISHED,
    /** It reached the seam, in {@link EndMode#LOOP}. */
    LAP,
    /** It turned round at an end, in {@link EndMode#PING_PONG}. */
    TURNED,
    /** It reached a waypoint. See {@link Events#index} and {@link Track#waypointDistance}. */
    WAYPOINT,
    /** It reached a marker. See {@link Events#index} and {@link Track#withMarkers}. */
    MARKER
}
