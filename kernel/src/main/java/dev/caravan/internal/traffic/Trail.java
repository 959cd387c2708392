package dev.caravan.internal.traffic;

import dev.caravan.internal.motion.Follower;
import dev.caravan.internal.track.RouteData;
import dev.caravan.internal.track.TrackData;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where an engine was before it changed its route without leaving its place, for as long as a wagon is still back there.
 * Places count on the engine's <em>odometer</em>: its distance along its present route, with the laps since it entered that.
 */
public final class Trail {
    /** The oldest first. Those from {@link #count} on are spare. */
    public final List<Stretch> stretches = new ArrayList<>();

    public int count;

    /** The engine's laps when it entered its route. */
    public int laps;

    /** A path that the engine has left. Reused. */
    public static final class Stretch {
        /** The stretch's route; null on a lone track. */
        public @Nullable RouteData route;

        public @Nullable TrackData first;

        public int mode;

        /** Where the engine left the stretch, on its odometer. */
        public double end;

        /** What to add to the odometer for the distance along the stretch. */
        public double shift;

        /** The stretch's tracks, which must not be changed. */
        @SuppressWarnings("NullAway") // A stretch that counts has its path.
        public TrackData[] legs() {
            return route == null ? new TrackData[] {first} : route.legs;
        }
    }

    double odometer(Follower engine) {
        return odometer(engine.routeDistance(), engine.laps, engine.routeLength());
    }

    double odometer(double distance, int engineLaps, double length) {
        return ((double) engineLaps - laps) * length + distance;
    }

    /** The number of the stretch that holds a place; {@link #count} for the engine's own route. */
    int stretchAt(double place) {
        int number = 0;
        while (number < count && place >= stretches.get(number).end) {
            number++;
        }
        return number;
    }

    /**
     * The engine has left a path at a distance along that, and has entered its present route at another.
     *
     * @param old the engine as it was
     */
    void extend(Follower old, double left, double entered, int engineLaps) {
        double change = entered - odometer(left, old.laps, old.routeLength());
        for (int k = 0; k < count; k++) {
            stretches.get(k).end += change;
            stretches.get(k).shift -= change;
        }
        add(old.route, old.route == null ? old.track() : old.route.legs[0], old.mode, entered, left - entered);
        laps = engineLaps;
    }

    public void add(@Nullable RouteData route, @Nullable TrackData first, int mode, double end, double shift) {
        if (count == stretches.size()) {
            stretches.add(new Stretch());
        }
        Stretch stretch = stretches.get(count++);
        stretch.route = route;
        stretch.first = first;
        stretch.mode = mode;
        stretch.end = end;
        stretch.shift = shift;
    }

    /** Forgets the stretches that end at a place or before. */
    void dropUpTo(double place) {
        while (count > 0 && stretches.get(0).end <= place) {
            Stretch past = stretches.remove(0);
            past.route = null;
            past.first = null;
            stretches.add(past);
            count--;
        }
    }

    void clear() {
        dropUpTo(Double.POSITIVE_INFINITY);
    }

    void copyFrom(Trail other) {
        clear();
        for (int k = 0; k < other.count; k++) {
            Stretch stretch = other.stretches.get(k);
            add(stretch.route, stretch.first, stretch.mode, stretch.end, stretch.shift);
        }
        laps = other.laps;
    }

    /** Puts a follower on a stretch, at a place on the odometer, with no event. */
    @SuppressWarnings("NullAway") // A stretch that counts has its path.
    void put(Follower follower, int number, double place) {
        Stretch stretch = stretches.get(number);
        follower.setPath(stretch.first, stretch.route, 0);
        follower.mode = stretch.mode;
        follower.placeOnRoute(place + stretch.shift);
    }
}
