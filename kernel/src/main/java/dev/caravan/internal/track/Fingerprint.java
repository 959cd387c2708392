package dev.caravan.internal.track;

/**
 * What tells a track from another of the same length, whatever its steps: a few true points of its spline. A saved crowd
 * keeps one for each of its tracks.
 */
public final class Fingerprint {
    /** Where the points lie. The inner two are uneven, so that no symmetry of a track hides a difference. */
    private static final double[] SHARES = {0, 0.382, 0.707, 1};

    public static final int FLOATS = 3 * SHARES.length;

    private Fingerprint() {}

    /** The x, y and z of each point. */
    static float[] of(SourceCurve curve, double length) {
        float[] coordinates = new float[FLOATS];
        for (int k = 0; k < SHARES.length; k++) {
            double[] point = curve.pointAt(SHARES[k] * length);
            for (int axis = 0; axis < 3; axis++) {
                coordinates[3 * k + axis] = (float) point[axis];
            }
        }
        return coordinates;
    }

    /** The distance of the point that a coordinate belongs to. */
    public static double distance(int coordinate, double length) {
        return SHARES[coordinate / 3] * length;
    }
}
