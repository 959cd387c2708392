package dev.caravan.internal.crowd;

import dev.caravan.internal.track.StepTable;
import dev.caravan.internal.track.TrackData;
import org.jspecify.annotations.Nullable;

/** Moves one {@link Follower} over any distance, in doubles: it works out where a way leads, and a {@link Walk} goes there. */
final class Travel {
    /** A follower is never taken to have landed on a boundary from further off than this share of its step. */
    private static final double MOST_SLACK = Follower.WAY_ROUNDING;

    /** More laps than this count no further, as they are beyond any int. */
    private static final double MOST_LAPS = 0x1p40;

    final Follower it;
    final Walk walk;

    private final Clock clock;
    private long laps;

    Travel(Clock clock) {
        this.clock = clock;
        it = new Follower(clock);
        walk = new Walk(it);
    }

    @Nullable
    EventBuffer events() {
        return walk.events;
    }

    /** Takes a follower to where its way leads, which has this frame in it already. */
    void followWay(Block block, int i) {
        begin(block, i);
        it.loadAnchor(block, i);
        if (!(Math.abs(it.remainder) < Double.POSITIVE_INFINITY)) {
            // The way overflowed, so what it held before this frame is nothing beside it.
            it.remainder = (double) it.velocity() * clock.seconds;
            it.slack = 0;
        }
        if (it.remainder != 0 || !block.has(i, State.PARKED)) {
            if (walk.events != null) {
                walk.events.passing.pace(block, i, clock.seconds);
            }
            moveBy(0, false);
        }
        end(block, i);
    }

    /**
     * Takes a follower through the whole frame in doubles. It integrates exactly, in up to three parts: slowing to a
     * halt, changing speed, and holding the target.
     */
    void runFrame(Block block, int i) {
        begin(block, i);
        it.load(block, i);
        boolean steady = it.acceleration == 0;
        for (double left = Math.abs(clock.seconds); left > 0; ) {
            double before = it.speed;
            double after = before;
            double time = left;
            if (it.acceleration != 0) {
                double goal = before * it.target < 0 ? 0 : it.target;
                time = Math.min(left, Math.abs(goal - before) / it.acceleration);
                after = time < left ? goal : before + Math.copySign(it.acceleration * time, goal - before);
                after = (after - goal) * (before - goal) <= 0 ? goal : after;
                it.acceleration = after == it.target ? 0 : it.acceleration;
            }
            it.setSpeed(before + after);
            it.speed = after;
            it.alignStep();
            double way = Math.abs(steady ? it.velocity() : (before + after) / 2 * it.factor) * time;
            left -= time;
            if (way > 0) {
                pace(
                        Math.abs(after) * it.factor,
                        (Math.abs(after) - Math.abs(before)) / time * it.factor,
                        left,
                        Math.abs(clock.seconds));
                moveBy(way, false);
            }
        }
        end(block, i);
    }

    /** Leaves any route, enters another track at the end that lies behind the follower, and goes on for a distance. */
    void continueOn(Block block, int i, TrackData track, double leftover) {
        begin(block, i);
        it.load(block, i);
        it.setPath(track, null);
        it.remainder = 0;
        it.slack = 0;
        it.resting = false;
        walk.start();
        pace(Math.abs(it.velocity()), 0, 0, Float.MAX_VALUE);
        walk.aim(it.distance + (it.backward ? -leftover : leftover));
        walk.reportEntrance();
        moveBy(leftover, false);
        it.store(block, i);
    }

    /** A dash or a knock-back. Against the way it faces, an end stops it with no more ado. */
    void move(Block block, int i, double distance) {
        begin(block, i);
        it.load(block, i);
        boolean against = distance < 0 != it.facesBack;
        it.runTime(against);
        if (!it.finished) {
            pace(0, 0, 0, 0);
            moveBy(Math.abs(distance), against);
        }
        it.runTime(clock.rewinding);
        end(block, i);
    }

    /** Loads a follower, and moves it at its present speed. This travel must have no events. */
    Follower preview(Block block, int i, float seconds) {
        it.load(block, i);
        it.acceleration = 0;
        double way = Math.abs((double) it.velocity() * seconds);
        if (way > 0 && !it.finished) {
            it.runTime(seconds < 0);
            moveBy(way, false);
            it.runTime(clock.rewinding);
        }
        return it;
    }

    /**
     * Takes a follower exactly to a place, so many laps on, with neither a finish nor a turn. The caller has set the
     * events' pace, and stores it with {@link #end}. A goal before the start ends there, early.
     */
    void glide(Block block, int i, int leg, double goal, long lapsOn) {
        double distance = Math.max(0, goal);
        begin(block, i);
        it.load(block, i);
        if (lapsOn == 0 && leg == it.leg && distance == it.distance) {
            return;
        }
        boolean backward = lapsOn != 0 ? lapsOn < 0 : leg != it.leg ? leg < it.leg : distance < it.distance;
        it.runTime(backward != it.facesBack);
        it.remainder = 0;
        it.resting = false;
        walk.aim(it.legStart(leg) - it.legStart(it.leg) + goal + lapsOn * it.routeLength());
        boolean toSeam = backward && leg == 0 && distance == 0 && it.mode == State.LOOPS;
        long seams = Math.abs(lapsOn) + (toSeam ? 1 : 0);
        if (seams > 0) {
            walk.throughEnds((double) (seams - 1), seams % 2 == 0);
        }
        if (toSeam) {
            walk.restOnSeam();
        } else if (backward ? leg == 0 && distance == 0 : leg == it.lastLeg() && distance == it.legLength(leg)) {
            walk.toEndOfRoute();
        } else {
            walk.to(leg, distance);
        }
        laps = lapsOn;
        it.runTime(clock.rewinding);
    }

