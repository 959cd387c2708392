package dev.caravan.bench.comparisons;

import static dev.caravan.bench.comparisons.FormColumns.LENGTH;
import static dev.caravan.bench.comparisons.FormColumns.OUT;
import static dev.caravan.bench.comparisons.FormColumns.P0;
import static dev.caravan.bench.comparisons.FormColumns.P1;
import static dev.caravan.bench.comparisons.FormColumns.U;

import dev.caravan.bench.scenes.Mover;

/** The forms as the kernel would run them: each follower has a copy of its segment's four values, in columns. */
final class FormBatch extends Mover {
    private final Form form;
    private final boolean vector;
    private final float[] shared = new float[LENGTH];
    private final float[][] axes;

    FormBatch(FormPlaces places, Form form, boolean vector) {
        super(places.scene);
        this.form = form;
        this.vector = vector;
        axes = new float[places.scene.dimensions()][LENGTH];
        for (int i = 0; i < count; i++) {
            shared[U + i] = places.u(i);
            for (int axis = 0; axis < axes.length; axis++) {
                for (int k = 0; k < 4; k++) {
                    axes[axis][P0 + k * (P1 - P0) + i] = places.value(form, places.path(i), places.segment(i), k, axis);
                }
            }
        }
    }

    @Override
    public void frame() {
        if (vector) {
            VectorForms.evaluate(form, shared, axes, count);
        } else {
            PlainForms.evaluate(form, shared, axes, count);
        }
    }

    @Override
    public double[] position(int follower) {
        int at = OUT + follower;
        return new double[] {axes[0][at], axes[1][at], axes.length == 2 ? 0 : axes[2][at]};
    }
}
