package dev.caravan.internal.traffic;

import static dev.caravan.internal.traffic.Roster.NOBODY;

import dev.caravan.internal.track.TrackData;
import java.util.Objects;

/**
 * Decides who of two goes first at a merge. Each works it out from the same state, and gets the same answer. The one who
 * gives way either waits its gap short of the joint, or keeps behind the other as if they were on one road. Doing so, it
 * stays able to, so an order can change only where the one who loses its turn can still give way.
 *
 * <p>Both courses have come to the joint. An instance belongs to one thread.
 */
final class RightOfWay {
    /** A driver who is nearer to the joint than this share of its gap is in the merge, and cannot wait outside any more. */
    private static final double OUTSIDE = 0.99;

    /** A driver that brakes by this many times its own braking is within rounding of that. */
    private static final double FULL_BRAKING = 1.001;

    private final Roster roster;
    private final Order order;
    private final Leaders leaders;
    private final Caution caution = new Caution();
    private final Course queued;

    RightOfWay(Roster roster, Order order, Roads roads) {
        this.roster = roster;
        this.order = order;
        leaders = new Leaders(roster, order, roads);
        queued = new Course(roster, roads);
    }

    /** Whether a driver will not come into the merge for now, so that the others pass it. */
    boolean standsAside(Course one, double frame) {
        DriverData driver = one.driver();
        if (driver == null || !one.keepsGap()) {
            return false;
        }
        double outside = one.way - OUTSIDE * driver.gap;
        if (outside < 0 || one.holdWay <= outside) {
            return outside >= 0;
        }
        if (one.holdWay < one.way && !one.holdIsStop) {
            caution.begin(driver, 0, one.seconds);
            return one.speed - driver.braking * one.seconds <= caution.stopping(outside);
        }
        // One who stands may be waiting, in a queue or at an earlier merge, for someone who would then wait for it.
        boolean beforeEarlier = one.firstMergeWay < one.way && one.firstMergeWay >= OUTSIDE * driver.gap;
        return one.speed == 0 && (beforeEarlier || (one.slot != NOBODY && isQueued(one.slot, driver, frame)));
    }

    /** Whether the other goes before a driver, who keeps a gap and does not stand aside. */
    boolean goesFirst(Course other, Course own, double frame) {
        if (!other.keepsGap()) {
            return isNearer(other, own) && other.holdWay > other.way - own.gap();
        }
        if (other.holdWay <= other.way - other.gap()) {
            return false;
        }
        boolean blocks = blocks(other, own);
        if (blocks != blocks(own, other) && (blocks ? overBraking(own, other) : overBraking(other, own)) == 0) {
            return blocks;
        }
        if (standsAside(other, frame)) {
            return false;
        }
        boolean inside = isInside(other);
        if (inside || isInside(own)) {
            return inside == isInside(own) ? isNearer(other, own) : inside;
        }
        double theirs = overBraking(other, own);
        double ours = overBraking(own, other);
        return theirs == ours ? isNearer(other, own) : theirs > ours;
    }

    private static boolean isInside(Course one) {
        return one.way < OUTSIDE * one.gap();
    }

    private boolean isNearer(Course one, Course rival) {
        if (one.way != rival.way) {
            return one.way < rival.way;
        }
        return rival.slot == NOBODY || (one.slot != NOBODY && roster.winsTie(one.slot, rival.slot));
    }

    /** By what share a driver would have to exceed its braking to give way. */
    @SuppressWarnings("NullAway") // Both keep a gap.
    private double overBraking(Course one, Course rival) {
        caution.begin(one.driver(), 0, one.seconds);
        double allowed =
                caution.givingWay(one.way - rival.way - rival.extent(), rival.forward(), rival.braking(), one.way);
        return Math.max(0, (one.speed - allowed) / (one.driver().braking * one.seconds) - FULL_BRAKING);
    }

    /**
     * Whether one is ahead of the other before a fork whose branches meet again here, so soon that by waiting it would be
     * in the other's way. The two would then wait for each other for ever.
     */
    private static boolean blocks(Course one, Course rival) {
        double reach = one.gap() + rival.gap() + one.extent();
        double branch = 0;
        int back = 1;
        for (TrackData road = one.before(back); road != null && branch < reach; road = one.before(++back)) {
            double otherBranch = 0;
            for (int otherBack = 1; otherBack <= rival.passed; otherBack++) {
                TrackData otherRoad = Objects.requireNonNull(rival.before(otherBack));
                if (otherRoad == road) {
                    return one.way <= branch + road.length() && branch - one.way > otherBranch - rival.way;
                }
                otherBranch += otherRoad.length();
            }
            branch += road.length();
        }
        return false;
    }

    /** Whether someone ahead keeps a standing driver from starting. */
    private boolean isQueued(int slot, DriverData driver, double frame) {
        queued.begin(slot, frame);
        caution.begin(driver, Float.MIN_NORMAL, queued.seconds);
        order.checked(queued.road());
        leaders.heedOwnLeader(roster.ahead[slot], queued, caution);
        while (caution.speed > 0 && queued.way + queued.road().length <= leaders.reach(caution)) {
            leaders.heedFork(queued, caution);
            if (!queued.next()) {
                break;
            }
            leaders.heedHindmost(queued, caution);
        }
        return caution.speed == 0;
    }
}
