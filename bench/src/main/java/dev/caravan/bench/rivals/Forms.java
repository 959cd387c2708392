package dev.caravan.bench.rivals;

import dev.caravan.Spline;
import dev.caravan.bench.scenes.Cubic;
import dev.caravan.bench.scenes.Mover;
import dev.caravan.bench.scenes.Route;
import dev.caravan.bench.scenes.Scene;
import java.util.List;
import java.util.stream.IntStream;

/** Four ways to write the uniform Catmull-Rom formula. */
public enum Forms {
    /** Four weights from u, u² and u³, shared by the axes. */
    WEIGHTS,
    /** The whole polynomial from the four points, for each axis. */
    LONG,
    /** The four weights in Horner form. */
    HORNER,
    /** The polynomial's coefficients, worked out beforehand. */
    COEFFICIENTS;

    /** So few that the data stays in cache, and the arithmetic is what is timed. */
    public static final int FOLLOWERS = 1024;

    /** The vector loops need the vector module. */
    public Evaluator create(int dimensions, boolean vector) {
        return new Evaluator(Scene.standard(dimensions, 4).withFollowers(FOLLOWERS), this, vector);
    }

    /** Each follower has a u and a copy of its segment's four points. A frame only evaluates. */
    public static final class Evaluator extends Mover {
        private final Forms form;
        private final boolean vector;
        private final float[] u = new float[count];
        /** By axis, then point or coefficient, then follower. */
        private final float[][][] data;

        private final float[][] weights = new float[4][count];
        private final float[][] out;
        private final double[][] right = new double[count][3];

        Evaluator(Scene scene, Forms form, boolean vector) {
            super(scene);
            this.form = form;
            this.vector = vector;
            int dimensions = scene.dimensions();
            out = dimensions == 2 ? new float[][] {x, y} : new float[][] {x, y, z};
            data = new float[dimensions][4][count];
            List<Spline> splines = scene.routes().stream().map(Route::spline).toList();
            Scene.Start[] starts = scene.starts();
            for (int i = 0; i < count; i++) {
                double[] points = scene.routes().get(starts[i].route()).points();
                Spline spline = splines.get(starts[i].route());
                int segment = i % spline.segmentCount();
                u[i] = (float) starts[i].share();
                spline.pointAt(segment, u[i], right[i]);
                Cubic cubic = new Cubic(spline, segment);
                for (int axis = 0; axis < dimensions; axis++) {
                    for (int k = 0; k < 4; k++) {
                        data[axis][k][i] = (float)
                                (form == COEFFICIENTS
                                        ? cubic.coefficient(axis, k)
                                        : points[
                                                Math.floorMod(segment - 1 + k, spline.segmentCount()) * dimensions
                                                        + axis]);
                    }
                }
            }
        }

        /** The worst distance from the same formula in doubles. */
        public double error() {
            frame();
            return IntStream.range(0, count)
                    .mapToDouble(i -> Cubic.gap(right[i], position(i)))
                    .max()
                    .orElseThrow();
        }

        @Override
        public void frame() {
            if (vector) {
                VectorForms.evaluate(form, u, data, out);
            } else {
                PlainForms.evaluate(form, u, data, weights, out);
            }
        }
    }
}
