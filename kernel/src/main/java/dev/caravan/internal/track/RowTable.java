package dev.caravan.internal.track;

/**
 * A function of distance, cut into rows in one array of ints, so that entering a row reads one run of memory. A row holds
 * its start, one over its length, and some floats. A last row of no length, the end row, lies on the end itself.
 *
 * <p>Progress through a row is u = (float) (distance − start) · inverse. The inverse is rounded so that u is at least 1
 * for every distance past the row. So a u from 0 to under 1 proves that a distance is in its row.
 */
public final class RowTable {
    /** Where the inverse lies in a row. The two ints before it are the halves of the start, a double. */
    public static final int INVERSE = 2;

    /** Where the floats begin in a row. */
    public static final int VALUES = 3;

    public final int[] cells;

    /** The ints in a row. */
    public final int width;

    /** The rows before the end row. */
    public final int count;

    /** @param starts strictly rising from 0, at least count + 1; the values are 0 until the builder sets them */
    RowTable(double[] starts, int count, int values) {
        this.count = count;
        width = VALUES + values;
        cells = new int[(count + 1) * width];
        for (int row = 0, at = 0; row <= count; row++, at += width) {
            long start = Double.doubleToRawLongBits(starts[row]);
            cells[at] = (int) start;
            cells[at + 1] = (int) (start >> 32);
            cells[at + INVERSE] = Float.floatToRawIntBits(inverse(row == count ? 0 : starts[row + 1] - starts[row]));
        }
    }

    /** The start of the row at an index of the cells. */
    public static double start(int[] cells, int at) {
        return Double.longBitsToDouble((long) cells[at + 1] << 32 | (cells[at] & 0xFFFF_FFFFL));
    }

    public double start(int row) {
        return start(cells, row * width);
    }

    /** The last row that starts at or before a distance, or else the first. */
    public int search(double distance) {
        int row = 0;
        for (int left = count + 1; left > 1; left -= left >> 1) {
            row += start(row + (left >> 1)) <= distance ? left >> 1 : 0;
        }
        return row;
    }

    /** Like {@link #search}, but quicker for a distance in the hinted row, beside it or in the first. Any hint from 0 up will do. */
    public int searchNear(double distance, int hint) {
        int row = Math.min(hint, count - 1);
        if (distance < start(row)) {
            return row > 0 && distance >= start(row - 1) ? row - 1 : distance < start(1) ? 0 : search(distance);
        }
        if (distance < start(row + 1)) {
            return row;
        }
        return row + 1 == count || distance < start(row + 2) ? row + 1 : search(distance);
    }

    float value(int row, int value) {
        return Float.intBitsToFloat(cells[row * width + VALUES + value]);
    }

    /** Sets one float of a row. Only the builder of the table may. */
    void setValue(int row, int value, float to) {
        cells[row * width + VALUES + value] = Float.floatToRawIntBits(to);
    }

    private static float inverse(double length) {
        float inverse = (float) Math.min(1 / length, Float.MAX_VALUE);
        while (inverse < Float.MAX_VALUE && (float) length * inverse < 1) {
            inverse = Math.nextUp(inverse);
        }
        return inverse;
    }
}
