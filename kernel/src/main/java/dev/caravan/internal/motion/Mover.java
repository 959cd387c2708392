package dev.caravan.internal.motion;

import dev.caravan.internal.math.Floats;
import dev.caravan.internal.track.TrackData;
import org.jspecify.annotations.Nullable;

/**
 * Takes a {@link Follower} over any distance. It holds the one rule for joints, seams and ends, and works out where a move
 * leads without visiting what lies between; an {@link EventWalk} then reports that. An instance belongs to one thread.
 *
 * <p>A <em>shift</em> is the length of a move with its sign: negative towards the start of the route.
 */
public final class Mover {
    private final EventWalk walk = new EventWalk();
    private @Nullable EventBuffer events;

    /** How often the latest call has come to a seam or turned at an end. Only its parity is exact beyond 2^53. */
    private double ends;

    private boolean oddEnds;

    /** Sets where events go. With null the mover reports nothing. */
    public void reportTo(@Nullable EventBuffer buffer) {
        events = buffer;
    }

    /** The times that the latest {@link #runFrame} or {@link #dash} turned the follower round or passed its seam. */
    public double ends() {
        return ends;
    }

    /** Takes a follower through a frame. It integrates exactly, in up to three parts: to a halt, to the target, and on. */
    public void runFrame(Follower it, float seconds) {
        double frame = Math.abs(seconds);
        double allEnds = 0;
        boolean steady = it.acceleration == 0;
        for (double left = frame; left > 0; ) {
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
            it.speed = after;
            it.facesBack = before + after == 0 ? it.facesBack : before + after < 0;
            it.wake(seconds < 0);
            left -= time;
            double velocity = steady ? Follower.velocity((float) after, it.factor) : (before + after) / 2 * it.factor;
            double shift = velocity * (seconds < 0 ? -time : time);
            if (shift != 0) {
                pace(Math.abs(after) * it.factor, (Math.abs(after) - Math.abs(before)) / time * it.factor, left, frame);
                arrive(it, it.distance + shift, shift);
                allEnds += ends;
            }
        }
        ends = allEnds;
    }

    /** Takes a follower to where it would be at its present speed. A held follower stays, whichever way time runs. */
    public void lookAhead(Follower it, float seconds) {
        if (!it.held) {
            it.setSteadySpeed((float) it.speed);
            runFrame(it, seconds);
        }
    }

    /**
     * Ends a move that leads to a goal, which counts along the follower's leg and may lie beyond it. The caller has set
     * the events' pace. Where the follower comes from matters only to the events.
     */
    public void arrive(Follower it, double goal, double shift) {
        travel(it, goal, shift < 0, Math.abs(shift), false);
    }

    /** A dash or a knock-back. Against the follower's facing, an end that is no seam stops it with no event of its own. */
    public void dash(Follower it, double shift) {
        boolean knockBack = shift < 0 != it.facesBack;
        it.wake(knockBack);
        ends = 0;
        if (!it.held) {
            pace(0, 0, 0, 0);
            travel(it, it.distance + shift, shift < 0, Math.abs(shift), knockBack);
        }
    }

    /** Leaves any route, enters a track at the end that lies behind the follower, and goes on for a distance. */
    public void continueOn(Follower it, TrackData track, double leftover, boolean rewinding) {
        boolean backward = it.facesBack != rewinding;
        int laps = it.laps;
        it.setPath(track, null, 0);
        it.distance = backward ? track.length() : 0;
        it.held = false;
        it.finished = false;
        double goal = it.distance + (backward ? -leftover : leftover);
        pace(Math.abs(Follower.velocity((float) it.speed, it.factor)), 0, 0, Float.MAX_VALUE);
        if (events != null) {
            events.aim(it.handle, backward, goal);
            events.addLandmarksAt(track, it.distance);
        }
        travel(it, goal, backward, leftover, false);
        it.laps = laps;
    }

    /**
     * Takes a follower exactly to a known place, so many laps on, with neither a finish nor a turn. The caller has set the
     * events' pace. A goal before the start of the route ends there, early.
     */
    public void glide(Follower it, int leg, double goal, long laps) {
        int fromLeg = it.leg;
        double from = it.distance;
        double distance = Math.max(0, goal);
        if (laps == 0 && leg == fromLeg && distance == from) {
            return;
        }
        boolean backward = laps != 0 ? laps < 0 : leg != fromLeg ? leg < fromLeg : distance < from;
        boolean toSeam = backward && leg == 0 && distance == 0 && it.mode == Follower.LOOPS;
        long seams = Math.abs(laps) + (toSeam ? 1 : 0);
        it.setLeg(leg);
        it.distance = distance;
        it.held = false;
        it.finished = false;
        it.addLaps((double) laps);
        if (events != null) {
            double beyond = it.legStart(leg) - it.legStart(fromLeg) + goal + laps * it.routeLength();
            walk.start(events, it, fromLeg, from, backward, beyond);
            walk.finish(events, it, (double) seams, seams % 2 == 1);
        }
    }

