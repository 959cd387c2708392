package dev.caravan.internal.save;

import static dev.caravan.internal.loops.Columns.MASK;

import dev.caravan.internal.frame.Crowd;
import dev.caravan.internal.math.Checks;
import dev.caravan.internal.motion.Follower;
import dev.caravan.internal.store.Block;
import dev.caravan.internal.store.LaneChange;
import dev.caravan.internal.track.RouteData;
import dev.caravan.internal.track.TrackData;
import java.nio.ByteBuffer;

/** One follower in a saved crowd, after the number of its track. Reused. */
final class SavedFollower {
    /** With all that a follower can have. */
    static final int MOST_BYTES = 70;

    private static final int FACES_BACK = 1;
    private static final int HELD = 2;

    /** Only in formats 2 and 3: the distance is the first of its three parts alone. */
    private static final int FIRST_PART_ONLY = 4;

    private static final int FINISHED = 8;
    private static final int CHANGES_LANE = 16;
    private static final int ON_ROUTE = 32;

    /** The flags that each format has. */
    private static final int[] KNOWN_FLAGS = {0, 3, 7, 63, 63 - FIRST_PART_ONLY};

    private static final int[] LEAST_BYTES = {0, 34, 42, 46, 38};

    private final Follower it = new Follower();
    private final LaneChange change = new LaneChange();

    static int leastBytes(int version) {
        return LEAST_BYTES[version];
    }

    /** @param route the number of the follower's route, if it has one */
    void write(Block block, int i, int route, ByteBuffer out) {
        block.load(i, it);
        block.lanes.load(i, change);
        out.put((byte) it.mode);
        out.put((byte) ((it.facesBack ? FACES_BACK : 0)
                | (it.held ? HELD : it.finished ? FINISHED : 0)
                | (change.left > 0 ? CHANGES_LANE : 0)
                | (it.route == null ? 0 : ON_ROUTE)));
        out.putDouble(it.distance).putDouble(it.speed + 0.0);
        out.putFloat(it.factor).putFloat(it.target).putFloat(it.acceleration).putFloat(block.lanes.offset(i));
        out.putInt(it.laps);
        if (change.left > 0) {
            out.putDouble(change.left).putFloat(change.duration);
            out.putFloat(change.from).putFloat(change.slope).putFloat(change.target);
        }
        if (it.route != null) {
            out.putInt(route).putInt(it.leg);
        }
    }

    /** Adds the follower to a crowd. */
    void read(ByteBuffer in, int version, RouteData[] routes, TrackList tracks, Crowd crowd) {
        int place = in.getInt();
        TrackData track = tracks.get(place);
        int mode = in.get();
        int flags = in.get();
        Checks.between("the end mode", mode, Follower.STOPS, Follower.BOUNCES);
        if ((flags & ~KNOWN_FLAGS[version]) != 0) {
            throw new IllegalArgumentException(
                    "the flags are " + flags + ", which format " + version + " does not have");
        }
        boolean inParts = version == 2 || version == 3;
        double distance = inParts ? distanceInParts(in, flags) : in.getDouble();
        double speed = inParts ? (double) in.getFloat() + in.getFloat() : in.getDouble();
        Checks.finite("the speed", (float) speed);
        it.begin(speed, mode);
        it.facesBack = speed == 0 ? (flags & FACES_BACK) != 0 : it.facesBack;
        it.factor = in.getFloat();
        it.target = in.getFloat();
        it.acceleration = in.getFloat();
        float lane = in.getFloat();
        Checks.notNegative("the speed factor", it.factor);
        Checks.finite("the target speed", it.target);
        Checks.notNegative("the acceleration", it.acceleration);
        Checks.finite("the lane", lane);
        it.laps = version < 3 ? 0 : in.getInt();
        change.left = 0;
        if ((flags & CHANGES_LANE) != 0) {
            readLaneChange(in, inParts);
        }
        it.setPath(track, null, 0);
        if ((flags & ON_ROUTE) != 0) {
            readRoute(in, routes, place);
        }
        it.place(tracks.distance(place, distance));
        it.held = (flags & HELD) != 0;
        it.finished = (flags & (HELD | FINISHED)) != 0;
        crowd.add(it);
        crowd.block(crowd.size() - 1).lanes.store((crowd.size() - 1) & MASK, lane, change);
    }

    /** A double, and two floats to add to it. */
    private static double distanceInParts(ByteBuffer in, int flags) {
        double first = in.getDouble();
        double rest = (double) in.getFloat() + in.getFloat();
        Checks.finite("the way", rest);
        if ((flags & FIRST_PART_ONLY) == 0) {
            return first + rest;
        }
        if (Math.abs(rest) > Math.ulp(first) + Float.MIN_NORMAL) {
            throw new IllegalArgumentException("it is held at " + first + ", but has a way of " + rest);
        }
        return first;
    }

    private void readLaneChange(ByteBuffer in, boolean inParts) {
        change.left = inParts ? (double) in.getFloat() + in.getFloat() : in.getDouble();
        change.duration = in.getFloat();
        change.from = in.getFloat();
        change.slope = in.getFloat();
        change.target = in.getFloat();
        Checks.finite(
                "a number of the lane change", (double) change.duration + change.from + change.slope + change.target);
        Checks.positive("the time left of the lane change", change.left);
        Checks.fraction("half of that over its whole time", change.left / 2 / change.duration);
    }

    private void readRoute(ByteBuffer in, RouteData[] routes, int place) {
        int route = in.getInt();
        Checks.index("route", route, routes.length);
        int leg = in.getInt();
        Checks.index("leg", leg, routes[route].legs.length);
        if (routes[route].legs[leg] != it.track()) {
            throw new IllegalArgumentException("track " + place + " is not leg " + leg + " of its route");
        }
        it.setPath(it.track(), routes[route], leg);
    }
}
