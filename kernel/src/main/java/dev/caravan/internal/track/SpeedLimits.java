package dev.caravan.internal.track;

import java.util.Arrays;

/** A track's zones and its limit for bends. Immutable. */
public final class SpeedLimits {
    static final SpeedLimits NONE = new SpeedLimits(new double[0], Double.POSITIVE_INFINITY);

    /** For each zone: where it starts, where it ends, and its limit. Both ends are in the zone. */
    final double[] zones;
    /** The most sideways acceleration. */
    final double sideways;

    private SpeedLimits(double[] zones, double sideways) {
        this.zones = zones;
        this.sideways = sideways;
    }

    public boolean isEmpty() {
        return zones.length == 0 && sideways == Double.POSITIVE_INFINITY;
    }

    /** The range is taken as a slice takes it. */
    public SpeedLimits withZone(StepTable steps, double from, double to, double limit) {
        Window range = Window.of(steps, from, to);
        double[] more = Arrays.copyOf(zones, zones.length + 6);
        int end = put(more, zones.length, range.from, range.overSeam ? steps.length : range.to, limit);
        return new SpeedLimits(
                Arrays.copyOf(more, range.overSeam ? put(more, end, 0, range.to, limit) : end), sideways);
    }

    public SpeedLimits withCornering(double acceleration) {
        return new SpeedLimits(zones, Math.min(sideways, acceleration));
    }

    SpeedLimits through(Window window) {
        if (zones.length == 0) {
            return this;
        }
        double[] kept = new double[2 * zones.length];
        int end = 0;
        for (int at = 0; at < zones.length; at += 3) {
            double from = window.map(zones[window.backward ? at + 1 : at], false);
            double to = window.map(zones[window.backward ? at : at + 1], false);
            end = put(kept, end, Math.max(0, from), Math.min(window.length(), to), zones[at + 2]);
            if (window.overSeam) {
                end = put(
                        kept,
                        end,
                        window.map(zones[at], true),
                        Math.min(window.length(), window.map(zones[at + 1], true)),
                        zones[at + 2]);
            }
        }
        return new SpeedLimits(Arrays.copyOf(kept, end), sideways);
    }

    double ofZones(double distance) {
        double limit = Double.POSITIVE_INFINITY;
        for (int at = 0; at < zones.length; at += 3) {
            limit = distance >= zones[at] && distance <= zones[at + 1] ? Math.min(limit, zones[at + 2]) : limit;
        }
        return limit;
    }

    double ofBend(SourceCurve curve, double distance, boolean before) {
        return sideways == Double.POSITIVE_INFINITY
                ? sideways
                : Math.sqrt(sideways / Math.abs(curve.curvatureAt(distance, before)));
    }

    /** Leaves out a zone that has fallen off the track. Returns where the next goes. */
    private static int put(double[] zones, int at, double from, double to, double limit) {
        if (from > to) {
            return at;
        }
        zones[at] = from;
        zones[at + 1] = to;
        zones[at + 2] = limit;
        return at + 3;
    }
}
