package dev.caravan.internal.crowd;

import dev.caravan.internal.track.RouteData;
import dev.caravan.internal.track.StepTable;
import dev.caravan.internal.track.TrackData;
import org.jspecify.annotations.Nullable;

/**
 * Takes a loaded {@link Follower} to a known place, through joints, seams and turns, and reports what it meets. Landmarks
 * are counted by the step boundaries crossed, never by comparing distances, so rounding cannot repeat or lose one.
 */
final class Walk {
    @Nullable
    EventBuffer events;
    /** The follower's id, for its events. */
    int id;

    private final Follower it;

    Walk(Follower it) {
        this.it = it;
    }

    /** Tells the events where on its present track the follower's way would end. */
    void aim(double goal) {
        if (events != null) {
            events.passing.aim(it.track(), it.backward, goal);
        }
    }

    /** Goes to a distance along the whole route, short of the end ahead. */
    void alongRoute(double place) {
        RouteData route = it.route;
        if (route == null) {
            alongLeg(place);
        } else {
            int leg = route.legAt(place);
            to(leg, route.onLeg(leg, place));
        }
    }

    /** Goes to a distance on a leg, short of the route's end ahead. Arriving on a joint reports both sides of it. */
    void to(int leg, double distance) {
        toLeg(leg);
        RouteData route = it.route;
        if (route == null || !it.backward || distance > 0 || leg == 0) {
            alongLeg(distance);
        } else if (!it.atEnd) {
            toEndOfLeg();
            if (events != null) {
                TrackData before = route.legs[leg - 1];
                events.passing.aim(before, true, events.passing.goal + before.length());
                events.addLandmarks(before.steps.count, before.steps.count, id);
            }
        }
    }

    /** Moves on to a distance short of the end ahead, and never back out of the step. */
    void alongLeg(double goal) {
        StepTable steps = it.track().steps;
        int from = it.step;
        it.distance = it.backward ? Math.min(goal, steps.starts[from + 1]) : Math.max(goal, steps.starts[from]);
        if (it.backward && it.distance == steps.length && (it.mode == State.LOOPS || it.leg != it.lastLeg())) {
            it.distance = Math.nextDown(steps.length);
        }
        it.step = steps.locate(it.distance, from, it.backward);
        if (events != null) {
            events.addLandmarksBetween(from, it.step, id);
        }
    }

    void toEndOfRoute() {
        toLeg(it.backward ? 0 : it.lastLeg());
        toEndOfLeg();
    }

    /** Goes through the end ahead, and then through so many more; only whether that is odd need be exact. */
    void throughEnds(double more, boolean odd) {
        if (it.atEnd && it.mode == State.LOOPS && !it.hasLegAhead()) {
            enter(it.backward ? it.lastLeg() : 0); // It reported the lap when it arrived.
        } else {
            throughEnd();
        }
        double left = more;
        boolean turn = odd;
        // Whole lengths are travelled one by one only while their events can be held; the rest are counted.
        while (events != null && left > 0) {
            boolean full = events.isFull();
            long before = events.total();
            int lengths = left < 2 ? 1 : 2;
            for (int k = 0; k < lengths; k++) {
                throughEnd();
                turn = !turn;
            }
            left -= lengths;
            long pair = events.total() - before;
            if (full || pair == 0) {
                events.drop(pair * Math.floor(left / 2));
                left = turn ? 1 : 0;
            }
        }
        if (turn && it.mode == State.BOUNCES) {
            throughEnd();
        }
    }

    /** A looping follower that has come backward to its seam is at 0, not at the length. */
    void restOnSeam() {
        it.setLeg(0);
        it.distance = 0;
        it.step = 0;
        it.alignStep();
    }

    /** Starts on the follower's track, from the end that lies behind it. */
    void start() {
        it.distance = it.track().starts[entrance()];
        it.step = Math.max(0, entrance() - 1);
        it.atEnd = false;
        it.finished = false;
    }

    void reportEntrance() {
        if (events != null) {
            events.addLandmarks(entrance(), entrance(), id);
        }
    }

    void report(int kind, double detail) {
        if (events != null) {
            events.add(kind, id, detail, it.distance);
        }
    }

    private void throughEnd() {
        toEndOfRoute();
        if (it.mode == State.LOOPS) {
            report(EventBuffer.LAP, 0);
            enter(it.backward ? it.lastLeg() : 0);
            reportEntrance();
        } else {
            report(EventBuffer.TURNED, 0);
            it.speed = 0 - it.speed;
            it.target = 0 - it.target;
            it.facesBack = !it.facesBack;
            it.alignStep();
            aim(2 * it.distance - goal());
        }
    }

    private void toLeg(int leg) {
        while (it.leg != leg) {
            boolean fromJoint = it.atEnd && it.backward;
            toEndOfLeg();
            enter(events == null ? leg : it.backward ? it.leg - 1 : it.leg + 1);
            if (!fromJoint) {
                reportEntrance();
            }
        }
    }

    private void toEndOfLeg() {
        StepTable steps = it.track().steps;
        if (!it.atEnd && events != null) {
            events.addLandmarks(it.backward ? it.step : it.step + 1, it.backward ? 0 : steps.count, id);
        }
        it.distance = it.backward ? 0 : steps.length;
        it.step = it.backward ? 0 : steps.count - 1;
        it.atEnd = true;
    }

    /** From the end of one leg into another, or into the same one again. */
    private void enter(int leg) {
        double beyond = goal() - it.distance;
        it.setLeg(leg);
        start();
        aim(it.distance + beyond);
    }

    private double goal() {
        return events == null ? 0 : events.passing.goal;
    }

    private int entrance() {
        return it.backward ? it.track().steps.count : 0;
    }
}
