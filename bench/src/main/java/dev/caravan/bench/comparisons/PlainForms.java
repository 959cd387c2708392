package dev.caravan.bench.comparisons;

import static dev.caravan.bench.comparisons.FormColumns.OUT;
import static dev.caravan.bench.comparisons.FormColumns.P0;
import static dev.caravan.bench.comparisons.FormColumns.P1;
import static dev.caravan.bench.comparisons.FormColumns.P2;
import static dev.caravan.bench.comparisons.FormColumns.P3;
import static dev.caravan.bench.comparisons.FormColumns.U;
import static dev.caravan.bench.comparisons.FormColumns.W0;
import static dev.caravan.bench.comparisons.FormColumns.W1;
import static dev.caravan.bench.comparisons.FormColumns.W2;
import static dev.caravan.bench.comparisons.FormColumns.W3;

import org.openjdk.jmh.annotations.CompilerControl;

/**
 * The forms in plain Java. C2 vectorises only a short loop, and a whole axis in one loop takes several times as long, so
 * each form has the fewest passes that it reliably vectorises. Inlined, a pass is vectorised in some runs only.
 */
@CompilerControl(CompilerControl.Mode.DONT_INLINE)
final class PlainForms {
    private PlainForms() {}

    static void evaluate(Form form, float[] shared, float[][] axes, int n) {
        if (form == Form.WEIGHTS) {
            firstWeights(shared, n);
            lastWeights(shared, n);
        } else if (form == Form.HORNER) {
            firstHornerWeights(shared, n);
            lastHornerWeights(shared, n);
        }
        for (float[] axis : axes) {
            if (form == Form.COEFFICIENTS) {
                polynomial(shared, axis, n);
            } else if (form == Form.LONG) {
                squareTerms(shared, axis, n);
                cubeTerms(shared, axis, n);
                lowTerms(shared, axis, n);
            } else {
                firstPoints(shared, axis, n);
                lastPoints(shared, axis, n);
            }
        }
    }

    private static void firstWeights(float[] shared, int n) {
        for (int i = 0; i < n; i++) {
            float u = shared[U + i];
            shared[W0 + i] = CatmullRom.weight0(u);
            shared[W1 + i] = CatmullRom.weight1(u);
        }
    }

    private static void lastWeights(float[] shared, int n) {
        for (int i = 0; i < n; i++) {
            float u = shared[U + i];
            shared[W2 + i] = CatmullRom.weight2(u);
            shared[W3 + i] = CatmullRom.weight3(u);
        }
    }

    private static void firstHornerWeights(float[] shared, int n) {
        for (int i = 0; i < n; i++) {
            float u = shared[U + i];
            shared[W0 + i] = CatmullRom.horner0(u);
            shared[W1 + i] = CatmullRom.horner1(u);
        }
    }

    private static void lastHornerWeights(float[] shared, int n) {
        for (int i = 0; i < n; i++) {
            float u = shared[U + i];
            shared[W2 + i] = CatmullRom.horner2(u);
            shared[W3 + i] = CatmullRom.horner3(u);
        }
    }

    private static void firstPoints(float[] shared, float[] axis, int n) {
        for (int i = 0; i < n; i++) {
            axis[OUT + i] = axis[P0 + i] * shared[W0 + i] + axis[P1 + i] * shared[W1 + i];
        }
    }

    private static void lastPoints(float[] shared, float[] axis, int n) {
        for (int i = 0; i < n; i++) {
            axis[OUT + i] += axis[P2 + i] * shared[W2 + i] + axis[P3 + i] * shared[W3 + i];
        }
    }

    private static void cubeTerms(float[] shared, float[] axis, int n) {
        for (int i = 0; i < n; i++) {
            // JDK 17 does not vectorise this as one statement, which reads the sum first.
            float term = CatmullRom.cubeTerm(axis[P0 + i], axis[P1 + i], axis[P2 + i], axis[P3 + i], shared[U + i]);
            axis[OUT + i] += term;
        }
    }

    private static void squareTerms(float[] shared, float[] axis, int n) {
        for (int i = 0; i < n; i++) {
            axis[OUT + i] =
                    CatmullRom.squareTerm(axis[P0 + i], axis[P1 + i], axis[P2 + i], axis[P3 + i], shared[U + i]);
        }
    }

    private static void lowTerms(float[] shared, float[] axis, int n) {
        for (int i = 0; i < n; i++) {
            axis[OUT + i] = axis[P1 + i] + 0.5f * (axis[OUT + i] + (axis[P2 + i] - axis[P0 + i]) * shared[U + i]);
        }
    }

    private static void polynomial(float[] shared, float[] axis, int n) {
        for (int i = 0; i < n; i++) {
            axis[OUT + i] =
                    CatmullRom.polynomial(axis[P0 + i], axis[P1 + i], axis[P2 + i], axis[P3 + i], shared[U + i]);
        }
    }
}
