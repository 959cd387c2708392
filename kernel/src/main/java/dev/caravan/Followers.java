package dev.caravan;

import static dev.caravan.internal.loops.Columns.MASK;

import dev.caravan.internal.frame.Crowd;
import dev.caravan.internal.frame.Editor;
import dev.caravan.internal.loops.Bits;
import dev.caravan.internal.math.Checks;
import dev.caravan.internal.motion.EventBuffer;
import dev.caravan.internal.motion.Follower;
import dev.caravan.internal.outputs.Nearby;
import dev.caravan.internal.outputs.Outputs;
import dev.caravan.internal.save.SavedCrowd;
import dev.caravan.internal.save.TracksInUse;
import dev.caravan.internal.store.Handles;
import dev.caravan.internal.track.RouteData;
import dev.caravan.internal.track.TrackData;
import dev.caravan.internal.track.TrackEdit;
import dev.caravan.internal.traffic.TrafficData;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * A crowd that moves along tracks. Followers on different tracks, at different speeds and in different end modes share
 * one batch. A frame is {@link #advance} and then whichever outputs you need; once warm it allocates nothing.
 *
 * <p>A <em>handle</em> names one follower of this crowd for as long as it lives. A <em>slot</em> is its index in the
 * arrays that the batch methods read and write. Slots are dense: {@link #add} appends, {@link #remove} moves the last
 * follower into the hole, and nothing else moves one, so you can keep arrays of your own beside them.
 *
 * <p>A crowd has one caller at a time, for reading too: part of the work of {@code advance} is done by the next read.
 */
public final class Followers {
    private static final int MAX_EVENTS = 100_000_000;
    private static final int MAX_THREADS = 1024;
    private static final EndMode[] MODES = EndMode.values();

    private final Crowd crowd;
    private final Editor editor;
    private final Outputs outputs;
    private @Nullable Nearby nearby;
    private @Nullable Traffic traffic;

    private Followers(Crowd crowd) {
        this.crowd = crowd;
        editor = new Editor(crowd);
        outputs = new Outputs(crowd);
    }

    /** An empty crowd for 2D tracks, with room for this many followers. The crowd grows when it must. */
    public static Followers in2D(int capacity) {
        return empty(2, capacity);
    }

    /** An empty crowd for 3D tracks, with room for this many followers. The crowd grows when it must. */
    public static Followers in3D(int capacity) {
        return empty(3, capacity);
    }

    /**
     * The crowd that {@link #save} wrote, with the same slots and handles. Damaged data is refused whole.
     *
     * @param tracks the same tracks in the same order; they may have been rebuilt from their splines with other steps
     */
    public static Followers restore(byte[] saved, List<Track> tracks) {
        Followers restored = new Followers(SavedCrowd.read(saved, data(tracks)));
        if (restored.crowd.listener instanceof TrafficData data) {
            restored.traffic = new Traffic(restored, restored.crowd, data);
        }
        return restored;
    }

    /**
     * Every follower's state, in a versioned format with a checksum. Event recording and threads are not saved.
     *
     * @param tracks at least the {@link #tracksInUse}; each is saved as its place in this list
     */
    public byte[] save(List<Track> tracks) {
        return SavedCrowd.write(crowd, traffic == null ? null : traffic.data, data(tracks));
    }

    /**
     * All the tracks that {@link #save} needs, each once, in an order that the same calls repeat: the followers' tracks and legs
     * by slot, and then the other tracks whose light is on, or that a train has not yet left.
     */
    public List<Track> tracksInUse() {
        List<Track> tracks = new ArrayList<>();
        for (TrackData track : TracksInUse.of(crowd, traffic == null ? null : traffic.data)) {
            tracks.add(Track.owning(track));
        }
        return tracks;
    }

    /**
     * Makes this crowd the same as another, for rollback: it has the same slots, handles and traffic, and goes on with the
     * same bits. It shares the other's tracks, routes and drivers, and keeps its own threads and its own {@link Events},
     * which it empties. Once it has grown to the other's size it allocates nothing.
     */
    public void copyFrom(Followers other) {
        Checks.dimensions("the other crowd", other.crowd.dimensions, crowd.dimensions);
        crowd.advance(0);
        if (other == this) {
            return;
        }
        if (traffic != null || other.traffic != null) {
            traffic().data.copyFrom(other.traffic == null ? null : other.traffic.data, other.size());
        }
        crowd.copyFrom(other.crowd);
    }

    /**
     * Adds a follower in the last slot, and returns its handle.
     *
     * @param distance wrapped for {@link EndMode#LOOP}, and otherwise clamped
     * @param speed in units of distance a second; negative runs backward
     */
    public long add(Track track, double distance, float speed, EndMode mode) {
        return add(track, null, distance, speed, mode);
    }

    /**
     * Adds a follower on a route. End modes, finishing, laps and turns then speak of the whole route, and {@link #track},
     * {@link #distance} and {@link #distances} of its current leg.
     *
     * @param distance along the whole route
     */
    public long add(Route route, double distance, float speed, EndMode mode) {
        return add(route.leg(0), route.data, distance, speed, mode);
    }

    /** Removes a follower. The one in the last slot takes its slot. */
    public void remove(long handle) {
        crowd.remove(slotOf(handle));
    }

    /** Removes every follower, and keeps the memory. Lights stay as they are. */
    public void clear() {
        if (traffic != null) {
            traffic.data.clearRoles();
        }
        while (crowd.size() > 0) {
            crowd.remove(crowd.size() - 1);
        }
    }

    /** This crowd's drivers, lights and wagons: the same object each time. */
    public Traffic traffic() {
        if (traffic == null) {
            traffic = new Traffic(this, crowd, new TrafficData(crowd).attach());
        }
        return traffic;
    }

    /** The number of followers. */
    public int size() {
        return crowd.size();
    }

    /** Moves every follower. Negative seconds rewind, unless there are drivers. A jump of any number of laps costs no more than a search. */
    public void advance(float seconds) {
        Checks.finite("seconds", seconds);
        if (seconds < 0 && traffic != null && traffic.data.driverCount() > 0) {
            throw new IllegalArgumentException("a crowd with drivers cannot be rewound, but seconds is " + seconds);
        }
        crowd.advance(seconds);
    }

    /**
     * Records events from the next {@link #advance} on, in place of any earlier recording.
     *
     * @param capacity how many events of one frame are held; further ones are counted in {@link Events#dropped}
     * @param kinds the kinds to record; with none, recording stops and costs nothing
     * @return the buffers, which every advance fills anew
     */
    public Events recordEvents(int capacity, EventKind... kinds) {
        Checks.between("capacity", capacity, 0, MAX_EVENTS);
        int wanted = 0;
        for (EventKind kind : kinds) {
            wanted |= 1 << Events.code(kind);
        }
        EventBuffer events = new EventBuffer(capacity, wanted);
        crowd.record(wanted == 0 ? null : events);
        return new Events(events);
    }

    /**
     * Shares advancing and the outputs among threads, with the same bits and events as on one. Calls still
     * return only when their work is done. Each thread gets at least about 16,000 followers, so a small crowd stays on
     * the calling thread. If the executor is busy, refuses or throws, the calling thread does the work.
     *
     * @param threads counting the calling thread; 1 turns sharing off
     */
    public void useThreads(Executor executor, int threads) {
        Objects.requireNonNull(executor, "executor");
        Checks.between("threads", threads, 1, MAX_THREADS);
        crowd.useThreads(executor, threads);
    }

    /** Whether the handle names a follower that has not been removed. */
    public boolean contains(long handle) {
        return crowd.slots.handles.find(handle) >= 0;
    }

    /** The follower's index in the batch arrays. A slot changes only in {@link #remove}. */
    public int slotOf(long handle) {
        int slot = crowd.slots.handles.find(handle);
        if (slot < 0) {
            throw new IllegalArgumentException("handle " + handle + " names no follower: it was removed, or it is not"
                    + " a handle (for a slot, use handleAt)");
        }
        return slot;
    }

    /** The handle of the follower in a slot. */
    public long handleAt(int slot) {
        Checks.index("slot", slot, crowd.size());
        return crowd.slots.handleAt(slot);
    }

    /** The track that the follower is on. */
    public Track track(long handle) {
        int slot = slotOf(handle);
        return Track.owning(crowd.block(slot).track(slot & MASK));
    }

    /** The follower's route; null on a lone track. */
    public @Nullable Route route(long handle) {
        int slot = slotOf(handle);
        RouteData route = crowd.block(slot).route(slot & MASK);
        return route == null ? null : Route.owning(route);
    }

    /** The number of the leg that the follower is on; 0 on a lone track. */
    public int leg(long handle) {
        int slot = slotOf(handle);
        return crowd.block(slot).leg(slot & MASK);
    }

    /** Puts the follower at a distance along a route, with no event. The follower keeps everything else. */
    public void setRoute(long handle, Route route, double distance) {
        int slot = steerable(handle);
        checkTrack(route.leg(0));
        Checks.finite("distance", distance);
        Traffic.checkLegs(networkOf(slot), route);
        editor.setRoute(slot, route.data, distance);
    }

    /** The way from the follower to the last end of its route or track, whichever way it faces. */
    public double remaining(long handle) {
        int slot = slotOf(handle);
        return crowd.block(slot).remaining(slot & MASK);
    }

    /**
     * True from when a follower finishes, whether that is recorded or not, until it leaves, is put somewhere, or is
     * sent on from a stop.
     */
    public boolean isFinished(long handle) {
        int slot = slotOf(handle);
        return Bits.get(crowd.block(slot).finished, slot & MASK);
    }

    /**
     * The follower's laps. For {@link EndMode#LOOP}, laps × length + distance changes by exactly the way gone, in frames and
     * in {@link #move}. The count starts at 0, no other call changes it, and it stops at the limits of an int.
     */
    public int laps(long handle) {
        int slot = slotOf(handle);
        return crowd.block(slot).laps(slot & MASK);
    }

    /**
     * Writes where the follower would be after some seconds, through ends and legs, and changes nothing. That is with its
     * present speed and factor and any lane change under way, but no acceleration. Negative seconds look back, for drawing
     * between ticks. A finished follower stays where it is.
     */
    public void positionAfter(long handle, float seconds, double[] out) {
        int slot = slotOf(handle);
        Checks.finite("seconds", seconds);
        Checks.room("out", out.length, crowd.dimensions);
        outputs.positionAfter(slot, seconds, out);
    }

    /**
     * Counts the followers of a 2D crowd within a radius, rim and lanes included, and writes as many of their slots as fit,
     * in rising order. Positions are worked out once for any number of queries, yet every change is seen by the next.
     */
    public int near(float x, float y, float radius, int[] slots) {
        Checks.dimensions("the query point", 2, crowd.dimensions);
        return find(x, y, 0, radius, slots);
    }

    /** The 3D form of {@link #near(float, float, float, int[])}. */
    public int near(float x, float y, float z, float radius, int[] slots) {
        Checks.dimensions("the query point", 3, crowd.dimensions);
        return find(x, y, z, radius, slots);
    }

    /** Writes the follower's position, with its lane, into the first places of out. */
    public void position(long handle, double[] out) {
        positionAfter(handle, 0, out);
    }

    /** Writes the follower's heading into the first places of out; see {@link #headings(float[], float[])}. */
    public void heading(long handle, double[] out) {
        int slot = slotOf(handle);
        Checks.room("out", out.length, crowd.dimensions);
        outputs.heading(slot, out);
    }

    /** The follower's distance from the start of its track, which on a route is its present leg. */
    public double distance(long handle) {
        int slot = slotOf(handle);
        return crowd.block(slot).distances[slot & MASK];
    }

    /** The follower's distance along its whole route, as {@link #add(Route, double, float, EndMode)} and {@link #setRoute} count. */
    public double routeDistance(long handle) {
        int slot = slotOf(handle);
        return crowd.block(slot).routeDistance(slot & MASK);
    }

    /** Puts the follower at a distance, wrapped for {@link EndMode#LOOP} and otherwise clamped, with no event. On a route it counts from the start of the current leg, and runs on into others. */
    public void setDistance(long handle, double distance) {
        int slot = steerable(handle);
        Checks.finite("distance", distance);
        editor.setDistance(slot, distance);
    }

    /**
     * Moves the follower at once, for a dash or a knock-back, and appends what it meets to this frame's events. The way it
     * faces, it travels as in a frame. Against that it keeps its facing and speed, and unless it loops the end behind
     * stops it, with no {@link EventKind#FINISHED} or {@link EventKind#TURNED}.
     *
     * @param distance positive is towards the track's end
     */
    public void move(long handle, double distance) {
        int slot = steerable(handle);
        Checks.finite("distance", distance);
        editor.dash(slot, distance);
    }

    /** The follower's speed, before its speed factor. */
    public float speed(long handle) {
        int slot = crowd.listener.engine(slotOf(handle));
        return crowd.block(slot).speeds.speed(slot & MASK);
    }

    /** Sets the speed, and ends any acceleration. At 0 the follower keeps facing the same way. */
    public void setSpeed(long handle, float speed) {
        int slot = steerable(handle);
        Checks.finite("speed", speed);
        if (isDriver(slot)) {
            Traffic.checkForward(handle, speed, EndMode.STOP);
        }
        editor.setSpeed(slot, speed);
    }

    /** The factor on the follower's speed; 1 unless set. */
    public float speedFactor(long handle) {
        int slot = slotOf(handle);
        return crowd.block(slot).speeds.factor(slot & MASK);
    }

    /** Slows or hastens the follower without changing its own speed or turning it round. 0 stuns, 1 restores. */
    public void setSpeedFactor(long handle, float factor) {
        int slot = steerable(handle);
        Checks.notNegative("factor", factor);
        editor.setFactor(slot, factor);
    }

    /**
     * Changes the speed steadily until it is the target. The distance is integrated exactly, whatever the frames. A turn
     * in {@link EndMode#PING_PONG} flips the target with the speed. Rewinding does not undo the change of speed. A driver is released.
     *
     * @param acceleration in units a second squared, above 0
     */
    public void accelerate(long handle, float targetSpeed, float acceleration) {
        int slot = steerable(handle);
        Checks.finite("targetSpeed", targetSpeed);
        Checks.positive("acceleration", acceleration);
        editor.accelerate(slot, targetSpeed, acceleration);
    }

    /** What the follower does at the ends of its track. */
    public EndMode endMode(long handle) {
        int slot = slotOf(handle);
        return MODES[crowd.block(slot).mode(slot & MASK)];
    }

    /** Changes the end mode. A follower on the very end of its track is wrapped to the start for {@code LOOP}. */
    public void setEndMode(long handle, EndMode mode) {
        int slot = steerable(handle);
        if (isDriver(slot)) {
            Traffic.checkForward(handle, 0, mode);
        }
        editor.setMode(slot, code(mode));
    }

    /** The follower's present sideways offset; 0 unless set. */
    public float lane(long handle) {
        int slot = slotOf(handle);
        return crowd.block(slot).lanes.offset(slot & MASK);
    }

    /**
     * Offsets the follower's position sideways, whichever way it faces. Positive is along (−ty, tx) for the track's
     * tangent t in 2D, and along the frame's +X in 3D: to the left, with y up and right-handed axes. Speed and distance
     * are still measured on the track itself. Any lane change ends.
     */
    public void setLane(long handle, float offset) {
        int slot = slotOf(handle);
        Checks.finite("offset", offset);
        editor.changeLane(slot, offset, 0);
    }

    /**
     * Eases the follower to a lane in exactly this time, with no jump in position or sideways speed, also during another
     * change. The change goes on under a stun or a rewind, and does not turn the heading. With 0 seconds this is {@link #setLane}.
     */
    public void changeLane(long handle, float lane, float seconds) {
        int slot = slotOf(handle);
        Checks.finite("lane", lane);
        Checks.notNegative("seconds", seconds);
        editor.changeLane(slot, lane, seconds);
    }

    /**
     * Takes the follower through a junction. The follower enters another track at the start, or at the end if it runs backward,
     * and travels the leftover distance. It keeps its handle, slot, speed and mode, and leaves any route. What it meets, from the entrance
     * on, is appended to this frame's events.
     *
     * @param leftover usually {@link Events#leftover}
     */
    public void continueOn(long handle, Track track, double leftover) {
        int slot = steerable(handle);
        checkTrack(track);
        Checks.notNegative("leftover", leftover);
        Traffic.checkLeg(networkOf(slot), 0, track);
        editor.continueOn(slot, track.data, leftover);
    }

    /**
     * Moves everyone on one track to its edited version, with no event, and returns how many they were. If the two
     * have equally many waypoints, each follower keeps its share of the way between the same two; otherwise waypoints correspond
     * by their points: a follower on a segment that the edited track still has keeps its place, and any other keeps its
     * share of the way between the nearest waypoints, or ends, that both have. Legs are replaced too, which makes new routes, and lights and stops carry over.
     * A network in use that lacks the edited track is rebuilt with it; {@link Traffic#network} gives the new one.
     */
    public int replaceTrack(Track old, Track edited) {
        checkTrack(old);
        checkTrack(edited);
        return traffic == null
                ? editor.replaceTrack(new TrackEdit(old.data, edited.data))
                : traffic.replaceTrack(old, edited, editor);
    }

    /** Writes every distance, by slot. */
    public void distances(double[] out) {
        outputs.destination.distances(out);
        outputs.writeDistances();
    }

    /** Writes every {@link #remaining(long)} way, by slot. */
    public void remaining(double[] out) {
        outputs.destination.distances(out);
        outputs.writeRemaining();
    }

    /** Writes every follower's track, by slot. */
    public void tracks(Track[] out) {
        Checks.room("out", out.length, crowd.size());
        for (int slot = 0; slot < crowd.size(); slot++) {
            out[slot] = Track.owning(crowd.block(slot).track(slot & MASK));
        }
    }

    /** Writes every follower's value of a {@linkplain Track#withChannel channel}, by slot; 0 on a track without it. */
    public void channels(int channel, float[] out) {
        Checks.between("channel", channel, 0, TrackData.CHANNELS - 1);
        outputs.destination.values("out", out);
        outputs.writeChannel(channel);
    }

    /** Writes every speed, by slot. */
    public void speeds(float[] out) {
        Checks.room("out", out.length, crowd.size());
        outputs.speeds(out);
    }

    /** Sets every speed, by slot, as {@link #setSpeed} does, so it ends every acceleration. Wagons are skipped, and the cost is about that of a copy. */
    public void setSpeeds(float[] speeds) {
        Checks.room("speeds", speeds.length, crowd.size());
        editor.setSpeeds(traffic == null ? speeds : traffic.data.checkSpeeds(speeds));
        if (traffic != null) {
            traffic.data.placeWagons();
        }
    }

    /** Writes every 2D position, by slot. Places after {@link #size} are left alone, as by every output. */
    public void positions(float[] x, float[] y) {
        outputs.destination.columns(x, y);
        outputs.writePositions();
    }

    /** Writes every 3D position, by slot. */
    public void positions(float[] x, float[] y, float[] z) {
        outputs.destination.columns(x, y, z);
        outputs.writePositions();
    }

    /** Writes every 2D {@link #positionAfter}, by slot. */
    public void positionsAfter(float seconds, float[] x, float[] y) {
        Checks.finite("seconds", seconds);
        outputs.destination.columns(x, y);
        outputs.writePositionsAfter(seconds);
    }

    /** Writes every 3D {@link #positionAfter}, by slot. */
    public void positionsAfter(float seconds, float[] x, float[] y, float[] z) {
        Checks.finite("seconds", seconds);
        outputs.destination.columns(x, y, z);
        outputs.writePositionsAfter(seconds);
    }

    /** Writes the {@link #positionAfter} of each slot to the 2 or 3 floats from offset + slot·stride on. */
    public void positionsAfter(float seconds, float[] out, int offset, int stride) {
        Checks.finite("seconds", seconds);
        outputs.destination.interleave(out, offset, stride, crowd.dimensions);
        outputs.writePositionsAfter(seconds);
    }

    /** Like {@link #positionsAfter(float, float[], int, int)}. Indices are absolute, and the buffer's position does not move. */
    public void positionsAfter(float seconds, FloatBuffer out, int offset, int stride) {
        Checks.finite("seconds", seconds);
        outputs.destination.interleave(out, offset, stride, crowd.dimensions);
        outputs.writePositionsAfter(seconds);
    }

    /** Writes the position of each slot to the 2 or 3 floats from offset + slot·stride on. */
    public void positions(float[] out, int offset, int stride) {
        outputs.destination.interleave(out, offset, stride, crowd.dimensions);
        outputs.writePositions();
    }

    /** Like {@link #positions(float[], int, int)}. Indices are absolute, and the buffer's position does not move. */
    public void positions(FloatBuffer out, int offset, int stride) {
        outputs.destination.interleave(out, offset, stride, crowd.dimensions);
        outputs.writePositions();
    }

    /**
     * Writes every 2D heading, by slot: the unit tangent, reversed for a negative speed. A follower that stops keeps
     * facing the same way, and rewinding does not turn it. Headings are finite at cusps and zero handles too.
     */
    public void headings(float[] x, float[] y) {
        outputs.destination.columns(x, y);
        outputs.writeHeadings();
    }

    /** Writes every 3D heading, by slot; see {@link #headings(float[], float[])}. */
    public void headings(float[] x, float[] y, float[] z) {
        outputs.destination.columns(x, y, z);
        outputs.writeHeadings();
    }

    /** Writes the heading of each slot to the 2 or 3 floats from offset + slot·stride on. */
    public void headings(float[] out, int offset, int stride) {
        outputs.destination.interleave(out, offset, stride, crowd.dimensions);
        outputs.writeHeadings();
    }

    /** Like {@link #headings(float[], int, int)}. Indices are absolute, and the buffer's position does not move. */
    public void headings(FloatBuffer out, int offset, int stride) {
        outputs.destination.interleave(out, offset, stride, crowd.dimensions);
        outputs.writeHeadings();
    }

    /** Writes the angle of every 2D heading, by slot, in radians from +x towards +y, between −π and π. */
    public void angles(float[] radians) {
        Checks.dimensions("an angle", 2, crowd.dimensions);
        outputs.destination.values("radians", radians);
        outputs.writeAngles();
    }

    /** Writes the {@linkplain #angles(float[]) angle} of each slot to the one float from offset + slot·stride on. */
    public void angles(float[] out, int offset, int stride) {
        Checks.dimensions("an angle", 2, crowd.dimensions);
        outputs.destination.interleave(out, offset, stride, 1);
        outputs.writeAngles();
    }

    /** Like {@link #angles(float[], int, int)}. Indices are absolute, and the buffer's position does not move. */
    public void angles(FloatBuffer out, int offset, int stride) {
        Checks.dimensions("an angle", 2, crowd.dimensions);
        outputs.destination.interleave(out, offset, stride, 1);
        outputs.writeAngles();
    }

    /**
     * Writes every 3D orientation, by slot, as the quaternion of {@link Track#orientationAt}. A follower that faces
     * backward is turned half round its up.
     */
    public void orientations(float[] x, float[] y, float[] z, float[] w) {
        Checks.dimensions("an orientation", 3, crowd.dimensions);
        outputs.destination.quaternions(x, y, z, w);
        outputs.writeOrientations();
    }

    /** Writes the orientation of each slot, as x, y, z and w, to the 4 floats from offset + slot·stride on. */
    public void orientations(float[] out, int offset, int stride) {
        Checks.dimensions("an orientation", 3, crowd.dimensions);
        outputs.destination.interleave(out, offset, stride, 4);
        outputs.writeOrientations();
    }

    /** Like {@link #orientations(float[], int, int)}. Indices are absolute, and the buffer's position does not move. */
    public void orientations(FloatBuffer out, int offset, int stride) {
        Checks.dimensions("an orientation", 3, crowd.dimensions);
        outputs.destination.interleave(out, offset, stride, 4);
        outputs.writeOrientations();
    }

    @Override
    public String toString() {
        return "Followers[" + crowd.dimensions + "D, size=" + size() + "]";
    }

    private long add(Track track, @Nullable RouteData route, double distance, float speed, EndMode mode) {
        checkTrack(track);
        Checks.finite("distance", distance);
        Checks.finite("speed", speed);
        Objects.requireNonNull(mode, "mode");
        Checks.between("the number of followers", crowd.size() + 1L, 1, Handles.MAX_IDS);
        return editor.add(track.data, route, distance, speed, code(mode));
    }

    private int find(float x, float y, float z, float radius, int[] slots) {
        Checks.finite("x", x);
        Checks.finite("y", y);
        Checks.finite("z", z);
        Checks.notNegative("radius", radius);
        Objects.requireNonNull(slots, "slots");
        if (nearby == null) {
            nearby = new Nearby(crowd, outputs);
        }
        return nearby.find(x, y, z, radius, slots);
    }

    /** The slot of a follower that is no wagon. */
    private int steerable(long handle) {
        return traffic == null ? slotOf(handle) : traffic.steerable(handle);
    }

    private boolean isDriver(int slot) {
        return traffic != null && traffic.data.driver(slot) != null;
    }

    private static Followers empty(int dimensions, int capacity) {
        Checks.between("capacity", capacity, 0, Handles.MAX_IDS);
        return new Followers(new Crowd(dimensions, capacity));
    }

    private static int code(EndMode mode) {
        return switch (mode) {
            case STOP -> Follower.STOPS;
            case LOOP -> Follower.LOOPS;
            case PING_PONG -> Follower.BOUNCES;
        };
    }

    private static List<TrackData> data(List<Track> tracks) {
        List<TrackData> data = new ArrayList<>(tracks.size());
        for (Track track : tracks) {
            data.add(track.data);
        }
        return data;
    }

    /** The network that a follower must stay on; null unless the follower is a driver and a network is in use. */
    private @Nullable Network networkOf(int slot) {
        return isDriver(slot) ? traffic().network() : null;
    }

    void checkTrack(Track track) {
        Checks.dimensions("the track", track.dimensions(), crowd.dimensions);
    }
}
