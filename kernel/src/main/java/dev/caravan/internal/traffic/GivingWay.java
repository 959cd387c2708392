package dev.caravan.internal.traffic;

import static dev.caravan.internal.loops.Columns.MASK;

import dev.caravan.internal.loops.DriverLoops;
import dev.caravan.internal.network.Section;
import dev.caravan.internal.store.Speeds;
import dev.caravan.internal.traffic.Claimant.Claim;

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
    void lowerChoice(Claimant claimant, double frame) {
        Speeds speeds = roster.block(claimant.slot).speeds;
        float choice = roster.column(claimant.slot, DriverLoops.CHOICE);
        double seconds = frame * speeds.factor(claimant.slot & MASK);
        if (choice == 0 || seconds == 0) {
            return;
        }
        caution.begin(roster.drivers[claimant.slot], choice, seconds);
        braked = speeds.speed(claimant.slot & MASK) - caution.braking * seconds;
        double horizon = claimant.at + caution.horizon(caution.gap);
        Claim claim = claimant.first;
        for (; claim != null && claim.start <= horizon && claim != claimant.plan(); claim = claim.next) {
            Section section = claim.section();
            for (int k = claimant.at < claim.end ? 0 : section.others.length; k < section.others.length; k++) {
                Claim other = claims.granted[section.others[k]];
                if (other != null && claimant.at < claim.start + section.conflicts[k].exit) {
                    heed(claim, section.conflicts[k], other);
                }
            }
        }
        if (claim != null && claim.start <= horizon) {
            double way = claim.start - claimant.at;
            caution.waitBefore(way, Math.min(braked, caution.stopping(way * DriverLoops.SURE)));
        }
        if (caution.speed < choice) {
            roster.setColumn(claimant.slot, DriverLoops.CHOICE, Caution.rounded(caution.speed));
        }
    }

    private void heed(Claim own, Section.Conflict conflict, Claim others) {
        double place = own.owner.at - own.start;
        double way = conflict.entry - place;
        for (Claim other = others; other != null; other = other.after) {
            int slot = other.owner.slot;
            double front = claims.front(other);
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
