package dev.caravan.internal.traffic;

import dev.caravan.internal.network.Section;
import dev.caravan.internal.traffic.Claimant.Claim;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a ring of full roads from locking. The head of each is promised the next road, where the head of that one will
 * make room, so the ring turns by one driver and nobody from outside gets in. No road is promised that overflows
 * already, or the junctions would fill up too.
 */
final class Rings {
    private final Claims claims;

    private final Bays bays;
    private final List<Claimant> heads = new ArrayList<>();

    /** By section: the last search that came to it. */
    private final long[] searches;

    private long search;

    Rings(Claims claims, Bays bays) {
        this.claims = claims;
        this.bays = bays;
        searches = new long[claims.granted.length];
    }

    /** Promises room to the head of a queue who lacks it, if the queue is part of a ring. */
    void promiseIfOnOne(Claimant head, double frame) {
        boolean onRing = leadsBack(head.last().section(), null, frame);
        for (int k = 0; onRing && k < heads.size(); k++) {
            claims.setPromised(heads.get(k), true);
        }
    }

    /** Whether a driver from outside would take the room that the rest of a full ring waits for. */
    boolean wouldTakeLastRoom(Claim goal, double frame) {
        return leadsBack(goal.section(), goal.section(), frame)
                && searches[goal.owner.last().section().number] != search;
    }

    /** Follows who waits for whom. One who can go ends the search, unless it would go to a section that is contested. */
    private boolean leadsBack(Section start, @Nullable Section contested, double frame) {
        search++;
        heads.clear();
        Section section = start;
        while (section != null && searches[section.number] != search) {
            searches[section.number] = search;
            section = awaitedFrom(section, contested, frame);
        }
        return section == start;
    }

    /**
     * The section that the drivers in a section wait to enter. A driver who stands though it may go waits for someone
     * who sticks out of a queue.
     */
    private @Nullable Section awaitedFrom(Section section, @Nullable Section contested, double frame) {
        Claim head = bays.head(section);
        Claim foremost = bays.foremost(section);
        if (foremost != null && !foremost.isLast() && bays.stands(foremost.owner)) {
            Claim inWay = inWayOf(foremost);
            return inWay == null ? Objects.requireNonNull(foremost.next).section() : inWay.section();
        }
        if (head == null || !bays.stands(head.owner)) {
            return null;
        }
        Claim blocker = bays.blocker(head.owner, !head.owner.promised, frame);
        if (blocker != null && !bays.overflows(blocker.section())) {
            heads.add(head.owner);
        }
        Claim goal = head.owner.goal;
        return blocker != null ? blocker.section() : goal != null && goal.section == contested ? contested : null;
    }

    /** The claim of a driver whose body is in a conflict that a claim's owner has still to pass there, or null. */
    private @Nullable Claim inWayOf(Claim own) {
        double place = claims.front(own);
        for (Section.Conflict conflict : own.section().conflicts) {
            Claim first = null;
            for (Claim other = claims.granted[conflict.other.number]; other != null; other = other.after) {
                if (place <= conflict.entry
                        && other.owner != own.owner
                        && claims.front(other) > conflict.otherEntry
                        && claims.rear(other) < conflict.otherExit) {
                    first = first == null || claims.precedes(other, first) ? other : first;
                }
            }
            if (first != null) {
                return first;
            }
        }
        return null;
    }
}
