package dev.caravan.bench.scenes;

import java.util.List;

/** The box around the points of some paths. */
public final class Bounds {
    private final double[] low = {Double.MAX_VALUE, Double.MAX_VALUE, Double.MAX_VALUE};
    private final double[] high = {-Double.MAX_VALUE, -Double.MAX_VALUE, -Double.MAX_VALUE};

    public Bounds(List<NamedPath> paths) {
        for (NamedPath path : paths) {
            double[] points = path.points();
            for (int i = 0; i < points.length; i++) {
                int axis = i % path.dimensions();
                low[axis] = Math.min(low[axis], points[i]);
                high[axis] = Math.max(high[axis], points[i]);
            }
        }
    }

    public double centre(int axis) {
        return (low[axis] + high[axis]) / 2;
    }

    public double extent(int axis) {
        return high[axis] < low[axis] ? 0 : high[axis] - low[axis];
    }

    public double largestExtent() {
        return Math.max(extent(0), Math.max(extent(1), extent(2)));
    }
}
