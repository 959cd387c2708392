package dev.caravan.bench.files;

import dev.caravan.bench.base.Problem;
import dev.caravan.bench.scenes.NamedPath;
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
 * @param usualLongitude the file's longitudes lie within 180° of this one, which is 0 unless some are past 180
 */
public record FlatMap(double longitude, double latitude, double usualLongitude) {
    /** At an angle c from the middle, lengths across the bearing are c / sin c of the truth: 0.1% over at this many metres. */
    static final double TRUE_RADIUS = 490_000;

    /** Web maps go on counting as they scroll round the globe. */
    private static final double MOST_LONGITUDE = 720;

    /** The middle is that of the box around the points, which go the short way across the 180th meridian. */
    static FlatMap around(List<NamedPath> paths) {
        DoubleSummaryStatistics wrapped =
                axis(paths, 0).map(value -> Math.IEEEremainder(value, 360)).summaryStatistics();
        DoubleSummaryStatistics positive =
                axis(paths, 0).map(value -> (value + 720) % 360).summaryStatistics();
        boolean across = positive.getMax() - positive.getMin() < wrapped.getMax() - wrapped.getMin() - 1;
        return new FlatMap(
                Math.IEEEremainder(middle(across ? positive : wrapped), 360),
                middle(axis(paths, 1).summaryStatistics()),
                axis(paths, 0).anyMatch(value -> Math.abs(value) > 180)
                        ? middle(axis(paths, 0).summaryStatistics())
                        : 0);
    }

    static void check(double longitude, double latitude, Supplier<String> place) {
        if (!(Math.abs(latitude) <= 90 && Math.abs(longitude) <= MOST_LONGITUDE)) {
            throw new Problem(place.get() + ": longitude " + longitude + " and latitude " + latitude
                    + " are not a place in degrees");
        }
    }

    NamedPath inMetres(NamedPath path) {
        double[] points = path.points().clone();
        for (int at = 0; at < points.length; at += path.dimensions()) {
            GeodesicData way = Geodesic.WGS84.Inverse(
                    latitude, longitude, points[at + 1], points[at], GeodesicMask.DISTANCE | GeodesicMask.AZIMUTH);
            points[at] = way.s12 * StrictMath.sin(Math.toRadians(way.azi1));
            points[at + 1] = way.s12 * StrictMath.cos(Math.toRadians(way.azi1));
        }
        return path.withPoints(points);
    }

    /** The longitude and the latitude. */
    double[] degrees(double east, double north) {
        GeodesicData end = Geodesic.WGS84.Direct(
                latitude, longitude, Math.toDegrees(Math.atan2(east, north)), Math.hypot(east, north));
        return new double[] {usualLongitude + Math.IEEEremainder(end.lon2 - usualLongitude, 360), end.lat2};
    }

    static double radius(NamedPath inMetres) {
        double[] points = inMetres.points();
        return IntStream.range(0, points.length / inMetres.dimensions())
                .map(i -> i * inMetres.dimensions())
                .mapToDouble(at -> Math.hypot(points[at], points[at + 1]))
                .max()
                .orElse(0);
    }

    private static DoubleStream axis(List<NamedPath> paths, int axis) {
        return paths.stream()
                .flatMapToDouble(path -> IntStream.range(0, path.points().length / path.dimensions())
                        .mapToDouble(i -> path.points()[i * path.dimensions() + axis]));
    }

    private static double middle(DoubleSummaryStatistics range) {
        return Math.rint((range.getMin() + range.getMax()) / 2 * 1e9) / 1e9;
    }
}
