package dev.caravan.internal.track;

import java.util.Arrays;

/** All that a follower needs of a track. Immutable once it has an owner. */
public final class TrackData {
    public final StepTable steps;
    public final Landmarks landmarks;
    public final UpRule up;
    /** The two arrays of {@link #steps}, one load nearer to the frame loop. */
    public final double[] starts;

    public final float[] rows;

    /** The public track that stands for this one, which this package may not name. Its constructor sets it. */
    public Object owner = this;

    /** Takes over a new table, and writes the landmarks into its rows. */
    TrackData(StepTable steps, int[] waypoints, int[] markers, UpRule up) {
        this(steps, new Landmarks(steps.count, waypoints, markers), up);
        Rows.mark(rows, steps.dimensions, landmarks);
    }

    private TrackData(StepTable steps, Landmarks landmarks, UpRule up) {
        this.steps = steps;
        this.landmarks = landmarks;
        this.up = up;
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

    public TrackData withUp(UpRule rule) {
        return new TrackData(steps, landmarks, rule);
    }

    /** The same track with markers at these distances, which are on it. */
    public TrackData withMarkers(double[] places) {
        StepTable split = steps.splitAt(places);
        int[] waypoints = new int[waypointCount()];
        for (int i = 0; i < waypoints.length; i++) {
            waypoints[i] = Arrays.binarySearch(split.starts, waypointDistance(i));
        }
        int[] markers = new int[places.length];
        for (int i = 0; i < markers.length; i++) {
            markers[i] = Arrays.binarySearch(split.starts, places[i]);
        }
        return new TrackData(split, waypoints, markers, up.sameRuleAlong(split));
    }
}
