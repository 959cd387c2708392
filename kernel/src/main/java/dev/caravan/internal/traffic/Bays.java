package dev.caravan.internal.traffic;

import static dev.caravan.internal.loops.Columns.MASK;
import static dev.caravan.internal.traffic.Roster.NOBODY;

import dev.caravan.internal.motion.Follower;
import dev.caravan.internal.network.Section;
import dev.caravan.internal.store.Block;
import dev.caravan.internal.traffic.Claimant.Claim;
import org.jspecify.annotations.Nullable;

/** Tells who is at the head of a queue, and whether a driver would get clear of its junction. */
final class Bays {
    /** A driver stands if it goes less than this share of its own room in a second. */
    private static final double STANDING = 0.01;

    private final Roster roster;
    private final Order order;
    private final Claims claims;
    private final Course course;

    Bays(Roster roster, Order order, Roads roads, Claims claims) {
        this.roster = roster;
        this.order = order;
        this.claims = claims;
        course = new Course(roster, roads);
    }

    /** The claim of the first driver who queues in a section, or null. In a box, one whose route ends there does not count. */
    @Nullable
    Claim head(Section section) {
        return first(section, true);
    }

    /** The claim of the foremost driver who has not left a section, whether it may go on or not; or null. */
    @Nullable
    Claim foremost(Section section) {
        return first(section, false);
    }

    /**
     * The first claim of a plan that cannot be granted, or null. On the way to the goal that is any claim in whose
     * section a driver queues; in the goal the driver must fit behind all who queue.
     */
    @Nullable
    Claim blocker(Claimant claimant, boolean needsRoom, double frame) {
        for (Claim claim = claimant.plan(); claim != null; claim = claim.next) {
            if (claim.next == null ? needsRoom && !fits(claim, frame) : isQueuedIn(claim, needsRoom)) {
                return claim;
            }
        }
        return null;
    }

    /**
     * The length of a section, short of a place in it, that is taken by the drivers who queue there or are promised
     * room there. A driver who may go on counts only while it stands.
     */
    double booked(Section section, double place, @Nullable Claimant except) {
        double sum = 0;
        for (Claim claim = claims.granted[section.number]; claim != null; claim = claim.after) {
            if (claim.owner != except
                    && (claim.isLast() || stands(claim.owner))
                    && ((claim.isLast() && place >= section.length) || claims.front(claim) <= place)) {
                sum += claims.need(claim.owner);
            }
        }
        return sum + promised(section, except);
    }

    boolean overflows(Section section) {
        return booked(section, section.length, null) > section.length;
    }

    boolean stands(Claimant claimant) {
        return roster.forward(claimant.slot) <= STANDING * claims.need(claimant);
    }

    double promised(Section section, @Nullable Claimant except) {
        double sum = 0;
        for (Claim claim = claims.promises > 0 ? claims.planned[section.number] : null;
                claim != null;
                claim = claim.after) {
            sum += claim.owner.promised && claim.next == null && !isOnWayOf(except, claim.owner)
                    ? claims.need(claim.owner)
                    : 0;
        }
        return sum;
    }

    private @Nullable Claim first(Section section, boolean onlyQueuing) {
        Claim first = null;
        for (Claim claim = claims.granted[section.number]; claim != null; claim = claim.after) {
            if ((!onlyQueuing || claim.holdsUp()) && (first == null || claims.precedes(claim, first))) {
                first = claim;
            }
        }
        return first;
    }

    /** Whether a driver is a promised driver itself, or must move on before that one can. */
    private static boolean isOnWayOf(@Nullable Claimant one, Claimant promised) {
        for (Claim claim = promised.last; one != null && claim != null; claim = claim.next) {
            if (claim.section == one.last().section) {
                return true;
            }
        }
        return false;
    }

    private boolean isQueuedIn(Claim planned, boolean needsRoom) {
        for (Claim claim = claims.granted[planned.section().number]; claim != null; claim = claim.after) {
            if ((needsRoom ? claim.isLast() : claim.holdsUp()) && claim.owner != planned.owner) {
                return true;
            }
        }
        return false;
    }

    /**
     * Whether a claim's bay has room for its driver. A driver who is alone there always fits, as it could otherwise
     * never go.
     */
    private boolean fits(Claim goal, double frame) {
        Section section = goal.section();
        float need = claims.need(goal.owner);
        double room = Math.min(section.length, farthest(goal, true, frame));
        for (Claim claim = claims.granted[section.number]; claim != null; claim = claim.after) {
            room = claim.isLast() ? Math.min(room, farthest(claim, false, frame)) : room;
        }
        double booked = booked(section, room, goal.owner);
        double needed = Claims.SLACK * (booked + need);
        return (booked == 0 || needed <= room) && !(roster.hasOutsiders() && isParkedIn(goal, needed, frame));
    }

    /** How much of a section a claim's owner and those behind it can fill: up to its route's end, its stop or a light. */
    @SuppressWarnings("NullAway") // It drives.
    private double farthest(Claim claim, boolean atLights, double frame) {
        int slot = claim.owner.slot;
        Block block = roster.block(slot);
        boolean ends = claim.next == null && block.mode(slot & MASK) != Follower.LOOPS;
        boolean stunned = block.speeds.factor(slot & MASK) == 0;
        boolean mayHold = atLights || roster.stopTracks[slot] != null || roster.waiting[slot];
        if (!ends && !stunned && !mayHold) {
            return Double.POSITIVE_INFINITY;
        }
        double place = claims.front(claim);
        double way = stunned ? 0 : ends ? block.remaining(slot & MASK) : Double.POSITIVE_INFINITY;
        if (mayHold) {
            course.begin(slot, frame);
            way = Math.min(way, course.holdWithin(claim.section().length - place));
        }
        return place + way + roster.drivers[slot].gap;
    }

    /** Whether a follower who claims nothing stands in the junction, or in so much of the goal. */
    private boolean isParkedIn(Claim goal, double needed, double frame) {
        Claimant claimant = goal.owner;
        double at = roster.odometer(claimant.slot);
        double reach = goal.start + needed - at;
        course.begin(claimant.slot, frame);
        do {
            for (int other = order.checked(course.road()).rear; other != NOBODY; other = roster.ahead[other]) {
                double way = course.way + roster.place(other);
                if (way - roster.length(other) >= reach) {
                    return false;
                }
                if (way > 0 && claims.of(roster.engine(other)) == null && roster.forward(other) == 0) {
                    return true;
                }
            }
        } while (course.next());
        return false;
    }
}
