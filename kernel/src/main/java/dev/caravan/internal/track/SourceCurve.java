package dev.caravan.internal.track;

import dev.caravan.internal.curve.ArcLength;
import dev.caravan.internal.curve.CubicSpline;
import dev.caravan.internal.math.Floats;
import dev.caravan.internal.math.Rising;
import org.jspecify.annotations.Nullable;

/** The spline behind a track, which may be a part of it or run against it. It gives what no steps can. Immutable. */
public final class SourceCurve {
    /** The gaps between doubles by which a distance may miss a joint, after a few slices and reversals. */
    private static final int ROUNDING = 8;

    private final Segments segments;

    /** The spline's distance at the track's start, and 1 or −1 for the direction in which the track runs. */
    private final double origin;

    private final int sense;

    private SourceCurve(Segments segments, double origin, int sense) {
        this.segments = segments;
        this.origin = origin;
        this.sense = sense;
    }

    /** @param starts the distance of each joint */
    SourceCurve(CubicSpline spline, double[] starts, boolean byParameter) {
        this(new Segments(spline, starts, byParameter), 0, 1);
    }

    SourceCurve through(Window window) {
        return window.backward
                ? new SourceCurve(segments, origin + sense * window.oldLength, -sense)
                : new SourceCurve(segments, origin + sense * window.from, sense);
    }

    /** Signed in 2D. On a joint it is that of the segment after it, or on request before it. */
    public double curvatureAt(double distance, boolean before) {
        double nudge = segments.rounding() * (before ? -sense : sense);
        double place = segments.wrap(origin + sense * distance + nudge);
        int index = segments.indexAt(place);
        ArcLength arc = segments.arcs()[index];
        double within = Math.max(0, Math.min(segments.starts[index + 1], place - nudge) - segments.starts[index]);
        double curvature = arc.segment.curvature(segments.byParameter ? within : arc.parameterAt(within));
        return segments.spline.dimensions == 2 ? sense * curvature + 0.0 : Math.abs(curvature);
    }

    /** The true x, y and z at a distance. On a joint it is exactly the spline's own point. */
    double[] pointAt(double distance) {
        double place = segments.wrap(origin + sense * distance);
        int index = segments.indexAt(place);
        double t = place - segments.starts[index];
        if (t <= segments.rounding() || segments.starts[index + 1] - place <= segments.rounding()) {
            t = t <= segments.rounding() ? 0 : 1;
        } else if (!segments.byParameter) {
            t = new ArcLength(segments.spline.segment(index)).parameterAt(t);
        }
        double[] point = new double[3];
        segments.spline.pointAt(index, t, point);
        return point;
    }

    /** The track's distance of each of the spline's joints, in any order. Some may be off the track. */
    double[] jointDistances() {
        double[] distances = segments.starts.clone();
        for (int i = 0; i < distances.length; i++) {
            distances[i] = segments.wrap(sense * (distances[i] - origin));
        }
        return distances;
    }

    /** The spline and its measures, which all tracks that come from one share. */
    private static final class Segments {
        final CubicSpline spline;
        final double[] starts;
        final boolean byParameter;
        private final double length;
        private volatile ArcLength @Nullable [] arcs;

        Segments(CubicSpline spline, double[] starts, boolean byParameter) {
            this.spline = spline;
            this.starts = starts;
            this.byParameter = byParameter;
            length = starts[starts.length - 1];
        }

        double rounding() {
            return ROUNDING * Math.ulp(length);
        }

        double wrap(double place) {
            return spline.closed ? place - length * Math.floor(place / length) : place;
        }

        /** The segment that holds a place, or the nearest one, but none without a length. */
        int indexAt(double place) {
            return Rising.countUpTo(starts, Math.max(0, Math.min(Floats.nextDown(length), place))) - 1;
        }

        /** Two threads may both measure; either result serves. */
        ArcLength[] arcs() {
            ArcLength[] known = arcs;
            if (known == null) {
                known = new ArcLength[spline.segmentCount()];
                for (int i = 0; i < known.length; i++) {
                    known[i] = new ArcLength(spline.segment(i));
                }
                arcs = known;
            }
            return known;
        }
    }
}
