package dev.caravan.internal.crowd;

import dev.caravan.internal.track.StepTable;
import dev.caravan.internal.track.TrackData;
import org.jspecify.annotations.Nullable;

/**
 * Moves a {@link Follower} over any distance, through seams and turns, and reports what it meets. Landmarks are
 * counted by the step boundaries crossed, never by comparing distances, so rounding cannot repeat or lose one.
 */
public final class Travel {
    final Follower follower;

    @Nullable
    EventBuffer events;

    private final Clock clock;
    private final Handles handles;
    private int id;

    Travel(Clock clock, Handles handles) {
        this.clock = clock;
        this.handles = handles;
        follower = new Follower(clock);
    }

    /** Brings one follower up to the clock. */
    void catchUp(Block block, int i) {
        id = block.ids[i];
        follower.load(block, i, clock.now);
        if (follower.acceleration != 0) {
            accelerate(Math.abs(clock.seconds));
        } else if (!follower.has(State.RESTING)) {
            moveTo(block.reach(i, clock.now));
        }
        follower.store(block, i);
    }

    /** Enters another track at the end that lies behind the follower, and goes on for a distance. */
    public void continueOn(Block block, int i, TrackData track, double leftover) {
        id = block.ids[i];
        follower.load(block, i, clock.now);
        follower.track = track;
        enter();
        landmarks(entrance(), entrance());
        moveBy(leftover);
        follower.store(block, i);
    }

    /** Reports the landmarks that a follower has passed on its way from one step to another. */
    void crossed(TrackData track, int from, int to, int id) {
        if (events != null && track.landmarks.anyBetween(from, to)) {
            boolean backward = to < from;
            events.addLandmarks(
                    track.landmarks, backward ? from : from + 1, backward ? to + 1 : to, backward, handles.handle(id));
        }
    }

    /** Integrates exactly, in up to three parts: slowing to a halt, changing speed, and holding the target. */
    private void accelerate(double seconds) {
        Follower it = follower;
        double left = seconds;
        while (left > 0) {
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
            double way = Math.abs(before + after) / 2 * time * it.factor;
            if (way > 0) {
                moveBy(way);
            }
            left -= time;
        }
    }

    private void moveBy(double way) {
        moveTo(follower.has(State.BACKWARD) ? follower.distance - way : follower.distance + way);
    }

    private void moveTo(double goal) {
        Follower it = follower;
        double length = it.track.steps.length;
        double beyond = it.has(State.BACKWARD) ? -goal : goal - length;
        if (it.has(State.RESTING)) {
            if (events != null) {
                events.addToLeftover(handles.handle(id), Math.max(0, beyond));
            }
        } else if (beyond < 0 && !it.has(State.AT_END)) {
            walkTo(goal);
        } else if (it.has(State.MODE)) {
            passEnd(Math.max(0, beyond));
        } else {
            reachEnd();
            it.set(State.RESTING, true);
            report(EventBuffer.FINISHED, Math.max(0, beyond));
        }
    }

    private void passEnd(double beyond) {
        Follower it = follower;
        double length = it.track.steps.length;
        double rest = beyond < length ? beyond : beyond % length;
        boolean lapDone = it.has(State.AT_END) && it.has(State.LOOPS);
        if (lapDone) {
            enter();
        } else {
            leg();
        }
        if (beyond >= length) {
            wholeLegs(Math.rint((beyond - rest) / length), beyond % (2 * length) >= length);
        }
        if (!it.has(State.BACKWARD)) {
            walkTo(rest);
        } else if (!it.has(State.LOOPS)) {
            walkTo(length - rest);
        } else if (rest > 0) {
            walkTo(Math.min(length - rest, Math.nextDown(length)));
        } else {
            it.distance = 0;
            it.step = 0;
            it.alignStep();
        }
    }

    /** Travels whole lengths one by one only while their events can be held; the rest are counted. */
    private void wholeLegs(double count, boolean odd) {
        double left = count;
        boolean turn = odd;
        while (events != null && left > 0) {
            boolean full = events.isFull();
            long before = events.total();
            int legs = left < 2 ? 1 : 2;
            for (int leg = 0; leg < legs; leg++) {
                leg();
                turn = !turn;
            }
            left -= legs;
            long pair = events.total() - before;
            if (full || pair == 0) {
                events.drop(pair * Math.floor(left / 2));
                left = turn ? 1 : 0;
            }
        }
        if (turn && follower.has(State.BOUNCES)) {
            leg();
        }
    }

    /** Goes to the end ahead, and through the seam or the turn there. */
    private void leg() {
        Follower it = follower;
        reachEnd();
        if (it.has(State.LOOPS)) {
            report(EventBuffer.LAP, 0);
            enter();
            landmarks(entrance(), entrance());
        } else {
            report(EventBuffer.TURNED, 0);
            it.speed = 0 - it.speed;
            it.target = 0 - it.target;
            it.flags ^= State.FACES_BACK;
            it.alignStep();
        }
    }

    private void reachEnd() {
        Follower it = follower;
        StepTable steps = it.track.steps;
        boolean backward = it.has(State.BACKWARD);
        if (!it.has(State.AT_END)) {
            landmarks(backward ? it.step : it.step + 1, backward ? 0 : steps.count);
        }
        it.distance = backward ? 0 : steps.length;
        it.step = backward ? 0 : steps.count - 1;
        it.set(State.AT_END, true);
    }

    private void enter() {
        Follower it = follower;
        it.distance = it.track.starts[entrance()];
        it.step = Math.max(0, entrance() - 1);
        it.set(State.AT_END | State.RESTING, false);
    }

    private int entrance() {
        return follower.has(State.BACKWARD) ? follower.track.steps.count : 0;
    }

    /** Moves on to a distance short of the end ahead. */
    private void walkTo(double goal) {
        Follower it = follower;
        StepTable steps = it.track.steps;
        int from = it.step;
        boolean backward = it.has(State.BACKWARD);
        it.distance = backward ? Math.min(goal, it.distance) : Math.max(goal, it.distance);
        if (backward && it.distance == steps.length && it.has(State.LOOPS)) {
            it.distance = Math.nextDown(steps.length);
        }
        it.step = steps.locate(it.distance, from, backward);
        crossed(it.track, from, it.step, id);
    }

    private void landmarks(int from, int to) {
        if (events != null) {
            events.addLandmarks(follower.track.landmarks, from, to, follower.has(State.BACKWARD), handles.handle(id));
        }
    }

    private void report(int kind, double detail) {
        if (events != null) {
            events.add(kind, handles.handle(id), detail);
        }
    }
}
