package dev.caravan.internal.track;

import java.util.Arrays;

/** Makes the reversal or a slice of a track from its steps, so that the new one is as accurate as the old. */
public final class Excerpt {
    private Excerpt() {}

    public static TrackData reversed(TrackData old) {
        StepTable steps = old.steps;
        Window window = Window.reversal(steps);
        Pieces pieces = new Pieces();
        for (int step = steps.count - 1; step >= 0; step--) {
            pieces.add(step, 1, 0, window.map(steps.start(step), false));
        }
        double[] waypoints = old.waypointDistances();
        double[] markers = old.markerDistances();
        for (double[] places : new double[][] {waypoints, markers}) {
            for (int i = 0; i < places.length; i++) {
                boolean onSeam = steps.closed && (places[i] == 0 || places[i] == steps.length);
                places[i] = onSeam ? places[i] : window.map(places[i], false);
            }
        }
        Arrays.sort(waypoints);
        return old.excerpt(window, pieces, steps.closed, waypoints, markers);
    }

    public static TrackData slice(TrackData old, double from, double to) {
        StepTable steps = old.steps;
        Window window = Window.of(steps, from, to);
        Pieces pieces = new Pieces();
        addRun(steps, window.from, window.overSeam ? steps.length : window.to, window, false, pieces);
        if (window.overSeam) {
            addRun(steps, 0, window.to, window, true, pieces);
        }
        double[] markers = old.markerDistances();
        for (int i = 0; i < markers.length; i++) {
            markers[i] = place(markers[i], window, steps.closed);
        }
        double[] waypoints = new double[old.waypointCount() + 2];
        int count = 1;
        for (double distance : old.waypointDistances()) {
            double place = place(distance, window, steps.closed);
            if (place > 0 && place < window.length() && distance < steps.length) {
                waypoints[count++] = place;
            }
        }
        waypoints[count++] = window.length();
        Arrays.sort(waypoints, 0, count);
        return old.excerpt(window, pieces, false, Arrays.copyOf(waypoints, count), markers);
    }

    private static void addRun(
            StepTable steps, double from, double to, Window window, boolean afterSeam, Pieces pieces) {
        for (int step = steps.search(from); step < steps.count && steps.start(step) < to; step++) {
            double end = Math.min(to, steps.start(step + 1));
            pieces.add(
                    step,
                    steps.progress(step, Math.max(from, steps.start(step))),
                    steps.progress(step, end),
                    window.map(end, afterSeam));
        }
    }

    /** A landmark's distance in a slice, or NaN. The two ends of a loop are one place. */
    private static double place(double distance, Window window, boolean closed) {
        if (distance >= window.from && (window.overSeam || distance <= window.to)) {
            return window.map(distance, false);
        }
        if (window.overSeam && distance <= window.to) {
            return window.map(distance, true);
        }
        if (closed && distance == 0 && window.to == window.oldLength) {
            return window.length();
        }
        return closed && distance == window.oldLength && window.from == 0 ? 0 : Double.NaN;
    }
}
