package dev.caravan.internal.save;

import dev.caravan.internal.crowd.FollowerRecord;
import dev.caravan.internal.crowd.State;
import dev.caravan.internal.math.Checks;
import dev.caravan.internal.track.RouteData;
import java.nio.ByteBuffer;

/** One follower in a saved crowd, after the number of its track. Format 1 has doubles where later ones have the kernel's parts. */
final class SavedFollower {
    private static final int FACES_BACK = 1;
    private static final int FINISHED = 2;
    private static final int PARKED = 4;
    private static final int RESTING = 8;
    private static final int CHANGES_LANE = 16;
    private static final int ON_ROUTE = 32;
    /** The flags that each version has. */
    private static final int[] KNOWN_FLAGS = {0, 3, 7, 63};

    /** With all that it can have. */
    static final int MOST_BYTES = 78;

    /** The end modes by their saved numbers. */
    private static final int[] MODES = {State.STOPS, State.LOOPS, State.BOUNCES};

    private SavedFollower() {}

    static int leastBytes(int version) {
        return version == 1 ? 34 : version == 2 ? 42 : 46;
    }

    /** @param route its number, if it has one */
    static void write(FollowerRecord it, int route, ByteBuffer out) {
        byte mode = 0;
        while (MODES[mode] != it.mode) {
            mode++;
        }
        out.put(mode);
        out.put((byte) ((it.facesBack ? FACES_BACK : 0)
                | (it.finished ? FINISHED : 0)
                | (it.parked ? PARKED : 0)
                | (it.resting && !it.finished ? RESTING : 0)
                | (it.changesLane ? CHANGES_LANE : 0)
                | (it.route == null ? 0 : ON_ROUTE)));
        out.putDouble(it.anchor).putFloat(it.way).putFloat(it.wayLow);
        out.putFloat(it.speed).putFloat(it.speedLow);
        out.putFloat(it.factor).putFloat(it.target).putFloat(it.acceleration).putFloat(it.lane);
        out.putInt(it.laps);
        for (int k = 0; it.changesLane && k < it.laneChange.length; k++) {
            out.putFloat(it.laneChange[k]);
        }
        if (it.route != null) {
            out.putInt(route).putInt(it.leg);
        }
    }

    static void read(ByteBuffer in, int version, RouteData[] routes, FollowerRecord it) {
        int mode = in.get();
        int flags = in.get();
        Checks.index("end mode", mode, MODES.length);
        Checks.between("the flags", flags, 0, KNOWN_FLAGS[version]);
        it.mode = MODES[mode];
        it.facesBack = (flags & FACES_BACK) != 0;
        it.finished = (flags & FINISHED) != 0;
        it.parked = (flags & PARKED) != 0;
        it.anchor = in.getDouble();
        if (version == 1) {
            double speed = in.getDouble();
            it.way = 0;
            it.wayLow = 0;
            it.speed = (float) speed;
            it.speedLow = (float) (speed - it.speed);
        } else {
            it.way = in.getFloat();
            it.wayLow = in.getFloat();
            it.speed = in.getFloat();
            it.speedLow = in.getFloat();
        }
        it.factor = in.getFloat();
        it.target = in.getFloat();
        it.acceleration = in.getFloat();
        it.lane = in.getFloat();
        it.laps = version < 3 ? 0 : in.getInt();
        it.resting = (flags & (RESTING | FINISHED)) != 0;
        it.changesLane = (flags & CHANGES_LANE) != 0;
        for (int k = 0; it.changesLane && k < it.laneChange.length; k++) {
            it.laneChange[k] = in.getFloat();
            Checks.finite("a number of the lane change", it.laneChange[k]);
        }
        it.route = null;
        it.leg = 0;
        if ((flags & ON_ROUTE) != 0) {
            int route = in.getInt();
            Checks.index("route", route, routes.length);
            it.route = routes[route];
            it.leg = in.getInt();
            Checks.index("leg", it.leg, routes[route].legs.length);
        }
        check(it);
    }

    private static void check(FollowerRecord it) {
        Checks.finite("the way", it.way + it.wayLow);
        Checks.finite("the speed", it.speed + it.speedLow);
        Checks.notNegative("the speed factor", it.factor);
        Checks.finite("the target speed", it.target);
        Checks.notNegative("the acceleration", it.acceleration);
        Checks.finite("the lane", it.lane);
        if (it.changesLane) {
            double left = (double) it.laneChange[0] + it.laneChange[1];
            Checks.positive("the time left of the lane change", left);
            Checks.fraction("half of that over its whole time", left / 2 / it.laneChange[2]);
        }
        double way = (double) Math.abs(it.way) + Math.abs(it.wayLow);
        if (it.parked && way > Math.ulp(it.anchor) + Float.MIN_NORMAL) {
            throw new IllegalArgumentException("it is held at " + it.anchor + ", but has a way of " + way);
        }
    }
}
