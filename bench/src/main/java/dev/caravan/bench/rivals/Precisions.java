package dev.caravan.bench.rivals;

import dev.caravan.bench.scenes.Footprint;
import dev.caravan.bench.scenes.Mover;
import dev.caravan.bench.scenes.Scene;
import dev.caravan.bench.scenes.TruePath;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.collections.impl.list.mutable.primitive.DoubleArrayList;
import org.eclipse.collections.impl.list.mutable.primitive.FloatArrayList;

/**
 * The same 2D method in floats and in doubles: a running distance, a cursor in a table of 100 true arc lengths a
 * segment, and the segment's polynomial. Java has no generics over primitives, so it is written twice.
 */
public enum Precisions {
    FLOAT,
    DOUBLE;

    private static final int STEPS = 100;

    public Mover create(Scene scene) {
        InDoubles doubles = new InDoubles(scene);
        return this == DOUBLE ? doubles : new InFloats(scene, doubles);
    }

    private static final class InDoubles extends Mover {
        final double[][] sums;
        final double[][] coefficients;
        final int[] routes = new int[count];
        final int[] cells = new int[count];
        final double[] distances = new double[count];
        final double[] strides = new double[count];
        final double[] outX = new double[count];
        final double[] outY = new double[count];

        InDoubles(Scene scene) {
            super(scene);
            List<TruePath> paths = TruePath.of(scene);
            sums = new double[paths.size()][];
            coefficients = new double[paths.size()][];
            for (int route = 0; route < sums.length; route++) {
                TruePath path = paths.get(route);
                sums[route] = IntStream.rangeClosed(0, STEPS * path.segmentCount())
                        .mapToDouble(cell -> path.start(cell / STEPS)
                                + (cell % STEPS == 0
                                        ? 0
                                        : path.segment(cell / STEPS).distanceAt((double) (cell % STEPS) / STEPS)))
                        .toArray();
                coefficients[route] = IntStream.range(0, 8 * path.segmentCount())
                        .mapToDouble(i -> path.segment(i / 8).cubic().coefficient(i % 8 / 4, i % 4))
                        .toArray();
            }
            Scene.Start[] starts = scene.starts();
            for (int i = 0; i < count; i++) {
                routes[i] = starts[i].route();
                distances[i] = starts[i].share() * paths.get(routes[i]).length();
                strides[i] = (double) starts[i].speed() * seconds;
            }
        }

        @Override
        public void frame() {
            for (int i = 0; i < count; i++) {
                double[] table = sums[routes[i]];
                double[] c = coefficients[routes[i]];
                double distance = distances[i] + strides[i];
                int cell = cells[i];
                if (distance >= table[table.length - 1]) {
                    distance -= table[table.length - 1];
                    cell = 0;
                }
                while (distance >= table[cell + 1]) {
                    cell++;
                }
                distances[i] = distance;
                cells[i] = cell;
                int at = 8 * (cell / STEPS);
                double t = (cell % STEPS + (distance - table[cell]) / (table[cell + 1] - table[cell])) * (1.0 / STEPS);
                outX[i] = ((c[at + 3] * t + c[at + 2]) * t + c[at + 1]) * t + c[at];
                outY[i] = ((c[at + 7] * t + c[at + 6]) * t + c[at + 5]) * t + c[at + 4];
            }
        }

        @Override
        public double[] position(int follower) {
            return new double[] {outX[follower], outY[follower], 0};
        }

        @Override
        public long bytes() {
            return Footprint.of(this) - Footprint.of(x, y);
        }
    }

    private static final class InFloats extends Rival {
        private final float[][] sums;
        private final float[][] coefficients;
        private final int[] cells = new int[count];
        private final float[] distances;

        InFloats(Scene scene, InDoubles from) {
            super(scene);
            sums = Arrays.stream(from.sums).map(InFloats::narrow).toArray(float[][]::new);
            coefficients =
                    Arrays.stream(from.coefficients).map(InFloats::narrow).toArray(float[][]::new);
            distances = narrow(from.distances);
        }

        @Override
        public void frame() {
            for (int i = 0; i < count; i++) {
                float[] table = sums[routes[i]];
                float[] c = coefficients[routes[i]];
                float distance = distances[i] + strides[i];
                int cell = cells[i];
                if (distance >= table[table.length - 1]) {
                    distance -= table[table.length - 1];
                    cell = 0;
                }
                while (distance >= table[cell + 1]) {
                    cell++;
                }
                distances[i] = distance;
                cells[i] = cell;
                int at = 8 * (cell / STEPS);
                float t = (cell % STEPS + (distance - table[cell]) / (table[cell + 1] - table[cell])) * (1f / STEPS);
                x[i] = ((c[at + 3] * t + c[at + 2]) * t + c[at + 1]) * t + c[at];
                y[i] = ((c[at + 7] * t + c[at + 6]) * t + c[at + 5]) * t + c[at + 4];
            }
        }

        private static float[] narrow(double[] values) {
            return DoubleArrayList.newListWith(values)
                    .collectFloat(value -> (float) value, new FloatArrayList())
                    .toArray();
        }
    }
}
