package dev.caravan;

import dev.caravan.internal.math.Checks;
import dev.caravan.internal.traffic.DriverData;
import org.jspecify.annotations.Nullable;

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
        return new Driver(new DriverData(cruise, acceleration, braking, DriverData.NO_GAP, 0, 0));
    }

    /**
     * This driver, who also stays behind its leader and gives way at merges.
     *
     * @param gap from its point to the leader's rear, which is the leader's point unless that has a {@link #withLength length}
     * @param headway in seconds: how much further back it stays for its speed
     */
    public Driver keepingGap(float gap, float headway) {
        Checks.notNegative("gap", gap);
        return new Driver(new DriverData(data.cruise, data.acceleration, data.braking, gap, headway, data.length));
    }

    /** This driver, with a body that trails its point by a length. Others keep their gap from its rear. */
    public Driver withLength(float length) {
        return new Driver(new DriverData(data.cruise, data.acceleration, data.braking, data.gap, data.headway, length));
    }

    /** The speed that the driver wants. */
    public float cruise() {
        return data.cruise;
    }

    /** How fast the driver gains speed. */
    public float acceleration() {
        return data.acceleration;
    }

    /** How fast the driver loses speed. */
    public float braking() {
        return data.braking;
    }

    /** The driver's gap; NaN if it keeps none. */
    public float gap() {
        return data.keepsGap() ? data.gap : Float.NaN;
    }

    /** The driver's headway; 0 if it keeps no gap. */
    public float headway() {
        return data.headway;
    }

    /** The length of the driver's body; 0 unless set. */
    public float length() {
        return data.length;
    }

    /** Drivers are equal if all their figures are. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Driver that && data.equals(that.data);
    }

    @Override
    public int hashCode() {
        return data.hashCode();
    }

    @Override
    public String toString() {
        return "Driver[cruise=" + cruise() + ", acceleration=" + acceleration() + ", braking=" + braking()
                + (data.keepsGap() ? ", gap=" + gap() + ", headway=" + headway() : "")
                + (length() > 0 ? ", length=" + length() : "") + "]";
    }
}
