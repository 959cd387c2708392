package dev.caravan.internal.traffic;

import static dev.caravan.internal.loops.Columns.MASK;

import dev.caravan.internal.frame.Crowd;
import dev.caravan.internal.motion.EventBuffer;
import dev.caravan.internal.motion.Follower;
import dev.caravan.internal.motion.Mover;
import dev.caravan.internal.motion.Pace;
import dev.caravan.internal.track.StepTable;

/** Puts wagons in their places, and takes them along the course that their engine has gone, through its laps and turns. */
final class Towing {
    private final Crowd crowd;
    private final Follower engineNow = new Follower();
    private final Mover rehearsal = new Mover();

    Towing(Crowd crowd) {
        this.crowd = crowd;
    }

    /** Stands a wagon on its engine's route, in its end mode and facing its way, with no event. */
    void place(Car wagon) {
        Follower engine = load(wagon.engine);
        Follower it = crowd.open(wagon.who - 1);
        it.setPath(engine.track(), engine.route, engine.leg);
        it.mode = engine.mode;
        it.setSteadySpeed(0);
        it.facesBack = engine.facesBack;
        if (wagon.behindEngine == 0) {
            it.place(engine.distance);
        } else {
            it.placeOnRoute(engine.routeDistance() - wagon.behindEngine);
        }
        crowd.close(wagon.who - 1);
        engine.release();
    }

    /**
     * Notes where an engine is before it moves. One that bounces is moved in a rehearsal, to count its turns.
     *
     * @param seconds of the frame, or 0 for a dash
     * @param shift of the dash
     */
    void note(Car engine, float seconds, double shift) {
        Follower it = load(engine);
        engine.before = it.routeDistance();
        engine.lapsBefore = it.laps;
        boolean startsBack = (it.speed == 0 && it.target != 0) ? it.target < 0 : it.facesBack;
        engine.wentBack = seconds == 0 ? shift < 0 : startsBack != seconds < 0;
        engine.turns = 0;
        if (it.mode == Follower.BOUNCES) {
            if (seconds == 0) {
                rehearsal.dash(it, shift);
            } else {
                rehearsal.runFrame(it, seconds);
            }
            engine.turns = rehearsal.ends();
        }
        it.release();
    }

    /** @param seconds 0 for a dash */
    void follow(Car wagon, float seconds) {
        Car car = wagon.engine;
        Follower engine = load(car);
        Follower it = crowd.open(wagon.who - 1);
        double length = engine.routeLength();
        double now = engine.routeDistance();
        long laps = (long) engine.laps - car.lapsBefore;
        EventBuffer events = crowd.events();
        if (events != null) {
            double gone = car.turns == 0
                    ? Math.abs(laps * length + now - car.before)
                    : followTurns(wagon, it, now, Math.abs(seconds), events);
            pace(car.who - 1, engine, gone, Math.abs(seconds), events.pace);
        }
        if (wagon.behindEngine == 0) {
            crowd.mover.glide(it, engine.leg, engine.distance, laps);
        } else if (engine.mode == Follower.LOOPS) {
            laps += lap(now - wagon.behindEngine, length) - lap(car.before - wagon.behindEngine, length);
            glide(it, StepTable.wrap(now - wagon.behindEngine, length), laps);
        } else {
            glide(it, now - wagon.behindEngine, 0);
        }
        it.facesBack = engine.facesBack;
        crowd.close(wagon.who - 1);
        engine.release();
    }

    private void pace(int slot, Follower engine, double gone, float seconds, Pace pace) {
        if (seconds > 0 && engine.acceleration != 0) {
            crowd.block(slot).speeds.pace(slot & MASK, seconds, pace);
        } else {
            // An engine that has gone less than its speed would take it has stopped early.
            double speed = Math.max(Math.abs(engine.speed * engine.factor), gone / seconds);
            pace.set(speed, 0, Math.max(0, seconds - gone / speed), seconds);
        }
    }

    /** Takes a wagon to where it was at each of its engine's turns, while events can be held. Returns how far the engine went. */
    private double followTurns(Car wagon, Follower it, double now, float seconds, EventBuffer events) {
        Car engine = wagon.engine;
        double length = it.routeLength();
        double turns = engine.turns;
        double first = engine.wentBack ? engine.before : length - engine.before;
        double gone = first + (turns - 1) * length + (engine.wentBack == (turns % 2 == 1) ? now : length - now);
        for (long turn = 0; turn < turns && !events.isFull() && wagon.behindEngine < length; turn++) {
            long before = events.total();
            events.pace.set(gone / seconds, 0, seconds * (1 - (first + turn * length) / gone), seconds);
            glide(it, (engine.wentBack == (turn % 2 == 0) ? 0 : length) - wagon.behindEngine, 0);
            if (turn > 0 && events.total() == before && turns - turn > 2) {
                turns = turn + 2 - (turns - turn) % 2; // A whole length had no event, so no other will.
            }
        }
        return gone;
    }

    private void glide(Follower it, double place, long laps) {
        int leg = it.legAt(place);
        crowd.mover.glide(it, leg, it.onLeg(leg, place), laps);
    }

    private Follower load(Car engine) {
        crowd.block(engine.who - 1).load((engine.who - 1) & MASK, engineNow);
        return engineNow;
    }

    private static long lap(double place, double length) {
        return Math.round((place - StepTable.wrap(place, length)) / length);
    }
}
