package dev.caravan;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** What a viewer would see of a crowd: how near its bodies are to one another along the roads. It knows none of the rules. */
final class Bystander {
    /** Further apart than this along the roads, two followers are not compared. */
    private static final double SIGHT = 40;

    private Bystander() {}

    /** A follower with the tracks around it in order, and where each starts, counted from its point. */
    private record Body(long handle, double gap, double length, List<Track> tracks, List<Double> starts) {
        double end(int leg) {
            return starts.get(leg) + tracks.get(leg).length();
        }
    }

    /** Tells of each driver who is nearer than its gap to another's body, on one road or through a fork or a merge. */
    static void watch(Followers crowd, Consumer<String> complaint) {
        List<Body> bodies = IntStream.range(0, crowd.size())
                .mapToObj(slot -> body(crowd, crowd.handleAt(slot)))
                .toList();
        for (Body one : bodies) {
            for (Body other : bodies) {
                for (int leg = 0; one.handle != other.handle && one.gap > 0 && leg < one.tracks.size(); leg++) {
                    for (int theirs = 0; theirs < other.tracks.size(); theirs++) {
                        if (one.tracks.get(leg) == other.tracks.get(theirs) && isTooNear(one, leg, other, theirs)) {
                            complaint.accept(one.handle + " is too near to " + other.handle + ": they are "
                                    + -one.starts.get(leg) + " and " + -other.starts.get(theirs)
                                    + " along what they share");
                        }
                    }
                }
            }
        }
    }

    /**
     * Only the first track of each run that two bodies share counts. Places are from that run's start, with the other
     * ahead.
     */
    private static boolean isTooNear(Body one, int leg, Body other, int theirs) {
        if (leg > 0 && theirs > 0 && one.tracks.get(leg - 1) == other.tracks.get(theirs - 1)) {
            return false;
        }
        int more = 0;
        while (leg + more + 1 < one.tracks.size()
                && theirs + more + 1 < other.tracks.size()
                && one.tracks.get(leg + more + 1) == other.tracks.get(theirs + more + 1)) {
            more++;
        }
        double own = -one.starts.get(leg);
        double point = -other.starts.get(theirs);
        if (point < own || one.end(leg + more) < 1e-9) {
            return false;
        }
        if (point < 0) {
            return -own - point < 0.98 * Math.min(one.gap, other.gap);
        }
        double rear = point - other.length;
        return (own < 0 ? Math.max(rear, 0) : rear) - own < (own < 0 ? 0.98 : 0.9999) * one.gap;
    }

    private static Body body(Followers crowd, long handle) {
        Route route = crowd.route(handle) == null ? Route.of(crowd.track(handle)) : crowd.route(handle);
        int legs = route.legCount();
        boolean loops = crowd.endMode(handle) == EndMode.LOOP;
        int leg = crowd.leg(handle);
        double start = -crowd.distance(handle);
        for (; start > -SIGHT && (loops || leg > 0); leg--) {
            start -= route.leg(Math.floorMod(leg - 1, legs)).length();
        }
        List<Track> tracks = new ArrayList<>();
        List<Double> starts = new ArrayList<>();
        for (; start < SIGHT && (loops || leg < legs); leg++) {
            tracks.add(route.leg(Math.floorMod(leg, legs)));
            starts.add(start);
            start += route.leg(Math.floorMod(leg, legs)).length();
        }
        Driver driver = crowd.traffic().driver(handle);
        return new Body(
                handle, driver == null ? 0 : driver.gap(), driver == null ? 0 : driver.length(), tracks, starts);
    }
}
