package dev.caravan.internal.traffic;

import dev.caravan.internal.loops.DriverLoops;
import dev.caravan.internal.network.Section;
import dev.caravan.internal.traffic.Claimant.Claim;

/** Tells whether a driver would get in the way of someone on a road of a higher rank, who has not asked yet. */
final class MajorRoads {
    private final Roster roster;
    private final Claims claims;
    private final Course theirs;

    /** By section: the last frame in which the head of its queue was going nowhere. Nobody in that queue is coming. */
    private final long[] standing;

    private long frameCount;

    MajorRoads(Roster roster, Roads roads, Claims claims) {
        this.roster = roster;
        this.claims = claims;
        theirs = new Course(roster, roads);
        standing = new long[claims.granted.length];
    }

    void beginFrame() {
        frameCount++;
    }

    void noteStanding(Section section) {
        standing[section.number] = frameCount;
    }

    boolean isSomeoneComing(Claimant claimant, double frame) {
        for (Claim own = claimant.plan(); own != null; own = own.next) {
            for (Section.Conflict conflict : own.section().conflicts) {
                Claim other = conflict.other.rank > own.section().rank ? claims.planned[conflict.other.number] : null;
                double seconds = other == null
                        ? 0
                        : secondsFor(
                                claimant.slot, own.start + conflict.exit + roster.extent(claimant.slot) - claimant.at);
                for (; other != null; other = other.after) {
                    Section queue = other.owner.last().section();
                    if (queue != claimant.last().section()
                            && standing[queue.number] != frameCount
                            && wouldBrake(other.owner.slot, other.start + conflict.otherEntry, seconds, frame)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    /** Whether a driver would have to brake for a place that is taken for so many seconds. */
    private boolean wouldBrake(int slot, double place, double seconds, double frame) {
        double way = place - roster.odometer(slot);
        double speed = roster.forward(slot);
        double acceleration = roster.column(slot, DriverLoops.ACCELERATION);
        double later = Math.min(cruise(slot), speed + acceleration * seconds);
        double gone = later * seconds - (later - speed) * (later - speed) / (2 * acceleration);
        double stopping = later * later / (2 * roster.column(slot, DriverLoops.BRAKING));
        if (way > gone + stopping + roster.column(slot, DriverLoops.GAP)) {
            return false;
        }
        theirs.begin(slot, frame);
        return theirs.seconds > 0 && theirs.holdWithin(way) > way;
    }

    /** The seconds that a driver needs for a distance, if nothing holds it up. */
    private double secondsFor(int slot, double way) {
        double speed = roster.forward(slot);
        double cruise = cruise(slot);
        double acceleration = roster.column(slot, DriverLoops.ACCELERATION);
        double reached = Math.sqrt(speed * speed + 2 * acceleration * Math.max(0, way));
        return reached <= cruise
                ? (reached - speed) / acceleration
                : (way + (cruise - speed) * (cruise - speed) / (2 * acceleration)) / cruise;
    }

    private double cruise(int slot) {
        return Math.max(roster.forward(slot), roster.column(slot, DriverLoops.CRUISE));
    }
}