    void end(Block block, int i) {
        it.store(block, i);
        if (laps != 0) {
            block.laps.add(i, laps);
        }
    }

    /** See {@link Passing}. */
    void pace(double endSpeed, double growth, double secondsAfter, double seconds) {
        if (walk.events != null) {
            walk.events.passing.pace(endSpeed, growth, secondsAfter, seconds);
        }
    }

    private void begin(Block block, int i) {
        walk.id = block.ids[i];
        laps = 0;
    }

    /**
     * Moves by the remainder, and by a way in the direction of travel.
     *
     * @param gently whether an end that is no seam stops it, with neither a finish nor a turn
     */
    private void moveBy(double way, boolean gently) {
        double total = it.remainder + (it.backward ? -way : way);
        double goal = it.distance + total;
        double remainder = total - (goal - it.distance);
        double length = it.track().length();
        double beyond = it.backward ? -goal : goal - length;
        it.remainder = 0;
        if (it.finished) {
            if (walk.events != null) {
                walk.events.addToLeftover(walk.id, Math.max(0, beyond));
            }
            return;
        }
        it.resting &= total == 0 || (gently && it.atEnd && !it.hasLegAhead() && it.mode != State.LOOPS);
        walk.aim(goal);
        if (beyond < 0 && !it.atEnd) {
            double place = landing(goal);
            if (place != (it.backward ? 0 : length)) {
                walk.alongLeg(place);
                it.remainder = it.distance == goal ? remainder : 0;
                return;
            }
        }
        leaveLeg(Math.max(0, beyond), gently);
    }

    private void leaveLeg(double beyondLeg, boolean gently) {
        double legsAhead = it.backward ? it.legStart(it.leg) : it.routeLength() - it.legStart(it.leg + 1);
        double beyond = beyondLeg - legsAhead;
        if (beyond < 0) {
            passJoints(beyondLeg);
        } else if (it.mode == State.LOOPS || (it.mode == State.BOUNCES && !gently)) {
            passEnd(beyond);
        } else {
            walk.toEndOfRoute();
            if (!gently) {
                it.finished = true;
                it.resting = true;
                walk.report(EventBuffer.FINISHED, beyond);
            }
        }
    }

    /** The boundary just ahead of a place, if only rounding can have kept the follower from it; or else the place. */
    private double landing(double place) {
        if (it.slack == 0) {
            return place;
        }
        StepTable steps = it.track().steps;
        int step = steps.locate(place, it.step, it.backward);
        double ahead = steps.starts[it.backward ? step : step + 1];
        double slack = Math.min(it.slack, MOST_SLACK * (steps.starts[step + 1] - steps.starts[step]));
        return Math.abs(ahead - place) <= slack ? ahead : place;
    }

    /** Within the next leg it counts from the joint, which keeps the digits that a distance along the route would lose. */
    private void passJoints(double beyond) {
        int next = it.backward ? it.leg - 1 : it.leg + 1;
        if (it.backward && beyond == 0) {
            walk.to(it.leg, 0);
        } else if (beyond < it.legLength(next) || (it.backward && beyond == it.legLength(next))) {
            walk.to(next, it.backward ? it.legLength(next) - beyond : beyond);
        } else if (it.backward) {
            walk.alongRoute(it.legStart(it.leg) - beyond);
        } else {
            walk.alongRoute(Math.min(it.legStart(next) + beyond, Math.nextDown(it.routeLength())));
        }
    }

    private void passEnd(double beyond) {
        double length = it.routeLength();
        double rest = beyond < length ? beyond : beyond % length;
        double whole = beyond < length ? 0 : Math.rint((beyond - rest) / length);
        // Halved, because TeaVM drops the brackets of beyond % (2 * length).
        walk.throughEnds(whole, beyond >= length && beyond / 2 % length >= length / 2);
        if (it.mode == State.LOOPS) {
            long more = (long) Math.min(whole, MOST_LAPS);
            laps += it.backward ? -more - (rest > 0 ? 1 : 0) : more + 1;
        }
        if (!it.backward) {
            walk.alongRoute(rest);
        } else if (it.mode != State.LOOPS) {
            walk.alongRoute(length - rest);
        } else if (rest > 0) {
            walk.alongRoute(Math.min(length - rest, Math.nextDown(length)));
        } else {
            walk.restOnSeam();
        }
    }
}
