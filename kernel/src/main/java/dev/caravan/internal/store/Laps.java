package dev.caravan.internal.store;

import dev.caravan.internal.loops.Columns;
import org.jspecify.annotations.Nullable;

/** The laps of one block. Every crowd has this column, so it takes two bytes a follower until one needs more. */
final class Laps {
    private final short[] few = new short[Columns.SIZE];
    private int @Nullable [] many;

    int get(int i) {
        return many == null ? few[i] : many[i];
    }

    void set(int i, int laps) {
        if (many == null && laps != (short) laps) {
            many = new int[Columns.SIZE];
            for (int j = 0; j < Columns.SIZE; j++) {
                many[j] = few[j];
            }
        }
        if (many == null) {
            few[i] = (short) laps;
        } else {
            many[i] = laps;
        }
    }

    void copyFrom(Laps other) {
        if (many == null && other.many == null) {
            System.arraycopy(other.few, 0, few, 0, Columns.SIZE);
        } else {
            for (int i = 0; i < Columns.SIZE; i++) {
                set(i, other.get(i));
            }
        }
    }
}
