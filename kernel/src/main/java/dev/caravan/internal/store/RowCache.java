package dev.caravan.internal.store;

import static dev.caravan.internal.loops.Columns.INVERSE;
import static dev.caravan.internal.loops.Columns.SIZE;
import static dev.caravan.internal.loops.Columns.VALUES;

import dev.caravan.internal.track.RowTable;
import java.util.Arrays;

/**
 * Each follower's copy of one row of a {@link RowTable}, for one block: its step's cubic, or its line of a channel. With
 * the copies in columns, tracks mix freely and a pass gathers nothing. It is only a cache: a copy may be of any row of the
 * follower's table, or of none, and the lookup mends that before a pass reads it.
 */
public final class RowCache {
    private static final int[] NO_TABLE = {};

    /** The ints in a row of the tables. */
    public final int width;

    /** Infinite where there is no copy, which puts every distance outside. */
    public final double[] starts = new double[SIZE];

    /** The inverse, and then each value, as {@link dev.caravan.internal.loops.Columns} lays them out. */
    public final float[] floats;

    public final int[] rows = new int[SIZE];

    /** The cells of each follower's table, or none. */
    public final int[][] tables = new int[SIZE][];

    RowCache(int values) {
        width = RowTable.VALUES + values;
        floats = new float[(1 + values) * SIZE];
        Arrays.fill(floats, INVERSE, INVERSE + SIZE, 1);
        forgetFirst(SIZE);
    }

    /** Copies the row that holds a distance, unless the follower has it already. Returns the follower's u. */
    public float seek(int i, RowTable table, double distance) {
        int row = table.searchNear(distance, rows[i]);
        if (tables[i] != table.cells) {
            tables[i] = table.cells;
            copy(i, table.cells, row);
        } else if (row != rows[i]) {
            copy(i, table.cells, row);
        }
        return (float) (distance - starts[i]) * floats[INVERSE + i];
    }

    /** Copies a row of the follower's table. */
    public void copy(int i, int[] cells, int row) {
        int at = row * width;
        float[] to = floats;
        rows[i] = row;
        to[VALUES + SIZE + i] = Float.intBitsToFloat(cells[at + RowTable.VALUES + 1]);
        to[VALUES + i] = Float.intBitsToFloat(cells[at + RowTable.VALUES]);
        to[INVERSE + i] = Float.intBitsToFloat(cells[at + RowTable.INVERSE]);
        starts[i] = RowTable.start(cells, at);
        // Each group counts from a base of its own. C2 would merge constant offsets into a check that narrow rows fail.
        if (width > RowTable.VALUES + 2) {
            copyLastSix(cells, at + width, to, to.length + i);
        }
        for (int value = 2; value < width - RowTable.VALUES - 6; value++) {
            to[VALUES + value * SIZE + i] = Float.intBitsToFloat(cells[at + RowTable.VALUES + value]);
        }
    }

    /** The follower has another table, or is gone. */
    void forget(int i) {
        starts[i] = Double.POSITIVE_INFINITY;
        tables[i] = NO_TABLE;
    }

    void forgetFirst(int count) {
        Arrays.fill(starts, 0, count, Double.POSITIVE_INFINITY);
        Arrays.fill(tables, 0, count, NO_TABLE);
    }

    void copyFrom(RowCache other) {
        System.arraycopy(other.starts, 0, starts, 0, SIZE);
        System.arraycopy(other.floats, 0, floats, 0, floats.length);
        System.arraycopy(other.rows, 0, rows, 0, SIZE);
        System.arraycopy(other.tables, 0, tables, 0, SIZE);
    }

    private static void copyLastSix(int[] cells, int end, float[] to, int past) {
        to[past - SIZE] = Float.intBitsToFloat(cells[end - 1]);
        to[past - 6 * SIZE] = Float.intBitsToFloat(cells[end - 6]);
        to[past - 5 * SIZE] = Float.intBitsToFloat(cells[end - 5]);
        to[past - 4 * SIZE] = Float.intBitsToFloat(cells[end - 4]);
        to[past - 3 * SIZE] = Float.intBitsToFloat(cells[end - 3]);
        to[past - 2 * SIZE] = Float.intBitsToFloat(cells[end - 2]);
    }
}
