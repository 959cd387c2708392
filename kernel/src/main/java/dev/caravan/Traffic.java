package dev.caravan;

import dev.caravan.internal.frame.Crowd;
import dev.caravan.internal.frame.Editor;
import dev.caravan.internal.math.Checks;
import dev.caravan.internal.network.Sections;
import dev.caravan.internal.track.TrackEdit;
import dev.caravan.internal.traffic.DriverData;
import dev.caravan.internal.traffic.TrafficData;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The drivers, lights and wagons of one crowd; see {@link Followers#traffic}. It has one caller at a time, with its crowd.
 *
 * <p>Drivers choose their speeds in {@link Followers#advance}, all from the state at the start of the frame. However long
 * that is, a driver never moves into its gap, or past a red light or its stop. A road is one {@link Track} object, so
 * give each lane its own. Drivers give way where roads cross only if they {@link #use} a network.
 */
public final class Traffic {
    /** What {@link #leader} gives if there is none. It is no follower's handle. */
    public static final long NOBODY = -1;

    final TrafficData data;

    private final Followers followers;
    private final Crowd crowd;

    Traffic(Followers followers, Crowd crowd, TrafficData data) {
        this.followers = followers;
        this.crowd = crowd;
        this.data = data;
    }

    /**
     * From now on, drivers who keep a gap give way wherever the network's roads come nearer to one another than a width.
     * They keep junctions clear, and a ring of full roads goes on turning. Another network may follow while they drive.
     * A driver's route with a leg that is not in the network is refused, here and in later calls.
     *
     * <p>The first call for a network and a width takes time near linear in the roads.
     */
    public void use(Network network, float width) {
        Checks.positive("width", width);
        if (!network.roads().isEmpty()) {
            followers.checkTrack(network.roads().get(0));
        }
        for (int slot = 0; slot < crowd.size(); slot++) {
            if (data.driver(slot) != null) {
                checkPath(network, crowd.slots.handleAt(slot));
            }
        }
        data.junctions.use(network.sections(width));
    }

    /** The network in {@link #use}, or null. */
    public @Nullable Network network() {
        Sections sections = data.junctions.sections();
        return sections == null ? null : Network.owning(sections);
    }

    /**
     * Lets a driver choose the follower's speed, from its present one on. That ends any acceleration, and any wait at a
     * stop. Drivers go forward, so the call is refused for a negative speed, {@link EndMode#PING_PONG} or a wagon.
     */
    public void drive(long handle, Driver driver) {
        int slot = steerable(handle);
        Objects.requireNonNull(driver, "driver");
        checkForward(handle, followers.speed(handle), followers.endMode(handle));
        checkPath(network(), handle);
        data.drive(slot, driver.data);
    }

    /** Takes away the follower's driver and its stop, if it has any. The follower goes on at its present speed. */
    public void release(long handle) {
        data.release(followers.slotOf(handle));
    }

    /** The follower's driver, or null. */
    public @Nullable Driver driver(long handle) {
        DriverData driver = data.driver(followers.slotOf(handle));
        return driver == null ? null : Driver.owning(driver);
    }

    /**
     * Makes a driver brake, rest exactly on a place when it next arrives there, and report {@link EventKind#FINISHED}
     * once, with no leftover. It waits until the next {@code stopAt}, {@link #cancelStop}, {@link #drive} or
     * {@link #release}. A stop on which it stands is that of its next visit, if its route or its loop comes there again.
     *
     * @param track a leg of its route, or its lone track
     * @param distance from 0 to that track's length
     */
    public void stopAt(long handle, Track track, double distance) {
        int slot = followers.slotOf(handle);
        if (data.driver(slot) == null) {
            throw new IllegalArgumentException("handle " + handle + " is no driver: call drive first");
        }
        if (!data.isOnRoute(slot, track.data)) {
            throw new IllegalArgumentException(track + " is not on the route of handle " + handle);
        }
        data.stopAt(slot, track.data, track.onTrack("the stop", distance));
    }

    /** Drops a driver's stop, whether that is ahead or the driver waits there. Any other follower is left as it is. */
    public void cancelStop(long handle) {
        data.cancelStop(followers.slotOf(handle));
    }

    /** Whether the follower waits at its stop, which tells that {@link EventKind#FINISHED} from the end of its route. */
    public boolean isWaiting(long handle) {
        return data.isWaiting(followers.slotOf(handle));
    }

    /**
     * Whether a driver could be put on a route now: outside every gap and train, and so that nobody, itself included, would
     * have to brake harder than it may. It looks only at the followers and roads nearby.
     *
     * @param distance along the whole route, and clamped to it
     */
    public boolean hasRoom(Route route, double distance, float speed, Driver driver) {
        followers.checkTrack(route.leg(0));
        Checks.finite("distance", distance);
        Checks.notNegative("speed", speed);
        checkLegs(network(), route);
        return data.hasRoom(route.data, Math.max(0, distance), speed, driver.data);
    }

    /**
     * While the light is red, drivers rest just short of the track's end: within 0.001 where rounding allows, so they
     * report nothing there. A driver who keeps a gap rests at least that far short of a merge. On a network they rest
     * short of the junction in which the track ends. Other followers ignore the light.
     */
    public void setRedLight(Track track, boolean on) {
        followers.checkTrack(track);
        data.setLight(track.data, TrafficData.RED, on);
    }

    /**
     * Like red, but a driver who can no longer stop at its braking goes on. A driver who has begun to stop does stop.
     * Red wins.
     */
    public void setAmberLight(Track track, boolean on) {
        followers.checkTrack(track);
        data.setLight(track.data, TrafficData.AMBER, on);
    }

    /** A red light at the end of one track, only for those who go on to another. */
    public void setRedLight(Track from, Track to, boolean on) {
        setTurnLight(from, to, TrafficData.RED, on);
    }

    /** An amber light at the end of one track, only for those who go on to another. */
    public void setAmberLight(Track from, Track to, boolean on) {
        setTurnLight(from, to, TrafficData.AMBER, on);
    }

    /** Whether the red light for that one turn is on. */
    public boolean isRedLight(Track from, Track to) {
        return data.hasLight(from.data, to.data, TrafficData.RED);
    }

    /** Whether the amber light for that one turn is on. */
    public boolean isAmberLight(Track from, Track to) {
        return data.hasLight(from.data, to.data, TrafficData.AMBER);
    }

    /** Whether the red light at the track's end is on. */
    public boolean isRedLight(Track track) {
        return data.hasLight(track.data, TrafficData.RED);
    }

    /** Whether the amber light at the track's end is on. */
    public boolean isAmberLight(Track track) {
        return data.hasLight(track.data, TrafficData.AMBER);
    }

    /**
     * The nearest other follower towards the last end of this one's route, or within one lap for {@link EndMode#LOOP};
     * or {@link #NOBODY}. Any follower may ask.
     */
    public long leader(long handle) {
        int leader = data.leader(followers.slotOf(handle));
        return leader < 0 ? NOBODY : crowd.slots.handleAt(leader);
    }

    /** How far ahead the {@link #leader}'s point is; infinity if there is none. */
    public double gapAhead(long handle) {
        data.leader(followers.slotOf(handle));
        return data.gap();
    }

    /**
     * Makes a follower a wagon, at once and with no event. It is on the leader's route, at its distance less
     * {@code behind}, which is wrapped for {@link EndMode#LOOP} and otherwise clamped, and has its speed and end mode.
     * It reports waypoints, markers and laps, but never finishes or turns. Calls that set its place, speed or mode are
     * refused. Chains are allowed; a ring or a driver is refused. Removing the leader uncouples it.
     *
     * <p>If {@link Followers#continueOn} or {@link Followers#setRoute} leaves an engine in its place, its wagons stay on the
     * old route until they come to where it changed over.
     */
    public void couple(long handle, long leader, double behind) {
        int slot = followers.slotOf(handle);
        int ahead = followers.slotOf(leader);
        Checks.distanceBehind(behind);
        if (data.driver(slot) != null) {
            throw new IllegalArgumentException(
                    "handle " + handle + " is a driver, and cannot be a wagon: release it first");
        }
        if (data.hangsOn(ahead, slot)) {
            throw new IllegalArgumentException("coupling handle " + handle + " to " + leader + " would make a ring");
        }
        data.couple(slot, ahead, behind + 0.0);
    }

    /** Lets a wagon go on by itself, as fast as it really went, and with its own wagons. Any other follower is left as it is. */
    public void uncouple(long handle) {
        data.uncouple(followers.slotOf(handle));
    }

    @Override
    public String toString() {
        return "Traffic[followers=" + crowd.size() + ", drivers=" + data.driverCount() + "]";
    }

    /** The slot of a follower whose place, speed or mode is to be set. */
    int steerable(long handle) {
        int slot = followers.slotOf(handle);
        if (data.isWagon(slot)) {
            throw new IllegalArgumentException(
                    "handle " + handle + " is a wagon: change its leader, or uncouple it first");
        }
        return slot;
    }

    /**
     * Replaces a track by its edited version, in the network too unless that has both. Returns how many followers were
     * on the old track.
     */
    int replaceTrack(Track old, Track edited, Editor editor) {
        Sections sections = data.junctions.sections();
        Network network = network();
        TrackEdit edit = new TrackEdit(old.data, edited.data);
        if (sections == null || network == null || !network.contains(old) || network.contains(edited)) {
            return editor.replaceTrack(edit);
        }
        Sections editedSections = network.replacing(old, edited).sections(sections.width);
        data.junctions.use(null);
        int moved = editor.replaceTrack(edit);
        data.junctions.use(editedSections);
        return moved;
    }

    static void checkLegs(@Nullable Network network, Route route) {
        if (network != null && route.data.checkedFor != network.token) {
            for (int leg = 0; leg < route.legCount(); leg++) {
                checkLeg(network, leg, route.leg(leg));
            }
            route.data.checkedFor = network.token;
        }
    }

    static void checkLeg(@Nullable Network network, int leg, Track track) {
        if (network != null && !network.contains(track)) {
            throw new IllegalArgumentException(
                    "leg " + leg + " of a driver's route, " + track + ", is no road of the network");
        }
    }

    private void checkPath(@Nullable Network network, long handle) {
        Route route = network == null ? null : followers.route(handle);
        if (route != null) {
            checkLegs(network, route);
        } else {
            checkLeg(network, 0, followers.track(handle));
        }
    }

    private void setTurnLight(Track from, Track to, int colour, boolean on) {
        followers.checkTrack(from);
        followers.checkTrack(to);
        data.setLight(from.data, to.data, colour, on);
    }

    static void checkForward(long handle, float speed, EndMode mode) {
        if (speed < 0 || mode == EndMode.PING_PONG) {
            throw new IllegalArgumentException("drivers go forward, but handle " + handle + " would have "
                    + (speed < 0 ? "the speed " + speed : "the mode " + mode));
        }
    }
}
