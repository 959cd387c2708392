package dev.caravan.internal.track;

import dev.caravan.internal.curve.ArcLength;
import dev.caravan.internal.curve.CubicSpline;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The curvature of the spline behind a track, which may be a part of it or run against it. Immutable. */
public final class Curvature {
    /** The gaps between doubles by which a distance may miss a joint, after a few slices and reversals. */
    private static final int ROUNDING = 8;

    private final Source source;
    /** The spline's distance at the track's start, and 1 or −1 for the way it runs. */
    private final double origin;

    private final int sense;

    private Curvature(Source source, double origin, int sense) {
        this.source = source;
        this.origin = origin;
        this.sense = sense;
    }

    Curvature(CubicSpline spline, boolean byParameter) {
        this(new Source(spline, byParameter), 0, 1);
    }

    Curvature through(Window window) {
        return window.backward
                ? new Curvature(source, origin + sense * window.oldLength, -sense)
                : new Curvature(source, origin + sense * window.from, sense);
    }

    /** Signed in 2D. On a joint it is that of the segment after it, or on request before it. */
    public double at(double distance, boolean before) {
        Measures measures = source.measures();
        double[] starts = measures.starts;
        double length = starts[starts.length - 1];
        double nudge = ROUNDING * Math.ulp(length) * (before ? -sense : sense);
        double place = origin + sense * distance + nudge;
        place -= source.spline.closed ? length * Math.floor(place / length) : 0;
        int found = Arrays.binarySearch(starts, 1, starts.length - 1, place);
        int index = found >= 0 ? found : -found - 2;
        ArcLength arc = measures.arcs[index];
        double within = Math.max(0, Math.min(starts[index + 1], place - nudge) - starts[index]);
        double curvature = arc.segment.curvature(source.byParameter ? within : arc.parameterAt(within));
        return source.spline.dimensions == 2 ? sense * curvature + 0.0 : Math.abs(curvature);
    }

    /** The spline, which all tracks that come from one share. */
    private static final class Source {
        final CubicSpline spline;
        final boolean byParameter;
        private volatile @Nullable Measures measures;

        Source(CubicSpline spline, boolean byParameter) {
            this.spline = spline;
            this.byParameter = byParameter;
        }

        /** Two threads may both measure; either result serves. */
        Measures measures() {
            Measures known = measures;
            if (known == null) {
                known = new Measures(spline, byParameter);
                measures = known;
            }
            return known;
        }
    }

    /** The segments that count for a length, and where each starts. */
    private static final class Measures {
        final ArcLength[] arcs;
        final double[] starts;

        Measures(CubicSpline spline, boolean byParameter) {
            int[] kept = spline.segmentsWithLength();
            arcs = new ArcLength[byParameter ? spline.segmentCount() : kept.length];
            starts = new double[arcs.length + 1];
            for (int i = 0; i < arcs.length; i++) {
                arcs[i] = new ArcLength(spline.segment(byParameter ? i : kept[i]));
                starts[i + 1] = starts[i] + (byParameter ? 1 : arcs[i].total);
            }
        }
    }
}
