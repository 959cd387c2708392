package dev.caravan.internal.traffic;

import dev.caravan.internal.crowd.Crowd;
import dev.caravan.internal.crowd.Places;
import dev.caravan.internal.crowd.Queries;
import dev.caravan.internal.crowd.Speeds;
import dev.caravan.internal.crowd.State;
import dev.caravan.internal.crowd.Steering;
import dev.caravan.internal.track.RouteData;
import dev.caravan.internal.track.StepTable;
import org.jspecify.annotations.Nullable;

/** Takes a wagon along the way that its engine has gone, through its laps and turns. */
final class Towing {
    private final Crowd crowd;

    Towing(Crowd crowd) {
        this.crowd = crowd;
    }

    /** Before the engine moves. */
    void note(Car engine) {
        int slot = engine.who - 1;
        engine.before = Places.routeDistance(crowd, slot);
        engine.lapsBefore = Queries.laps(crowd, slot);
        engine.facedBack = Steering.facesBack(crowd, slot);
        engine.speedBefore = Speeds.speed(crowd, slot);
    }

    /** In the latest frame, if it did not come to an end; exact unless it reached its target speed or stood. */
    double wayOfEngine(Car engine, float seconds) {
        int slot = engine.who - 1;
        return (Math.abs((double) engine.speedBefore) + Math.abs(Speeds.speed(crowd, slot)))
                / 2
                * Speeds.factor(crowd, slot)
                * Math.abs(seconds);
    }

    /**
     * @param way roughly what the engine set out to go, which tells how often it has turned
     * @param seconds 0 for a move
     */
    void follow(Car wagon, double way, float seconds) {
        Car engine = wagon.engine;
        int slot = engine.who - 1;
        RouteData route = Places.route(crowd, slot);
        double length = route == null ? Places.track(crowd, slot).length() : route.length();
        double now = Places.routeDistance(crowd, slot);
        boolean facesBack = Steering.facesBack(crowd, slot);
        int mode = Places.mode(crowd, slot);
        long laps = (long) Queries.laps(crowd, slot) - engine.lapsBefore;
        double gone = Math.abs(laps * length + now - engine.before);
        if (mode == State.BOUNCES) {
            gone = turn(wagon, route, length, now, way, seconds);
        }
        if (seconds == 0 || !Steering.paceOf(crowd, slot, seconds)) {
            // An engine that has gone less than its speed would take it has stopped early.
            double speed = Math.max(
                    Math.abs((double) Speeds.speed(crowd, slot) * Speeds.factor(crowd, slot)),
                    gone / Math.abs(seconds));
            Steering.pace(crowd, speed, Math.max(0, Math.abs(seconds) - gone / speed), seconds);
        }
        if (wagon.behindEngine == 0) {
            Steering.glide(
                    crowd, wagon.who - 1, Places.leg(crowd, slot), Places.distance(crowd, slot), laps, facesBack);
        } else if (mode == State.LOOPS) {
            laps += lap(now - wagon.behindEngine, length) - lap(engine.before - wagon.behindEngine, length);
            glide(wagon, route, StepTable.wrap(now - wagon.behindEngine, length), laps, facesBack);
        } else {
            glide(wagon, route, now - wagon.behindEngine, 0, facesBack);
        }
    }

    /** Takes the wagon to where it was at each of the engine's turns, while events can be held. Returns the engine's way. */
    private double turn(Car wagon, @Nullable RouteData route, double length, double now, double way, float seconds) {
        Car engine = wagon.engine;
        boolean backward = engine.facedBack != seconds < 0;
        boolean odd = engine.facedBack != Steering.facesBack(crowd, engine.who - 1);
        double first = backward ? engine.before : length - engine.before;
        double last = backward == odd ? now : length - now;
        // The number of turns is the one, odd or even, that comes nearest to the way.
        double pairs = Math.max(0, Math.rint((way - first - last + (odd ? 0 : length)) / (2 * length)));
        double turns = 2 * pairs + (odd ? 1 : 0);
        double gone = first + (turns - 1) * length + last;
        if (turns == 0 || Math.abs(gone - way) > Math.abs(Math.abs(now - engine.before) - way)) {
            return Math.abs(now - engine.before); // It changed direction by its own speed, if at all.
        }
        for (long turn = 0; turn < turns && Steering.isRecording(crowd) && wagon.behindEngine < length; turn++) {
            long before = Steering.eventCount(crowd);
            Steering.pace(
                    crowd, gone / Math.abs(seconds), Math.abs(seconds) * (1 - (first + turn * length) / gone), seconds);
            glide(wagon, route, (backward == (turn % 2 == 0) ? 0 : length) - wagon.behindEngine, 0, false);
            if (turn > 0 && Steering.eventCount(crowd) == before && turns - turn > 2) {
                turns = turn + 2 - (turns - turn) % 2; // A whole length had no event, so no other will.
            }
        }
        return gone;
    }

    private void glide(Car wagon, @Nullable RouteData route, double place, long laps, boolean facesBack) {
        int leg = route == null ? 0 : route.legAt(place);
        Steering.glide(crowd, wagon.who - 1, leg, route == null ? place : route.onLeg(leg, place), laps, facesBack);
    }

    private static long lap(double place, double length) {
        return Math.round((place - StepTable.wrap(place, length)) / length);
    }
}
