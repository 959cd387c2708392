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
    public void runFrame(Follower follower, float seconds) {
        double frame = Math.abs(seconds);
        double allEnds = 0;
        boolean steady = follower.acceleration == 0;
        for (double left = frame; left > 0; ) {
            double before = follower.speed;
            double after = before;
            double time = left;
            if (follower.acceleration != 0) {
                double goal = before * follower.target < 0 ? 0 : follower.target;
                time = Math.min(left, Math.abs(goal - before) / follower.acceleration);
                after = time < left ? goal : before + Math.copySign(follower.acceleration * time, goal - before);
                after = (after - goal) * (before - goal) <= 0 ? goal : after;
                follower.acceleration = after == follower.target ? 0 : follower.acceleration;
            }
            follower.speed = after;
            follower.facesBack = before + after == 0 ? follower.facesBack : before + after < 0;
            follower.wake(seconds < 0);
            left -= time;
            double velocity =
                    steady ? Follower.velocity((float) after, follower.factor) : (before + after) / 2 * follower.factor;
            double shift = velocity * (seconds < 0 ? -time : time);
            if (shift != 0) {
                pace(
                        Math.abs(after) * follower.factor,
                        (Math.abs(after) - Math.abs(before)) / time * follower.factor,
                        left,
                        frame);
                arrive(follower, follower.distance + shift, shift);
                allEnds += ends;
            }
        }
        ends = allEnds;
    }

    /** Takes a follower to where it would be at its present speed. A held follower stays, whichever way time runs. */
    public void lookAhead(Follower follower, float seconds) {
        if (!follower.held) {
            follower.setSteadySpeed((float) follower.speed);
            runFrame(follower, seconds);
        }
    }

    /**
     * Ends a move that leads to a goal, which counts along the follower's leg and may lie beyond it. The caller has set
     * the events' pace. Where the follower comes from matters only to the events.
     */
    public void arrive(Follower follower, double goal, double shift) {
        travel(follower, goal, shift < 0, Math.abs(shift), false);
    }

    /** A dash or a knock-back. Against the follower's facing, an end that is no seam stops it with no event of its own. */
    public void dash(Follower follower, double shift) {
        boolean knockBack = shift < 0 != follower.facesBack;
        follower.wake(knockBack);
        ends = 0;
        if (!follower.held) {
            pace(0, 0, 0, 0);
            travel(follower, follower.distance + shift, shift < 0, Math.abs(shift), knockBack);
        }
    }

    /** Leaves any route, enters a track at the end that lies behind the follower, and goes on for a distance. */
    public void continueOn(Follower follower, TrackData track, double leftover, boolean rewinding) {
        boolean backward = follower.facesBack != rewinding;
        int laps = follower.laps;
        follower.setPath(track, null, 0);
        follower.distance = backward ? track.length() : 0;
        follower.held = false;
        follower.finished = false;
        double goal = follower.distance + (backward ? -leftover : leftover);
        pace(Math.abs(Follower.velocity((float) follower.speed, follower.factor)), 0, 0, Float.MAX_VALUE);
        if (events != null) {
            events.aim(follower.handle, backward, goal);
            events.addLandmarksAt(track, follower.distance);
        }
        travel(follower, goal, backward, leftover, false);
        follower.laps = laps;
    }

    /**
     * Takes a follower exactly to a known place, so many laps on, with neither a finish nor a turn. The caller has set the
     * events' pace. A goal before the start of the route ends there, early.
     */
    public void glide(Follower follower, int leg, double goal, long laps) {
        int fromLeg = follower.leg;
        double from = follower.distance;
        double distance = Math.max(0, goal);
        if (laps == 0 && leg == fromLeg && distance == from) {
            return;
        }
        boolean backward = laps != 0 ? laps < 0 : leg != fromLeg ? leg < fromLeg : distance < from;
        boolean toSeam = backward && leg == 0 && distance == 0 && follower.mode == Follower.LOOPS;
        long seams = Math.abs(laps) + (toSeam ? 1 : 0);
        follower.setLeg(leg);
        follower.distance = distance;
        follower.held = false;
        follower.finished = false;
        follower.addLaps((double) laps);
        if (events != null) {
            double beyond = follower.legStart(leg) - follower.legStart(fromLeg) + goal + laps * follower.routeLength();
            walk.start(events, follower, fromLeg, from, backward, beyond);
            walk.finish(events, follower, (double) seams, seams % 2 == 1);
        }
    }

    private void pace(double endSpeed, double growth, double secondsAfter, double seconds) {
        if (events != null) {
            events.pace.set(endSpeed, growth, secondsAfter, seconds);
        }
    }

    private void travel(Follower follower, double goal, boolean backward, double length, boolean knockBack) {
        ends = 0;
        oddEnds = false;
        if (follower.held) {
            if (events != null) {
                events.addToLeftover(follower.handle, length);
            }
            return;
        }
        int fromLeg = follower.leg;
        double from = follower.distance;
        double leftover = moveTo(follower, goal, backward, length, knockBack);
        follower.held = leftover >= 0 && !knockBack;
        follower.finished = follower.held
                || (follower.finished && leftover >= 0 && follower.leg == fromLeg && follower.distance == from);
        if (events != null) {
            walk.start(events, follower, fromLeg, from, backward, goal);
            walk.finish(events, follower, ends, oddEnds);
            if (follower.held) {
                events.add(EventBuffer.FINISHED, follower.track(), leftover, follower.distance);
            }
        }
    }

    /** Returns how much further the follower would have gone if an end stopped it, and otherwise −1. */
    private double moveTo(Follower follower, double goal, boolean backward, double length, boolean knockBack) {
        double legLength = follower.track().length();
        double beyondLeg = backward ? -goal : goal - legLength;
        boolean mayRestOnEnd = follower.leg == follower.lastLeg() && follower.mode != Follower.LOOPS;
        // A move too short for a double to show does not take a follower over the end on which it stands.
        if (beyondLeg < 0 || (!backward && mayRestOnEnd && goal + length == legLength)) {
            follower.distance = goal < legLength || mayRestOnEnd ? goal : Floats.nextDown(legLength);
            return -1;
        }
        double beyondRoute = beyondLeg
                - (backward
                        ? follower.legStart(follower.leg)
                        : follower.routeLength() - follower.legStart(follower.leg + 1));
        if (beyondRoute < 0) {
            passJoints(follower, backward, beyondLeg);
        } else if (follower.mode == Follower.LOOPS || (follower.mode == Follower.BOUNCES && !knockBack)) {
            passEnds(follower, backward, beyondRoute);
        } else {
            follower.setLeg(backward ? 0 : follower.lastLeg());
            follower.distance = backward ? 0 : follower.track().length();
            return beyondRoute + 0.0;
        }
        return -1;
    }

    /**
     * Takes a follower over joints. Within the next leg the distance counts from the joint, which keeps the digits that
     * a distance along the route would lose.
     */
    private static void passJoints(Follower follower, boolean backward, double beyond) {
        int next = backward ? follower.leg - 1 : follower.leg + 1;
        double length = follower.legTrack(next).length();
        if (backward && beyond == 0) {
            follower.distance = 0;
        } else if (beyond < length || (backward && beyond == length)) {
            follower.setLeg(next);
            follower.distance = backward ? Math.min(length - beyond, Floats.nextDown(length)) : beyond;
        } else if (backward) {
            follower.setRouteDistance(follower.legStart(follower.leg) - beyond);
        } else {
            follower.setRouteDistance(
                    Math.min(follower.legStart(next) + beyond, Floats.nextDown(follower.routeLength())));
        }
    }

    private void passEnds(Follower follower, boolean backward, double beyond) {
        double length = follower.routeLength();
        double rest = beyond < length ? beyond : beyond % length;
        ends = beyond < length ? 1 : Math.rint((beyond - rest) / length) + 1;
        // Halved, because TeaVM drops the brackets of beyond % (2 * length).
        oddEnds = beyond < length || beyond / 2 % length < length / 2;
        if (follower.mode == Follower.BOUNCES) {
            if (oddEnds) {
                follower.turnRound();
            }
            follower.setRouteDistance(backward == oddEnds ? rest : length - rest);
        } else if (backward && rest > 0) {
            follower.addLaps(-ends);
            follower.setRouteDistance(Math.min(length - rest, Floats.nextDown(length)));
        } else {
            follower.addLaps(backward ? 1 - ends : ends);
            follower.setRouteDistance(rest + 0.0);
        }
    }
}
