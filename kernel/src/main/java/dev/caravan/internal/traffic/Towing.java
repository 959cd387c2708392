package dev.caravan.internal.traffic;

import static dev.caravan.internal.loops.Columns.MASK;

import dev.caravan.internal.frame.Crowd;
import dev.caravan.internal.motion.EventBuffer;
import dev.caravan.internal.motion.Follower;
import dev.caravan.internal.motion.Mover;
import dev.caravan.internal.motion.Pace;
import dev.caravan.internal.store.Block;
import dev.caravan.internal.track.StepTable;
import dev.caravan.internal.track.TrackData;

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
        Follower follower = crowd.open(wagon.slot);
        follower.setSteadySpeed(0);
        follower.facesBack = engine.facesBack;
        place(follower, engine, wagon);
        crowd.close(wagon.slot);
        engine.release();
    }

    /** Takes a follower from the path, place and laps of a wagon's engine to the wagon's place. */
    static void putBehind(Follower follower, Car wagon) {
        Trail trail = wagon.engine.hasTrail() ? wagon.engine.trail() : null;
        double place = trail == null ? 0 : trail.odometer(follower) - wagon.behindEngine;
        if (wagon.behindEngine == 0) {
            follower.place(follower.distance);
        } else if (trail != null && trail.stretchAt(place) < trail.count) {
            trail.put(follower, trail.stretchAt(place), place);
        } else {
            follower.placeOnRoute(follower.routeDistance() - wagon.behindEngine);
        }
    }

    /**
     * Notes where an engine is before it moves. An engine that bounces is moved in a rehearsal, to count its turns.
     *
     * @param seconds of the frame, or 0 for a dash
     * @param shift of the dash
     */
    void note(Car engine, float seconds, double shift) {
        Block block = crowd.block(engine.slot);
        int i = engine.slot & MASK;
        engine.before = block.routeDistance(i);
        engine.lapsBefore = block.laps(i);
        engine.turns = 0;
        if (block.mode(i) != Follower.BOUNCES) {
            return;
        }
        Follower follower = load(engine);
        boolean startsBack = (follower.speed == 0 && follower.target != 0) ? follower.target < 0 : follower.facesBack;
        engine.wentBack = seconds == 0 ? shift < 0 : startsBack != seconds < 0;
        if (seconds == 0) {
            rehearsal.dash(follower, shift);
        } else {
            rehearsal.runFrame(follower, seconds);
        }
        engine.turns = rehearsal.ends();
        follower.release();
    }

    /** Drops the part of an engine's trail that its wagons have left, once they have followed it. */
    void dropPastTrail(Car engine) {
        if (engine.hasTrail()) {
            Follower follower = load(engine);
            engine.trail().dropUpTo(engine.trail().odometer(follower) - engine.extent);
            follower.release();
        }
    }

    /** @param seconds 0 for a dash */
    void follow(Car wagon, float seconds) {
        Car car = wagon.engine;
        Follower engine = load(car);
        Follower follower = crowd.open(wagon.slot);
        double length = engine.routeLength();
        double now = engine.routeDistance();
        long laps = (long) engine.laps - car.lapsBefore;
        EventBuffer events = crowd.events();
        if (events != null) {
            double gone = car.turns == 0 || car.hasTrail()
                    ? Math.abs(laps * length + now - car.before)
                    : followTurns(wagon, follower, now, Math.abs(seconds), events);
            pace(car.slot, engine, gone, Math.abs(seconds), events.pace);
        }
        if (car.hasTrail()) {
            followTrail(wagon, follower, engine);
        } else if (wagon.behindEngine == 0) {
            crowd.mover.glide(follower, engine.leg, engine.distance, laps);
        } else if (engine.mode == Follower.LOOPS) {
            laps += lap(now - wagon.behindEngine, length) - lap(car.before - wagon.behindEngine, length);
            glide(follower, StepTable.wrap(now - wagon.behindEngine, length), laps);
        } else {
            glide(follower, now - wagon.behindEngine, 0);
        }
        follower.facesBack = engine.facesBack;
        crowd.close(wagon.slot);
        engine.release();
    }

    /** Going forward, a wagon has the events of each stretch that it covers. Otherwise it is only put in its place. */
    private void followTrail(Car wagon, Follower follower, Follower engine) {
        Car car = wagon.engine;
        Trail trail = car.trail();
        double from = trail.odometer(car.before, car.lapsBefore, engine.routeLength()) - wagon.behindEngine;
        double to = trail.odometer(engine) - wagon.behindEngine;
        if (to >= from && car.turns == 0) {
            for (int number = trail.stretchAt(from); number <= trail.stretchAt(to); number++) {
                double shift = number < trail.count ? trail.stretches.get(number).shift : 0;
                double end = number < trail.stretchAt(to) ? trail.stretches.get(number).end : to;
                enter(follower, engine, trail, number, from, to);
                double length = follower.routeLength();
                boolean loops = follower.mode == Follower.LOOPS;
                glide(
                        follower,
                        loops ? StepTable.wrap(end + shift, length) : end + shift,
                        loops ? lap(end + shift, length) - lap(from + shift, length) : 0);
                from = end;
            }
        }
        // This gives the bits that a restored crowd has.
        place(follower, engine, wagon);
    }

    private static void place(Follower follower, Follower engine, Car wagon) {
        int laps = follower.laps;
        follower.setPath(engine.track(), engine.route, engine.leg);
        follower.mode = engine.mode;
        follower.laps = engine.laps;
        follower.distance = engine.distance;
        putBehind(follower, wagon);
        follower.laps = laps;
    }

    /** Puts a wagon on a stretch, or on its engine's route. At the start of that it meets what lies there. */
    private void enter(Follower follower, Follower engine, Trail trail, int number, double place, double goal) {
        TrackData was = follower.track();
        double distance = follower.distance;
        if (number < trail.count) {
            trail.put(follower, number, place);
        } else {
            follower.setPath(engine.track(), engine.route, engine.leg);
            follower.mode = engine.mode;
            follower.placeOnRoute(place);
        }
        EventBuffer events = crowd.events();
        if (events != null && follower.distance == 0 && (follower.track() != was || distance > 0)) {
            events.aim(follower.handle, false, goal - place);
            events.addLandmarksAt(follower.track(), 0);
        }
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
    private double followTurns(Car wagon, Follower follower, double now, float seconds, EventBuffer events) {
        Car engine = wagon.engine;
        double length = follower.routeLength();
        double turns = engine.turns;
        double first = engine.wentBack ? engine.before : length - engine.before;
        double gone = first + (turns - 1) * length + (engine.wentBack == (turns % 2 == 1) ? now : length - now);
        for (long turn = 0; turn < turns && !events.isFull() && wagon.behindEngine < length; turn++) {
            long before = events.total();
            events.pace.set(gone / seconds, 0, seconds * (1 - (first + turn * length) / gone), seconds);
            glide(follower, (engine.wentBack == (turn % 2 == 0) ? 0 : length) - wagon.behindEngine, 0);
            if (turn > 0 && events.total() == before && turns - turn > 2) {
                turns = turn + 2 - (turns - turn) % 2; // A whole length had no event, so no other will.
            }
        }
        return gone;
    }

    private void glide(Follower follower, double place, long laps) {
        int leg = follower.legAt(place);
        crowd.mover.glide(follower, leg, follower.onLeg(leg, place), laps);
    }

    /** Loads an engine into a follower, which the caller releases. */
    Follower load(Car engine) {
        crowd.block(engine.slot).load(engine.slot & MASK, engineNow);
        return engineNow;
    }

    private static long lap(double place, double length) {
        return Math.round((place - StepTable.wrap(place, length)) / length);
    }
}
