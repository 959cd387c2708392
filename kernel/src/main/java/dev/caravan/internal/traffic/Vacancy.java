package dev.caravan.internal.traffic;

import dev.caravan.internal.network.Section;
import dev.caravan.internal.network.SectionWalk;
import dev.caravan.internal.network.Sections;
import dev.caravan.internal.track.RouteData;
import dev.caravan.internal.traffic.Claimant.Claim;

/** Tells whether a new driver would leave the claims of others as they are. {@link Room} looks at their bodies. */
final class Vacancy {
    private final Roster roster;
    private final Claims claims;
    private final Bays bays;
    private final SectionWalk walk;

    Vacancy(Roster roster, Claims claims, Bays bays, Sections sections) {
        this.roster = roster;
        this.claims = claims;
        this.bays = bays;
        walk = new SectionWalk(sections);
    }

    /** One that is in a junction, or cannot stop a gap short of it, must find all of its way through free. */
    boolean isThere(RouteData route, double distance, float speed, DriverData driver) {
        double need = driver.length + Math.max(0, driver.gap);
        double stop =
                distance + (double) speed * speed / (2 * driver.braking) + (speed > 0 ? Math.max(0, driver.gap) : 0);
        walk.follow(route, route.legs[0], false);
        walk.seek(distance - driver.length, 0);
        boolean free = true;
        boolean inJunction = false;
        do {
            Section section = walk.section();
            double place = distance - walk.start();
            if (walk.start() > stop && !inJunction) {
                break;
            }
            inJunction = section.isBox || (inJunction && !Claims.canWaitIn(section, need));
            if (inJunction) {
                free = isUnclaimed(section, place, driver.length);
            } else if (place < 0) {
                double booked = bays.booked(section, section.length, null);
                free = booked == 0 || Claims.SLACK * (booked + need) <= section.length;
            } else {
                free = leavesRoom(section, place - driver.length);
            }
        } while (free && walk.next());
        walk.end();
        return free;
    }

    /**
     * Whether a newcomer may have a place in a section. Only drivers ahead may hold the section, and none who is still
     * to pass a conflict with it.
     */
    private boolean isUnclaimed(Section section, double place, double length) {
        for (Claim claim = claims.granted[section.number]; claim != null; claim = claim.after) {
            if (claim.isLast() || claims.front(claim) <= place) {
                return false;
            }
        }
        for (Section.Conflict conflict : section.conflicts) {
            Claim claim = place - length < conflict.exit ? claims.granted[conflict.other.number] : null;
            for (; claim != null; claim = claim.after) {
                if (claims.rear(claim) < conflict.otherExit) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Whether the drivers on their way into a bay still fit in behind a rear at some place. */
    private boolean leavesRoom(Section bay, double rear) {
        double needed = bays.promised(bay, null);
        boolean awaited = needed > 0;
        for (Claim claim = awaited || claims.inbound[bay.number] > 0 ? claims.granted[bay.number] : null;
                claim != null;
                claim = claim.after) {
            needed += claims.front(claim) <= rear + roster.extent(claim.owner.slot) ? claims.need(claim.owner) : 0;
            awaited |= claims.front(claim) < roster.extent(claim.owner.slot);
        }
        return !awaited || Claims.SLACK * needed <= rear;
    }
}
