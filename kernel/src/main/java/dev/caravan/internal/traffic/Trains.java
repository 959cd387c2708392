package dev.caravan.internal.traffic;

import static dev.caravan.internal.loops.Columns.MASK;

import dev.caravan.internal.frame.Crowd;
import dev.caravan.internal.loops.Bits;
import dev.caravan.internal.motion.Follower;
import dev.caravan.internal.store.Speeds;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The couplings of a crowd. A wagon stands still in its block, and is taken to its exact place whenever its engine has
 * moved, so a train never drifts apart.
 */
final class Trains {
    private final Crowd crowd;
    private final Roster roster;

    private final Towing towing;
    private final Towlines towlines;
    private final Switching switching = new Switching();
    /** The cars of one train, leaders first. */
    private final List<Car> train = new ArrayList<>();

    Trains(Crowd crowd, Roster roster) {
        this.crowd = crowd;
        this.roster = roster;

        towing = new Towing(crowd);
        towlines = new Towlines(crowd, roster, towing);
    }

    /** Whether a follower is another, or hangs on it. */
    boolean hangsOn(int slot, int other) {
        Car car = roster.cars[slot];
        Car ahead = roster.cars[other];
        while (car != null && ahead != null && car.engine == ahead.engine && car.depth > ahead.depth) {
            car = car.leader;
        }
        return slot == other || (car != null && car == ahead);
    }

    void couple(int slot, int leader, double behind) {
        Car car = car(slot);
        Car oldEngine = car.engine;
        hook(slot, leader, behind);
        car.forgetTrail();
        measure(car);
        if (oldEngine != car) {
            measure(oldEngine);
        }
        place(slot);
    }

    /** Makes a coupling, and neither measures the train nor places the wagon. */
    void hook(int slot, int leader, double behind) {
        Car car = car(slot);
        Car ahead = car(leader);
        Car old = car.leader;
        ahead.wagons.add(car);
        car.leader = ahead;
        car.behindLeader = behind;
        roster.wagonCount++;
        noteChange();
        if (old != null) {
            detach(car, old);
        }
    }

    /**
     * Measures every train, after all of a crowd's wagons have been hooked. Returns false if some hang on no engine.
     */
    boolean measureAll() {
        int wagons = 0;
        for (int slot = 0; slot < crowd.size(); slot++) {
            Car car = roster.cars[slot];
            wagons += car != null && car.leader == null ? measure(car) - 1 : 0;
        }
        return wagons == roster.wagonCount;
    }

    /** Uncouples a wagon, which goes on as fast as its engine really goes. */
    void uncouple(int slot) {
        Car car = roster.cars[slot];
        Car leader = car == null ? null : car.leader;
        if (car != null && leader != null) {
            Car engine = car.engine;
            Speeds speeds = crowd.block(engine.slot).speeds;
            int i = engine.slot & MASK;
            float speed = Bits.get(speeds.held, i) ? 0 : Follower.velocity(speeds.speed(i), speeds.factor(i));
            crowd.open(slot).setSteadySpeed(speed);
            crowd.close(slot);
            car.leader = null;
            detach(car, leader);
            measure(car);
            shorten(engine, leader);
            forgetIfAlone(car);
            place(slot);
        }
    }

    /** Undoes every coupling of a follower that is being removed. */
    void uncoupleAll(int slot) {
        Car car = roster.cars[slot];
        while (car != null && !car.wagons.isEmpty()) {
            uncouple(car.wagons.get(car.wagons.size() - 1).slot);
        }
        uncouple(slot);
    }

    /** Puts a follower's wagons, and itself if it is one, where they belong, with no event. */
    void place(int slot) {
        for (int k = 0, count = list(roster.cars[slot]); k < count; k++) {
            Car car = train.get(k);
            if (car.leader != null) {
                towing.place(car);
            }
        }
        train.clear();
    }

    void placeAll() {
        for (int slot = 0; roster.wagonCount > 0 && slot < crowd.size(); slot++) {
            if (roster.engine(slot) == slot) {
                place(slot);
            }
        }
    }

