package dev.caravan.bench.comparisons;

import static dev.caravan.bench.comparisons.BlockColumns.SIZE;

import dev.caravan.bench.scenes.Mover;
import dev.caravan.bench.scenes.Scene;
import java.util.Arrays;

/**
 * The kernel's shape of loop, for a crowd that loops forward. Followers live in blocks, as columns, each with a copy of its
 * row of {@link Steps}. A block advances in one pass, those who left their step get their new row, and a last pass
 * evaluates the positions.
 */
abstract class BlockCrowd extends Mover {
    final int blocks = (count + SIZE - 1) / SIZE;
    final boolean vector;
    final int[] firstRows;
    final int[] rows;

    /** The followers of a block who have left their step. */
    final int[] leavers = new int[SIZE];

    BlockCrowd(Scene scene, Steps steps, boolean vector) {
        super(scene);
        this.vector = vector;
        firstRows = steps.firstRows;
        rows = Arrays.copyOf(steps.rows, count);
    }

    /** @param n the followers in the block */
    abstract void run(int block, int n);

    @Override
    public final void frame() {
        for (int block = 0; block < blocks; block++) {
            run(block, Math.min(SIZE, count - block * SIZE));
        }
    }
}
