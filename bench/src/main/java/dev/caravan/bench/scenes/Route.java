package dev.caravan.bench.scenes;

import dev.caravan.Spline;
import dev.caravan.Track;
import dev.caravan.Waypoints;
import java.util.Arrays;

/** One named path, as points and the curve to draw from them. Nobody changes the points. */
@SuppressWarnings("ArrayRecordComponent") // A million points are not worth boxing, and routes are never compared.
public record Route(String name, String layer, Curve curve, int dimensions, boolean closed, double[] points) {
    public Spline spline() {
        Waypoints open = dimensions == 2 ? Waypoints.xy(points) : Waypoints.xyz(points);
        return curve.through(closed ? open.closed() : open);
    }

    public double length() {
        return Track.withSteps(spline(), 1).length();
    }

    public Route withPoints(double[] others) {
        return new Route(name, layer, curve, dimensions, closed, others);
    }

    public Route moved(double... offset) {
        double[] moved = new double[points.length];
        Arrays.setAll(moved, i -> points[i] + offset[i % dimensions]);
        return withPoints(moved);
    }
}
