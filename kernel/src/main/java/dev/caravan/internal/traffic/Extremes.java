package dev.caravan.internal.traffic;

import dev.caravan.internal.loops.DriverLoops;

/**
 * Bounds on a crowd's drivers and trains, which tell how far to search and which passes to skip. They may be wider than
 * the truth, as after someone has left. So no speed may depend on them: what lies beyond a true bound slows nobody.
 */
final class Extremes {
    float widestGap;
    float longestBody;
    float longestHeadway;
    float shortestHeadway;
    float weakestBraking;
    float hardestBraking;

    float highestCruise;

    /** The highest speed of any driver, before its factor. */
    float fastest;

    /** The longest distance from an engine to its last wagon. */
    double longestTrain;

    Extremes() {
        forgetDrivers();
    }

    void forgetDrivers() {
        widestGap = 0;
        longestBody = 0;
        longestHeadway = 0;
        shortestHeadway = Float.POSITIVE_INFINITY;
        weakestBraking = Float.POSITIVE_INFINITY;
        hardestBraking = 0;
        highestCruise = 0;
        fastest = 0;
    }

    void include(DriverData driver) {
        widestGap = Math.max(widestGap, driver.gap);
        longestBody = Math.max(longestBody, driver.length);
        longestHeadway = Math.max(longestHeadway, driver.headway);
        shortestHeadway = driver.keepsGap() ? Math.min(shortestHeadway, driver.headway) : shortestHeadway;
        weakestBraking = Math.min(weakestBraking, driver.braking);
        hardestBraking = Math.max(hardestBraking, driver.braking);
        highestCruise = Math.max(highestCruise, driver.cruise);
    }

    /**
     * Renews the highest speed, before the drivers' new speeds are set. Returns whether those must be included; once
     * someone cruises, that is the bound.
     */
    boolean renewFastest() {
        boolean cruising = fastest <= highestCruise && fastest >= 0.9f * highestCruise;
        fastest = cruising ? highestCruise : 0;
        return !cruising;
    }

    void includeSpeed(float speed) {
        fastest = Math.max(fastest, speed);
    }

    /** Every driver can stop its gap short of a place that is this far off. */
    double stoppingWay() {
        return ((double) fastest * fastest / (2.0 * weakestBraking) + widestGap) * DriverLoops.HORIZON_MARGIN;
    }

    void copyFrom(Extremes other) {
        widestGap = other.widestGap;
        longestBody = other.longestBody;
        longestHeadway = other.longestHeadway;
        shortestHeadway = other.shortestHeadway;
        weakestBraking = other.weakestBraking;
        hardestBraking = other.hardestBraking;
        highestCruise = other.highestCruise;
        fastest = other.fastest;
        longestTrain = other.longestTrain;
    }
}
