package dev.caravan.internal.traffic;

import dev.caravan.internal.loops.DriverLoops;

/** What holds a driver. It is asked of the driver itself, and by those who would give way to it, with the same answer. */
final class Signals {
    private Signals() {}

    /** @param way from the driver to the start of the road */
    static boolean lightHolds(Roster roster, int who, DriverData driver, Road road, int leg, double way) {
        if (road.lights != Road.AMBER) {
            return road.lights != 0;
        }
        double speed = roster.column(who, DriverLoops.SPEED);
        return roster.stopping[who] == leg + 1
                || speed * speed <= 2.0 * driver.braking * Math.max(0, way + road.stopLine);
    }

    /** For a looping driver, a stop on which it stands is a lap away. */
    static boolean stopIsAhead(Roster roster, int who, Road road, double way, boolean own) {
        if (roster.stopTracks[who] != road.track) {
            return false;
        }
        double ahead = way + roster.stopPlaces[who];
        return !own || ahead > 0 || (ahead == 0 && !roster.loops[who]);
    }
}
