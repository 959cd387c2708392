package dev.caravan.internal.motion;

import dev.caravan.internal.track.RouteData;
import dev.caravan.internal.track.StepTable;
import dev.caravan.internal.track.TrackData;
import org.jspecify.annotations.Nullable;

/**
 * One follower taken out of its block: all that its motion depends on. A lone track is a route of one leg. Load it,
 * change it, store it. An instance is reused, and belongs to one thread.
 */
public final class Follower {
    // The end modes, numbered as in the public enum and in a saved crowd.
    public static final int STOPS = 0;
    public static final int LOOPS = 1;
    public static final int BOUNCES = 2;

    public long handle;
    public int mode;

    /** The follower's route; null on a lone track. */
    public @Nullable RouteData route;

    public int leg;

    /** The distance along the leg, which equals the leg's length only at the end of a route that does not loop. */
    public double distance;

    public int laps;

    /** A float's value, unless the follower accelerates. */
    public double speed;

    /** The speed is negative, or was when the follower last had one. */
    public boolean facesBack;

    public float factor;
    public float target;

    /** The rate of acceleration; 0 at a steady speed. */
    public float acceleration;

    /** The follower has come to the end ahead, and is held there until its speed or time turns round. */
    public boolean held;

    /** The follower has come to an end or a driver's stop, and has not moved since, though it may have turned round. */
    public boolean finished;

    private @Nullable TrackData track;

    /** A steady speed times its factor, rounded to a float. */
    public static float velocity(float speed, float factor) {
        float product = speed * factor;
        return Math.abs(product) <= Float.MAX_VALUE ? product : Math.copySign(Float.MAX_VALUE, product);
    }

    /** The track of the leg. */
    @SuppressWarnings("NullAway") // A follower is loaded or given a path first.
    public TrackData track() {
        return track;
    }

    /** Starts a new follower. The caller sets its path and places it. */
    public void begin(double newSpeed, int newMode) {
        mode = newMode;
        laps = 0;
        factor = 1;
        facesBack = false;
        setSteadySpeed(newSpeed);
    }

    public void setPath(TrackData legTrack, @Nullable RouteData whole, int number) {
        track = legTrack;
        route = whole;
        leg = number;
    }

    /** Lets go of the path, so that a crowd holds no track that its followers have left. */
    public void release() {
        track = null;
        route = null;
    }

    /** Sets a speed that does not change. At 0 the follower keeps its facing. */
    public void setSteadySpeed(double value) {
        speed = value;
        acceleration = 0;
        facesBack = value == 0 ? facesBack : value < 0;
    }

    /** Puts the follower at a distance from the start of its leg, which may run on into others, with no event. */
    public void place(double at) {
        if (at >= 0 && at < track().length()) {
            held = false;
            finished = false;
            distance = at + 0.0;
        } else {
            placeOnRoute(legStart(leg) + at);
        }
    }

    /** Puts the follower at a distance along its whole route, wrapped or clamped, with no event. */
    public void placeOnRoute(double at) {
        held = false;
        finished = false;
        setRouteDistance(mode == LOOPS ? StepTable.wrap(at, routeLength()) : Math.max(0, at));
    }

    /** Releases a held follower that no longer heads into its end. */
    public void wake(boolean rewinding) {
        held = held
                && mode == STOPS
                && (facesBack != rewinding ? leg == 0 && distance == 0 : distance == track().length());
    }

    public double routeLength() {
        return legStart(lastLeg() + 1);
    }

    public double routeDistance() {
        return legStart(leg) + distance;
    }

    /** The leg that holds a distance along the route; on a joint, the later one. */
    public int legAt(double at) {
        return route == null ? 0 : route.legAt(at);
    }

    /** A distance along the route, as one on its leg. */
    public double onLeg(int number, double at) {
        return route == null ? Math.min(at, track().length()) : route.onLeg(number, at);
    }

    void setRouteDistance(double at) {
        setLeg(legAt(at));
        distance = onLeg(leg, at);
    }

    void setLeg(int number) {
        track = legTrack(number);
        leg = number;
    }

    int lastLeg() {
        return route == null ? 0 : route.legs.length - 1;
    }

    TrackData legTrack(int number) {
        return route == null ? track() : route.legs[number];
    }

    /** Up to one past the last leg. */
    double legStart(int number) {
        return route == null ? number * track().length() : route.starts[number];
    }

    void turnRound() {
        speed = 0 - speed;
        target = 0 - target;
        facesBack = !facesBack;
    }

    /** The count stops at the limits of an int. */
    void addLaps(double more) {
        laps = (int) Math.max(Integer.MIN_VALUE, Math.min(Integer.MAX_VALUE, laps + more));
    }
}
