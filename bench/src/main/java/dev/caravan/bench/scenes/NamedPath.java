package dev.caravan.bench.scenes;

import dev.caravan.Spline;
import dev.caravan.Track;
import dev.caravan.Waypoints;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One named path, as points and the curve to draw from them. Nobody changes the points.
 *
 * @param exact the spline itself, where the points only have its shape: not its last bits, or not its waypoints' numbers
 */
@SuppressWarnings("ArrayRecordComponent") // A million points are not worth boxing, and paths are never compared.
public record NamedPath(
        String name,
        String layer,
        Curve curve,
        int dimensions,
        boolean closed,
        double[] points,
        @Nullable Spline exact) {
    /** A path from its points alone. */
    public NamedPath(String name, String layer, Curve curve, int dimensions, boolean closed, double[] points) {
        this(name, layer, curve, dimensions, closed, points, null);
    }

    /** A path whose points are a spline's Bézier points. */
    public static NamedPath of(String name, String layer, Spline spline) {
        return new NamedPath(
                name, layer, Curve.BEZIER, spline.dimensions(), spline.isClosed(), pointsOf(spline, 3), spline);
    }

    public Spline spline() {
        if (exact != null) {
            return exact;
        }
        Waypoints open = dimensions == 2 ? Waypoints.xy(points) : Waypoints.xyz(points);
        return curve.through(closed ? open.closed() : open);
    }

    public double length() {
        return Track.withSteps(spline(), 1).length();
    }

    /** A polyline stays one; anything else becomes Bézier points. */
    public NamedPath simplified(double tolerance) {
        Spline simple = spline().simplified(tolerance);
        return curve == Curve.POLYLINE
                ? new NamedPath(name, layer, curve, dimensions, closed, pointsOf(simple, 1), simple)
                : of(name, layer, simple);
    }

    public NamedPath rounded(double radius) {
        return of(name, layer, spline().rounded(radius));
    }

    /**
     * A spline's points, so many for each segment: its start, and perhaps its two handles. An open spline has its end
     * too.
     */
    private static double[] pointsOf(Spline spline, int each) {
        int dimensions = spline.dimensions();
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
        return spline.isClosed() ? Arrays.copyOf(all, all.length - dimensions) : all;
    }

    public NamedPath withPoints(double[] others) {
        return new NamedPath(name, layer, curve, dimensions, closed, others);
    }

    public NamedPath moved(double... offset) {
        double[] moved = new double[points.length];
        Arrays.setAll(moved, i -> points[i] + offset[i % dimensions]);
        return new NamedPath(
                name,
                layer,
                curve,
                dimensions,
                closed,
                moved,
                exact == null ? null : exact.translated(Arrays.copyOf(offset, dimensions)));
    }
}
