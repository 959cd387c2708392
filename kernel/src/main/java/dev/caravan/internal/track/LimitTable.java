package dev.caravan.internal.track;

import java.util.Arrays;

/**
 * A track's speed limit as stretches of one limit each, for drivers. In a bend each has the lowest limit that was seen on
 * it, and is short enough for that to be within about 1% everywhere. Immutable.
 */
public final class LimitTable {
    private static final double SPREAD = 1.01;
    private static final int LEAST_HALVINGS = 1;
    private static final int MOST_HALVINGS = 6;
    /** At a cusp or a missing handle the limit is 0, where a driver would stand for good. It crawls at this share of the limit for a radius of one step. */
    private static final double CRAWL = 0.01;

    /** One more than there are stretches. */
    public final double[] starts;

    public final double[] limits;

    private LimitTable(double[] starts, double[] limits) {
        this.starts = starts;
        this.limits = limits;
    }

    /** The stretch that holds a distance. */
    public int stretch(double distance) {
        int found = Arrays.binarySearch(starts, 1, limits.length, distance);
        return found >= 0 ? found : -found - 2;
    }

    static LimitTable of(TrackData track) {
        double[] zones = track.limits.zones;
        double[] cuts = Arrays.copyOf(track.starts, track.starts.length + zones.length / 3 * 2);
        for (int zone = 0; zone < zones.length / 3; zone++) {
            System.arraycopy(zones, 3 * zone, cuts, track.starts.length + 2 * zone, 2);
        }
        Arrays.sort(cuts);
        Builder builder = new Builder(track);
        for (int i = 1; i < cuts.length; i++) {
            if (cuts[i] > cuts[i - 1]) {
                builder.add(cuts[i - 1], cuts[i], track.limits.ofZones((cuts[i - 1] + cuts[i]) / 2), 0);
            }
        }
        return new LimitTable(
                Arrays.copyOf(builder.starts, builder.count + 1), Arrays.copyOf(builder.limits, builder.count));
    }

    private static final class Builder {
        private final TrackData track;
        private double[] starts = new double[17];
        private double[] limits = new double[16];
        private int count;
        /** The highest limit that was seen on the last stretch. */
        private double highest;

        Builder(TrackData track) {
            this.track = track;
        }

        void add(double from, double to, double zone, int halvings) {
            double middle = (from + to) / 2;
            double first = limit(from, false, zone);
            double second = limit(middle, false, zone);
            double third = limit(to, true, zone);
            double low = Math.min(first, Math.min(second, third));
            double high = Math.max(first, Math.max(second, third));
            if (halvings < LEAST_HALVINGS || (halvings < MOST_HALVINGS && high > SPREAD * low)) {
                add(from, middle, zone, halvings + 1);
                add(middle, to, zone, halvings + 1);
            } else if (count > 0 && joins(low, high)) {
                highest = Math.max(highest, high);
                limits[count - 1] = Math.min(limits[count - 1], low);
                starts[count] = to;
            } else if (to > starts[count]) {
                if (count == limits.length) {
                    starts = Arrays.copyOf(starts, 2 * count + 1);
                    limits = Arrays.copyOf(limits, 2 * count);
                }
                highest = high;
                limits[count++] = low;
                starts[count] = to;
            }
        }

        /** Zones alone are exact. */
        private boolean joins(double low, double high) {
            double spread = track.limits.sideways == Double.POSITIVE_INFINITY ? 1 : SPREAD;
            return Math.max(highest, high) <= spread * Math.min(limits[count - 1], low);
        }

        private double limit(double distance, boolean before, double zone) {
            double crawl = CRAWL * Math.sqrt(track.limits.sideways * track.length() / track.steps.count);
            return Math.min(zone, Math.max(crawl, track.limits.ofBend(track.curvature, distance, before)));
        }
    }
}
