package dev.caravan;

import dev.caravan.internal.math.Checks;
import dev.caravan.internal.traffic.DriverData;

/**
 * How a follower chooses its own speed; see {@link Traffic#drive}. Immutable, and safe to share. Speeds are in units a
 * second, and accelerations in units a second squared.
 */
public final class Driver {
    final DriverData data;

    private Driver(DriverData data) {
        data.owner = this;
        this.data = data;
    }

    /** A driver that was restored gets its owner when it is first asked for. */
    static Driver owning(DriverData data) {
        return data.owner instanceof Driver driver ? driver : new Driver(data);
    }

    /**
     * A driver who obeys limits, lights and its stop, and passes through other followers.
     *
     * @param cruise the speed that it wants, at least 0
     * @param acceleration above 0
     * @param braking above 0; it brakes harder only if it learns of something too late
     */
    public static Driver of(float cruise, float acceleration, float braking) {
        return new Driver(new DriverData(cruise, acceleration, braking, DriverData.NO_GAP, 0));
    }

    /**
     * This driver, who also stays behind its leader and gives way at merges.
     *
     * @param gap from point to point, so it includes a vehicle's length
     * @param headway in seconds: how much further back it stays for its speed
     */
    public Driver keepingGap(float gap, float headway) {
        Checks.notNegative("gap", gap);
        return new Driver(new DriverData(data.cruise, data.acceleration, data.braking, gap, headway));
    }

    /** The speed that it wants. */
    public float cruise() {
        return data.cruise;
    }

    /** How fast it gains speed. */
    public float acceleration() {
        return data.acceleration;
    }

    /** How fast it loses speed. */
    public float braking() {
        return data.braking;
    }

    /** Its gap; NaN if it keeps none. */
    public float gap() {
        return data.keepsGap() ? data.gap : Float.NaN;
    }

    /** Its headway; 0 if it keeps no gap. */
    public float headway() {
        return data.headway;
    }

    @Override
    public String toString() {
        return "Driver[cruise=" + cruise() + ", acceleration=" + acceleration() + ", braking=" + braking()
                + (data.keepsGap() ? ", gap=" + gap() + ", headway=" + headway() : "") + "]";
    }
}
