package dev.caravan.bench.scenes;

import dev.caravan.Spline;
import java.util.Arrays;
import java.util.List;

/** The reference: where on a whole spline a distance really is. */
public final class TruePath {
    private final TrueSegment[] segments;
    private final double[] starts;

    public TruePath(Spline spline) {
        segments = new TrueSegment[spline.segmentCount()];
        starts = new double[segments.length + 1];
        for (int i = 0; i < segments.length; i++) {
            segments[i] = new TrueSegment(new Cubic(spline, i));
            starts[i + 1] = starts[i] + segments[i].length();
        }
    }

    public static List<TruePath> of(Scene scene) {
        return scene.paths().stream().map(path -> new TruePath(path.spline())).toList();
    }

    public double length() {
        return starts[segments.length];
    }

    public int segmentCount() {
        return segments.length;
    }

    public TrueSegment segment(int index) {
        return segments[index];
    }

    public double start(int segment) {
        return starts[segment];
    }

    /** The segment's number plus t, for a distance that wraps round. */
    public double parameterAt(double distance) {
        double wrapped = distance - length() * Math.floor(distance / length());
        int found = Arrays.binarySearch(starts, 1, segments.length, wrapped);
        int segment = found >= 0 ? found : -found - 2;
        double t = segments[segment].length() > 0 ? segments[segment].parameterAt(wrapped - starts[segment]) : 0;
        return segment + t;
    }

    public double[] positionAt(double distance) {
        double parameter = parameterAt(distance);
        int segment = Math.min((int) parameter, segments.length - 1);
        return segments[segment].cubic().point(parameter - segment);
    }
}
