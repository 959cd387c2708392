package dev.caravan.bench.comparisons;

import static dev.caravan.bench.comparisons.BlockColumns.DISTANCE;
import static dev.caravan.bench.comparisons.BlockColumns.INVERSE;
import static dev.caravan.bench.comparisons.BlockColumns.PLACES;
import static dev.caravan.bench.comparisons.BlockColumns.SCRATCH;
import static dev.caravan.bench.comparisons.BlockColumns.SHAPES;
import static dev.caravan.bench.comparisons.BlockColumns.SIZE;
import static dev.caravan.bench.comparisons.BlockColumns.START;
import static dev.caravan.bench.comparisons.BlockColumns.STRIDE;
import static dev.caravan.bench.comparisons.BlockColumns.U;

import dev.caravan.bench.scenes.Scene;

/** The precision study's crowd, all in floats. */
final class FloatCrowd extends BlockCrowd {
    private final float[] cells;
    private final float[][] places = new float[blocks][PLACES];
    private final float[][] shapes = new float[blocks][SHAPES];
    private final float[] scratch = new float[SCRATCH];

    FloatCrowd(Scene scene, Steps steps, boolean vector) {
        super(scene, steps, vector);
        cells = steps.floatCells();
        for (int follower = 0; follower < count; follower++) {
            int i = follower % SIZE;
            places[follower / SIZE][DISTANCE + i] = (float) steps.distances[follower];
            places[follower / SIZE][STRIDE + i] = (float) steps.strides[follower];
            enter(follower / SIZE, i, rows[follower]);
        }
    }

    @Override
    void run(int block, int n) {
        FloatColumns.advance(places[block], scratch, n);
        FloatColumns.progress(shapes[block], scratch, n);
        int found = FloatColumns.findLeavers(scratch, n, leavers);
        for (int k = 0; k < found; k++) {
            cross(block, leavers[k]);
        }
        FloatColumns.positions(vector, shapes[block], scratch, n, x, y, block * SIZE);
    }

    private void cross(int block, int i) {
        float[] place = places[block];
        int row = rows[block * SIZE + i];
        while (place[DISTANCE + i] >= start(row + 1)) {
            if (cells[Steps.WIDTH * ++row + Steps.INVERSE] == 0) {
                place[DISTANCE + i] -= start(row);
                row = firstRows[row];
            }
        }
        enter(block, i, row);
        scratch[U + i] = (place[DISTANCE + i] - place[START + i]) * shapes[block][INVERSE + i];
    }

    private void enter(int block, int i, int row) {
        rows[block * SIZE + i] = row;
        places[block][START + i] = start(row);
        FloatColumns.copyShape(cells, row, shapes[block], i);
    }

    private float start(int row) {
        return cells[Steps.WIDTH * row + Steps.START];
    }
}
