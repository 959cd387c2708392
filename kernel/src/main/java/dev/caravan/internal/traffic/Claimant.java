package dev.caravan.internal.traffic;

import dev.caravan.internal.network.Section;
import org.jspecify.annotations.Nullable;

/**
 * A driver who keeps a gap on a network. Its claims run in a chain along its route: first those that it has been granted,
 * from under its rear on, and then its plan, which reaches through the next junction. Reused.
 */
public final class Claimant {
    /** The ticket of a claim that is only planned. */
    static final long PLANNED = Long.MAX_VALUE;

    /** Seconds for which the driver has been refused for want of room or of right of way. */
    public double waited;

    /** Where the light is for which the driver was last refused; NaN if there was none since its last grant. */
    public double light;

    /** Whether the driver waits in a ring of full roads, and so needs no room. */
    public boolean promised;

    int slot;

    @Nullable
    Claim first;

    /** The last that is granted. The claimant queues in its section. */
    @Nullable
    Claim last;

    /** The end of the plan. */
    @Nullable
    Claim goal;

    // For one frame: the driver's odometer, and what orders it among those who ask.
    double at;
    int urgency;
    double wayToLine;
    long handle;

    /** The first granted claim. Only a restored claimant can have none, and then this is null. */
    public @Nullable Claim firstGranted() {
        return first;
    }

    @SuppressWarnings("NullAway") // On a network, it always claims at least the section that it is in.
    Claim last() {
        return last;
    }

    /** The first planned claim; null where the driver's route has no further section. */
    @Nullable
    Claim plan() {
        return last().next;
    }

    /** One section of a claimant's route. Places are readings of its odometer. Reused. */
    public static final class Claim {
        public double start;
        public double end;
        public boolean isBox;

        /** Where two claims conflict, the lower ticket goes first. */
        public long ticket;

        /** The claim's section; null while the claim is of no network: once restored, or between two networks. */
        @Nullable
        Section section;

        Claimant owner;

        @Nullable
        Claim next;

        // The other claims on this claim's section, in no order that matters.
        @Nullable
        Claim before;

        @Nullable
        Claim after;

        // Where a walk came into the section.
        int laps;
        int leg;
        int part;

        Claim(Claimant owner) {
            this.owner = owner;
        }

        public @Nullable Claim nextGranted() {
            return this == owner.last ? null : next;
        }

        @SuppressWarnings("NullAway") // Only claims of a network are asked.
        Section section() {
            return section;
        }

        /**
         * Whether nobody behind the claim's owner may claim beyond this section. But whoever is in a box needs its way
         * out.
         */
        boolean holdsUp() {
            return isLast() && (next != null || !isBox);
        }

        /** Whether the claim's owner queues here. */
        boolean isLast() {
            return this == owner.last;
        }
    }
}
