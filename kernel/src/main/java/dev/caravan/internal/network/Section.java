package dev.caravan.internal.network;

/**
 * A box or a bay. A box is a stretch of one road that other roads come near, and nobody should stand in it. A bay is all
 * that lies between boxes, over however many roads, with no fork or merge. Immutable once its {@link Sections} are built.
 */
public final class Section {
    private static final Conflict[] NONE = {};

    public final int number;
    public final boolean isBox;

    /** Infinite for a ring with no box. */
    public double length;

    /** A box's rank: the higher of two has right of way. */
    public int rank;

    public Conflict[] conflicts = NONE;

    /** The number of the other box of each conflict, which spares a look at those that nobody holds. */
    public int[] others = {};

    Section(int number, boolean isBox) {
        this.number = number;
        this.isBox = isBox;
    }

    /** Where a box comes near another. Distances count from the start of each. */
    public static final class Conflict {
        public final Section other;
        public final double entry;
        public final double exit;
        public final double otherEntry;
        public final double otherExit;

        /** Whoever stays this far behind someone in the other box, as if the two boxes were one, is clear of them. */
        public final double shift;

        Conflict(Encounter.Side own, double start, Encounter.Side theirs, double otherStart, Section other) {
            this.other = other;
            entry = own.from - start;
            exit = own.to - start;
            otherEntry = theirs.from - otherStart;
            otherExit = theirs.to - otherStart;
            shift = own.shift - otherStart + start;
        }
    }
}
