package dev.caravan.internal.traffic;

import dev.caravan.internal.crowd.Crowd;
import dev.caravan.internal.crowd.Speeds;
import org.jspecify.annotations.Nullable;

/** What the calls for a whole crowd must do about drivers and wagons. */
public final class Batches {
    private final TrafficData traffic;
    private final Crowd crowd;
    private final double[] point = new double[3];
    private float[] speeds = {};

    Batches(TrafficData traffic) {
        this.traffic = traffic;
        crowd = traffic.crowd;
    }

    /** Refuses them all if a driver's is negative, and skips the wagons'. */
    public void setSpeeds(float[] given) {
        for (int slot = 0; traffic.driverCount() > 0 && slot < crowd.size(); slot++) {
            if (given[slot] < 0 && traffic.driver(slot) != null) {
                throw new IllegalArgumentException("drivers go forward, but speeds[" + slot + "] is " + given[slot]);
            }
        }
        if (!traffic.trains.any()) {
            Speeds.setAll(crowd, given);
            return;
        }
        if (speeds.length < crowd.size()) {
            speeds = new float[traffic.roster.ahead.length];
        }
        for (int slot = 0; slot < crowd.size(); slot++) {
            speeds[slot] = traffic.isWagon(slot) ? 0 : given[slot];
        }
        Speeds.setAll(crowd, speeds);
        traffic.changedAll();
    }

    /** Gives each wagon its engine's. */
    public void correctSpeeds(float[] out) {
        for (int slot = 0; traffic.trains.any() && slot < crowd.size(); slot++) {
            out[slot] = out[traffic.engine(slot)];
        }
    }

    /** Gives each wagon the place behind its engine's. In 2D there is no z. */
    public void correctPositionsAfter(float seconds, float[] x, float[] y, float @Nullable [] z) {
        for (int slot = 0; traffic.trains.any() && slot < crowd.size(); slot++) {
            if (traffic.isWagon(slot)) {
                traffic.positionAfter(slot, seconds, point);
                x[slot] = (float) point[0];
                y[slot] = (float) point[1];
                if (z != null) {
                    z[slot] = (float) point[2];
                }
            }
        }
    }
}
