package dev.caravan.internal.save;

import static dev.caravan.internal.loops.Columns.MASK;

import dev.caravan.internal.frame.Crowd;
import dev.caravan.internal.math.Checks;
import dev.caravan.internal.motion.Follower;
import dev.caravan.internal.store.Block;
import dev.caravan.internal.store.LaneChange;
import dev.caravan.internal.track.RouteData;
import dev.caravan.internal.track.TrackData;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;

/** One follower in a saved crowd, after the number of its track. An instance is reused. */
final class SavedFollower {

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

    private final Follower follower = new Follower();
    private final LaneChange change = new LaneChange();

    static int leastBytes(int version) {
        return LEAST_BYTES[version];
    }

    /** @param route the number of the follower's route, if it has one */
    void write(Block block, int i, int route, DataOutputStream out) throws IOException {
        block.load(i, follower);
        block.lanes.load(i, change);
        out.writeByte(follower.mode);
        out.writeByte((follower.facesBack ? FACES_BACK : 0)
                | (follower.held ? HELD : follower.finished ? FINISHED : 0)
                | (change.left > 0 ? CHANGES_LANE : 0)
                | (follower.route == null ? 0 : ON_ROUTE));
        out.writeDouble(follower.distance);
        out.writeDouble(follower.speed + 0.0);
        out.writeFloat(follower.factor);
        out.writeFloat(follower.target);
        out.writeFloat(follower.acceleration);
        out.writeFloat(block.lanes.offset(i));
        out.writeInt(follower.laps);
        if (change.left > 0) {
            out.writeDouble(change.left);
            out.writeFloat(change.duration);
            out.writeFloat(change.from);
            out.writeFloat(change.slope);
            out.writeFloat(change.target);
        }
        if (follower.route != null) {
            out.writeInt(route);
            out.writeInt(follower.leg);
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
        follower.begin(speed, mode);
        follower.facesBack = speed == 0 ? (flags & FACES_BACK) != 0 : follower.facesBack;
        follower.factor = in.getFloat();
        follower.target = in.getFloat();
        follower.acceleration = in.getFloat();
        float lane = in.getFloat();
        Checks.notNegative("the speed factor", follower.factor);
        Checks.finite("the target speed", follower.target);
        Checks.notNegative("the acceleration", follower.acceleration);
        Checks.finite("the lane", lane);
        follower.laps = version < 3 ? 0 : in.getInt();
        change.left = 0;
        if ((flags & CHANGES_LANE) != 0) {
            readLaneChange(in, inParts);
        }
        follower.setPath(track, null, 0);
        if ((flags & ON_ROUTE) != 0) {
            readRoute(in, routes, place);
        }
        follower.place(tracks.distance(place, distance));
        follower.held = (flags & HELD) != 0;
        follower.finished = (flags & (HELD | FINISHED)) != 0;
        crowd.add(follower);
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
        if (routes[route].legs[leg] != follower.track()) {
            throw new IllegalArgumentException("track " + place + " is not leg " + leg + " of its route");
        }
        follower.setPath(follower.track(), routes[route], leg);
    }
}
