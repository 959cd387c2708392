package dev.caravan.internal.network;

import dev.caravan.internal.track.RouteData;
import dev.caravan.internal.track.TrackData;
import org.jspecify.annotations.Nullable;

/**
 * Walks a route from section to section, for at most a lap. Places are readings of the odometer: the distance along the
 * route, plus its length for each lap. Reused.
 */
public final class SectionWalk {
    // Where the walk is, which is all that it needs to go on from there later.
    public int laps;
    public int leg;
    public int part;

    private final Sections map;
    private @Nullable RouteData route;
    private @Nullable TrackData track;
    private boolean loops;
    private int legCount;
    private int legsLeft;
    private int road;

    public SectionWalk(Sections map) {
        this.map = map;
    }

    /** Every leg is a road of the network. Without a route, the track is all there is. */
    public void follow(@Nullable RouteData legs, TrackData lone, boolean looping) {
        route = legs;
        track = lone;
        loops = looping;
        legCount = legs == null ? 1 : legs.legs.length;
    }

    /** Lets go of the route. */
    public void end() {
        route = null;
        track = null;
    }

    /** Goes to a place. Unless the route loops, that is clamped to the given lap. */
    public void seek(double place, int lap) {
        int there = loops ? (int) Math.floor(place / length()) : lap;
        double distance = Math.max(0, place - there * length());
        resume(there, route == null ? 0 : route.legAt(distance), 0);
        part = map.partAt(road, place - legStart());
    }

    public void resume(int onLap, int onLeg, int inPart) {
        laps = onLap;
        leg = onLeg;
        part = inPart;
        legsLeft = legCount + 1;
        road = map.graph.number(track());
    }

    public Section section() {
        return map.sections[part];
    }

    /** Where the section starts. */
    public double start() {
        return legStart() + map.starts[part] - map.offsets[part];
    }

    /** Goes on to the next section, unless the route or the lap ends first. */
    public boolean next() {
        int from;
        do {
            from = part;
            if (part + 1 < map.firstParts[road + 1]) {
                part++;
            } else if (!nextLeg()) {
                return false;
            }
        } while (section() == map.sections[from]
                && (map.offsets[part] > map.offsets[from] || section().length == Double.POSITIVE_INFINITY));
        return true;
    }

    private boolean nextLeg() {
        if (legsLeft-- <= 0 || (leg + 1 == legCount && !loops)) {
            return false;
        }
        leg = leg + 1 == legCount ? 0 : leg + 1;
        laps += leg == 0 ? 1 : 0;
        road = map.graph.number(track());
        part = map.firstParts[road];
        return true;
    }

    private double legStart() {
        return laps * length() + (route == null ? 0 : route.starts[leg]);
    }

    private double length() {
        return route == null ? track().length() : route.length();
    }

    @SuppressWarnings("NullAway") // It follows something.
    private TrackData track() {
        return route == null ? track : route.legs[leg];
    }
}
