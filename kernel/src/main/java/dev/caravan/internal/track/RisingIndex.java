package dev.caravan.internal.track;

import dev.caravan.internal.math.Rising;

/** Searches rising distances from a grid of equal cells, which for evenly spread ones leaves nothing to search. Immutable. */
final class RisingIndex {
    private final double[] distances;
    private final double scale;

    /** For each cell and one more, how many distances lie in earlier cells. */
    private final int[] before;

    RisingIndex(double[] distances) {
        this.distances = distances;
        int cells = 2 * distances.length;
        scale = cells / Math.max(Double.MIN_NORMAL * cells, distances[distances.length - 1] - distances[0]);
        before = new int[cells + 1];
        for (double distance : distances) {
            before[cell(distance) + 1]++;
        }
        for (int cell = 0; cell < cells; cell++) {
            before[cell + 1] += before[cell];
        }
    }

    /** The first that is beyond a distance; one past the last if there is none. */
    int after(double distance) {
        int cell = cell(distance);
        return Rising.countUpTo(distances, distance, before[cell], before[cell + 1]);
    }

    private int cell(double distance) {
        return Math.max(0, Math.min(before.length - 2, (int) ((distance - distances[0]) * scale)));
    }
}
