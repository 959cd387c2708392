package dev.caravan;

import dev.caravan.internal.curve.CubicSpline;
import dev.caravan.internal.save.BakedFile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Named splines as {@code caravan bake} writes them, so that a game needs no reader of its own. Immutable. */
public final class BakedPaths {
    private final BakedFile file;

    private BakedPaths(BakedFile file) {
        this.file = file;
    }

    /** The splines have the same bits and waypoint numbers as those that were baked. Damaged data is refused whole. */
    public static BakedPaths read(byte[] bytes) {
        return new BakedPaths(BakedFile.read(bytes));
    }

    /**
     * The bytes that {@link #read} takes, in a versioned format with a checksum.
     *
     * @param splines at least one, by name, in the order in which the map gives them
     * @param origin a value for each of their axes
     */
    public static byte[] write(Map<String, Spline> splines, double[] origin) {
        Map<String, CubicSpline> curves = new LinkedHashMap<>();
        for (Map.Entry<String, Spline> entry : splines.entrySet()) {
            curves.put(entry.getKey(), entry.getValue().curve);
        }
        return new BakedFile(curves, origin).write();
    }

    /** The paths' names, in the source's order. A path with no name has its number, and a repeated name gains #2. */
    public List<String> names() {
        return Collections.unmodifiableList(new ArrayList<>(file.splines.keySet()));
    }

    /** The spline of one of the {@link #names}. */
    public Spline spline(String name) {
        CubicSpline curve = file.splines.get(name);
        if (curve == null) {
            List<String> names = names();
            throw new IllegalArgumentException("no path is named \"" + name + "\"; the first of the " + names.size()
                    + " are " + names.subList(0, Math.min(20, names.size())));
        }
        return new Spline(curve);
    }

    /** What was taken off to centre the paths, or zeros. Add it to a position to get the source's own coordinates. */
    public double[] origin() {
        return file.origin.clone();
    }

    @Override
    public String toString() {
        return "BakedPaths[" + file.origin.length + "D, paths=" + file.splines.size() + "]";
    }
}
