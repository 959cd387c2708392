package dev.caravan.internal.math;

/**
 * One axis of a cubic, given by its chord and its two end tangents. The float weights are the frame's own arithmetic:
 * the vector loop repeats them operation for operation, unfused, and so gives the same bits.
 */
public final class Hermite {
    private Hermite() {}

    /** The way from the cubic's start to its point at u. */
    public static double offset(double chord, double leaving, double arriving, double u) {
        return (3 - 2 * u) * u * u * chord + ((u - 2) * u + 1) * u * leaving + (u - 1) * u * u * arriving;
    }

    public static double slope(double chord, double leaving, double arriving, double u) {
        return (6 - 6 * u) * u * chord + ((3 * u - 4) * u + 1) * leaving + (3 * u - 2) * u * arriving;
    }

    /** The same in floats, as a frame works it out. */
    public static float floatOffset(float chord, float leaving, float arriving, float u) {
        return chordWeight(u) * chord + leavingWeight(u) * leaving + arrivingWeight(u) * arriving;
    }

    public static float chordWeight(float u) {
        return (3f - (u + u)) * (u * u);
    }

    public static float leavingWeight(float u) {
        return ((u - 2f) * u + 1f) * u;
    }

    public static float arrivingWeight(float u) {
        return (u - 1f) * (u * u);
    }
}
