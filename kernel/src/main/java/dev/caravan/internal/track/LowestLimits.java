package dev.caravan.internal.track;

import dev.caravan.internal.math.Floats;
import java.util.Arrays;

/**
 * The lowest speed limit in each of a track's equal cells, and in each pair of those, and so on up. It is small enough to
 * stay in the cache, and spares a driver who is slower than all of them the {@link LimitTable}. Immutable.
 */
public final class LowestLimits {
    private static final int POINTS_A_CELL = 16;

    private final int cells;
    private final double scale;

    /** Node k covers nodes 2k and 2k + 1. The cells are the second half. */
    private final float[] tree;

    /** Between rising places from 0 on, the square of the limit is linear. */
    LowestLimits(double[] places, double[] squares) {
        cells = 1 + places.length / POINTS_A_CELL;
        scale = cells / Math.max(Double.MIN_NORMAL * cells, places[places.length - 1]);
        tree = new float[2 * cells];
        Arrays.fill(tree, Float.POSITIVE_INFINITY);
        for (int end = 1; end < places.length; end++) {
            float limit = Floats.nextDown((float) Math.sqrt(Math.min(squares[end - 1], squares[end])));
            for (int node = leaf(places[end - 1]); node <= leaf(places[end]); node++) {
                tree[node] = Math.min(tree[node], limit);
            }
        }
        for (int node = cells - 1; node > 0; node--) {
            tree[node] = Math.min(tree[2 * node], tree[2 * node + 1]);
        }
    }

    /** True only if every limit between two distances is above a speed. It may be false because of one nearby. */
    public boolean allAbove(double from, double to, double speed) {
        for (int low = leaf(from), high = leaf(to); low <= high; low = (low + 1) >> 1, high = (high - 1) >> 1) {
            if (tree[low] < speed || tree[high] < speed) {
                return false;
            }
        }
        return true;
    }

    private int leaf(double distance) {
        return cells + Math.max(0, Math.min(cells - 1, (int) (distance * scale)));
    }
}
