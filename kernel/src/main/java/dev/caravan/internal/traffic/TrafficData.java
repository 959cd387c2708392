package dev.caravan.internal.traffic;

import static dev.caravan.internal.loops.Columns.MASK;
import static dev.caravan.internal.traffic.Roster.NOBODY;

import dev.caravan.internal.frame.Crowd;
import dev.caravan.internal.frame.CrowdListener;
import dev.caravan.internal.motion.Follower;
import dev.caravan.internal.store.Block;
import dev.caravan.internal.track.RouteData;
import dev.caravan.internal.track.TrackData;
import dev.caravan.internal.track.TrackEdit;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One crowd's traffic, by slot and with arguments already checked. This object hears of every change to the crowd's
 * slots.
 */
public final class TrafficData extends CrowdListener {
    public static final int AMBER = Road.AMBER;
    public static final int RED = Road.RED;

    public final Junctions junctions;

    final Roster roster;
    final Roads roads = new Roads();
    final Trains trains;

    private final Crowd crowd;
    private final Order order;
    private final Driving driving;
    private final Room room;
    private final TrafficCopy copy;
    private final Course course;
    private float[] speeds = {};
    private double gap;

    public TrafficData(Crowd crowd) {
        this.crowd = crowd;
        roster = new Roster(crowd.slots);
        order = new Order(crowd, roster, roads);
        trains = new Trains(crowd, roster);
        junctions = new Junctions(crowd, roster, order, roads);
        driving = new Driving(crowd, roster, order, roads, junctions);
        room = new Room(roster, order, roads);
        copy = new TrafficCopy(roster, roads);
        course = new Course(roster, roads);
        roster.ensure(crowd.size());
        for (int number = 0; number < crowd.slots.blockCount(); number++) {
            Arrays.fill(crowd.slots.block(number).displaced, -1);
        }
    }

    /** Makes this traffic steer the crowd's frames. */
    public TrafficData attach() {
        crowd.listener = this;
        return this;
    }

    @Override
    public void beforeFrame(float seconds) {
        if (hasWagons()) {
            trains.beforeFrame(seconds);
        }
        if (roster.driverCount > 0) {
            driving.drive(seconds);
        }
    }

    @Override
    public void afterFrame(float seconds) {
        if (hasWagons()) {
            trains.afterFrame(seconds);
        }
    }

    public int driverCount() {
        return roster.driverCount;
    }

    public @Nullable DriverData driver(int slot) {
        return roster.drivers[slot];
    }

    /** Makes a follower a driver. The follower keeps a stop that it has not reached. */
    public void drive(int slot, DriverData driver) {
        Follower follower = crowd.open(slot);
        follower.setSteadySpeed((float) follower.speed);
        follower.facesBack = false;
        crowd.close(slot);
        trains.place(slot);
        enlist(slot, driver);
        if (isWaiting(slot)) {
            cancelStop(slot);
        }
        junctions.place(slot);
    }

    void enlist(int slot, DriverData driver) {
        roster.setDriver(slot, driver);
        noteSpeed(slot);
    }

    public void release(int slot) {
        if (driver(slot) != null) {
            roster.setDriver(slot, null);
            junctions.place(slot);
            if (roster.driverCount == 0) {
                roster.extremes.forgetDrivers();
            }
        }
    }

    public boolean isOnRoute(int slot, TrackData track) {
        RouteData route = crowd.block(slot).route(slot & MASK);
        return route == null ? crowd.block(slot).track(slot & MASK) == track : route.hasFrom(0, track);
    }

    public void stopAt(int slot, TrackData track, double distance) {
        cancelStop(slot);
        Block block = crowd.block(slot);
        RouteData route = block.route(slot & MASK);
        int leg = block.leg(slot & MASK);
        // A follower that stands on the joint at the end of that track is on the later leg.
        boolean onIt = route != null
                && leg > 0
                && route.legs[leg - 1] == track
                && distance == track.length()
                && block.distances[slot & MASK] == 0
                && block.mode(slot & MASK) != Follower.LOOPS
                && !route.hasFrom(leg, track);
        roster.setStop(slot, onIt ? block.track(slot & MASK) : track, onIt ? 0 : distance, false);
    }

    /**
     * Cancels a stop. A driver that waited at its stop has not finished any more, unless the end of its route holds it
     * there too.
     */
    public void cancelStop(int slot) {
        if (isWaiting(slot)) {
            Follower follower = crowd.open(slot);
            follower.finished = follower.held;
            crowd.close(slot);
        }
        roster.setStop(slot, null, 0, false);
    }

    public boolean isWaiting(int slot) {
        return roster.waiting[slot];
    }

    public boolean hasLight(TrackData track, int colour) {
        Road road = roads.find(track);
        return road != null && (road.lights & colour) != 0;
    }

    public void setLight(TrackData track, int colour, boolean on) {
        Road road = on ? roads.road(track) : roads.find(track);
        if (road != null) {
            roads.setLights(road, on ? road.lights | colour : road.lights & ~colour);
        }
    }

    public boolean hasLight(TrackData from, TrackData to, int colour) {
        Road road = roads.find(from);
        return road != null && road.turnLights != null && (road.turnLights.of(to) & colour) != 0;
    }

    public void setLight(TrackData from, TrackData to, int colour, boolean on) {
        Road road = on ? roads.road(from) : roads.find(from);
        if (road != null) {
            int lights = road.turnLights == null ? 0 : road.turnLights.of(to);
            roads.setTurnLights(road, to, on ? lights | colour : lights & ~colour);
        }
    }

