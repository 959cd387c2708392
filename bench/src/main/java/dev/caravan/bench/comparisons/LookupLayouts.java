package dev.caravan.bench.comparisons;

import dev.caravan.bench.rivals.ChordTable;
import dev.caravan.bench.scenes.Mover;
import dev.caravan.bench.scenes.Scene;
import java.util.List;
import org.eclipse.collections.impl.list.mutable.primitive.FloatArrayList;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;

/** {@link Layout.Body#LOOKUP} in each layout. They differ only in how a follower's four values are read and written. */
abstract class LookupLayouts extends Mover {
    private static final int STEPS = 16;

    final ChordTable[] tables;

    private LookupLayouts(Scene scene, ChordTable[] tables) {
        super(scene);
        this.tables = tables;
    }

    static Mover create(Layout layout, Scene scene) {
        InArrays arrays = new InArrays(scene, ChordTable.of(scene, cubic -> STEPS));
        return switch (layout) {
            case ARRAYS -> arrays;
            case LISTS -> new InLists(scene, arrays);
            case OBJECTS, SCATTERED -> new InObjects(scene, arrays, layout);
        };
    }

    /** Writes a follower's point, and returns its cell. */
    final int place(int i, ChordTable table, int lastCell, float distance) {
        int cell = table.walk(lastCell, distance);
        float t = (cell % STEPS + table.share(cell, distance)) / STEPS;
        x[i] = table.coordinate(cell / STEPS, 0, t);
        y[i] = table.coordinate(cell / STEPS, 1, t);
        return cell;
    }

    private static final class InArrays extends LookupLayouts {
        final int[] paths = new int[count];
        final int[] cells = new int[count];
        final float[] distances = new float[count];
        final float[] strides = new float[count];

        InArrays(Scene scene, List<ChordTable> all) {
            super(scene, all.toArray(ChordTable[]::new));
            Scene.Start[] starts = scene.starts();
            for (int i = 0; i < count; i++) {
                paths[i] = starts[i].path();
                ChordTable table = tables[paths[i]];
                distances[i] = table.wrap((float) (starts[i].share() * table.length));
                cells[i] = table.binarySearch(distances[i]);
                strides[i] = starts[i].speed() * seconds;
            }
        }

        @Override
        public void frame() {
            for (int i = 0; i < count; i++) {
                ChordTable table = tables[paths[i]];
                float distance = table.wrap(distances[i] + strides[i]);
                distances[i] = distance;
                cells[i] = place(i, table, cells[i], distance);
            }
        }
    }

    private static final class InLists extends LookupLayouts {
        private final IntArrayList paths;
        private final IntArrayList cells;
        private final FloatArrayList distances;
        private final FloatArrayList strides;

        InLists(Scene scene, InArrays from) {
            super(scene, from.tables);
            paths = IntArrayList.newListWith(from.paths);
            cells = IntArrayList.newListWith(from.cells);
            distances = FloatArrayList.newListWith(from.distances);
            strides = FloatArrayList.newListWith(from.strides);
        }

        @Override
        public void frame() {
            for (int i = 0; i < count; i++) {
                ChordTable table = tables[paths.get(i)];
                float distance = table.wrap(distances.get(i) + strides.get(i));
                distances.set(i, distance);
                cells.set(i, place(i, table, cells.get(i), distance));
            }
        }
    }

    private static final class InObjects extends LookupLayouts {
        private final Follower[] followers;

        InObjects(Scene scene, InArrays from, Layout layout) {
            super(scene, from.tables);
            followers = layout.allocate(new Follower[count], i -> new Follower(from, i));
        }

        @Override
        public void frame() {
            for (int i = 0; i < count; i++) {
                Follower follower = followers[i];
                ChordTable table = tables[follower.path];
                float distance = table.wrap(follower.distance + follower.stride);
                follower.distance = distance;
                follower.cell = place(i, table, follower.cell, distance);
            }
        }
    }

    private static final class Follower {
        final int path;
        final float stride;
        float distance;
        int cell;

        Follower(InArrays from, int i) {
            path = from.paths[i];
            stride = from.strides[i];
            distance = from.distances[i];
            cell = from.cells[i];
        }
    }
}
