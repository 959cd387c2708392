package dev.caravan.bench.comparisons;

import static dev.caravan.bench.comparisons.CatmullRom.polynomial;

import dev.caravan.bench.scenes.Cubic;
import dev.caravan.bench.scenes.Mover;
import dev.caravan.bench.scenes.Scene;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.eclipse.collections.impl.list.mutable.primitive.FloatArrayList;

/**
 * {@link Layout.Body#ARITHMETIC} in each layout. Arrays and lists take one axis at a time, which C2 can vectorise; objects
 * take both, so that each is visited once.
 */
final class ArithmeticLayouts {
    private ArithmeticLayouts() {}

    /** Follower i is on segment i of its path, counted round, and its share of the path is its u. */
    static Mover create(Layout layout, Scene scene) {
        InArrays arrays = new InArrays(scene);
        return switch (layout) {
            case ARRAYS -> arrays;
            case LISTS -> new InLists(scene, arrays);
            case OBJECTS, SCATTERED -> new InObjects(scene, arrays, layout);
        };
    }

    private static final class InArrays extends Mover {
        final float[] us = new float[count];
        /** The four coefficients of x, and then those of y. */
        final float[][] columns = new float[8][count];

        InArrays(Scene scene) {
            super(scene);
            Cubic[][] cubics = scene.paths().stream()
                    .map(path -> path.spline())
                    .map(spline -> IntStream.range(0, spline.segmentCount())
                            .mapToObj(segment -> new Cubic(spline, segment))
                            .toArray(Cubic[]::new))
                    .toArray(Cubic[][]::new);
            Scene.Start[] starts = scene.starts();
            for (int i = 0; i < count; i++) {
                Cubic[] path = cubics[starts[i].path()];
                us[i] = (float) starts[i].share();
                for (int k = 0; k < columns.length; k++) {
                    columns[k][i] = (float) path[i % path.length].coefficient(k / 4, k % 4);
                }
            }
        }

        @Override
        public void frame() {
            axis(us, columns[0], columns[1], columns[2], columns[3], x);
            axis(us, columns[4], columns[5], columns[6], columns[7], y);
        }

        private static void axis(float[] us, float[] c0, float[] c1, float[] c2, float[] c3, float[] out) {
            for (int i = 0; i < out.length; i++) {
                out[i] = polynomial(c0[i], c1[i], c2[i], c3[i], us[i]);
            }
        }
    }

    private static final class InLists extends Mover {
        private final FloatArrayList us;
        private final FloatArrayList[] columns;

        InLists(Scene scene, InArrays from) {
            super(scene);
            us = FloatArrayList.newListWith(from.us);
            columns =
                    Arrays.stream(from.columns).map(FloatArrayList::newListWith).toArray(FloatArrayList[]::new);
        }

        @Override
        public void frame() {
            axis(us, columns[0], columns[1], columns[2], columns[3], x);
            axis(us, columns[4], columns[5], columns[6], columns[7], y);
        }

        private static void axis(
                FloatArrayList us,
                FloatArrayList c0,
                FloatArrayList c1,
                FloatArrayList c2,
                FloatArrayList c3,
                float[] out) {
            for (int i = 0; i < out.length; i++) {
                out[i] = polynomial(c0.get(i), c1.get(i), c2.get(i), c3.get(i), us.get(i));
            }
        }
    }

    private static final class InObjects extends Mover {
        private final Follower[] followers;

        InObjects(Scene scene, InArrays from, Layout layout) {
            super(scene);
            float[][] c = from.columns;
            followers = layout.allocate(
                    new Follower[count],
                    i -> new Follower(
                            from.us[i], c[0][i], c[1][i], c[2][i], c[3][i], c[4][i], c[5][i], c[6][i], c[7][i]));
        }

        @Override
        public void frame() {
            for (int i = 0; i < count; i++) {
                Follower follower = followers[i];
                x[i] = polynomial(follower.x0, follower.x1, follower.x2, follower.x3, follower.u);
                y[i] = polynomial(follower.y0, follower.y1, follower.y2, follower.y3, follower.u);
            }
        }
    }

    private record Follower(float u, float x0, float x1, float x2, float x3, float y0, float y1, float y2, float y3) {}
}
