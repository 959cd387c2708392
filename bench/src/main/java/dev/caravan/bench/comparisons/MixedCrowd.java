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
import java.util.Arrays;
import org.openjdk.jmh.annotations.CompilerControl;

/** The precision study's crowd as Caravan has it: places in doubles, and shapes in floats. */
final class MixedCrowd extends BlockCrowd {
    private final float[] cells;
    private final double[][] places = new double[blocks][PLACES];
    private final float[][] shapes = new float[blocks][SHAPES];
    private final float[] scratch = new float[SCRATCH];
    private final double[] offsets = new double[SIZE];
    private final double[] starts;

    MixedCrowd(Scene scene, Steps steps, boolean vector) {
        super(scene, steps, vector);
        cells = steps.floatCells();
        starts = new double[firstRows.length];
        Arrays.setAll(starts, row -> steps.cells[Steps.WIDTH * row + Steps.START]);
        for (int follower = 0; follower < count; follower++) {
            int i = follower % SIZE;
            places[follower / SIZE][DISTANCE + i] = steps.distances[follower];
            places[follower / SIZE][STRIDE + i] = steps.strides[follower];
            enter(follower / SIZE, i, rows[follower]);
        }
    }

    @Override
    void run(int block, int n) {
        DoubleColumns.advance(places[block], offsets, n);
        narrow(offsets, scratch, n);
        FloatColumns.progress(shapes[block], scratch, n);
        int found = FloatColumns.findLeavers(scratch, n, leavers);
        for (int k = 0; k < found; k++) {
            cross(block, leavers[k]);
        }
        FloatColumns.positions(vector, shapes[block], scratch, n, x, y, block * SIZE);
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
        scratch[U + i] = (float) (place[DISTANCE + i] - place[START + i]) * shapes[block][INVERSE + i];
    }

    private void enter(int block, int i, int row) {
        rows[block * SIZE + i] = row;
        places[block][START + i] = start(row);
        FloatColumns.copyShape(cells, row, shapes[block], i);
    }

    private double start(int row) {
        return starts[row];
    }

    @CompilerControl(CompilerControl.Mode.DONT_INLINE)
    private static void narrow(double[] offsets, float[] scratch, int n) {
        for (int i = 0; i < n; i++) {
            scratch[U + i] = (float) offsets[U + i];
        }
    }
}
