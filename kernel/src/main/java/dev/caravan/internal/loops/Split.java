package dev.caravan.internal.loops;

/**
 * Veltkamp's split of a float into two of 12 bits. Products of such parts are exact, so from them Dekker's product finds
 * what rounding took from the product of two floats, with no fused operation.
 */
final class Split {
    static final float FACTOR = 0x1p12f + 1;

    private Split() {}

    /** NaN beyond 8e34. */
    static float high(float value) {
        float scaled = value * FACTOR;
        return scaled - (scaled - value);
    }
}
