package dev.caravan.bench.rivals;

import dev.caravan.bench.scenes.Cubic;
import dev.caravan.bench.scenes.Scene;
import java.util.Arrays;
import java.util.function.ToIntFunction;

/** Chord tables with an incremental cursor, over float arrays. */
public final class ChordMover extends ArrayMover {
    private final ChordTable[] tables;
    private final float[] distances;
    private final int[] cells = new int[count];
    private final int[] segments = new int[count];
    private final boolean linear;

    /** @param linear whether to interpolate within a cell, or take its middle */
    public ChordMover(Scene scene, ToIntFunction<Cubic> cellsPerSegment, boolean linear) {
        super(scene);
        this.linear = linear;
        tables = ChordTable.of(scene, cellsPerSegment).toArray(ChordTable[]::new);
        distances = distances(scene, path -> tables[path].length);
        Arrays.setAll(cells, i -> tables[paths[i]].binarySearch(distances[i]));
    }

    @Override
    public void frame() {
        for (int i = 0; i < count; i++) {
            ChordTable table = tables[paths[i]];
            float distance = table.wrap(distances[i] + strides[i]);
            int cell = table.walk(cells[i], distance);
            int segment = table.segment(segments[i], cell);
            distances[i] = distance;
            cells[i] = cell;
            segments[i] = segment;
            float t = table.parameter(segment, cell, linear ? table.share(cell, distance) : 0.5f);
            x[i] = table.coordinate(segment, 0, t);
            y[i] = table.coordinate(segment, 1, t);
            if (z.length > 0) {
                z[i] = table.coordinate(segment, 2, t);
            }
        }
    }
}
