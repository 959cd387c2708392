package dev.caravan;

import dev.caravan.internal.curve.ControlPolygon;
import dev.caravan.internal.curve.Curves;
import dev.caravan.internal.curve.Ends;
import dev.caravan.internal.math.Checks;

/**
 * A list of points, and the ways to draw a curve from them. Immutable; the coordinates are copied.
 *
 * <p>A point that repeats its neighbour is dropped from the curve, as is the last point of a closed list that
 * repeats the first. It keeps its number, so {@link Track#waypointDistance} and events count as you did. Handles
 * are never dropped, and are not numbered.
 */
public final class Waypoints {
    private final double[] coordinates;
    private final int dimensions;
    private final Ends ends;

    private Waypoints(double[] coordinates, int dimensions, Ends ends) {
        this.coordinates = coordinates;
        this.dimensions = dimensions;
        this.ends = ends;
    }

    /** Points in the plane: x, y, x, y, and so on. */
    public static Waypoints xy(double... coordinates) {
        return of(coordinates.clone(), 2);
    }

    /** Points in the plane: x, y, x, y, and so on. */
    public static Waypoints xy(float[] coordinates) {
        return of(widen(coordinates), 2);
    }

    /** Points in space: x, y, z, x, y, z, and so on. */
    public static Waypoints xyz(double... coordinates) {
        return of(coordinates.clone(), 3);
    }

    /** Points in space: x, y, z, x, y, z, and so on. */
    public static Waypoints xyz(float[] coordinates) {
        return of(widen(coordinates), 3);
    }

    /** The same points as a loop, with a segment from the last back to the first. */
    public Waypoints closed() {
        return with(Ends.CLOSED);
    }

    /**
     * The same points, of which the first and last only steer the curve, as in libGDX's open splines. The curve runs
     * from the second point, which is waypoint 0, to the last but one. For Catmull-Rom and B-splines.
     */
    public Waypoints endsAsHandles() {
        return with(Ends.HANDLES);
    }

    /** The uniform Catmull-Rom spline through every point. Open ends use the phantom point 2·p0 − p1. */
    public Spline catmullRom() {
        return catmullRom(0);
    }

    /**
     * The Catmull-Rom spline through every point.
     *
     * @param alpha 0 is uniform, 0.5 centripetal (no loop or cusp within a segment), 1 chordal
     */
    public Spline catmullRom(double alpha) {
        return catmullRom(alpha, 0);
    }

    /**
     * The Catmull-Rom spline through every point, with its tangents multiplied by 1 − tension.
     *
     * @param alpha 0 is uniform, 0.5 centripetal, 1 chordal
     * @param tension from 0, the usual curve, to 1, straight lines
     */
    public Spline catmullRom(double alpha, double tension) {
        Checks.fraction("alpha", alpha);
        Checks.fraction("tension", tension);
        return new Spline(Curves.catmullRom(new ControlPolygon(coordinates, dimensions, ends), alpha, tension));
    }

    /**
     * The spline through every point with continuous curvature: the cubic spline in chord length. It is straight at the
     * ends of an open list, and periodic if closed. Moving one point changes all of it, a little.
     */
    public Spline naturalSpline() {
        refuseHandleEnds("a natural spline");
        return new Spline(Curves.natural(new ControlPolygon(coordinates, dimensions, ends)));
    }

    /** The uniform cubic B-spline. It passes near the points, and through the two ends of an open list. */
    public Spline bSpline() {
        return new Spline(Curves.bSpline(new ControlPolygon(coordinates, dimensions, ends)));
    }

    /** Cubic Béziers end to end: waypoint, handle, handle, waypoint. Takes 3n + 1 points, or 3n if closed. */
    public Spline bezier() {
        refuseHandleEnds("a Bézier spline");
        return new Spline(Curves.bezier(coordinates, dimensions, ends == Ends.CLOSED));
    }

    /** Straight lines from point to point. */
    public Spline polyline() {
        refuseHandleEnds("a polyline");
        return new Spline(Curves.polyline(new ControlPolygon(coordinates, dimensions, ends)));
    }

    @Override
    public String toString() {
        String kind = ends == Ends.HANDLES ? "ends as handles" : ends == Ends.CLOSED ? "closed" : "open";
        return "Waypoints[" + dimensions + "D, " + kind + ", points=" + coordinates.length / dimensions + "]";
    }

    private Waypoints with(Ends other) {
        if (ends != Ends.OPEN && ends != other) {
            throw new IllegalArgumentException("closed() and endsAsHandles() exclude each other: a loop has no ends");
        }
        return new Waypoints(coordinates, dimensions, other);
    }

    private void refuseHandleEnds(String curve) {
        if (ends == Ends.HANDLES) {
            throw new IllegalArgumentException("endsAsHandles() does not apply to " + curve);
        }
    }

    private static Waypoints of(double[] coordinates, int dimensions) {
        if (coordinates.length % dimensions != 0) {
            throw new IllegalArgumentException(
                    coordinates.length + " coordinates do not make whole points of " + dimensions);
        }
        if (coordinates.length < 2 * dimensions) {
            throw new IllegalArgumentException(
                    "a path needs at least 2 points, but has " + coordinates.length / dimensions);
        }
        Checks.coordinates(coordinates, dimensions);
        return new Waypoints(coordinates, dimensions, Ends.OPEN);
    }

    private static double[] widen(float[] values) {
        double[] wide = new double[values.length];
        for (int i = 0; i < wide.length; i++) {
            wide[i] = values[i];
        }
        return wide;
    }
}
