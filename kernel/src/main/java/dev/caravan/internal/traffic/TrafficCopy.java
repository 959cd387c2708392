package dev.caravan.internal.traffic;

import java.util.ArrayList;
import java.util.List;

/** Makes one crowd's traffic the same as another's, with no garbage once it has grown. The order is worked out afresh. */
final class TrafficCopy {
    private final Roster roster;
    private final Roads roads;
    private final List<Car> spareCars = new ArrayList<>();

    TrafficCopy(Roster roster, Roads roads) {
        this.roster = roster;
        this.roads = roads;
    }

    /** Leaves the first followers with no role. */
    void clearRoles(int followers) {
        for (int slot = roster.wagonCount == 0 ? 0 : followers; slot > 0; slot--) {
            Car car = roster.cars[slot - 1];
            if (car != null) {
                car.forgetTrail();
                spareCars.add(car);
            }
        }
        roster.clearRoles(followers);
    }

    /** Copies another crowd's roles and lights. This must come after {@link #clearRoles}, and with the lights off. */
    void copy(Roster other, Roads otherRoads, int followers) {
        roster.copyRoles(other, followers);
        for (int k = 0; k < otherRoads.lit.size(); k++) {
            Road road = otherRoads.lit.get(k);
            roads.copyLights(road, road.track());
        }
        for (int slot = 0; other.wagonCount > 0 && slot < followers; slot++) {
            if (other.cars[slot] != null) {
                roster.cars[slot] = spareCars.isEmpty() ? new Car(0, slot) : spareCars.remove(spareCars.size() - 1);
            }
        }
        for (int slot = 0; other.wagonCount > 0 && slot < followers; slot++) {
            Car from = other.cars[slot];
            if (from != null) {
                copy(from, twin(from));
            }
        }
    }

    private void copy(Car from, Car to) {
        to.handle = from.handle;
        to.slot = from.slot;
        to.leader = from.leader == null ? null : twin(from.leader);
        to.behindLeader = from.behindLeader;
        to.engine = twin(from.engine);
        to.behindEngine = from.behindEngine;
        to.depth = from.depth;
        to.extent = from.extent;
        to.forks = from.forks;
        if (from.hasTrail()) {
            to.trail().copyFrom(from.trail());
        }
        to.wagons.clear();
        for (int k = 0; k < from.wagons.size(); k++) {
            to.wagons.add(twin(from.wagons.get(k)));
        }
    }

    @SuppressWarnings("NullAway") // Every car has been given one.
    private Car twin(Car other) {
        return roster.cars[other.slot];
    }
}
