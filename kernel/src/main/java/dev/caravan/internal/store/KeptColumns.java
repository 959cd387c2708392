package dev.caravan.internal.store;

import static dev.caravan.internal.loops.Columns.SIZE;

/**
 * Columns of scratch that one output has worked out for a block, kept for the next output of the same frame. They take
 * memory and time only from the frame on in which a block needs them twice.
 */
public final class KeptColumns {
    private final int column;
    private final int count;
    private float[] values = {};

    /** Whether the columns have been worked out since anyone in the block last moved. */
    private boolean current;

    /** @param column the first of so many in scratch */
    KeptColumns(int column, int count) {
        this.column = column;
        this.count = count;
    }

    /** Keeps the columns, which have just been worked out for n followers. */
    public void keep(float[] scratch, int n) {
        if (current && values.length == 0) {
            values = new float[count * SIZE];
        }
        if (values.length > 0) {
            System.arraycopy(scratch, column, values, 0, values.length - SIZE + n);
        }
        current = true;
    }

    /** Puts the columns back into scratch, if they are known. */
    public boolean recall(float[] scratch, int n) {
        boolean known = current && values.length > 0;
        if (known) {
            System.arraycopy(values, 0, scratch, column, values.length - SIZE + n);
        }
        return known;
    }

    void forget() {
        current = false;
    }
}
