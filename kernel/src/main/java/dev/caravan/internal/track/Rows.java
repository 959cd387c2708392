package dev.caravan.internal.track;

/**
 * The layout of a track's steps in one array of floats. A row holds all that a follower needs to enter its step, and
 * ends with what it needs to leave, so a crossing reads one run of memory.
 */
public final class Rows {
    /** One over the step's length, or NaN if the step is too short for floats to find their way in it. */
    public static final int INVERSE = 0;
    /** For each axis: the cubic's start, its chord, its leaving tangent and its arriving tangent. */
    public static final int CUBICS = 1;
    /** Counted from the start of the next row: the step's length, as the sum of two floats. */
    public static final int LENGTH = -3;

    public static final int LENGTH_LOW = -2;
    /** The bits of {@link Landmarks#summary} for the boundary at the end of the step. */
    public static final int LANDMARK = -1;

    /** A step must be this share of its distance, or the rounding of the steps before it could take a follower out. */
    private static final double SHORTEST_SHARE = 0x1p-25;

    private static final double SHORTEST_LENGTH = 1e-25;

    private Rows() {}

    /** The floats in a row. */
    public static int width(int dimensions) {
        return CUBICS + 4 * dimensions - LENGTH;
    }

    /** What lies on a boundary, which is not the track's start. */
    public static int landmark(float[] rows, int width, int boundary) {
        return Float.floatToRawIntBits(rows[boundary * width + LANDMARK]);
    }

    static void mark(float[] rows, int dimensions, Landmarks landmarks) {
        int width = width(dimensions);
        for (int boundary = 1; boundary <= rows.length / width; boundary++) {
            rows[boundary * width + LANDMARK] = Float.intBitsToFloat(landmarks.summary(boundary));
        }
    }

    /** Fills in the lengths. */
    static void measure(float[] rows, int dimensions, double[] starts) {
        int width = width(dimensions);
        for (int step = 0, at = 0; at < rows.length; step++, at += width) {
            double length = starts[step + 1] - starts[step];
            boolean tiny = length < starts[step + 1] * SHORTEST_SHARE + SHORTEST_LENGTH;
            rows[at + INVERSE] = tiny ? Float.NaN : (float) (1 / length);
            rows[at + width + LENGTH] = (float) length;
            rows[at + width + LENGTH_LOW] = (float) (length - (float) length);
        }
    }
}
