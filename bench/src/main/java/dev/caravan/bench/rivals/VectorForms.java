package dev.caravan.bench.rivals;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;

/** The forms on the Vector API. The weight forms keep their weights in registers across the axes. */
final class VectorForms {
    private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED;

    private VectorForms() {}

    static void evaluate(Forms form, float[] u, float[][][] data, float[][] out) {
        if (form == Forms.WEIGHTS || form == Forms.HORNER) {
            weighted(form == Forms.HORNER, u, data, out);
            return;
        }
        for (int axis = 0; axis < out.length; axis++) {
            direct(form == Forms.LONG, u, data[axis][0], data[axis][1], data[axis][2], data[axis][3], out[axis]);
        }
    }

    private static void weighted(boolean horner, float[] u, float[][][] data, float[][] out) {
        for (int i = 0; i < u.length; i += FLOATS.length()) {
            FloatVector t = FloatVector.fromArray(FLOATS, u, i);
            FloatVector tt = t.mul(t);
            FloatVector w0;
            FloatVector w1;
            FloatVector w2;
            FloatVector w3;
            if (horner) {
                w0 = t.mul(-0.5f).add(1f).mul(t).sub(0.5f).mul(t);
                w1 = t.mul(1.5f).sub(2.5f).mul(tt).add(1f);
                w2 = t.mul(-1.5f).add(2f).mul(t).add(0.5f).mul(t);
                w3 = t.mul(0.5f).sub(0.5f).mul(tt);
            } else {
                FloatVector ttt = tt.mul(t);
                w0 = ttt.mul(-0.5f).add(tt).sub(t.mul(0.5f));
                w1 = ttt.mul(1.5f).sub(tt.mul(2.5f)).add(1f);
                w2 = ttt.mul(-1.5f).add(tt.mul(2f)).add(t.mul(0.5f));
                w3 = ttt.mul(0.5f).sub(tt.mul(0.5f));
            }
            // The axes are written out, so that C2 can lift their bounds checks out of the loop.
            w0.mul(FloatVector.fromArray(FLOATS, data[0][0], i))
                    .add(w1.mul(FloatVector.fromArray(FLOATS, data[0][1], i)))
                    .add(w2.mul(FloatVector.fromArray(FLOATS, data[0][2], i)))
                    .add(w3.mul(FloatVector.fromArray(FLOATS, data[0][3], i)))
                    .intoArray(out[0], i);
            w0.mul(FloatVector.fromArray(FLOATS, data[1][0], i))
                    .add(w1.mul(FloatVector.fromArray(FLOATS, data[1][1], i)))
                    .add(w2.mul(FloatVector.fromArray(FLOATS, data[1][2], i)))
                    .add(w3.mul(FloatVector.fromArray(FLOATS, data[1][3], i)))
                    .intoArray(out[1], i);
            if (out.length == 3) {
                w0.mul(FloatVector.fromArray(FLOATS, data[2][0], i))
                        .add(w1.mul(FloatVector.fromArray(FLOATS, data[2][1], i)))
                        .add(w2.mul(FloatVector.fromArray(FLOATS, data[2][2], i)))
                        .add(w3.mul(FloatVector.fromArray(FLOATS, data[2][3], i)))
                        .intoArray(out[2], i);
            }
        }
    }

    private static void direct(boolean longForm, float[] u, float[] a, float[] b, float[] c, float[] d, float[] out) {
        for (int i = 0; i < u.length; i += FLOATS.length()) {
            FloatVector t = FloatVector.fromArray(FLOATS, u, i);
            FloatVector p0 = FloatVector.fromArray(FLOATS, a, i);
            FloatVector p1 = FloatVector.fromArray(FLOATS, b, i);
            FloatVector p2 = FloatVector.fromArray(FLOATS, c, i);
            FloatVector p3 = FloatVector.fromArray(FLOATS, d, i);
            if (longForm) {
                FloatVector tt = t.mul(t);
                p1.mul(2f)
                        .add(p2.sub(p0).mul(t))
                        .add(p0.mul(2f).sub(p1.mul(5f)).add(p2.mul(4f)).sub(p3).mul(tt))
                        .add(p1.mul(3f).sub(p0).sub(p2.mul(3f)).add(p3).mul(tt.mul(t)))
                        .mul(0.5f)
                        .intoArray(out, i);
            } else {
                p3.mul(t).add(p2).mul(t).add(p1).mul(t).add(p0).intoArray(out, i);
            }
        }
    }
}
