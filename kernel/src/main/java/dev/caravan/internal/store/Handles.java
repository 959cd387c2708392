package dev.caravan.internal.store;

import java.util.Arrays;

/**
 * Maps handles to slots. A handle is an id and, above it, the id's generation, which rises each time the id is freed.
 * Generations start at 1, so no slot number is a handle.
 */
public final class Handles {
    static final int ID_BITS = 28;
    /** The most ids that there can be, and also the end of the list of free ids. */
    public static final int MAX_IDS = (1 << ID_BITS) - 1;

    private static final long GENERATION = 1L << ID_BITS;
    private static final long FREE = Long.MIN_VALUE;

    /** For each id: its generation and slot; or, when free, its next generation and the next free id. */
    private long[] entries;

    private int used;
    private int firstFree = MAX_IDS;

    Handles(int capacity) {
        entries = new long[capacity];
    }

    static int id(long handle) {
        return (int) handle & MAX_IDS;
    }

    /** A handle's slot, or −1. */
    public int find(long handle) {
        int id = id(handle);
        return handle >= 0 && id < used && ((entries[id] ^ handle) & -GENERATION) == 0 ? id(entries[id]) : -1;
    }

    long handle(int id) {
        return (entries[id] & ~FREE & -GENERATION) | id;
    }

    /** Returns an id for the slot. */
    int issue(int slot) {
        int id = firstFree;
        if (id != MAX_IDS) {
            firstFree = id(entries[id]);
        } else {
            if (used == entries.length) {
                entries = Arrays.copyOf(entries, Math.min(MAX_IDS, used + used / 8 + 64));
            }
            id = used++;
            entries[id] = GENERATION;
        }
        point(id, slot);
        return id;
    }

    void point(int id, int slot) {
        entries[id] = (entries[id] & ~FREE & -GENERATION) | slot;
    }

    void free(int id) {
        long next = (entries[id] & -GENERATION) + GENERATION;
        entries[id] = FREE | (next < 0 ? GENERATION : next) | firstFree;
        firstFree = id;
    }

    void copyFrom(Handles other) {
        if (entries.length < other.used) {
            entries = new long[other.entries.length];
        }
        System.arraycopy(other.entries, 0, entries, 0, other.used);
        used = other.used;
        firstFree = other.firstFree;
    }

    /** The handles that will be issued next, before any new id is. */
    public long[] upcoming() {
        long[] handles = new long[used];
        int count = 0;
        for (int id = firstFree; id != MAX_IDS; id = id(entries[id])) {
            handles[count++] = handle(id);
        }
        return Arrays.copyOf(handles, count);
    }

    /** Makes an empty table issue exactly these handles, in order. Their ids must be 0 to n − 1, each once. */
    public void prepare(long[] handles) {
        entries = new long[handles.length];
        used = handles.length;
        for (int i = handles.length - 1; i >= 0; i--) {
            int id = id(handles[i]);
            if (handles[i] < GENERATION || id >= used || entries[id] != 0) {
                throw new IllegalArgumentException("handle " + handles[i] + " is not valid, or occurs twice");
            }
            entries[id] = FREE | (handles[i] & -GENERATION) | firstFree;
            firstFree = id;
        }
    }
}
