package dev.caravan.internal.save;

import dev.caravan.internal.crowd.FollowerRecord;
import dev.caravan.internal.crowd.State;
import dev.caravan.internal.math.Checks;
import java.nio.ByteBuffer;

/** One follower in a saved crowd, after the number of its track. Format 1 has doubles where 2 has the kernel's parts. */
final class SavedFollower {
    private static final int FACES_BACK = 1;
    private static final int FINISHED = 2;
    private static final int PARKED = 4;
    /** The end modes by their saved numbers. */
    private static final int[] MODES = {State.STOPS, State.LOOPS, State.BOUNCES};

    private SavedFollower() {}

    static int bytes(int version) {
        return version == 1 ? 34 : 42;
    }

    static void write(FollowerRecord it, ByteBuffer out) {
        byte mode = 0;
        while (MODES[mode] != it.mode) {
            mode++;
        }
        out.put(mode);
        out.put((byte) ((it.facesBack ? FACES_BACK : 0) | (it.finished ? FINISHED : 0) | (it.parked ? PARKED : 0)));
        out.putDouble(it.anchor).putFloat(it.way).putFloat(it.wayLow);
        out.putFloat(it.speed).putFloat(it.speedLow);
        out.putFloat(it.factor).putFloat(it.target).putFloat(it.acceleration).putFloat(it.lane);
    }

    static void read(ByteBuffer in, int version, FollowerRecord it) {
        int mode = in.get();
        int flags = in.get();
        Checks.index("end mode", mode, MODES.length);
        Checks.between("the flags", flags, 0, FACES_BACK | FINISHED | (version == 1 ? 0 : PARKED));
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
        check(it);
    }

    private static void check(FollowerRecord it) {
        Checks.finite("the way", it.way + it.wayLow);
        Checks.finite("the speed", it.speed + it.speedLow);
        Checks.notNegative("the speed factor", it.factor);
        Checks.finite("the target speed", it.target);
        Checks.notNegative("the acceleration", it.acceleration);
        Checks.finite("the lane", it.lane);
        double way = (double) Math.abs(it.way) + Math.abs(it.wayLow);
        if (it.parked && way > Math.ulp(it.anchor) + Float.MIN_NORMAL) {
            throw new IllegalArgumentException("it is held at " + it.anchor + ", but has a way of " + way);
        }
    }
}
