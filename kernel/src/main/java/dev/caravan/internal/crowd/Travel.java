package dev.caravan.internal.crowd;

import dev.caravan.internal.track.StepTable;
import dev.caravan.internal.track.TrackData;
import org.jspecify.annotations.Nullable;

/**
 * Moves one {@link Follower} over any distance, through seams and turns, and reports what it meets. Landmarks are
 * counted by the step boundaries crossed, never by comparing distances, so rounding cannot repeat or lose one.
 */
final class Travel {
    /** A follower is never taken to have landed on a boundary from further off than this share of its step. */
    private static final double MOST_SLACK = Follower.WAY_ROUNDING;

    final Follower it;

    @Nullable
    EventBuffer events;

    private final Clock clock;
    private int id;

    Travel(Clock clock) {
        this.clock = clock;
        it = new Follower(clock);
    }

    /** Takes a follower to where its way leads, which has this frame in it already. */
    void followWay(Block block, int i) {
        id = block.ids[i];
        it.loadAnchor(block, i);
        if (!(Math.abs(it.remainder) < Double.POSITIVE_INFINITY)) {
            // The way overflowed, so what it held before this frame is nothing beside it.
            it.remainder = (double) it.velocity() * clock.seconds;
            it.slack = 0;
        }
        if (it.remainder != 0 || !block.has(i, State.PARKED)) {
            moveBy(0);
        }
        it.store(block, i);
    }

    /**
     * Takes a follower through the whole frame in doubles. It integrates exactly, in up to three parts: slowing to a
     * halt, changing speed, and holding the target.
     */
    void runFrame(Block block, int i) {
        id = block.ids[i];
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
            if (way > 0) {
                moveBy(way);
            }
            left -= time;
        }
        it.store(block, i);
    }

    /** Enters another track at the end that lies behind the follower, and goes on for a distance. */
    void continueOn(Block block, int i, TrackData track, double leftover) {
        id = block.ids[i];
        it.load(block, i);
        it.setTrack(track);
        it.remainder = 0;
        it.slack = 0;
        enter();
        landmarks(entrance(), entrance());
        moveBy(leftover);
        it.store(block, i);
    }

    /** Moves by the remainder, and by a way in the direction of travel. */
    private void moveBy(double way) {
        double total = it.remainder + (it.backward ? -way : way);
        double goal = it.distance + total;
        double remainder = total - (goal - it.distance);
        double length = it.track().length();
        double beyond = it.backward ? -goal : goal - length;
        it.remainder = 0;
        if (it.finished) {
            if (events != null) {
                events.addToLeftover(id, Math.max(0, beyond));
            }
            return;
        }
        if (beyond < 0 && !it.atEnd) {
            double place = landing(goal);
            if (place != (it.backward ? 0 : length)) {
                walkTo(place);
                it.remainder = it.distance == goal ? remainder : 0;
                return;
            }
        }
        if (it.mode != State.STOPS) {
            passEnd(Math.max(0, beyond));
        } else {
            reachEnd();
            it.finished = true;
            report(EventBuffer.FINISHED, Math.max(0, beyond));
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

    private void passEnd(double beyond) {
        double length = it.track().length();
        double rest = beyond < length ? beyond : beyond % length;
        boolean lapDone = it.atEnd && it.mode == State.LOOPS;
        if (lapDone) {
            enter();
        } else {
            passOneEnd();
        }
        if (beyond >= length) {
            wholeLengths(Math.rint((beyond - rest) / length), beyond % (2 * length) >= length);
        }
        if (!it.backward) {
            walkTo(rest);
        } else if (it.mode != State.LOOPS) {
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
    private void wholeLengths(double count, boolean odd) {
        double left = count;
        boolean turn = odd;
        while (events != null && left > 0) {
            boolean full = events.isFull();
            long before = events.total();
            int lengths = left < 2 ? 1 : 2;
            for (int k = 0; k < lengths; k++) {
                passOneEnd();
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
            passOneEnd();
        }
    }

    /** Goes to the end ahead, and through the seam or the turn there. */
    private void passOneEnd() {
        reachEnd();
        if (it.mode == State.LOOPS) {
            report(EventBuffer.LAP, 0);
            enter();
            landmarks(entrance(), entrance());
        } else {
            report(EventBuffer.TURNED, 0);
            it.speed = 0 - it.speed;
            it.target = 0 - it.target;
            it.facesBack = !it.facesBack;
            it.alignStep();
        }
    }

    private void reachEnd() {
        StepTable steps = it.track().steps;
        if (!it.atEnd) {
            landmarks(it.backward ? it.step : it.step + 1, it.backward ? 0 : steps.count);
        }
        it.distance = it.backward ? 0 : steps.length;
        it.step = it.backward ? 0 : steps.count - 1;
        it.atEnd = true;
    }

    private void enter() {
        it.distance = it.track().starts[entrance()];
        it.step = Math.max(0, entrance() - 1);
        it.atEnd = false;
        it.finished = false;
    }

    private int entrance() {
        return it.backward ? it.track().steps.count : 0;
    }

    /** Moves on to a distance short of the end ahead, and never back out of the step. */
    private void walkTo(double goal) {
        StepTable steps = it.track().steps;
        int from = it.step;
        it.distance = it.backward ? Math.min(goal, steps.starts[from + 1]) : Math.max(goal, steps.starts[from]);
        if (it.backward && it.distance == steps.length && it.mode == State.LOOPS) {
            it.distance = Math.nextDown(steps.length);
        }
        it.step = steps.locate(it.distance, from, it.backward);
        if (events != null) {
            events.addLandmarksBetween(it.track().landmarks, from, it.step, id);
        }
    }

    private void landmarks(int from, int to) {
        if (events != null) {
            events.addLandmarks(it.track().landmarks, from, to, it.backward, id);
        }
    }

    private void report(int kind, double detail) {
        if (events != null) {
            events.add(kind, id, detail);
        }
    }
}
