package dev.caravan.internal.traffic;

import static dev.caravan.internal.loops.Columns.MASK;

import dev.caravan.internal.frame.Crowd;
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

    int wagons;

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
            float speed = crowd.block(car.engine.who - 1).speeds.speed((car.engine.who - 1) & MASK);
            crowd.open(who - 1).setSteadySpeed(speed);
            crowd.close(who - 1);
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
                towing.place(car);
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

    void beforeDash(int who, double shift) {
        Car engine = roster.cars[who];
        if (engine != null) {
            towing.note(engine, 0, shift);
        }
    }

    /** Takes a follower's wagons after it, with their events. */
    void afterDash(int who) {
        for (int k = 1, count = list(roster.cars[who]); k < count; k++) {
            towing.follow(train.get(k), 0);
        }
        train.clear();
    }

    void beforeFrame(float seconds) {
        for (int who = 1; who <= crowd.size(); who++) {
            Car car = roster.cars[who];
            if (car != null && car.leader == null) {
                towing.note(car, seconds, 0);
            }
        }
    }

    void afterFrame(float seconds) {
        crowd.catchUp();
        for (int who = 1; who <= crowd.size(); who++) {
            Car car = wagon(who);
            if (car != null) {
                towing.follow(car, seconds);
            }
        }
    }

    private Car car(int who) {
        Car car = roster.cars[who];
        if (car == null) {
            car = new Car(crowd.slots.handleAt(who - 1), who);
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
