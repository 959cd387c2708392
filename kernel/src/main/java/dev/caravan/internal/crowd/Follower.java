package dev.caravan.internal.crowd;

import dev.caravan.internal.loops.Columns;
import dev.caravan.internal.track.RouteData;
import dev.caravan.internal.track.StepTable;
import dev.caravan.internal.track.TrackData;
import org.jspecify.annotations.Nullable;

/**
 * One follower taken out of its block, in doubles: the general, slow way to change it. Load it, change it, store it.
 * An instance is reused, and belongs to one thread.
 */
final class Follower {
    /** The most that the two floats of a way may be off, as a share of it. */
    static final double WAY_ROUNDING = 0x1p-34;

    int mode;
    int step;
    double distance;
    /** The way gone that the distance does not show yet, so that no speed is too slow to count. */
    double remainder;
    /** How far short of its true place the rounding of floats may have left it. */
    double slack;

    double speed;
    float factor;
    float target;
    float acceleration;

    /** Its speed is negative, or was when it last had one. */
    boolean facesBack;
    /** It moves towards distance 0: it faces that way, or time runs backward, but not both. */
    boolean backward;
    /** It is on the end towards which it moves, and that end's landmarks are dealt with. */
    boolean atEnd;

    boolean finished;
    /** It has finished, and not moved since, though it may have turned round. */
    boolean resting;

    /** Null on a lone track, and between uses. */
    @Nullable
    RouteData route;

    int leg;

    private boolean rewinding;

    private final Clock clock;
    private final double[] tangent = new double[3];
    /** Null between uses, so that a crowd holds no track that its followers have left. */
    private @Nullable TrackData track;

    Follower(Clock clock) {
        this.clock = clock;
    }

    @SuppressWarnings("NullAway") // It is loaded or begun first.
    TrackData track() {
        return track;
    }

    void setTrack(TrackData track) {
        this.track = track;
    }

    /** On the first leg, if it is a route. The caller places it. */
    void setPath(TrackData first, @Nullable RouteData whole) {
        track = first;
        route = whole;
        leg = 0;
    }

    void setLeg(int number) {
        if (route != null) {
            leg = number;
            track = route.legs[number];
        }
    }

    int lastLeg() {
        return route == null ? 0 : route.legs.length - 1;
    }

    boolean hasLegAhead() {
        return leg != (backward ? 0 : lastLeg());
    }

    /** Up to one past the last leg. */
    double legStart(int number) {
        return route != null ? route.starts[number] : number == 0 ? 0 : track().length();
    }

    double legLength(int number) {
        return (route == null ? track() : route.legs[number]).length();
    }

    double routeLength() {
        return legStart(lastLeg() + 1);
    }

    double routeDistance() {
        return legStart(leg) + distance;
    }

    /** Starts a new follower. The caller sets its path and places it. */
    void begin(double speed, int mode) {
        this.mode = mode;
        factor = 1;
        acceleration = 0;
        facesBack = false;
        rewinding = clock.rewinding;
        setSpeed(speed);
    }

    /** Lets time run backward or forward for this follower alone. */
    void runTime(boolean back) {
        rewinding = back;
        alignStep();
    }

    /** Loads a follower that is where its step says. */
    void load(Block block, int i) {
        loadAnchor(block, i);
        double anchor = distance;
        distance = block.distance(i);
        remainder -= distance - anchor;
        alignStep();
    }

    /** Loads a follower on its anchor, with all of its way as the remainder, which may lead out of its step. */
    void loadAnchor(Block block, int i) {
        TrackData own = block.track(i);
        track = own;
        mode = block.state(i) & State.MODE;
        step = block.step(i);
        finished = block.has(i, State.FINISHED);
        facesBack = block.facesBack(i);
        rewinding = clock.rewinding;
        backward = facesBack != rewinding;
        resting = block.isResting(i);
        route = block.route(i);
        leg = block.leg(i);
        distance = block.anchor(i);
        atEnd = block.has(i, State.PARKED) && distance == (backward ? 0 : own.length());
        remainder = finished ? 0 : block.way(i);
        slack = WAY_ROUNDING * (block.has(i, State.ANCHORED) ? Math.abs(remainder) : own.starts[step + 1] - distance);
        if (block.floats[Columns.WAY_LOW + i] == 0 && Math.abs(remainder) > slack) {
            slack = 0; // One float holds the way, so nothing has been rounded.
        }
        factor = block.factor(i);
        if (block.accelerates(i)) {
            SpeedChanges changes = block.changes();
            speed = changes.speed(i);
            target = changes.target(i);
            acceleration = changes.acceleration(i);
        } else {
            speed = block.speed(i);
            acceleration = 0;
        }
    }

