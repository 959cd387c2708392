package dev.caravan.bench.files;

import dev.caravan.bench.base.Problem;
import dev.caravan.bench.scenes.Route;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import net.sf.geographiclib.Geodesic;
import net.sf.geographiclib.GeodesicData;
import net.sf.geographiclib.GeodesicMask;

/**
 * Turns degrees on WGS84 into metres east and north of a middle, and back. Each point keeps its true distance and bearing
 * from the middle.
 *
 * @param latitudeFirst the file's order
 * @param upTo360 the file's longitudes run from 0 to 360
 */
public record FlatMap(double longitude, double latitude, boolean latitudeFirst, boolean upTo360) {
    /** At an angle c from the middle, lengths across the bearing are c / sin c of the truth: 0.1% over at this many metres. */
    static final double TRUE_RADIUS = 490_000;

    /** The middle is that of the box around the points, which go the short way across the 180th meridian. */
    static FlatMap around(List<Route> routes, boolean latitudeFirst) {
        DoubleSummaryStatistics wrapped =
                axis(routes, 0).map(value -> Math.IEEEremainder(value, 360)).summaryStatistics();
        DoubleSummaryStatistics positive =
                axis(routes, 0).map(value -> value < 0 ? value + 360 : value).summaryStatistics();
        boolean across = positive.getMax() - positive.getMin() < wrapped.getMax() - wrapped.getMin() - 1;
        return new FlatMap(
                Math.IEEEremainder(middle(across ? positive : wrapped), 360),
                middle(axis(routes, 1).summaryStatistics()),
                latitudeFirst,
                axis(routes, 0).anyMatch(value -> value > 180));
    }

    static void check(double longitude, double latitude, Supplier<String> place) {
        if (!(Math.abs(latitude) <= 90 && longitude >= -180 && longitude <= 360)) {
            throw new Problem(place.get() + ": longitude " + longitude + " and latitude " + latitude
                    + " are not a place in degrees");
        }
    }

    Route inMetres(Route route) {
        double[] points = route.points().clone();
        for (int at = 0; at < points.length; at += route.dimensions()) {
            GeodesicData way = Geodesic.WGS84.Inverse(
                    latitude, longitude, points[at + 1], points[at], GeodesicMask.DISTANCE | GeodesicMask.AZIMUTH);
            points[at] = way.s12 * StrictMath.sin(Math.toRadians(way.azi1));
            points[at + 1] = way.s12 * StrictMath.cos(Math.toRadians(way.azi1));
        }
        return route.withPoints(points);
    }

    /** In the file's order. */
    double[] degrees(double east, double north) {
        GeodesicData end = Geodesic.WGS84.Direct(
                latitude, longitude, Math.toDegrees(Math.atan2(east, north)), Math.hypot(east, north));
        double own = upTo360 && end.lon2 < 0 ? end.lon2 + 360 : end.lon2;
        return latitudeFirst ? new double[] {end.lat2, own} : new double[] {own, end.lat2};
    }

    static double radius(Route inMetres) {
        double[] points = inMetres.points();
        return IntStream.range(0, points.length / inMetres.dimensions())
                .map(i -> i * inMetres.dimensions())
                .mapToDouble(at -> Math.hypot(points[at], points[at + 1]))
                .max()
                .orElse(0);
    }

    private static DoubleStream axis(List<Route> routes, int axis) {
        return routes.stream()
                .flatMapToDouble(route -> IntStream.range(0, route.points().length / route.dimensions())
                        .mapToDouble(i -> route.points()[i * route.dimensions() + axis]));
    }

    private static double middle(DoubleSummaryStatistics range) {
        return Math.rint((range.getMin() + range.getMax()) / 2 * 1e9) / 1e9;
    }
}
