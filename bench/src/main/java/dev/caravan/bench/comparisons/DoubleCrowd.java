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

import dev.caravan.bench.scenes.Footprint;
import dev.caravan.bench.scenes.Scene;

/** The precision study's crowd, all in doubles, its positions too. */
final class DoubleCrowd extends BlockCrowd {
    private final double[] cells;
    private final double[][] places = new double[blocks][PLACES];
    private final double[][] shapes = new double[blocks][SHAPES];
    private final double[] scratch = new double[SCRATCH];
    private final double[] wideX = new double[count];
    private final double[] wideY = new double[count];

    DoubleCrowd(Scene scene, Steps steps, boolean vector) {
        super(scene, steps, vector);
        cells = steps.cells;
        for (int follower = 0; follower < count; follower++) {
            int i = follower % SIZE;
            places[follower / SIZE][DISTANCE + i] = steps.distances[follower];
            places[follower / SIZE][STRIDE + i] = steps.strides[follower];
            enter(follower / SIZE, i, rows[follower]);
        }
    }

    @Override
    void run(int block, int n) {
        DoubleColumns.advance(places[block], scratch, n);
        DoubleColumns.progress(shapes[block], scratch, n);
        int found = DoubleColumns.findLeavers(scratch, n, leavers);
        for (int k = 0; k < found; k++) {
            cross(block, leavers[k]);
        }
        DoubleColumns.positions(vector, shapes[block], scratch, n, wideX, wideY, block * SIZE);
    }

    private void cross(int block, int i) {
        double[] place = places[block];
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
        DoubleColumns.copyShape(cells, row, shapes[block], i);
    }

    private double start(int row) {
        return cells[Steps.WIDTH * row + Steps.START];
    }

    @Override
    public double[] position(int follower) {
        return new double[] {wideX[follower], wideY[follower], 0};
    }

    @Override
    public long bytes() {
        return Footprint.of(this) - Footprint.of(x, y);
    }
}
