package dev.caravan.bench.files;

import dev.caravan.bench.base.Problem;
import dev.caravan.bench.scenes.Curve;
import dev.caravan.bench.scenes.NamedPath;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What the user said about a file.
 *
 * @param curve null for the format's own default
 * @param group a column, "blocks" or "none"; null to look for an id
 */
public record ReadOptions(
        @Nullable Curve curve,
        boolean closed,
        List<String> columns,
        List<String> select,
        @Nullable String group,
        boolean degrees,
        boolean ellipses,
        boolean heights) {
    public static final ReadOptions DEFAULT = selecting(List.of());

    /** The defaults, with only some paths selected. */
    public static ReadOptions selecting(List<String> select) {
        return new ReadOptions(null, false, List.of(), select, null, false, false, false);
    }

    /** An option that would do nothing is refused. */
    void checkFor(Kind kind) {
        String but = ", but this is " + kind.title;
        Problem.require(kind == Kind.TABLE || columns.isEmpty(), "--columns is for tables" + but);
        Problem.require(kind == Kind.TABLE || group == null || group.equals("none"), "--group is for tables" + but);
        Problem.require(
                !degrees || kind == Kind.TABLE || kind == Kind.GPX || kind == Kind.GEOJSON,
                "--degrees is for tables" + but);
        Problem.require(
                !heights
                        || Set.of(Kind.TABLE, Kind.GPX, Kind.GEOJSON, Kind.SUMO).contains(kind),
                "--heights is for GPX, GeoJSON, SUMO networks and tables in degrees" + but);
        Problem.require(!ellipses || kind == Kind.TILED || kind == Kind.SVG, "--ellipses is for Tiled maps" + but);
        Problem.require(
                kind != Kind.SVG || curve == null || curve == Curve.BEZIER,
                "--curve does not apply to a drawing, whose curves are read as drawn");
        Problem.require(
                kind != Kind.BAKED || (curve == null && !closed),
                "--curve and --closed do not apply to baked paths, which are splines already");
    }

    /** A list of waypoints is closed if it was said to be, or if its last point repeats the first. */
    NamedPath path(String name, String layer, Curve usual, int dimensions, boolean polygon, double[] points) {
        int last = points.length - dimensions;
        boolean repeats =
                last > 0 && IntStream.range(0, dimensions).allMatch(axis -> points[axis] == points[last + axis]);
        return new NamedPath(
                name, layer, curve == null ? usual : curve, dimensions, closed || polygon || repeats, points);
    }
}
