package dev.caravan.bench.files;

import dev.caravan.bench.scenes.Curve;
import dev.caravan.bench.scenes.Route;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What the user said about a file.
 *
 * @param curve null for the format's own default
 */
public record ReadOptions(@Nullable Curve curve, boolean closed, List<String> columns, List<String> select) {
    public static final ReadOptions DEFAULT = new ReadOptions(null, false, List.of(), List.of());

    /** A list of waypoints is closed if it was said to be, or if its last point repeats the first. */
    Route route(String name, String layer, Curve usual, int dimensions, boolean polygon, double[] points) {
        int last = points.length - dimensions;
        boolean repeats =
                last > 0 && IntStream.range(0, dimensions).allMatch(axis -> points[axis] == points[last + axis]);
        return new Route(name, layer, curve == null ? usual : curve, dimensions, closed || polygon || repeats, points);
    }
}
