package dev.caravan.internal.traffic;

import static dev.caravan.internal.traffic.Claimant.PLANNED;

import dev.caravan.internal.network.Section;
import dev.caravan.internal.network.SectionWalk;
import dev.caravan.internal.traffic.Claimant.Claim;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps a crowd's claimants by slot, and their claims by section. It decides nothing. */
final class Claims {
    /** A bay must be this many times as long as what it is to hold, since the last of a queue only creeps up. */
    static final double SLACK = 1.02;

    @Nullable
    Claimant[] claimants = {};

    /**
     * By slot: where a driver's plan starts. Minus infinity while the driver holds more than one bay, and so has work
     * in every frame.
     */
    double[] lines = {};

    // By section: one of the granted claims, one of the planned, and how many of the granted are not their owner's
    // first.
    @Nullable
    Claim[] granted = {};

    @Nullable
    Claim[] planned = {};

    int[] inbound = {};

    long nextTicket;
    int promises;

    private final Roster roster;
    private final List<Claimant> spareClaimants = new ArrayList<>();
    private final List<Claim> spareClaims = new ArrayList<>();

    Claims(Roster roster) {
        this.roster = roster;
    }

    /** Sets the count of sections, which may change only while no claim is of a network. */
    void setSectionCount(int count) {
        if (granted.length != count) {
            granted = new Claim[count];
            planned = new Claim[count];
            inbound = new int[count];
        }
    }

    @Nullable
    Claimant of(int slot) {
        return slot < claimants.length ? claimants[slot] : null;
    }

    /** The length of a bay that a driver takes up. */
    @SuppressWarnings("NullAway") // It drives.
    float need(Claimant claimant) {
        return (float) (roster.extent(claimant.slot) + roster.drivers[claimant.slot].gap);
    }

    static boolean canWaitIn(Section section, double need) {
        return !section.isBox && section.length >= SLACK * need;
    }

    /** How far the point of a claim's owner is into the claim's section; negative before the section. */
    double front(Claim claim) {
        return roster.odometer(claim.owner.slot) - claim.start;
    }

    /** How far the rear of a claim's owner, or of its train, is into the claim's section. */
    double rear(Claim claim) {
        return front(claim) - roster.extent(claim.owner.slot);
    }

    /** Whether one claim's owner comes through a section before the owner of a rival claim on it. */
    boolean precedes(Claim one, Claim rival) {
        double place = front(one);
        double rivalPlace = front(rival);
        if (place < 0 && rivalPlace < 0 && one.ticket != rival.ticket) {
            return one.ticket < rival.ticket;
        }
        return place == rivalPlace ? roster.winsTie(one.owner.slot, rival.owner.slot) : place > rivalPlace;
    }

    /** Makes a driver a claimant, with no claim yet. */
    Claimant enrol(int slot) {
        Claimant claimant =
                spareClaimants.isEmpty() ? new Claimant() : spareClaimants.remove(spareClaimants.size() - 1);
        if (claimants.length <= slot) {
            int had = lines.length;
            claimants = Arrays.copyOf(claimants, roster.ahead.length);
            lines = Arrays.copyOf(lines, claimants.length);
            Arrays.fill(lines, had, lines.length, Double.POSITIVE_INFINITY);
        }
        claimants[slot] = claimant;
        claimant.slot = slot;
        claimant.waited = 0;
        claimant.light = Double.NaN;
        roster.claimantCount++;
        return claimant;
    }

    void dismiss(int slot) {
        Claimant claimant = of(slot);
        if (claimant != null) {
            setPromised(claimant, false);
            recycle(takeAll(claimant));
            claimants[slot] = null;
            lines[slot] = Double.POSITIVE_INFINITY;
            spareClaimants.add(claimant);
            nextTicket = --roster.claimantCount == 0 ? 0 : nextTicket;
        }
    }

    /** Into a slot that has no claimant, and is lower. */
    void move(int from, int to) {
        Claimant claimant = of(from);
        if (claimant != null) {
            claimants[to] = claimant;
            lines[to] = lines[from];
            claimant.slot = to;
            claimants[from] = null;
            lines[from] = Double.POSITIVE_INFINITY;
        }
    }

    void setPromised(Claimant claimant, boolean promised) {
        promises += (promised ? 1 : 0) - (claimant.promised ? 1 : 0);
        claimant.promised = promised;
    }

    /** Lengthens a claimant's chain by the walk's section. */
    Claim append(Claimant claimant, SectionWalk walk, long ticket) {
        Claim claim = append(claimant, walk.section(), walk.start(), walk.start() + walk.section().length, ticket);
        claim.laps = walk.laps;
        claim.leg = walk.leg;
        claim.part = walk.part;
        return claim;
    }

