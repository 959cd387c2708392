package dev.caravan.internal.track;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** All that a follower needs of a track. Immutable once it has an owner. */
public final class TrackData {
    public static final int CHANNELS = 256;

    private static final @Nullable Channel[] NO_CHANNELS = {};

    public final StepTable steps;
    public final Landmarks landmarks;
    public final UpRule up;
    public final Curvature curvature;
    public final SpeedLimits limits;

    /** The two arrays of {@link #steps}, one load nearer to the frame loop. */
    public final double[] starts;

    public final float[] rows;

    /** The public track that stands for this one, which this package may not name. Its constructor sets it. */
    public Object owner = this;

    private final @Nullable Channel[] channels;
    private volatile @Nullable LimitTable limitTable;

    /** Takes over a new table. */
    TrackData(StepTable steps, int[] waypoints, Curvature curvature) {
        this(
                steps,
                Landmarks.mark(steps, waypoints, new int[0]),
                UpRule.UPRIGHT_ABOUT_Y,
                curvature,
                SpeedLimits.NONE,
                NO_CHANNELS);
    }

    private TrackData(
            StepTable steps,
            Landmarks landmarks,
            UpRule up,
            Curvature curvature,
            SpeedLimits limits,
            @Nullable Channel[] channels) {
        this.steps = steps;
        this.landmarks = landmarks;
        this.up = up;
        this.curvature = curvature;
        this.limits = limits;
        this.channels = channels;
        starts = steps.starts;
        rows = steps.rows;
    }

    public double length() {
        return steps.length;
    }

    public int waypointCount() {
        return landmarks.waypoints.length;
    }

    public double waypointDistance(int waypoint) {
        return starts[landmarks.waypoints[waypoint]];
    }

    public int markerCount() {
        return landmarks.markers.length;
    }

    /** NaN for one that a slice has left out. */
    public double markerDistance(int marker) {
        return landmarks.markers[marker] < 0 ? Double.NaN : starts[landmarks.markers[marker]];
    }

    public @Nullable Channel channel(int number) {
        return number < channels.length ? channels[number] : null;
    }

    public double curvatureAt(double distance) {
        return curvature.at(distance, isLastEnd(distance));
    }

    public double speedLimitAt(double distance) {
        return Math.min(limits.ofZones(distance), limits.ofBend(curvature, distance, isLastEnd(distance)));
    }

    /** Null if there is no limit. The first call builds it; of two threads' results either serves. */
    public @Nullable LimitTable limitTable() {
        LimitTable table = limitTable;
        if (table == null && !limits.isEmpty()) {
            table = LimitTable.of(this);
            limitTable = table;
        }
        return table;
    }

    /** It keeps its roll. */
    public TrackData withUp(UpRule rule) {
        return new TrackData(steps, landmarks, rule.withRoll(up.roll), curvature, limits, channels);
    }

    public TrackData withRoll(double[] distances, double[] radians) {
        return new TrackData(
                steps, landmarks, up.withRoll(Knots.along(steps, distances, radians)), curvature, limits, channels);
    }

    public TrackData withLimits(SpeedLimits others) {
        return new TrackData(steps, landmarks, up, curvature, others, channels);
    }

    public TrackData withChannel(int number, double[] distances, double[] values) {
        @Nullable Channel[] more = Arrays.copyOf(channels, Math.max(channels.length, number + 1));
        more[number] = new Channel(Knots.along(steps, distances, values), steps);
        return new TrackData(steps, landmarks, up, curvature, limits, more);
    }

    /** The same track with markers at these distances, which are on it. */
    public TrackData withMarkers(double[] places) {
        Pieces pieces = Pieces.cutAt(steps, places);
        StepTable split = pieces.table(steps, steps.closed);
        return new TrackData(
                split,
                Landmarks.mark(split, waypointDistances(), places),
                up.along(pieces, null),
                curvature,
                limits,
                channelsAlong(split, null));
    }

    /** The landmarks are given by their new distances, which are those of boundaries, or NaN. */
    TrackData excerpt(Window window, Pieces pieces, boolean closed, double[] waypoints, double[] markers) {
        StepTable table = pieces.table(steps, closed);
        return new TrackData(
                table,
                Landmarks.mark(table, waypoints, markers),
                up.along(pieces, window),
                curvature.through(window),
                limits.through(window),
                channelsAlong(table, window));
    }

    double[] waypointDistances() {
        double[] distances = new double[waypointCount()];
        for (int i = 0; i < distances.length; i++) {
            distances[i] = waypointDistance(i);
        }
        return distances;
    }

    double[] markerDistances() {
        double[] distances = new double[markerCount()];
        for (int i = 0; i < distances.length; i++) {
            distances[i] = markerDistance(i);
        }
        return distances;
    }

    private boolean isLastEnd(double distance) {
        return distance == steps.length && !steps.closed;
    }

    private @Nullable Channel[] channelsAlong(StepTable table, @Nullable Window window) {
        @Nullable Channel[] moved = channels.clone();
        for (int i = 0; i < moved.length; i++) {
            Channel channel = moved[i];
            if (channel != null) {
                moved[i] = new Channel(window == null ? channel.knots : channel.knots.through(window, 1), table);
            }
        }
        return channels.length == 0 ? NO_CHANNELS : moved;
    }
}
