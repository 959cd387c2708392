package dev.caravan.internal.traffic;

import dev.caravan.internal.math.Checks;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** How a driver drives. Immutable once it has an owner. */
public final class DriverData {
    /** The gap of a driver who passes through others. */
    public static final float NO_GAP = Float.NEGATIVE_INFINITY;

    public final float cruise;
    public final float acceleration;
    public final float braking;
    public final float gap;
    public final float headway;
    public final float length;

    /** The public driver that stands for this one, which this package may not name. */
    public Object owner = this;

    public DriverData(float cruise, float acceleration, float braking, float gap, float headway, float length) {
        Checks.notNegative("cruise", cruise);
        Checks.positive("acceleration", acceleration);
        Checks.positive("braking", braking);
        Checks.notNegative("gap", gap == NO_GAP ? 0 : gap);
        Checks.notNegative("headway", headway);
        Checks.notNegative("length", length);
        this.cruise = cruise + 0f;
        this.acceleration = acceleration;
        this.braking = braking;
        this.gap = gap + 0f;
        this.headway = headway + 0f;
        this.length = length + 0f;
    }

    public boolean keepsGap() {
        return gap != NO_GAP;
    }

    /**
     * The way that a leader will still go, if it brakes fully from now on, times twice its follower's braking. That is its
     * speed squared unless it can brake harder; then it is less, also for what it gains by doing so frame by frame.
     */
    static double creditFor(double braking, double itsSpeed, float itsBraking, double seconds) {
        if (itsBraking <= braking) {
            return itsSpeed * itsSpeed;
        }
        double share = braking / itsBraking;
        return Math.max(0, itsSpeed * (share * itsSpeed - (1 - share) * braking * seconds));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof DriverData that
                && cruise == that.cruise
                && acceleration == that.acceleration
                && braking == that.braking
                && gap == that.gap
                && headway == that.headway
                && length == that.length;
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(new float[] {cruise, acceleration, braking, gap, headway, length});
    }
}
