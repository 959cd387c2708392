package dev.caravan.internal.traffic;

import java.util.ArrayList;
import java.util.List;

/** Makes one crowd's traffic the same as another's, with no garbage once it has grown. The order is worked out afresh. */
final class TrafficCopy {
    private final Roster roster;
    private final Network network;
    private final List<Car> spareCars = new ArrayList<>();

    TrafficCopy(Roster roster, Network network) {
        this.roster = roster;
        this.network = network;
    }

    /** Takes the first followers off their roads, and leaves them with no role; and turns the lights off. */
    void clear(int followers) {
        for (int who = followers; who > 0; who--) {
            Itinerary itinerary = roster.itineraries[who];
            if (itinerary != null) {
                network.release(itinerary);
            }
            Road road = roster.roads[who];
            if (road != null) {
                road.front = Roster.NOBODY;
                road.rear = Roster.NOBODY;
            }
            Car car = roster.cars[who];
            if (car != null) {
                spareCars.add(car);
            }
        }
        roster.clear(followers);
        network.turnLightsOff();
    }

    /** After {@link #clear}. */
    void copy(Roster other, Network otherNetwork, int followers, boolean anyCars) {
        roster.copyRoles(other, followers);
        for (int k = 0; k < otherNetwork.lit.size(); k++) {
            Road road = otherNetwork.lit.get(k);
            network.setLights(network.road(road.track), road.lights);
        }
        for (int who = 1; anyCars && who <= followers; who++) {
            if (other.cars[who] != null) {
                roster.cars[who] = spareCars.isEmpty() ? new Car(0, who) : spareCars.remove(spareCars.size() - 1);
            }
        }
        for (int who = 1; anyCars && who <= followers; who++) {
            Car from = other.cars[who];
            if (from != null) {
                copy(from, twin(from));
            }
        }
    }

    private void copy(Car from, Car to) {
        to.handle = from.handle;
        to.who = from.who;
        to.leader = from.leader == null ? null : twin(from.leader);
        to.behindLeader = from.behindLeader;
        to.engine = twin(from.engine);
        to.behindEngine = from.behindEngine;
        to.depth = from.depth;
        to.wagons.clear();
        for (int k = 0; k < from.wagons.size(); k++) {
            to.wagons.add(twin(from.wagons.get(k)));
        }
    }

    @SuppressWarnings("NullAway") // Every car has been given one.
    private Car twin(Car other) {
        return roster.cars[other.who];
    }
}
