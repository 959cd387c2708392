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

    /** A polyline stays one; anything else becomes Bézier points. */
    public Route simplified(double tolerance) {
        Spline simple = spline().simplified(tolerance);
        return curve == Curve.POLYLINE ? withPoints(pointsOf(simple, 1)) : asBezier(simple);
    }

    public Route rounded(double radius) {
        return asBezier(spline().rounded(radius));
    }

    Route asBezier(Spline spline) {
        return new Route(name, layer, Curve.BEZIER, dimensions, closed, pointsOf(spline, 3));
    }

    /** So many for each segment: its start, and perhaps its two handles. An open spline has its end too. */
    private double[] pointsOf(Spline spline, int each) {
        int segments = spline.segmentCount();
        double[] all = new double[(each * segments + 1) * dimensions];
        double[] end = new double[3];
        for (int segment = 0; segment < segments; segment++) {
            Cubic cubic = new Cubic(spline, segment);
            spline.pointAt(segment, 1, end);
            for (int axis = 0, at = each * segment * dimensions; axis < dimensions; axis++, at++) {
                all[at] = cubic.coefficient(axis, 0);
                if (each == 3) {
                    all[at + dimensions] = all[at] + cubic.coefficient(axis, 1) / 3;
                    all[at + 2 * dimensions] =
                            all[at] + (2 * cubic.coefficient(axis, 1) + cubic.coefficient(axis, 2)) / 3;
                }
                all[at + each * dimensions] = end[axis];
            }
        }
        return closed ? Arrays.copyOf(all, all.length - dimensions) : all;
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
