package dev.caravan.bench.comparisons;

import static dev.caravan.bench.comparisons.FormColumns.OUT;
import static dev.caravan.bench.comparisons.FormColumns.P0;
import static dev.caravan.bench.comparisons.FormColumns.P1;
import static dev.caravan.bench.comparisons.FormColumns.P2;
import static dev.caravan.bench.comparisons.FormColumns.P3;
import static dev.caravan.bench.comparisons.FormColumns.U;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * The forms on the Vector API. The weight forms keep their weights in registers across the axes, which are written out
 * because a vector that is passed to a helper may be allocated.
 */
final class VectorForms {
    private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED;

    private VectorForms() {}

    static void evaluate(Form form, float[] shared, float[][] axes, int n) {
        if (form == Form.WEIGHTS || form == Form.HORNER) {
            weighted(form == Form.HORNER, shared, axes, n);
            return;
        }
        for (float[] axis : axes) {
            if (form == Form.LONG) {
                longForm(shared, axis, n);
            } else {
                polynomial(shared, axis, n);
            }
        }
    }

    /** A fork runs one form in one dimension, so the JIT compiles only those branches. */
    private static void weighted(boolean horner, float[] shared, float[][] axes, int n) {
        float[] x = axes[0];
        float[] y = axes[1];
        float[] z = axes[axes.length - 1];
        for (int i = 0; i < n; i += FLOATS.length()) {
            FloatVector u = FloatVector.fromArray(FLOATS, shared, U + i);
            FloatVector uu = u.mul(u);
            FloatVector w0;
            FloatVector w1;
            FloatVector w2;
            FloatVector w3;
            if (horner) {
                w0 = u.mul(-0.5f).add(1f).mul(u).sub(0.5f).mul(u);
                w1 = u.mul(1.5f).sub(2.5f).mul(uu).add(1f);
                w2 = u.mul(-1.5f).add(2f).mul(u).add(0.5f).mul(u);
                w3 = u.mul(0.5f).sub(0.5f).mul(uu);
            } else {
                FloatVector uuu = uu.mul(u);
                w0 = uuu.mul(-0.5f).add(uu).sub(u.mul(0.5f));
                w1 = uuu.mul(1.5f).sub(uu.mul(2.5f)).add(1f);
                w2 = uuu.mul(-1.5f).add(uu.mul(2f)).add(u.mul(0.5f));
                w3 = uuu.mul(0.5f).sub(uu.mul(0.5f));
            }
            w0.mul(FloatVector.fromArray(FLOATS, x, P0 + i))
                    .add(w1.mul(FloatVector.fromArray(FLOATS, x, P1 + i)))
                    .add(w2.mul(FloatVector.fromArray(FLOATS, x, P2 + i)))
                    .add(w3.mul(FloatVector.fromArray(FLOATS, x, P3 + i)))
                    .intoArray(x, OUT + i);
            w0.mul(FloatVector.fromArray(FLOATS, y, P0 + i))
                    .add(w1.mul(FloatVector.fromArray(FLOATS, y, P1 + i)))
                    .add(w2.mul(FloatVector.fromArray(FLOATS, y, P2 + i)))
                    .add(w3.mul(FloatVector.fromArray(FLOATS, y, P3 + i)))
                    .intoArray(y, OUT + i);
            if (axes.length == 3) {
                w0.mul(FloatVector.fromArray(FLOATS, z, P0 + i))
                        .add(w1.mul(FloatVector.fromArray(FLOATS, z, P1 + i)))
                        .add(w2.mul(FloatVector.fromArray(FLOATS, z, P2 + i)))
                        .add(w3.mul(FloatVector.fromArray(FLOATS, z, P3 + i)))
                        .intoArray(z, OUT + i);
            }
        }
    }

    private static void longForm(float[] shared, float[] axis, int n) {
        for (int i = 0; i < n; i += FLOATS.length()) {
            FloatVector u = FloatVector.fromArray(FLOATS, shared, U + i);
            FloatVector uu = u.mul(u);
            FloatVector p0 = FloatVector.fromArray(FLOATS, axis, P0 + i);
            FloatVector p1 = FloatVector.fromArray(FLOATS, axis, P1 + i);
            FloatVector p2 = FloatVector.fromArray(FLOATS, axis, P2 + i);
            FloatVector p3 = FloatVector.fromArray(FLOATS, axis, P3 + i);
            p1.mul(2f)
                    .add(p2.sub(p0).mul(u))
                    .add(p0.mul(2f).sub(p1.mul(5f)).add(p2.mul(4f)).sub(p3).mul(uu))
                    .add(p1.mul(3f).sub(p0).sub(p2.mul(3f)).add(p3).mul(uu.mul(u)))
                    .mul(0.5f)
                    .intoArray(axis, OUT + i);
        }
    }

    private static void polynomial(float[] shared, float[] axis, int n) {
        for (int i = 0; i < n; i += FLOATS.length()) {
            FloatVector u = FloatVector.fromArray(FLOATS, shared, U + i);
            FloatVector.fromArray(FLOATS, axis, P3 + i)
                    .mul(u)
                    .add(FloatVector.fromArray(FLOATS, axis, P2 + i))
                    .mul(u)
                    .add(FloatVector.fromArray(FLOATS, axis, P1 + i))
                    .mul(u)
                    .add(FloatVector.fromArray(FLOATS, axis, P0 + i))
                    .intoArray(axis, OUT + i);
        }
    }
}