    /** The steady speed with its factor, rounded as the frame loop rounds it. */
    float velocity() {
        return Math.max(-Float.MAX_VALUE, Math.min(Float.MAX_VALUE, (float) speed * factor));
    }

    void setSpeed(double value) {
        speed = value;
        if (value != 0) {
            facesBack = value < 0;
        }
    }

    /** Puts the follower at a distance from the start of its leg, which may run on into others, with no event. */
    void place(double at) {
        if (route == null || (at >= 0 && at < track().length())) {
            put(mode == State.LOOPS ? track().steps.wrap(at) : track().steps.clamp(at));
        } else {
            placeOnRoute(legStart(leg) + at);
        }
    }

    /** Puts the follower at a distance along its whole route, with no event. */
    void placeOnRoute(double at) {
        RouteData whole = route;
        if (whole == null) {
            place(at);
            return;
        }
        double place = mode == State.LOOPS ? StepTable.wrap(at, whole.length()) : Math.max(0, at);
        setLeg(whole.legAt(place));
        put(whole.onLeg(leg, place));
    }

    private void put(double at) {
        distance = at;
        remainder = 0;
        step = track().steps.search(at);
        finished = false;
        resting = false;
        alignStep();
    }

    /** Brings the step and the flags into line with the distance and the direction of travel. */
    void alignStep() {
        StepTable steps = track().steps;
        backward = facesBack != rewinding;
        step = steps.locate(distance, step, backward);
        atEnd = distance == (backward ? 0 : steps.length);
        finished &= atEnd && mode == State.STOPS && !hasLegAhead();
    }

    /** Whether floats could hold it here. They would miss the very end of a step, and lose their way in a tiny one. */
    boolean fitsFloats() {
        return !atEnd
                && distance != track().starts[step + 1]
                && !Float.isNaN(track().steps.inverse(step));
    }

    /** Parks the follower if floats cannot hold it, or if it stands where they would ask for a look in every frame. */
    void store(Block block, int i) {
        boolean still = factor == 0 || (speed == 0 && acceleration == 0);
        boolean parked = !fitsFloats() || (still && !Block.isInReach(Block.entry(track().steps, step, distance)));
        float low = still || atEnd ? 0 : (float) remainder;
        // Rounded up to half the gap between doubles, it would move the distance.
        block.setWay(i, 0, distance + low == distance ? low : low * (1 - 0x1p-23f));
        storeAnchor(block, i, distance, parked);
    }

    /**
     * Stores a follower that has been begun. One that will soon leave its step counts from the step's start if that gives
     * the same distance, because an anchor of its own would make the crossing a slow one.
     */
    void storeNew(Block block, int i) {
        double start = track().starts[step];
        float way = (float) (distance - start);
        float low = (float) (distance - start - way);
        if (way < Math.abs(speed)
                && start + ((double) way + low) == distance
                && Block.isInReach(way * track().steps.inverse(step))) {
            block.setWay(i, way, low);
            storeAnchor(block, i, start, false);
        } else {
            store(block, i);
        }
    }

    /** Stores all but the way. */
    void storeAnchor(Block block, int i, double anchor, boolean parked) {
        TrackData own = track();
        track = null;
        block.setTrack(i, own);
        block.setRoute(i, route, leg);
        route = null;
        block.displace(i);
        int held = parked ? State.PARKED | State.ANCHORED : anchor == own.starts[step] ? 0 : State.ANCHORED;
        block.setState(i, step | mode | held | (finished ? State.FINISHED : 0) | (resting ? State.RESTING : 0));
        block.setFacing(i, facesBack);
        if (acceleration == 0) {
            block.setSpeed(i, (float) speed, factor);
        } else {
            block.changes().setAccelerating(i, speed, factor, target, acceleration, facesBack);
        }
        if (parked) {
            block.park(i, own.steps, step, anchor, finished, tangent);
        } else {
            block.enter(i, own.steps, step, anchor);
        }
    }
}
