package dev.caravan.bench.rivals;

import dev.caravan.bench.scenes.Mover;
import dev.caravan.bench.scenes.Scene;
import java.util.Arrays;
import org.eclipse.collections.impl.list.mutable.primitive.FloatArrayList;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;

/** The same 2D method, a linear chord table of 16 steps with a cursor, with the followers kept in three ways. */
public enum Layouts {
    ARRAYS,
    LISTS,
    OBJECTS;

    public Mover create(Scene scene) {
        ChordMover arrays = new ChordMover(scene, cubic -> 16, true);
        return switch (this) {
            case ARRAYS -> arrays;
            case LISTS -> new InLists(scene, arrays);
            case OBJECTS -> new InObjects(scene, arrays);
        };
    }

    private static final class InLists extends Mover {
        private final ChordTable[] tables;
        private final IntArrayList routes;
        private final IntArrayList cells;
        private final IntArrayList segments;
        private final FloatArrayList distances;
        private final FloatArrayList strides;

        InLists(Scene scene, ChordMover from) {
            super(scene);
            tables = from.tables;
            routes = IntArrayList.newListWith(from.routes);
            cells = IntArrayList.newListWith(from.cells);
            segments = IntArrayList.newListWith(from.segments);
            distances = FloatArrayList.newListWith(from.distances);
            strides = FloatArrayList.newListWith(from.strides);
        }

        @Override
        public void frame() {
            for (int i = 0; i < count; i++) {
                ChordTable table = tables[routes.get(i)];
                float distance = table.wrap(distances.get(i) + strides.get(i));
                int cell = table.walk(cells.get(i), distance);
                int segment = table.segment(segments.get(i), cell);
                distances.set(i, distance);
                cells.set(i, cell);
                segments.set(i, segment);
                float t = table.parameter(segment, cell, table.share(cell, distance));
                x[i] = table.coordinate(segment, 0, t);
                y[i] = table.coordinate(segment, 1, t);
            }
        }
    }

    /** The objects are made in order and never replaced, which is this layout's best case. */
    private static final class InObjects extends Mover {
        private final Follower[] followers = new Follower[count];

        InObjects(Scene scene, ChordMover from) {
            super(scene);
            Arrays.setAll(
                    followers,
                    i -> new Follower(from.tables[from.routes[i]], from.strides[i], from.distances[i], from.cells[i]));
        }

        @Override
        public void frame() {
            for (int i = 0; i < count; i++) {
                Follower it = followers[i];
                ChordTable table = it.table;
                it.distance = table.wrap(it.distance + it.stride);
                it.cell = table.walk(it.cell, it.distance);
                it.segment = table.segment(it.segment, it.cell);
                float t = table.parameter(it.segment, it.cell, table.share(it.cell, it.distance));
                x[i] = table.coordinate(it.segment, 0, t);
                y[i] = table.coordinate(it.segment, 1, t);
            }
        }
    }

    private static final class Follower {
        final ChordTable table;
        final float stride;
        float distance;
        int cell;
        int segment;

        Follower(ChordTable table, float stride, float distance, int cell) {
            this.table = table;
            this.stride = stride;
            this.distance = distance;
            this.cell = cell;
        }
    }
}