    /** The distance is along the whole route. */
    public boolean hasRoom(RouteData route, double distance, float speed, DriverData driver) {
        order.update();
        return junctions.hasRoom(route, Math.min(distance, route.length()), speed, driver)
                && room.isThere(route, distance, speed, driver);
    }

    /** The slot of the nearest other follower ahead, or −1. {@link #gap} then says how far that is. */
    public int leader(int slot) {
        order.update();
        course.begin(slot, 0);
        order.checked(course.road());
        int leader = roster.ahead[slot];
        while (leader == NOBODY && course.next()) {
            int hindmost = order.checked(course.road()).rear;
            leader = hindmost == slot ? NOBODY : hindmost;
        }
        gap = leader == NOBODY ? Double.POSITIVE_INFINITY : course.way + roster.place(leader);
        return leader;
    }

    public double gap() {
        return gap;
    }

    public boolean isWagon(int slot) {
        return engine(slot) != slot;
    }

    @Override
    public boolean hasWagons() {
        return roster.wagonCount > 0;
    }

    @Override
    public int engine(int slot) {
        return roster.engine(slot);
    }

    @Override
    public void putBehind(Follower engine, int wagon) {
        trains.putBehind(engine, wagon);
    }

    public boolean hangsOn(int slot, int other) {
        return trains.hangsOn(slot, other);
    }

    public void couple(int slot, int leader, double behind) {
        int oldEngine = engine(slot);
        trains.couple(slot, leader, behind);
        junctions.place(oldEngine);
        junctions.place(engine(slot));
    }

    public void uncouple(int slot) {
        int oldEngine = engine(slot);
        trains.uncouple(slot);
        junctions.place(oldEngine);
    }

    @Override
    public void beforeDash(int slot, double shift) {
        trains.beforeDash(slot, shift);
    }

    @Override
    public void afterDash(int slot) {
        trains.afterDash(slot);
        junctions.place(slot);
    }

    @Override
    public void changed(int slot) {
        noteSpeed(slot);
        trains.place(slot);
    }

    @Override
    public void modeChanged(int slot) {
        trains.place(slot);
        junctions.place(slot);
    }

    @Override
    public void jumped(int slot) {
        trains.jump(slot);
        junctions.place(slot);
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
        for (int slot = 0; roster.driverCount > 0 && slot < crowd.size(); slot++) {
            if (given[slot] < 0 && driver(slot) != null) {
                throw new IllegalArgumentException("drivers go forward, but speeds[" + slot + "] is " + given[slot]);
            }
            if (given[slot] > roster.extremes.fastest && driver(slot) != null) {
                roster.extremes.includeSpeed(Math.min(given[slot], Float.MAX_VALUE));
            }
        }
        if (!hasWagons()) {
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

    /** Takes away every role at once, before the crowd removes all its followers. */
    public void clearRoles() {
        junctions.clear();
        copy.clearRoles(crowd.size());
        trains.noteChange();
    }

    /**
     * Copies another crowd's traffic, before this crowd takes over that many of its followers. The other's traffic may
     * be null.
     */
    public void copyFrom(@Nullable TrafficData other, int size) {
        clearRoles();
        roads.turnLightsOff();
        for (int slot = size; slot < crowd.size(); slot++) {
            order.forget(slot);
        }
        roster.ensure(size);
        junctions.copyFrom(other == null ? null : other.junctions);
        if (other != null) {
            copy.copy(other.roster, other.roads, size);
        }
    }

    @Override
    public void beforeRerouting(int slot) {
        trains.beforeRerouting(slot);
    }

    /** The follower forgets what it meant to stop at on its old route. */
    @Override
    public void rerouted(int slot) {
        TrackData stop = roster.stopTracks[slot];
        if (stop != null && !isOnRoute(slot, stop)) {
            roster.setStop(slot, null, 0, false);
        }
        roster.stopping[slot] = 0;
        trains.rerouted(slot);
        junctions.place(slot);
    }

    @Override
    public void added() {
        roster.ensure(crowd.size());
    }

    @Override
    public void removing(int slot) {
        int oldEngine = engine(slot);
        trains.uncoupleAll(slot);
        release(slot);
        junctions.place(oldEngine);
        junctions.removing(slot);
        order.forget(slot);
        if (slot < crowd.size() - 1) {
            order.move(crowd.size() - 1, slot);
        }
        Car moved = roster.cars[slot];
        if (moved != null) {
            moved.slot = slot;
            trains.noteChange();
        }
    }

    @Override
    public void replaced(TrackEdit edit, int[] slots, int count) {
        if (edit.old != edit.edited) {
            roads.moveLights(edit.old, edit.edited);
        }
        for (int k = 0; k < count; k++) {
            int slot = slots[k];
            if (roster.stopTracks[slot] == edit.old) {
                roster.setStop(slot, edit.edited, edit.map(roster.stopPlaces[slot]), false);
            }
            if (!isWagon(slot) || trains.hasTrail(engine(slot))) {
                trains.jump(engine(slot));
            }
            junctions.place(slot);
        }
    }

    private void noteSpeed(int slot) {
        if (driver(slot) != null) {
            roster.extremes.includeSpeed(crowd.block(slot).speeds.speed(slot & MASK));
        }
    }
}
