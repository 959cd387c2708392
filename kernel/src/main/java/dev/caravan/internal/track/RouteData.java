package dev.caravan.internal.track;

import dev.caravan.internal.math.Floats;
import java.util.Arrays;

/** Tracks end to end. Immutable once it has an owner. */
public final class RouteData {
    public final TrackData[] legs;
    /** Where each leg starts along the route, and then the route's length. */
    public final double[] starts;

    /** The public route that stands for this one, which this package may not name. */
    public Object owner = this;

    /** Stands for the last network that was found to have all the legs. Any thread may set it. */
    public Object checkedFor = this;

    /** Takes over the array. */
    public RouteData(TrackData[] legs) {
        this.legs = legs;
        starts = new double[legs.length + 1];
        for (int i = 0; i < legs.length; i++) {
            starts[i + 1] = starts[i] + legs[i].length();
        }
    }

    public double length() {
        return starts[legs.length];
    }

    /** The leg at a distance along the route; on a joint, the later leg. */
    public int legAt(double distance) {
        int found = Arrays.binarySearch(starts, 1, legs.length, distance);
        return found >= 0 ? found : -found - 2;
    }

    /** The distance on a leg. Only the last leg has its own end. */
    public double onLeg(int leg, double distance) {
        double length = legs[leg].length();
        return leg == legs.length - 1 && distance >= length()
                ? length
                : Math.min(distance - starts[leg], Floats.nextDown(length));
    }

    /** Whether a track is a leg, or one of those after it. */
    public boolean hasFrom(int first, TrackData track) {
        for (int leg = first; leg < legs.length; leg++) {
            if (legs[leg] == track) {
                return true;
            }
        }
        return false;
    }

    public RouteData replacing(TrackData old, TrackData edited) {
        TrackData[] others = legs.clone();
        for (int i = 0; i < others.length; i++) {
            others[i] = others[i] == old ? edited : others[i];
        }
        return new RouteData(others);
    }
}