    /** A follower has been put somewhere else, so its wagons do not keep to where it has been. */
    void jump(int slot) {
        Car engine = roster.cars[slot];
        if (engine != null) {
            engine.forgetTrail();
            place(slot);
        }
    }

    boolean hasTrail(int slot) {
        Car car = roster.cars[slot];
        return car != null && car.hasTrail();
    }

    /** Turns a copy of a wagon's engine into the wagon. */
    @SuppressWarnings("NullAway") // It is a wagon.
    void putBehind(Follower engine, int wagon) {
        Towing.putBehind(engine, roster.cars[wagon]);
    }

    void beforeRerouting(int slot) {
        if (roster.cars[slot] != null) {
            crowd.block(slot).load(slot & MASK, switching.old);
        }
    }

    /** If the engine has stayed in its place, its wagons go on from theirs, as far as it has gone on the new route. */
    void rerouted(int slot) {
        Car engine = roster.cars[slot];
        if (engine == null) {
            return;
        }
        Follower follower = towing.load(engine);
        engine.before = switching.changeOver(engine, follower);
        engine.lapsBefore = follower.laps;
        engine.turns = 0;
        follower.release();
        if (Double.isNaN(engine.before)) {
            place(slot);
        } else {
            afterDash(slot);
        }
    }

    void beforeDash(int slot, double shift) {
        Car engine = roster.cars[slot];
        if (engine != null) {
            towing.note(engine, 0, shift);
        }
    }

    /** Takes a follower's wagons after it, with their events. */
    void afterDash(int slot) {
        for (int k = 1, count = list(roster.cars[slot]); k < count; k++) {
            towing.follow(train.get(k), 0);
        }
        if (!train.isEmpty()) {
            towing.dropPastTrail(train.get(0));
        }
        train.clear();
    }

    void beforeFrame(float seconds) {
        towlines.beforeFrame(seconds);
    }

    void afterFrame(float seconds) {
        towlines.afterFrame(seconds);
    }

    /** Notes that cars have come, gone or changed their slots. */
    void noteChange() {
        towlines.forget();
    }

    private Car car(int slot) {
        Car car = roster.cars[slot];
        if (car == null) {
            car = new Car(crowd.slots.handleAt(slot), slot);
            roster.cars[slot] = car;
        }
        return car;
    }

    private void detach(Car car, Car leader) {
        leader.wagons.remove(leader.wagons.lastIndexOf(car));
        roster.wagonCount--;
        noteChange();
        forgetIfAlone(leader);
    }

    private void forgetIfAlone(Car car) {
        if (car.leader == null && car.wagons.isEmpty()) {
            roster.cars[car.slot] = null;
        }
    }

    /** Works out where a car, and all that hang on it, are in their train. Returns how many they are. */
    private int measure(Car first) {
        int count = list(first);
        for (int k = 0; k < count; k++) {
            Car car = train.get(k);
            Car leader = car.leader;
            car.engine = leader == null ? car : leader.engine;
            car.behindEngine = leader == null ? 0 : leader.behindEngine + car.behindLeader;
            car.depth = leader == null ? 0 : leader.depth + 1;
            car.engine.extent = leader == null ? 0 : Math.max(car.engine.extent, car.behindEngine);
            car.engine.forks = leader != null && (car.engine.forks || leader.wagons.size() > 1);
        }
        roster.extremes.longestTrain = Math.max(roster.extremes.longestTrain, first.engine.extent);
        train.clear();
        return count;
    }

    /**
     * Measures a train again after a car has lost a wagon. If the train is a plain chain, that car is now its last, and
     * nothing need be walked.
     */
    private void shorten(Car engine, Car car) {
        if (engine.forks) {
            measure(engine);
        } else {
            engine.extent = car.behindEngine;
        }
    }

    private int list(@Nullable Car first) {
        if (first != null) {
            train.add(first);
        }
        for (int k = 0; k < train.size(); k++) {
            List<Car> behind = train.get(k).wagons;
            for (int j = 0; j < behind.size(); j++) {
                train.add(behind.get(j));
            }
        }
        return train.size();
    }
}