    /** A granted claim cannot follow a planned one. */
    Claim append(Claimant claimant, @Nullable Section section, double start, double end, long ticket) {
        Claim claim = spareClaims.isEmpty() ? new Claim(claimant) : spareClaims.remove(spareClaims.size() - 1);
        claim.owner = claimant;
        claim.section = section;
        claim.start = start;
        claim.end = end;
        claim.isBox = section != null && section.isBox;
        claim.ticket = ticket;
        claim.next = null;
        Claim tail = claimant.goal == null ? claimant.last : claimant.goal;
        if (tail == null) {
            claimant.first = claim;
        } else {
            tail.next = claim;
        }
        claimant.last = ticket == PLANNED ? claimant.last : claim;
        claimant.goal = ticket == PLANNED ? claim : null;
        list(claim);
        noteLine(claimant);
        return claim;
    }

    /** Grants a plan as far as one of its claims, and drops the rest. */
    void grant(Claim goal) {
        Claimant claimant = goal.owner;
        for (Claim claim = claimant.plan(); claim != null && claimant.last != goal; claim = claim.next) {
            unlist(claim);
            claim.ticket = nextTicket;
            list(claim);
            claimant.last = claim;
        }
        nextTicket++;
        dropAfter(goal);
        claimant.waited = 0;
        claimant.light = Double.NaN;
        setPromised(claimant, false);
    }

    /** Frees the sections that a claimant's rear has left. */
    void release(Claimant claimant, double rear) {
        for (Claim old = claimant.first; old != null && old != claimant.last; old = claimant.first) {
            Claim next = old.next;
            if (next == null || next.start > rear) {
                return;
            }
            unlist(old);
            old.next = null;
            recycle(old);
            inbound[next.section().number]--;
            claimant.first = next;
            noteLine(claimant);
        }
    }

    /** Drops all of the chain that follows a granted claim, the plan too. */
    void dropAfter(Claim kept) {
        for (Claim claim = kept.next; claim != null; claim = claim.next) {
            unlist(claim);
        }
        recycle(kept.next);
        kept.next = null;
        kept.owner.last = kept;
        kept.owner.goal = null;
        noteLine(kept.owner);
    }

    /** Leaves a claimant's granted claims in their chain, but of no network. */
    void detach(Claimant claimant) {
        dropAfter(claimant.last());
        for (Claim claim = claimant.first; claim != null; claim = claim.next) {
            unlist(claim);
            claim.section = null;
        }
    }

    /** Leaves a claimant with nothing. Returns the chain of what it was granted, for the caller to {@link #recycle}. */
    @Nullable
    Claim takeAll(Claimant claimant) {
        Claim first = claimant.first;
        if (first != null) {
            dropAfter(claimant.last());
        }
        for (Claim claim = first; claim != null; claim = claim.next) {
            unlist(claim);
        }
        claimant.first = null;
        claimant.last = null;
        return first;
    }

    void recycle(@Nullable Claim chain) {
        for (Claim claim = chain; claim != null; claim = claim.next) {
            claim.section = null;
            spareClaims.add(claim);
        }
    }

    /** Copies another crowd's claims. This object must have no claimant, and the other's count of sections. */
    void copyFrom(Claims other) {
        for (int slot = 0; other.roster.claimantCount > 0 && slot < other.claimants.length; slot++) {
            Claimant from = other.claimants[slot];
            if (from != null) {
                Claimant claimant = enrol(slot);
                claimant.waited = from.waited;
                claimant.light = from.light;
                setPromised(claimant, from.promised);
                for (Claim theirs = from.first; theirs != null; theirs = theirs.next) {
                    Claim own = append(claimant, theirs.section, theirs.start, theirs.end, theirs.ticket);
                    own.isBox = theirs.isBox;
                    own.laps = theirs.laps;
                    own.leg = theirs.leg;
                    own.part = theirs.part;
                }
            }
        }
        nextTicket = other.nextTicket;
    }

    private void noteLine(Claimant claimant) {
        Claim plan = claimant.plan();
        lines[claimant.slot] = claimant.first != claimant.last || claimant.last().isBox
                ? Double.NEGATIVE_INFINITY
                : plan == null ? Double.POSITIVE_INFINITY : plan.start;
    }

    private void list(Claim claim) {
        if (claim.section != null) {
            @Nullable Claim[] lists = claim.ticket == PLANNED ? planned : granted;
            Claim head = lists[claim.section.number];
            claim.before = null;
            claim.after = head;
            if (head != null) {
                head.before = claim;
            }
            lists[claim.section.number] = claim;
            countInbound(claim, 1);
        }
    }

    private void unlist(Claim claim) {
        if (claim.section != null) {
            if (claim.before == null) {
                (claim.ticket == PLANNED ? planned : granted)[claim.section.number] = claim.after;
            } else {
                claim.before.after = claim.after;
            }
            if (claim.after != null) {
                claim.after.before = claim.before;
            }
            countInbound(claim, -1);
        }
    }

    private void countInbound(Claim claim, int change) {
        inbound[claim.section().number] += claim.ticket != PLANNED && claim != claim.owner.first ? change : 0;
    }
}
