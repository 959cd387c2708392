package dev.caravan.internal.track;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** All that a follower needs of a track. Immutable once it has an owner. */
public final class TrackData {
    public static final int CHANNELS = 256;

    private static final @Nullable Channel[] NO_CHANNELS = {};
    private static final double[] NO_MARKERS = {};

    public final StepTable steps;
    public final UpRule up;
    public final SourceCurve curve;
    public final SpeedLimits limits;

    /** The rows and the length of {@link #steps}, nearer to the frame loop. */
    public final RowTable rows;

    private final double length;

    /** The public track that stands for this one, which this package may not name. Its constructor sets it. */
    public Object owner = this;

    /** The markers' distances, by their numbers; NaN for a marker that a slice has left out. */
    private final double[] markerDistances;

    private final Landmarks waypoints;
    private final Landmarks markers;
    private final Landmarks landmarks;
    private final @Nullable Channel[] channels;
    private volatile @Nullable LimitTable limitTable;
    private volatile @Nullable NearestPoint nearestPoint;
    private volatile float @Nullable [] fingerprint;

    TrackData(StepTable steps, double[] waypoints, SourceCurve curve) {
        this(steps, waypoints, NO_MARKERS, UpRule.UPRIGHT_ABOUT_Y, curve, SpeedLimits.NONE, NO_CHANNELS);
    }

    private TrackData(
            StepTable steps,
            double[] waypointDistances,
            double[] markerDistances,
            UpRule up,
            SourceCurve curve,
            SpeedLimits limits,
            @Nullable Channel[] channels) {
        this.steps = steps;
        this.markerDistances = markerDistances;
        this.up = up;
        this.curve = curve;
        this.limits = limits;
        this.channels = channels;
        rows = steps.rows;
        length = steps.length;
        waypoints = Landmarks.ofWaypoints(waypointDistances);
        markers = Landmarks.ofMarkers(markerDistances);
        landmarks = waypoints.with(markers);
    }

    public double length() {
        return length;
    }

    public Landmarks landmarks(boolean withWaypoints, boolean withMarkers) {
        return withWaypoints ? (withMarkers ? landmarks : waypoints) : withMarkers ? markers : Landmarks.NONE;
    }

    public int waypointCount() {
        return waypoints.distances.length;
    }

    public double waypointDistance(int waypoint) {
        return waypoints.distances[waypoint];
    }

    public int markerCount() {
        return markerDistances.length;
    }

    /** A marker's distance; NaN if a slice has left the marker out. */
    public double markerDistance(int marker) {
        return markerDistances[marker];
    }

    public @Nullable Channel channel(int number) {
        return number < channels.length ? channels[number] : null;
    }

    public double curvatureAt(double distance) {
        return curve.curvatureAt(distance, isLastEnd(distance));
    }

    public double speedLimitAt(double distance) {
        return Math.min(limits.ofZones(distance), limits.ofBend(curve, distance, isLastEnd(distance)));
    }

    /**
     * The table of speed limits; null if there is no limit. The first call builds the table; of two threads' results
     * either serves.
     */
    public @Nullable LimitTable limitTable() {
        LimitTable table = limitTable;
        if (table == null && !limits.isEmpty()) {
            table = LimitTable.of(steps, curve, limits);
            limitTable = table;
        }
        return table;
    }

    /** The search for the nearest point, which the first call builds. */
    public NearestPoint nearestPoint() {
        NearestPoint tree = nearestPoint;
        if (tree == null) {
            tree = new NearestPoint(steps);
            nearestPoint = tree;
        }
        return tree;
    }

    /** See {@link Fingerprint}. The first call works it out. Not to be changed. */
    public float[] fingerprint() {
        float[] known = fingerprint;
        if (known == null) {
            known = Fingerprint.of(curve, length);
            fingerprint = known;
        }
        return known;
    }

    /** This track with another rule for up. The track keeps its roll. */
    public TrackData withUp(UpRule rule) {
        return with(markerDistances, rule.withRoll(up.roll), limits, channels);
    }

    public TrackData withRoll(double[] distances, double[] radians) {
        Channel roll = new Channel(Knots.along(steps, distances, radians), length, true);
        return with(markerDistances, up.withRoll(roll), limits, channels);
    }

    public TrackData withLimits(SpeedLimits others) {
        return with(markerDistances, up, others, channels);
    }

    public TrackData withChannel(int number, double[] distances, double[] values) {
        @Nullable Channel[] more = Arrays.copyOf(channels, Math.max(channels.length, number + 1));
        more[number] = new Channel(Knots.along(steps, distances, values), length, false);
        return with(markerDistances, up, limits, more);
    }

    /** Takes over the distances, which are on the track. */
    public TrackData withMarkers(double[] distances) {
        return with(distances, up, limits, channels);
    }

    /** The waypoints and markers are given by their new distances. */
    TrackData excerpt(Window window, Pieces pieces, boolean closed, double[] newWaypoints, double[] newMarkers) {
        @Nullable Channel[] moved = channels.length == 0 ? NO_CHANNELS : channels.clone();
        for (int i = 0; i < moved.length; i++) {
            Channel channel = moved[i];
            moved[i] = channel == null ? null : channel.through(window, 1);
        }
        return new TrackData(
                pieces.table(steps, closed, window),
                newWaypoints,
                newMarkers,
                up.along(pieces, window),
                curve.through(window),
                limits.through(window),
                moved);
    }

    double[] waypointDistances() {
        return waypoints.distances.clone();
    }

    double[] markerDistances() {
        return markerDistances.clone();
    }

    private TrackData with(double[] newMarkers, UpRule newUp, SpeedLimits newLimits, @Nullable Channel[] newChannels) {
        return new TrackData(steps, waypoints.distances, newMarkers, newUp, curve, newLimits, newChannels);
    }

    private boolean isLastEnd(double distance) {
        return distance == length && !steps.closed;
    }
}
