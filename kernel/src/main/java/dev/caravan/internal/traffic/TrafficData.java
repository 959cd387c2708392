package dev.caravan.internal.traffic;

import static dev.caravan.internal.traffic.Roster.NOBODY;

import dev.caravan.internal.crowd.Crowd;
import dev.caravan.internal.crowd.FrameHook;
import dev.caravan.internal.crowd.Places;
import dev.caravan.internal.crowd.Queries;
import dev.caravan.internal.crowd.Speeds;
import dev.caravan.internal.crowd.State;
import dev.caravan.internal.crowd.Steering;
import dev.caravan.internal.track.RouteData;
import dev.caravan.internal.track.TrackData;
import dev.caravan.internal.track.TrackEdit;
import org.jspecify.annotations.Nullable;

/** One crowd's traffic, by slot and with arguments already checked. It hears of every change to the crowd's slots. */
public final class TrafficData implements FrameHook {
    public static final int AMBER = Road.AMBER;
    public static final int RED = Road.RED;

    public final Batches batches;

    final Crowd crowd;
    final Roster roster = new Roster();
    final Network network = new Network();
    final Order order;
    final Trains trains;

    private final Driving driving;
    private int drivers;
    private double gap;

    public TrafficData(Crowd crowd) {
        this.crowd = crowd;
        order = new Order(crowd, roster, network);
        trains = new Trains(crowd, roster, order);
        driving = new Driving(crowd, roster, order, network);
        batches = new Batches(this);
        roster.ensure(crowd.size());
    }

    /** Makes it steer the crowd's frames. */
    public TrafficData attach() {
        crowd.hook = this;
        return this;
    }

    @Override
    public void beforeFrame(float seconds) {
        if (trains.any()) {
            trains.beforeFrame();
        }
        if (drivers > 0) {
            order.updateAll(trains.any() ? trains : null);
            driving.drive(seconds);
        }
    }

    @Override
    public void afterFrame(float seconds) {
        if (trains.any()) {
            trains.afterFrame(seconds);
        }
    }

    public int driverCount() {
        return drivers;
    }

    public @Nullable DriverData driver(int slot) {
        return roster.drivers[slot + 1];
    }

    /** It keeps a stop that it has not reached. */
    public void drive(int slot, DriverData driver) {
        Steering.setCourse(crowd, slot, Speeds.speed(crowd, slot) + 0f, false);
        trains.place(slot + 1);
        enlist(slot, driver);
        if (roster.waiting[slot + 1]) {
            roster.setStop(slot + 1, null, 0, false);
        }
    }

    void enlist(int slot, DriverData driver) {
        drivers += driver(slot) == null ? 1 : 0;
        roster.setDriver(slot + 1, driver);
        driving.widestGap = Math.max(driving.widestGap, driver.gap);
    }

    public void release(int slot) {
        if (driver(slot) != null) {
            driving.widestGap = --drivers == 0 ? 0 : driving.widestGap;
            roster.setDriver(slot + 1, null);
            roster.setStop(slot + 1, null, 0, false);
            roster.stopping[slot + 1] = 0;
        }
    }

    public boolean isOnRoute(int slot, TrackData track) {
        RouteData route = Places.route(crowd, slot);
        return route == null ? Places.track(crowd, slot) == track : route.has(track);
    }

    public void stopAt(int slot, TrackData track, double distance) {
        RouteData route = Places.route(crowd, slot);
        int leg = Places.leg(crowd, slot);
        // One that stands on the joint at the end of that track is on the later leg.
        boolean onIt = route != null
                && leg > 0
                && route.legs[leg - 1] == track
                && distance == track.length()
                && Places.distance(crowd, slot) == 0
                && Places.mode(crowd, slot) != State.LOOPS;
        roster.setStop(slot + 1, onIt ? Places.track(crowd, slot) : track, onIt ? 0 : distance, false);
    }

