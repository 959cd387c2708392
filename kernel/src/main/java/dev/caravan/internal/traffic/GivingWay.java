package dev.caravan.internal.traffic;

import static dev.caravan.internal.loops.Columns.MASK;

import dev.caravan.internal.loops.DriverLoops;
import dev.caravan.internal.network.Section;
import dev.caravan.internal.store.Speeds;
import dev.caravan.internal.traffic.Claimant.Claim;
import org.jspecify.annotations.Nullable;

/**
 * Lowers a claimant's speed for its line, and for each conflict in which another goes first. There it waits a gap short,
 * or keeps behind the other as if they were on one road. So the earliest ticket waits for nobody, and none locks.
 */
final class GivingWay {
    private final Roster roster;
    private final Claims claims;
    private final Caution caution = new Caution();

    /** The speed that full braking would leave. */
    private double braked;

    GivingWay(Roster roster, Claims claims) {
        this.roster = roster;
        this.claims = claims;
    }

    @SuppressWarnings("NullAway") // It drives.
    void lowerChoice(Claimant it, double frame) {
        Speeds speeds = roster.block(it.slot).speeds;
        float choice = roster.column(it.slot, DriverLoops.CHOICE);
        double seconds = frame * speeds.factor(it.slot & MASK);
        if (choice == 0 || seconds == 0) {
            return;
        }
        caution.begin(roster.drivers[it.slot], choice, seconds);
        braked = speeds.speed(it.slot & MASK) - caution.braking * seconds;
        double horizon = it.at + caution.horizon(caution.gap);
        Claim claim = it.first;
        for (; claim != null && claim.start <= horizon && claim != it.plan(); claim = claim.next) {
            Section section = claim.section();
            for (int k = it.at < claim.end ? 0 : section.others.length; k < section.others.length; k++) {
                Claim other = claims.granted[section.others[k]];
                if (other != null && it.at < claim.start + section.conflicts[k].exit) {
                    heed(claim, section.conflicts[k], other);
                }
            }
        }
        if (claim != null && claim.start <= horizon) {
            double way = claim.start - it.at;
            caution.waitBefore(way, Math.min(braked, caution.stopping(way * DriverLoops.SURE)));
        }
        if (caution.speed < choice) {
            roster.setColumn(it.slot, DriverLoops.CHOICE, Caution.rounded(caution.speed));
        }
    }

    /** The claim of one whose body is in a conflict that a claim's owner has still to pass there, or null. */
    @Nullable
    Claim inWayOf(Claim own) {
        double place = roster.odometer(own.owner.slot) - own.start;
        for (Section.Conflict conflict : own.section().conflicts) {
            Claim first = null;
            for (Claim other = claims.granted[conflict.other.number]; other != null; other = other.after) {
                double front = roster.odometer(other.owner.slot) - other.start;
                if (place <= conflict.entry
                        && other.owner != own.owner
                        && front > conflict.otherEntry
                        && front - roster.extent(other.owner.slot) < conflict.otherExit) {
                    first = first == null || claims.precedes(other, first) ? other : first;
                }
            }
            if (first != null) {
                return first;
            }
        }
        return null;
    }

    private void heed(Claim own, Section.Conflict conflict, Claim others) {
        double place = own.owner.at - own.start;
        double way = conflict.entry - place;
        for (Claim other = others; other != null; other = other.after) {
            int slot = other.owner.slot;
            double front = roster.odometer(slot) - other.start;
            double rear = front - roster.extent(slot);
            if (other.owner != own.owner
                    && rear < conflict.otherExit
                    && goesFirst(other, front - conflict.otherEntry, own, -way)) {
                double safe = caution.safeBehind(
                        rear - conflict.shift - place, roster.forward(slot), roster.braking(slot), way);
                if (safe < caution.speed) {
                    caution.atMost(Math.max(safe, Math.min(braked, caution.stopping(way * DriverLoops.SURE))));
                }
            }
        }
    }

    /** Tickets decide, unless someone is in the conflict already. The two differ only after a driver was put there. */
    private boolean goesFirst(Claim other, double theirDepth, Claim own, double ownDepth) {
        if (theirDepth <= 0 && ownDepth <= 0 && other.ticket != own.ticket) {
            return other.ticket < own.ticket;
        }
        return theirDepth == ownDepth ? roster.winsTie(other.owner.slot, own.owner.slot) : theirDepth > ownDepth;
    }
}
