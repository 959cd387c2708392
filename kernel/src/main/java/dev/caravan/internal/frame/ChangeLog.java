package dev.caravan.internal.frame;

/** Counts all that can change a position, and on request remembers the slots of the latest changes. */
public final class ChangeLog {
    /** This many changes are remembered. */
    public static final int LENGTH = 1024;

    private int[] slots = {};
    private long count;

    ChangeLog() {}

    /** A number that rises with every change. */
    public long version() {
        return count;
    }

    /** The slot of the change that was made at a version, which is one of the last {@link #LENGTH}. */
    public int slotAt(long version) {
        return slots[(int) version & (LENGTH - 1)];
    }

    public void rememberSlots() {
        if (slots.length == 0) {
            slots = new int[LENGTH];
        }
        noteAll();
    }

    void note(int slot) {
        if (slots.length > 0) {
            slots[(int) count & (LENGTH - 1)] = slot;
        }
        count++;
    }

    /** Counts as more changes than are remembered. */
    void noteAll() {
        count += LENGTH + 1;
    }
}
