package dev.caravan.internal.traffic;

import static dev.caravan.internal.loops.Columns.MASK;

import dev.caravan.internal.frame.Crowd;
import dev.caravan.internal.store.Block;
import dev.caravan.internal.track.RouteData;
import java.util.ArrayList;
import java.util.List;

/**
 * Takes all wagons through a frame. It keeps their couplings in columns, so that a wagon which stays on its leg is put in
 * its place with no look at its {@link Car}. The others, and all while events are recorded, are left to {@link Towing}.
 */
final class Towlines {
    private final Crowd crowd;
    private final Roster roster;
    private final Towing towing;

    /** The engines; empty if the columns are to be filled afresh. */
    private final List<Car> engines = new ArrayList<>();

    // These columns have a place for each wagon, in the order of their slots.
    private int[] slots = {};
    private int[] engineNumbers = {};
    private double[] behinds = {};

    /** For each engine, where it was before the frame and where it is after; or NaN if its wagons cannot slide. */
    private double[] places = {};

    /** For each engine's slot, its number. */
    private int[] numbers = {};

    Towlines(Crowd crowd, Roster roster, Towing towing) {
        this.crowd = crowd;
        this.roster = roster;
        this.towing = towing;
    }

    void forget() {
        engines.clear();
    }

    void beforeFrame(float seconds) {
        if (engines.isEmpty()) {
            fill();
        }
        for (int k = 0; k < engines.size(); k++) {
            towing.note(engines.get(k), seconds, 0);
        }
    }

    @SuppressWarnings("NullAway") // A wagon has a car.
    void afterFrame(float seconds) {
        crowd.catchUp();
        boolean trails = false;
        for (int k = 0; k < engines.size(); k++) {
            Car engine = engines.get(k);
            Block block = roster.block(engine.slot);
            int i = engine.slot & MASK;
            boolean plain = crowd.events() == null
                    && block.laps(i) == engine.lapsBefore
                    && engine.turns == 0
                    && !block.speeds.facesBack(i);
            places[2 * k] = engine.before;
            places[2 * k + 1] = plain && !engine.hasTrail() ? block.routeDistance(i) : Double.NaN;
            trails |= engine.hasTrail();
        }
        for (int k = 0; k < roster.wagonCount; k++) {
            int at = 2 * engineNumbers[k];
            if (!(behinds[k] > 0 && places[at] >= behinds[k] && slide(slots[k], places[at + 1] - behinds[k]))) {
                towing.follow(roster.cars[slots[k]], seconds);
            }
        }
        for (int k = 0; trails && k < engines.size(); k++) {
            towing.dropPastTrail(engines.get(k));
        }
    }

    /** Puts a wagon at a place along its route, with the bits that {@link Towing} would give, if that is on its leg. */
    private boolean slide(int slot, double place) {
        Block block = roster.block(slot);
        int i = slot & MASK;
        RouteData route = block.route(i);
        double distance = route == null ? place : place - route.starts[block.leg(i)];
        if (!(distance >= 0 && distance < block.track(i).length())
                || (route != null && place >= route.starts[block.leg(i) + 1])
                || block.speeds.facesBack(i)) {
            return false;
        }
        block.distances[i] = distance;
        block.caches.forgetKept();
        return true;
    }

    private void fill() {
        if (numbers.length < roster.cars.length) {
            numbers = new int[roster.cars.length];
            slots = new int[numbers.length];
            engineNumbers = new int[numbers.length];
            behinds = new double[numbers.length];
            places = new double[numbers.length];
        }
        for (int slot = 0; slot < crowd.size(); slot++) {
            Car car = roster.cars[slot];
            if (car != null && car.leader == null) {
                numbers[slot] = engines.size();
                engines.add(car);
            }
        }
        for (int slot = 0, count = 0; slot < crowd.size(); slot++) {
            Car car = roster.cars[slot];
            if (car != null && car.leader != null) {
                slots[count] = slot;
                engineNumbers[count] = numbers[car.engine.slot];
                behinds[count++] = car.behindEngine;
            }
        }
    }
}
