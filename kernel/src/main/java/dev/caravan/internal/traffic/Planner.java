package dev.caravan.internal.traffic;

import static dev.caravan.internal.loops.Columns.MASK;
import static dev.caravan.internal.traffic.Claimant.PLANNED;

import dev.caravan.internal.motion.Follower;
import dev.caravan.internal.network.Section;
import dev.caravan.internal.network.SectionWalk;
import dev.caravan.internal.network.Sections;
import dev.caravan.internal.store.Block;
import dev.caravan.internal.traffic.Claimant.Claim;
import org.jspecify.annotations.Nullable;

/**
 * Fits claims to a driver's route. It keeps one rule: nobody holds a claim beyond a section in which someone ahead of it
 * still queues. So on one road tickets are in the order of the drivers, and nobody waits for one who is behind it.
 */
final class Planner {
    /** Places that differ by less than this share are one, but for rounding. */
    private static final double SAME = 1e-12;

    private final Roster roster;
    private final Claims claims;
    private final SectionWalk walk;

    Planner(Roster roster, Claims claims, Sections sections) {
        this.roster = roster;
        this.claims = claims;
        walk = new SectionWalk(sections);
    }

    /** Plans, for a claimant with no plan, all sections after its last claim, up to a bay that can hold it. */
    void plan(Claimant claimant) {
        Claim last = claimant.last();
        follow(claimant.slot);
        walk.resume(last.laps, last.leg, last.part);
        float need = claims.need(claimant);
        for (boolean more = walk.next(); more; more = !Claims.canWaitIn(walk.section(), need) && walk.next()) {
            claims.append(claimant, walk, PLANNED);
        }
        walk.end();
    }

    /** Takes back all that follows a granted claim, also from those who are behind its owner. */
    void cutAfter(Claim kept) {
        claims.dropAfter(kept);
        claims.setPromised(kept.owner, false);
        plan(kept.owner);
        cutThoseBehind(kept);
    }

    /**
     * Places a claimant whose place, route, body or network is new. The claimant keeps its ticket for each section that
     * it held, as far as those follow on one another, and is given whatever else its body is in.
     */
    void place(Claimant claimant) {
        double front = roster.odometer(claimant.slot);
        double rear = front - roster.extent(claimant.slot);
        Claim old = claims.takeAll(claimant);
        follow(claimant.slot);
        boolean detached = old != null && old.section == null;
        walk.seek(old != null && detached ? Math.min(rear, middle(old.start, old.end)) : rear, laps(claimant.slot));
        Claim unused = old;
        boolean changed = false;
        boolean more = true;
        while (more) {
            Claim match = match(unused, walk.section(), walk.start());
            if (match == null && walk.start() > front && claimant.last != null) {
                break;
            }
            Claim claim = claims.append(claimant, walk, match == null ? claims.nextTicket++ : match.ticket);
            if (match != null && Math.abs(match.start - claim.start) <= SAME * Math.abs(front)) {
                changed |= match != unused;
                claim.start = match.start;
                claim.end = match.start + walk.section().length;
                unused = match.next;
            } else {
                changed = true;
                unused = match == null ? unused : detached ? match : match.next;
            }
            more = walk.next();
        }
        changed |= unused != null;
        claims.recycle(old);
        plan(claimant);
        if (changed) {
            claims.release(claimant, rear);
            keepOrder(claimant);
        }
    }

    /** An old claim on the same section; or, from another network, on one of the same kind in about the same place. */
    private static @Nullable Claim match(@Nullable Claim chain, Section section, double start) {
        double end = start + section.length;
        for (Claim old = chain; old != null; old = old.next) {
            boolean overlaps = (old.start <= middle(start, end) && middle(start, end) <= old.end)
                    || (start <= middle(old.start, old.end) && middle(old.start, old.end) <= end);
            if (old.section == null ? old.isBox == section.isBox && overlaps : old.section == section) {
                return old;
            }
        }
        return null;
    }

    private static double middle(double start, double end) {
        return (start + end) / 2;
    }

    private void keepOrder(Claimant claimant) {
        claims.setPromised(claimant, false);
        double front = roster.odometer(claimant.slot);
        for (Claim claim = claimant.first; claim != null && !claim.isLast(); claim = claim.next) {
            if (claim.end > front && isOvertaking(claim)) {
                cutAfter(claim);
                return;
            }
        }
        cutThoseBehind(claimant.last());
    }

    private boolean isOvertaking(Claim claim) {
        for (Claim other = claims.granted[claim.section().number]; other != null; other = other.after) {
            if (other.holdsUp() && other.owner != claim.owner && claims.precedes(other, claim)) {
                return true;
            }
        }
        return false;
    }

    /** A cut may take other claims off the list, so the search starts afresh after each. */
    private void cutThoseBehind(Claim last) {
        Claim other = last.holdsUp() ? claims.granted[last.section().number] : null;
        while (other != null) {
            if (!other.isLast() && other.owner != last.owner && claims.precedes(last, other)) {
                cutAfter(other);
                other = claims.granted[last.section().number];
            } else {
                other = other.after;
            }
        }
    }

    private void follow(int slot) {
        Block block = roster.block(slot);
        walk.follow(block.route(slot & MASK), block.track(slot & MASK), block.mode(slot & MASK) == Follower.LOOPS);
    }

    private int laps(int slot) {
        return roster.block(slot).laps(slot & MASK);
    }
}
