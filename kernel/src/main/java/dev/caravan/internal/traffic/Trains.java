package dev.caravan.internal.traffic;

import dev.caravan.internal.crowd.Crowd;
import dev.caravan.internal.crowd.Places;
import dev.caravan.internal.crowd.Speeds;
import dev.caravan.internal.crowd.Steering;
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
    private final Order order;
    private final Towing towing;
    /** The cars of one train, leaders first. */
    private final List<Car> train = new ArrayList<>();

    private int wagons;

    Trains(Crowd crowd, Roster roster, Order order) {
        this.crowd = crowd;
        this.roster = roster;
        this.order = order;
        towing = new Towing(crowd);
    }

    boolean any() {
        return wagons > 0;
    }

    /** Null unless it is a wagon. */
    @Nullable
    Car wagon(int who) {
        Car car = roster.cars[who];
        return car != null && car.leader != null ? car : null;
    }

    /** Whether a follower is another, or hangs on it. */
    boolean hangsOn(int who, int other) {
        Car car = roster.cars[who];
        Car ahead = roster.cars[other];
        while (car != null && ahead != null && car.engine == ahead.engine && car.depth > ahead.depth) {
            car = car.leader;
        }
        return who == other || (car != null && car == ahead);
    }

    /** Leaves the follower where it is; see {@link #place}. */
    void link(int who, int leader, double behind) {
        Car car = car(who);
        Car ahead = car(leader);
        Car old = car.leader;
        ahead.wagons.add(car);
        car.leader = ahead;
        car.behindLeader = behind;
        wagons++;
        if (old != null) {
            detach(car, old);
        }
        measure(car);
    }

    /** It goes on at its engine's speed. */
    void uncouple(int who) {
        Car car = roster.cars[who];
        Car leader = car == null ? null : car.leader;
        if (car != null && leader != null) {
            Steering.setCourse(
                    crowd, who - 1, Speeds.speed(crowd, car.engine.who - 1), Steering.facesBack(crowd, who - 1));
            car.leader = null;
            detach(car, leader);
            measure(car);
            forgetIfAlone(car);
            place(who);
        }
    }

    /** For a follower that is being removed. */
    void uncoupleAll(int who) {
        Car car = roster.cars[who];
        while (car != null && !car.wagons.isEmpty()) {
            uncouple(car.wagons.get(car.wagons.size() - 1).who);
        }
        uncouple(who);
    }

    /** Puts a follower's wagons, and itself if it is one, where they belong, with no event. */
    void place(int who) {
        for (int k = 0, count = list(roster.cars[who]); k < count; k++) {
            Car car = train.get(k);
            if (car.leader != null) {
                Steering.putBehind(crowd, car.who - 1, car.engine.who - 1, car.behindEngine);
            }
        }
        train.clear();
    }

    void placeAll() {
        for (int who = 1; wagons > 0 && who <= crowd.size(); who++) {
            if (wagon(who) == null) {
                place(who);
            }
        }
    }

    /** Moves a follower at once, and its wagons after it, with their events. */
    void move(int who, double distance) {
        Car engine = roster.cars[who];
        if (engine != null) {
            towing.note(engine);
        }
        Places.move(crowd, who - 1, distance);
        for (int k = 1, count = list(engine); k < count; k++) {
            towing.follow(train.get(k), Math.abs(distance), 0);
        }
        train.clear();
    }

    void beforeFrame() {
        for (int who = 1; who <= crowd.size(); who++) {
            Car car = roster.cars[who];
            if (car != null && car.leader == null) {
                towing.note(car);
            }
        }
    }

    void afterFrame(float seconds) {
        crowd.catchUp();
        for (int who = 1; who <= crowd.size(); who++) {
            Car car = wagon(who);
            if (car != null) {
                towing.follow(car, towing.wayOfEngine(car.engine, seconds), seconds);
            }
        }
    }

    /** Lets drivers see a wagon go as fast as its engine, unless it waits at the start of the route. */
    void lendSpeeds() {
        for (int who = 1; who <= crowd.size(); who++) {
            Car car = wagon(who);
            if (car != null && (roster.loops[who] || car.engine.before >= car.behindEngine)) {
                roster.forward[who] = roster.forward[car.engine.who];
            }
        }
    }

    private Car car(int who) {
        Car car = roster.cars[who];
        if (car == null) {
            car = new Car(crowd.handleAt(who - 1), who);
            roster.cars[who] = car;
        }
        return car;
    }

    private void detach(Car car, Car leader) {
        leader.wagons.remove(leader.wagons.lastIndexOf(car));
        wagons--;
        forgetIfAlone(leader);
    }

    private void forgetIfAlone(Car car) {
        if (car.leader == null && car.wagons.isEmpty()) {
            roster.cars[car.who] = null;
        }
    }

    /** Works out where a car, and all that hang on it, are in their train. */
    private void measure(Car first) {
        for (int k = 0, count = list(first); k < count; k++) {
            Car car = train.get(k);
            Car leader = car.leader;
            car.engine = leader == null ? car : leader.engine;
            car.behindEngine = leader == null ? 0 : leader.behindEngine + car.behindLeader;
            car.depth = leader == null ? 0 : leader.depth + 1;
            order.doubt(car.who);
        }
        train.clear();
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
