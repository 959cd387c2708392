package dev.caravan;

import dev.caravan.internal.math.Checks;
import dev.caravan.internal.track.RouteData;
import dev.caravan.internal.track.TrackData;
import java.util.Arrays;
import java.util.List;

/**
 * Tracks end to end, which a follower takes as if they were one. Immutable, and safe to share between threads and crowds.
 * It shares its tracks and copies no step, so each follower can have its own: it takes 12 bytes a leg.
 *
 * <p>A track may come twice. Legs that do not meet make a follower jump. One that is exactly on a joint is on the later leg.
 */
public final class Route {
    final RouteData data;

    private Route(RouteData data) {
        data.owner = this;
        this.data = data;
    }

    /** A route that a crowd has made itself gets its owner when it is first asked for. */
    static Route owning(RouteData data) {
        return data.owner instanceof Route route ? route : new Route(data);
    }

    /** The route over these legs, of which there is at least one. They are all 2D or all 3D. */
    public static Route of(Track... legs) {
        return of(Arrays.asList(legs));
    }

    /** The route over these legs; the list is copied. */
    public static Route of(List<Track> legs) {
        if (legs.isEmpty()) {
            throw new IllegalArgumentException("a route needs at least 1 leg, but has 0");
        }
        TrackData[] tracks = new TrackData[legs.size()];
        int count = 0;
        for (Track leg : legs) {
            tracks[count] = leg.data;
            if (leg.dimensions() != tracks[0].steps.dimensions) {
                throw new IllegalArgumentException("leg " + count + " is " + leg.dimensions() + "D, but leg 0 is "
                        + tracks[0].steps.dimensions + "D");
            }
            count++;
        }
        return new Route(new RouteData(tracks));
    }

    /** The sum of the legs' lengths. */
    public double length() {
        return data.length();
    }

    /** The number of legs. */
    public int legCount() {
        return data.legs.length;
    }

    /** A leg, counting from 0. */
    public Track leg(int leg) {
        Checks.index("leg", leg, legCount());
        return Track.owning(data.legs[leg]);
    }

    @Override
    public String toString() {
        return "Route[legs=" + legCount() + ", length=" + length() + "]";
    }
}
