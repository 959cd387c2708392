package dev.caravan.bench.comparisons;

/** The arithmetic of each {@link Form}, which the plain loops share. */
final class CatmullRom {
    private CatmullRom() {}

    static float weight0(float u) {
        return -0.5f * (u * u * u) + u * u - 0.5f * u;
    }

    static float weight1(float u) {
        return 1.5f * (u * u * u) - 2.5f * (u * u) + 1;
    }

    static float weight2(float u) {
        return -1.5f * (u * u * u) + 2 * (u * u) + 0.5f * u;
    }

    static float weight3(float u) {
        return 0.5f * (u * u * u) - 0.5f * (u * u);
    }

    static float horner0(float u) {
        return ((-0.5f * u + 1) * u - 0.5f) * u;
    }

    static float horner1(float u) {
        return (1.5f * u - 2.5f) * (u * u) + 1;
    }

    static float horner2(float u) {
        return ((-1.5f * u + 2) * u + 0.5f) * u;
    }

    static float horner3(float u) {
        return (0.5f * u - 0.5f) * (u * u);
    }

    static float longForm(float p0, float p1, float p2, float p3, float u) {
        return 0.5f * (2 * p1 + (p2 - p0) * u + squareTerm(p0, p1, p2, p3, u) + cubeTerm(p0, p1, p2, p3, u));
    }

    static float cubeTerm(float p0, float p1, float p2, float p3, float u) {
        return (3 * p1 - p0 - 3 * p2 + p3) * (u * u * u);
    }

    static float squareTerm(float p0, float p1, float p2, float p3, float u) {
        return (2 * p0 - 5 * p1 + 4 * p2 - p3) * (u * u);
    }

    static float polynomial(float c0, float c1, float c2, float c3, float u) {
        return ((c3 * u + c2) * u + c1) * u + c0;
    }
}
