package dev.caravan.bench.rivals;

import dev.caravan.Spline;
import dev.caravan.bench.scenes.Cubic;
import dev.caravan.bench.scenes.Scene;
import java.util.List;
import java.util.function.ToIntFunction;
import org.eclipse.collections.impl.list.mutable.primitive.FloatArrayList;

/** The classic arc-length table of one spline: running sums of chords at equal t, and the segments' polynomials. */
public final class ChordTable {
    public final float length;

    private final float[] sums;
    private final int dimensions;
    private final int[] firstCells;
    private final float[] coefficients;

    public ChordTable(Spline spline, ToIntFunction<Cubic> cells) {
        dimensions = spline.dimensions();
        firstCells = new int[spline.segmentCount() + 1];
        coefficients = new float[4 * dimensions * spline.segmentCount()];
        FloatArrayList running = FloatArrayList.newListWith(0);
        double before = 0;
        for (int segment = 0; segment < spline.segmentCount(); segment++) {
            Cubic cubic = new Cubic(spline, segment);
            double[] own = sums(cubic, cells.applyAsInt(cubic));
            for (int cell = 1; cell < own.length; cell++) {
                running.add((float) (before + own[cell]));
            }
            before += own[own.length - 1];
            firstCells[segment + 1] = running.size() - 1;
            for (int i = 0; i < 4 * dimensions; i++) {
                coefficients[4 * dimensions * segment + i] = (float) cubic.coefficient(i / 4, i % 4);
            }
        }
        sums = running.toArray();
        length = running.getLast();
    }

    /** The rule "4 × end-to-end distance", with at least one cell for a segment that returns to its start. */
    public static int fourTimesDistance(Cubic cubic) {
        return (int) Math.max(1, Math.min(1e9, Math.ceil(4 * Cubic.gap(cubic.point(0), cubic.point(1)))));
    }

    /** This many cells for every segment; or for 0, {@link #fourTimesDistance}. */
    public static ToIntFunction<Cubic> rule(int steps) {
        return cubic -> steps > 0 ? steps : fourTimesDistance(cubic);
    }

    /** The running sums of one segment's chords, from 0. */
    public static double[] sums(Cubic cubic, int cells) {
        double[] sums = new double[cells + 1];
        double[] last = cubic.point(0);
        for (int cell = 1; cell <= cells; cell++) {
            double[] next = cubic.point((double) cell / cells);
            sums[cell] = sums[cell - 1] + Cubic.gap(last, next);
            last = next;
        }
        return sums;
    }

    public static List<ChordTable> of(Scene scene, ToIntFunction<Cubic> cells) {
        return scene.paths().stream()
                .map(path -> new ChordTable(path.spline(), cells))
                .toList();
    }

    /** Wraps a distance into [0, length). */
    public float wrap(float distance) {
        if (distance >= 0 && distance < length) {
            return distance;
        }
        return Math.max(0, Math.min(distance - length * (float) Math.floor(distance / length), Math.nextDown(length)));
    }

    public int binarySearch(float distance) {
        int cell = 0;
        for (int span = sums.length - 1; span > 1; span -= span >> 1) {
            cell += sums[cell + (span >> 1)] <= distance ? span >> 1 : 0;
        }
        return cell;
    }

    /** The incremental cursor. After a wrap it starts again from the nearer end. */
    public int walk(int from, float distance) {
        float away = distance - sums[from];
        int cell = Math.abs(away) < length / 2 ? from : away < 0 ? 0 : sums.length - 2;
        while (distance >= sums[cell + 1]) {
            cell++;
        }
        while (distance < sums[cell]) {
            cell--;
        }
        return cell;
    }

    int segment(int from, int cell) {
        int segment = cell < firstCells[from] ? 0 : from;
        while (cell >= firstCells[segment + 1]) {
            segment++;
        }
        return segment;
    }

    /** How far through its cell a distance lies. */
    public float share(int cell, float distance) {
        return (distance - sums[cell]) / (sums[cell + 1] - sums[cell]);
    }

    float parameter(int segment, int cell, float share) {
        return (cell - firstCells[segment] + share) / (firstCells[segment + 1] - firstCells[segment]);
    }

    public float coordinate(int segment, int axis, float t) {
        int at = 4 * (dimensions * segment + axis);
        return ((coefficients[at + 3] * t + coefficients[at + 2]) * t + coefficients[at + 1]) * t + coefficients[at];
    }
}
