package dev.caravan;

import dev.caravan.internal.curve.CubicSpline;
import dev.caravan.internal.math.Checks;

/**
 * A curve of cubic segments, in doubles. Segment i runs from waypoint i to waypoint i + 1 as t goes from 0 to 1.
 * Immutable, and safe to share between threads. To move along it, make a {@link Track}.
 */
public final class Spline {
    final CubicSpline curve;

    Spline(CubicSpline curve) {
        this.curve = curve;
    }

    /** 2 or 3. */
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
}
