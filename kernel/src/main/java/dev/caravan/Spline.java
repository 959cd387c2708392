package dev.caravan;

import dev.caravan.internal.curve.CubicSpline;
import dev.caravan.internal.curve.Rounding;
import dev.caravan.internal.curve.Simplifier;
import dev.caravan.internal.math.Checks;

/**
 * A curve of cubic segments, in doubles. Segment i runs from waypoint i to waypoint i + 1 as t goes from 0 to 1,
 * unless {@link #rounded} has added segments. Immutable, and safe to share between threads. To move along it, make a {@link Track}.
 */
public final class Spline {
    final CubicSpline curve;

    Spline(CubicSpline curve) {
        this.curve = curve;
    }

    /** The number of dimensions: 2 or 3. */
    public int dimensions() {
        return curve.dimensions;
    }

    /** The number of cubic segments. */
    public int segmentCount() {
        return curve.segmentCount();
    }

    /** Whether the curve is a loop. */
    public boolean isClosed() {
        return curve.closed;
    }

    /** Writes the point at t, from 0 to 1, of a segment into the first {@link #dimensions} places of out. */
    public void pointAt(int segment, double t, double[] out) {
        Checks.index("segment", segment, segmentCount());
        Checks.fraction("t", t);
        Checks.room("out", out.length, curve.dimensions);
        curve.pointAt(segment, t, out);
    }

    /** This curve, moved by an offset with one value for each axis. */
    public Spline translated(double... offset) {
        Checks.dimensions("the offset", offset.length, curve.dimensions);
        return new Spline(curve.translated(offset));
    }

    /** This curve, scaled about the origin by one factor, or by one for each axis. A negative factor mirrors. */
    public Spline scaled(double... factors) {
        if (factors.length != 1) {
            Checks.dimensions("the list of factors", factors.length, curve.dimensions);
        }
        for (double factor : factors) {
            Checks.finite("a factor", factor);
        }
        return new Spline(curve.scaled(factors));
    }

    /**
     * This curve with an arc in place of each corner, so that headings and lanes do not jump there. A corner is a joint
     * that turns by more than 0.001 rad; one within that of turning right back is left as it is.
     *
     * <p>Between straight segments the arc is a circle's, within radius / 10,000; beside a curved one it is a smooth
     * blend of about that radius. It takes at most half of a segment, or of a straight with any points on it, and is tighter if it must be, so simplify a dense
     * polyline first. A waypoint keeps its number and moves to the middle of its arc, where a loop then starts. One on a straight stays, unless the arc takes its place.
     */
    public Spline rounded(double radius) {
        Checks.positive("radius", radius);
        return new Spline(Rounding.of(curve, radius));
    }

    /**
     * This curve in nearly as few segments as will do, and never more. Two walkers, one on each curve and neither going
     * back, can stay within the tolerance of each other. The ends and a loop's start are kept.
     *
     * <p>A polyline keeps some of its own points. A smooth curve stays smooth in direction, but its curvature may change
     * much. The new joints are the waypoints, numbered afresh. It takes time near linear in the segments.
     */
    public Spline simplified(double tolerance) {
        Checks.positive("tolerance", tolerance);
        return new Spline(Simplifier.of(curve, tolerance));
    }

    @Override
    public String toString() {
        return "Spline[" + dimensions() + "D, " + (isClosed() ? "closed" : "open") + ", segments=" + segmentCount()
                + "]";
    }
}
