package dev.caravan.internal.traffic;

import static dev.caravan.internal.loops.Columns.MASK;
import static dev.caravan.internal.traffic.Roster.NOBODY;

import dev.caravan.internal.frame.Crowd;
import dev.caravan.internal.frame.CrowdListener;
import dev.caravan.internal.motion.Follower;
import dev.caravan.internal.track.RouteData;
import dev.caravan.internal.track.TrackData;
import dev.caravan.internal.track.TrackEdit;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One crowd's traffic, by slot and with arguments already checked. It hears of every change to the crowd's slots. */
public final class TrafficData extends CrowdListener {
    public static final int AMBER = Road.AMBER;
    public static final int RED = Road.RED;

    final Crowd crowd;
    final Roster roster = new Roster();
    final Network network = new Network();
    final Order order;
    final Trains trains;

    private final Driving driving;
    private final TrafficCopy copy;
    private float[] speeds = {};
    private int drivers;
    private double gap;

    public TrafficData(Crowd crowd) {
        this.crowd = crowd;
        order = new Order(crowd, roster, network);
        trains = new Trains(crowd, roster, order);
        driving = new Driving(crowd, roster, order, network);
        copy = new TrafficCopy(roster, network);
        roster.ensure(crowd.size());
        for (int number = 0; number < crowd.slots.blockCount(); number++) {
            Arrays.fill(crowd.slots.block(number).displaced, -1);
        }
    }

    /** Makes it steer the crowd's frames. */
    public TrafficData attach() {
        crowd.listener = this;
        return this;
    }

    @Override
    public void beforeFrame(float seconds) {
        if (trains.any()) {
            trains.beforeFrame(seconds);
        }
        if (drivers > 0) {
            order.updateAll(trains.any());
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
        Follower it = crowd.open(slot);
        it.setSteadySpeed((float) it.speed);
        it.facesBack = false;
        crowd.close(slot);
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
        RouteData route = crowd.block(slot).route(slot & MASK);
        return route == null ? crowd.block(slot).track(slot & MASK) == track : route.has(track);
    }

    public void stopAt(int slot, TrackData track, double distance) {
        RouteData route = crowd.block(slot).route(slot & MASK);
        int leg = crowd.block(slot).leg(slot & MASK);
        // One that stands on the joint at the end of that track is on the later leg.
        boolean onIt = route != null
                && leg > 0
                && route.legs[leg - 1] == track
                && distance == track.length()
                && crowd.block(slot).distances[slot & MASK] == 0
                && crowd.block(slot).mode(slot & MASK) != Follower.LOOPS;
        roster.setStop(slot + 1, onIt ? crowd.block(slot).track(slot & MASK) : track, onIt ? 0 : distance, false);
    }

    public boolean hasLight(TrackData track, int colour) {
        Road road = network.find(track);
        return road != null && (road.lights & colour) != 0;
    }

    public void setLight(TrackData track, int colour, boolean on) {
        Road road = on ? network.road(track) : network.find(track);
        if (road != null) {
            network.setLights(road, on ? road.lights | colour : road.lights & ~colour);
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

    @Override
    public boolean hasWagons() {
        return trains.any();
    }

    @Override
    public int engine(int slot) {
        Car car = roster.cars[slot + 1];
        return car == null ? slot : car.engine.who - 1;
    }

    @Override
    public double behindEngine(int slot) {
        Car car = roster.cars[slot + 1];
        return car == null ? 0 : car.behindEngine;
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

    @Override
    public void beforeDash(int slot, double shift) {
        trains.beforeDash(slot + 1, shift);
    }

    @Override
    public void afterDash(int slot) {
        trains.afterDash(slot + 1);
    }

    @Override
    public void placed(int slot) {
        trains.place(slot + 1);
    }

    @Override
    public void accelerating(int slot) {
        release(slot);
    }

    public void placeWagons() {
        trains.placeAll();
    }

    /** Refuses a negative speed for a driver. Returns the speeds to set, which are 0 for wagons. */
    public float[] checkSpeeds(float[] given) {
        for (int slot = 0; drivers > 0 && slot < crowd.size(); slot++) {
            if (given[slot] < 0 && driver(slot) != null) {
                throw new IllegalArgumentException("drivers go forward, but speeds[" + slot + "] is " + given[slot]);
            }
        }
        if (!trains.any()) {
            return given;
        }
        if (speeds.length < crowd.size()) {
            speeds = new float[roster.ahead.length];
        }
        for (int slot = 0; slot < crowd.size(); slot++) {
            speeds[slot] = isWagon(slot) ? 0 : given[slot];
        }
        return speeds;
    }

    /** Takes away every role and light, before the crowd takes over another's followers. */
    public void clear() {
        copy.clear(crowd.size());
        drivers = 0;
        driving.widestGap = 0;
        trains.wagons = 0;
    }

    /** After {@link #clear}, and after the crowd has taken over the followers of the other's crowd; null if that has no traffic. */
    public void copyFrom(@Nullable TrafficData other) {
        roster.ensure(crowd.size());
        if (other != null) {
            copy.copy(other.roster, other.network, crowd.size(), other.trains.any());
            drivers = other.drivers;
            driving.widestGap = other.driving.widestGap;
            trains.wagons = other.trains.wagons;
        }
    }

    /** The follower forgets what it meant to stop at on its old route. */
    @Override
    public void rerouted(int slot) {
        TrackData stop = roster.stopTracks[slot + 1];
        if (stop != null && !isOnRoute(slot, stop)) {
            roster.setStop(slot + 1, null, 0, false);
        }
        roster.stopping[slot + 1] = 0;
        placed(slot);
    }

    @Override
    public void added() {
        roster.ensure(crowd.size());
    }

    @Override
    public void removing(int slot) {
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
    }

    /** Lets go of the tracks that nobody is on and that have no light on. */
    public void forgetUnused() {
        order.update();
        network.forgetUnused();
    }

    @Override
    public void replaced(TrackEdit edit) {
        TrackData old = edit.old;
        TrackData edited = edit.edited;
        Road road = network.find(old);
        if (road != null && road.lights != 0 && old != edited) {
            network.setLights(network.road(edited), network.road(edited).lights | road.lights);
            network.setLights(road, 0);
        }
        for (int who = 1; who <= crowd.size(); who++) {
            if (roster.stopTracks[who] == old) {
                roster.setStop(who, edited, edit.map(roster.stopPlaces[who]), false);
            }
        }
        trains.placeAll();
        forgetUnused();
    }
}
