package dev.caravan.internal.store;

import static dev.caravan.internal.loops.Columns.INVERSE;
import static dev.caravan.internal.loops.Columns.SIZE;
import static dev.caravan.internal.loops.Columns.VALUES;
import static dev.caravan.internal.loops.Columns.X;
import static dev.caravan.internal.loops.Columns.Y;
import static dev.caravan.internal.loops.Columns.Z;

import dev.caravan.internal.track.RowTable;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Each follower's copy of one row of a {@link RowTable}, for one block: its step's cubic, or its line of a channel. With
 * the copies in columns, tracks mix freely and a pass gathers nothing. It is only a cache: a copy may be of any row of the
 * follower's table, or of none, and the lookup mends that before a pass reads it.
 */
public final class RowCache {

    /** The ints in a row of the tables. */
    public final int width;

    /** Infinite where there is no copy, which puts every distance outside. */
    public final double[] starts = new double[SIZE];

    /** The inverse, and then each value, as {@link dev.caravan.internal.loops.Columns} lays them out. */
    public final float[] floats;

    public final int[] rows = new int[SIZE];

    /** The cells of each follower's table, or null. */
    public final int[] @Nullable [] tables = new int[SIZE][];

    RowCache(int values) {
        width = RowTable.VALUES + values;
        floats = new float[(1 + values) * SIZE];
        Arrays.fill(floats, INVERSE, INVERSE + SIZE, 1);
        forgetFirst(SIZE);
    }

    /** Copies the row that holds a distance, unless the follower has it already. Returns the follower's u. */
    public float seek(int i, RowTable table, double distance) {
        int row = table.searchNear(distance, rows[i]);
        if (tables[i] != table.cells || row != rows[i]) {
            if (tables[i] != table.cells) {
                tables[i] = table.cells;
            }
            rows[i] = row;
            starts[i] = table.start(row);
            floats[INVERSE + i] = Float.intBitsToFloat(table.cells[row * width + RowTable.INVERSE]);
            copyValues(table.cells, row * width, width, floats, i);
        }
        return (float) (distance - starts[i]) * floats[INVERSE + i];
    }

    /** Copies the values of the row at an index to a follower's columns. The width should be a constant. */
    public static void copyValues(int[] cells, int at, int width, float[] floats, int i) {
        if (width > RowTable.VALUES + 8) {
            copyFour(cells, at + RowTable.VALUES + 8, floats, Z + i);
        }
        if (width > RowTable.VALUES + 2) {
            copyFour(cells, at + RowTable.VALUES + 4, floats, Y + i);
            copyFour(cells, at + RowTable.VALUES, floats, X + i);
        } else {
            copyTwo(cells, at + RowTable.VALUES, floats, VALUES + i);
        }
    }

    /** The follower has another table, or is gone. */
    void forget(int i) {
        starts[i] = Double.POSITIVE_INFINITY;
        tables[i] = null;
        rows[i] = 0; // Most enter a track at its start.
    }

    /** Tells where to look first, if the follower has no copy. */
    void hint(int i, int row) {
        if (tables[i] == null) {
            rows[i] = row;
        }
    }

    void forgetFirst(int count) {
        Arrays.fill(starts, 0, count, Double.POSITIVE_INFINITY);
        Arrays.fill(tables, 0, count, null);
    }

    void copyFrom(RowCache other) {
        System.arraycopy(other.starts, 0, starts, 0, SIZE);
        System.arraycopy(other.floats, 0, floats, 0, floats.length);
        System.arraycopy(other.rows, 0, rows, 0, SIZE);
        System.arraycopy(other.tables, 0, tables, 0, SIZE);
    }

    private static void copyTwo(int[] cells, int from, float[] floats, int to) {
        floats[to + SIZE] = Float.intBitsToFloat(cells[from + 1]);
        floats[to] = Float.intBitsToFloat(cells[from]);
    }

    private static void copyFour(int[] cells, int from, float[] floats, int to) {
        floats[to + 3 * SIZE] = Float.intBitsToFloat(cells[from + 3]);
        floats[to] = Float.intBitsToFloat(cells[from]);
        floats[to + SIZE] = Float.intBitsToFloat(cells[from + 1]);
        floats[to + 2 * SIZE] = Float.intBitsToFloat(cells[from + 2]);
    }
}
