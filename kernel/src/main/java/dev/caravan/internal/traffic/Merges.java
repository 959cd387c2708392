package dev.caravan.internal.traffic;

import static dev.caravan.internal.loops.Columns.MASK;
import static dev.caravan.internal.traffic.Roster.NOBODY;

import dev.caravan.internal.loops.DriverLoops;

/**
 * Makes a driver give way at a merge. It finds the others by going back from the joint along the roads that feed it, and
 * leaves each pair to {@link RightOfWay}. On a network it heeds only those who claim nothing. An instance belongs to one
 * thread.
 */
final class Merges {
    private final Roster roster;
    private final Order order;
    private final RoadSearch search;
    private final RightOfWay rule;
    private final Course theirs;

    Merges(Roster roster, Order order, Roads roads) {
        this.roster = roster;
        this.order = order;
        search = new RoadSearch(roads);
        rule = new RightOfWay(roster, order, roads);
        theirs = new Course(roster, roads);
    }

    /** Makes a driver give way, if it must, when its walk has just entered a road that has several feeders. */
    void giveWay(Course own, Caution caution, double frame) {
        if (!caution.mindsMerge(own.way)) {
            return;
        }
        boolean atLight = own.holdWay < own.way && !own.holdIsStop;
        boolean aside = rule.standsAside(own, frame);
        if (atLight || aside) {
            caution.waitBefore(own.way, own.speed - caution.braking * caution.seconds);
        }
        if (aside) {
            return;
        }
        // Followers further off than the driver go first only if they are in its way or a train's rear, or cannot stop.
        Extremes extremes = roster.extremes;
        double near = (own.way + 2.0 * extremes.widestGap + extremes.longestBody + extremes.longestTrain)
                * DriverLoops.HORIZON_MARGIN;
        double reach = Math.max(near, extremes.stoppingWay());
        Road joint = own.road();
        search.begin();
        search.offer(joint.feeders, joint.feederCount, own.via(), 0);
        for (Road road = search.take(); road != null; road = search.take()) {
            if ((road.lights & Road.RED) != 0 && search.way >= extremes.widestGap && roster.allDrive()) {
                continue; // All who come this way stand aside.
            }
            double start = search.way + road.length;
            for (int other = order.checked(road).front;
                    other != NOBODY && start - roster.place(other) <= reach;
                    other = roster.behind[other]) {
                double way = start - roster.place(other);
                if (way <= near || !canWait(other, way)) {
                    meet(other, own, caution, frame, reach);
                }
            }
            if (start <= reach) {
                search.offer(road.feeders, road.feederCount, null, start);
            }
        }
    }

    /** True too for one who keeps no gap, since from further off it never goes first. */
    private boolean canWait(int slot, double way) {
        DriverData driver = roster.drivers[slot];
        double speed = roster.block(slot).speeds.speed(slot & MASK);
        return driver == null
                || (speed * speed / (2.0 * driver.braking) + driver.gap) * DriverLoops.HORIZON_MARGIN < way;
    }

    private void meet(int other, Course own, Caution caution, double frame, double reach) {
        if (roster.engine(other) == own.slot || roster.claims(other)) {
            return;
        }
        theirs.begin(other, frame);
        if (!theirs.goTo(own.road(), reach) || theirs.via() == own.via()) {
            return;
        }
        double way = own.way - theirs.way - theirs.extent();
        if (caution.isClear(way, theirs.forward(), theirs.braking())) {
            return;
        }
        // A train passes whole: its engine stands for it until that is through, and then its wagons go first.
        Car car = roster.cars[other];
        boolean wagon = car != null && car.leader != null;
        if (wagon ? theirs.way <= car.behindEngine : rule.goesFirst(theirs, own, frame)) {
            caution.keepBehind(other, way, theirs.forward(), theirs.braking(), own.way);
        } else if (!wagon) {
            caution.goBefore(theirs, own);
        }
    }
}