    public boolean hasLight(TrackData track, int colour) {
        Road road = network.find(track);
        return road != null && (road.lights & colour) != 0;
    }

    public void setLight(TrackData track, int colour, boolean on) {
        Road road = on ? network.road(track) : network.find(track);
        if (road != null) {
            road.lights = on ? road.lights | colour : road.lights & ~colour;
        }
    }

    /** The slot of the nearest other follower ahead, or −1. {@link #gap} then says how far that is. */
    public int leader(int slot) {
        order.update();
        int who = slot + 1;
        Itinerary itinerary = roster.itinerary(who);
        int leader = roster.ahead[who];
        double way = -roster.places[who];
        for (int leg = roster.legs[who], passed = 0; leader == NOBODY && passed < itinerary.roads.length; passed++) {
            way += itinerary.roads[leg].length;
            leg = itinerary.after(leg, roster.loops[who]);
            if (leg < 0) {
                break;
            }
            leader = itinerary.roads[leg].rear == who ? NOBODY : itinerary.roads[leg].rear;
        }
        gap = way + roster.places[leader];
        return leader - 1;
    }

    public double gap() {
        return gap;
    }

    public boolean isWagon(int slot) {
        return trains.wagon(slot + 1) != null;
    }

    /** The slot whose speed counts for this one: its engine's, or its own. */
    public int engine(int slot) {
        Car car = roster.cars[slot + 1];
        return car == null ? slot : car.engine.who - 1;
    }

    /** For a wagon. */
    @SuppressWarnings("NullAway")
    public void positionAfter(int slot, float seconds, double[] out) {
        Queries.positionBehindAfter(crowd, slot, engine(slot), roster.cars[slot + 1].behindEngine, seconds, out);
    }

    public boolean hangsOn(int slot, int other) {
        return trains.hangsOn(slot + 1, other + 1);
    }

    public void couple(int slot, int leader, double behind) {
        trains.link(slot + 1, leader + 1, behind);
        trains.place(slot + 1);
    }

    public void uncouple(int slot) {
        trains.uncouple(slot + 1);
    }

    public void move(int slot, double distance) {
        trains.move(slot + 1, distance);
    }

    /** After a follower has been given a place, a speed or a mode. */
    public void changed(int slot) {
        trains.place(slot + 1);
    }

    public void changedAll() {
        trains.placeAll();
    }

    /** After a follower has been given another route or track. It forgets what it meant to stop at on the old one. */
    public void rerouted(int slot) {
        TrackData stop = roster.stopTracks[slot + 1];
        if (stop != null && !isOnRoute(slot, stop)) {
            roster.setStop(slot + 1, null, 0, false);
        }
        roster.stopping[slot + 1] = 0;
        changed(slot);
    }

    public void added() {
        roster.ensure(crowd.size());
    }

    /** Removes a follower from the crowd too. */
    public void remove(int slot) {
        int who = slot + 1;
        trains.uncoupleAll(who);
        release(slot);
        roster.unlink(who);
        Itinerary itinerary = roster.itineraries[who];
        if (itinerary != null) {
            network.release(itinerary);
        }
        roster.move(crowd.size(), who);
        Car moved = roster.cars[who];
        if (moved != null) {
            moved.who = who;
        }
        crowd.remove(slot);
    }

    /** Lets go of the tracks that nobody is on and that have no light on. */
    public void forgetUnused() {
        order.update();
        network.forgetUnused();
    }

    /** After the followers have been moved over. */
    public void replaceTrack(TrackData old, TrackData edited) {
        Road road = network.find(old);
        if (road != null && road.lights != 0 && old != edited) {
            network.road(edited).lights |= road.lights;
            road.lights = 0;
        }
        for (int who = 1; who <= crowd.size(); who++) {
            if (roster.stopTracks[who] == old) {
                roster.setStop(who, edited, TrackEdit.map(roster.stopPlaces[who], old, edited), false);
            }
        }
        trains.placeAll();
        forgetUnused();
    }
}
