package dev.caravan.bench.rivals;

/** The forms in plain Java, in loops short enough for C2 to vectorise where the form allows it. */
final class PlainForms {
    private PlainForms() {}

    static void evaluate(Forms form, float[] u, float[][][] data, float[][] w, float[][] out) {
        if (form == Forms.WEIGHTS) {
            powers(u, w[0], w[1], w[2], w[3]);
        } else if (form == Forms.HORNER) {
            horner(u, w[0], w[1], w[2], w[3]);
        }
        for (int axis = 0; axis < out.length; axis++) {
            float[][] p = data[axis];
            switch (form) {
                case LONG -> longForm(u, p[0], p[1], p[2], p[3], out[axis]);
                case COEFFICIENTS -> polynomial(u, p[0], p[1], p[2], p[3], out[axis]);
                default -> blend(w, p, out[axis]);
            }
        }
    }

    private static void powers(float[] u, float[] w0, float[] w1, float[] w2, float[] w3) {
        for (int i = 0; i < u.length; i++) {
            w0[i] = -0.5f * (u[i] * u[i] * u[i]) + u[i] * u[i] - 0.5f * u[i];
        }
        for (int i = 0; i < u.length; i++) {
            w1[i] = 1.5f * (u[i] * u[i] * u[i]) - 2.5f * (u[i] * u[i]) + 1;
        }
        for (int i = 0; i < u.length; i++) {
            w2[i] = -1.5f * (u[i] * u[i] * u[i]) + 2 * (u[i] * u[i]) + 0.5f * u[i];
        }
        for (int i = 0; i < u.length; i++) {
            w3[i] = 0.5f * (u[i] * u[i] * u[i]) - 0.5f * (u[i] * u[i]);
        }
    }

    private static void horner(float[] u, float[] w0, float[] w1, float[] w2, float[] w3) {
        for (int i = 0; i < u.length; i++) {
            w0[i] = ((-0.5f * u[i] + 1) * u[i] - 0.5f) * u[i];
        }
        for (int i = 0; i < u.length; i++) {
            w1[i] = (1.5f * u[i] - 2.5f) * u[i] * u[i] + 1;
        }
        for (int i = 0; i < u.length; i++) {
            w2[i] = ((-1.5f * u[i] + 2) * u[i] + 0.5f) * u[i];
        }
        for (int i = 0; i < u.length; i++) {
            w3[i] = (0.5f * u[i] - 0.5f) * u[i] * u[i];
        }
    }

    private static void blend(float[][] w, float[][] p, float[] out) {
        pair(w[0], p[0], w[1], p[1], out);
        addPair(w[2], p[2], w[3], p[3], out);
    }

    private static void pair(float[] wa, float[] a, float[] wb, float[] b, float[] out) {
        for (int i = 0; i < out.length; i++) {
            out[i] = a[i] * wa[i] + b[i] * wb[i];
        }
    }

    private static void addPair(float[] wa, float[] a, float[] wb, float[] b, float[] out) {
        for (int i = 0; i < out.length; i++) {
            out[i] += a[i] * wa[i] + b[i] * wb[i];
        }
    }

    private static void longForm(float[] u, float[] p0, float[] p1, float[] p2, float[] p3, float[] out) {
        for (int i = 0; i < out.length; i++) {
            out[i] = 2 * p1[i] + (p2[i] - p0[i]) * u[i];
        }
        for (int i = 0; i < out.length; i++) {
            out[i] += (2 * p0[i] - 5 * p1[i] + 4 * p2[i] - p3[i]) * (u[i] * u[i]);
        }
        for (int i = 0; i < out.length; i++) {
            out[i] = 0.5f * (out[i] + (3 * p1[i] - p0[i] - 3 * p2[i] + p3[i]) * (u[i] * u[i] * u[i]));
        }
    }

    private static void polynomial(float[] u, float[] c0, float[] c1, float[] c2, float[] c3, float[] out) {
        for (int i = 0; i < out.length; i++) {
            out[i] = ((c3[i] * u[i] + c2[i]) * u[i] + c1[i]) * u[i] + c0[i];
        }
    }
}