    private void pace(double endSpeed, double growth, double secondsAfter, double seconds) {
        if (events != null) {
            events.pace.set(endSpeed, growth, secondsAfter, seconds);
        }
    }

    private void travel(Follower it, double goal, boolean backward, double length, boolean knockBack) {
        ends = 0;
        oddEnds = false;
        if (it.held) {
            if (events != null) {
                events.addToLeftover(it.handle, length);
            }
            return;
        }
        int fromLeg = it.leg;
        double from = it.distance;
        double leftover = moveTo(it, goal, backward, length, knockBack);
        it.held = leftover >= 0 && !knockBack;
        it.finished = it.held || (it.finished && leftover >= 0 && it.leg == fromLeg && it.distance == from);
        if (events != null) {
            walk.start(events, it, fromLeg, from, backward, goal);
            walk.finish(events, it, ends, oddEnds);
            if (it.held) {
                events.add(EventBuffer.FINISHED, it.track(), leftover, it.distance);
            }
        }
    }

    /** Returns how much further the follower would have gone if an end stopped it, and otherwise −1. */
    private double moveTo(Follower it, double goal, boolean backward, double length, boolean knockBack) {
        double legLength = it.track().length();
        double beyondLeg = backward ? -goal : goal - legLength;
        boolean mayRestOnEnd = it.leg == it.lastLeg() && it.mode != Follower.LOOPS;
        // A move too short for a double to show does not take a follower over the end on which it stands.
        if (beyondLeg < 0 || (!backward && mayRestOnEnd && goal + length == legLength)) {
            it.distance = goal < legLength || mayRestOnEnd ? goal : Floats.nextDown(legLength);
            return -1;
        }
        double beyondRoute = beyondLeg - (backward ? it.legStart(it.leg) : it.routeLength() - it.legStart(it.leg + 1));
        if (beyondRoute < 0) {
            passJoints(it, backward, beyondLeg);
        } else if (it.mode == Follower.LOOPS || (it.mode == Follower.BOUNCES && !knockBack)) {
            passEnds(it, backward, beyondRoute);
        } else {
            it.setLeg(backward ? 0 : it.lastLeg());
            it.distance = backward ? 0 : it.track().length();
            return beyondRoute + 0.0;
        }
        return -1;
    }

    /**
     * Takes a follower over joints. Within the next leg the distance counts from the joint, which keeps the digits that
     * a distance along the route would lose.
     */
    private static void passJoints(Follower it, boolean backward, double beyond) {
        int next = backward ? it.leg - 1 : it.leg + 1;
        double length = it.legTrack(next).length();
        if (backward && beyond == 0) {
            it.distance = 0;
        } else if (beyond < length || (backward && beyond == length)) {
            it.setLeg(next);
            it.distance = backward ? Math.min(length - beyond, Floats.nextDown(length)) : beyond;
        } else if (backward) {
            it.setRouteDistance(it.legStart(it.leg) - beyond);
        } else {
            it.setRouteDistance(Math.min(it.legStart(next) + beyond, Floats.nextDown(it.routeLength())));
        }
    }

    private void passEnds(Follower it, boolean backward, double beyond) {
        double length = it.routeLength();
        double rest = beyond < length ? beyond : beyond % length;
        ends = beyond < length ? 1 : Math.rint((beyond - rest) / length) + 1;
        // Halved, because TeaVM drops the brackets of beyond % (2 * length).
        oddEnds = beyond < length || beyond / 2 % length < length / 2;
        if (it.mode == Follower.BOUNCES) {
            if (oddEnds) {
                it.turnRound();
            }
            it.setRouteDistance(backward == oddEnds ? rest : length - rest);
        } else if (backward && rest > 0) {
            it.addLaps(-ends);
            it.setRouteDistance(Math.min(length - rest, Floats.nextDown(length)));
        } else {
            it.addLaps(backward ? 1 - ends : ends);
            it.setRouteDistance(rest + 0.0);
        }
    }
}
