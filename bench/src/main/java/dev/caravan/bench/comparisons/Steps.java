package dev.caravan.bench.comparisons;

import dev.caravan.bench.scenes.Cubic;
import dev.caravan.bench.scenes.Scene;
import dev.caravan.bench.scenes.TruePath;
import dev.caravan.bench.scenes.TrueSegment;
import java.util.Arrays;
import java.util.List;
import org.eclipse.collections.impl.list.mutable.primitive.DoubleArrayList;
import org.eclipse.collections.impl.list.mutable.primitive.FloatArrayList;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;

/**
 * A 2D scene's paths as rows of cubic Hermite steps in arc length, like the kernel's, each within the scene's tolerance.
 * A path ends with a row that starts at its length and has an inverse of 0.
 */
final class Steps {
    // A row: its start, one over its length, and for x and then y the point, the chord and the two tangents.
    static final int START = 0;
    static final int INVERSE = 1;
    static final int CUBIC = 2;
    static final int WIDTH = CUBIC + 8;

    private static final int PROBES = 8;
    private static final double SHRINK = 0.8;

    /** For each row, the first row of its path. */
    final int[] firstRows;

    final double[] cells;
    // The row in which each follower starts.
    final int[] rows;
    final double[] distances;
    final double[] strides;

    Steps(Scene scene) {
        List<TruePath> truths = TruePath.of(scene);
        DoubleArrayList table = new DoubleArrayList();
        IntArrayList firsts = new IntArrayList();
        int[] pathRows = new int[truths.size()];
        for (int path = 0; path < pathRows.length; path++) {
            pathRows[path] = firsts.size();
            fit(truths.get(path), 0.9 * scene.tolerance(), table);
            while (firsts.size() < table.size() / WIDTH) {
                firsts.add(pathRows[path]);
            }
        }
        cells = table.toArray();
        firstRows = firsts.toArray();

        Scene.Start[] starts = scene.starts();
        rows = new int[starts.length];
        distances = new double[starts.length];
        strides = new double[starts.length];
        for (int i = 0; i < starts.length; i++) {
            distances[i] = starts[i].share() * truths.get(starts[i].path()).length();
            strides[i] = (double) starts[i].speed() * scene.seconds();
            rows[i] = pathRows[starts[i].path()];
            while (cells[WIDTH * (rows[i] + 1) + START] <= distances[i]) {
                rows[i]++;
            }
        }
    }

    float[] floatCells() {
        return DoubleArrayList.newListWith(cells)
                .collectFloat(value -> (float) value, new FloatArrayList())
                .toArray();
    }

    private static void fit(TruePath truth, double tolerance, DoubleArrayList table) {
        for (int number = 0; number < truth.segmentCount(); number++) {
            TrueSegment segment = truth.segment(number);
            for (double from = 0, to; from < 1; from = to) {
                to = 1;
                while (miss(segment, from, to) > tolerance) {
                    to = from + SHRINK * (to - from);
                }
                double[] row = row(segment, from, to);
                row[START] += truth.start(number);
                table.addAll(row);
            }
        }
        table.addAll(Arrays.copyOf(new double[] {truth.length()}, WIDTH));
    }

    /** The step between two values of t. Its start counts from the segment's. */
    private static double[] row(TrueSegment segment, double from, double to) {
        Cubic cubic = segment.cubic();
        double[] row = new double[WIDTH];
        row[START] = segment.distanceAt(from);
        double length = segment.distanceAt(to) - row[START];
        row[INVERSE] = 1 / length;
        for (int axis = 0, at = CUBIC; axis < 2; axis++, at += 4) {
            row[at] = cubic.point(from)[axis];
            row[at + 1] = cubic.point(to)[axis] - row[at];
            row[at + 2] = length * cubic.slope(axis, from) / cubic.speed(from);
            row[at + 3] = length * cubic.slope(axis, to) / cubic.speed(to);
        }
        return row;
    }

    private static double miss(TrueSegment segment, double from, double to) {
        double[] row = row(segment, from, to);
        double worst = 0;
        for (int probe = 1; probe < PROBES; probe++) {
            double t = from + (to - from) * probe / PROBES;
            double u = (segment.distanceAt(t) - row[START]) * row[INVERSE];
            double[] point = new double[3];
            for (int axis = 0, at = CUBIC; axis < 2; axis++, at += 4) {
                point[axis] = row[at] + DoubleColumns.offset(row[at + 1], row[at + 2], row[at + 3], u);
            }
            worst = Math.max(worst, Cubic.gap(point, segment.cubic().point(t)));
        }
        return worst;
    }
}
