package dev.caravan.internal.track;

import dev.caravan.internal.math.Rising;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A track's waypoints, its markers, or both, in the order in which a follower going forward meets them. On one place
 * waypoints come first, and each kind by its numbers. Immutable.
 */
public final class Landmarks {
    public static final Landmarks NONE = new Landmarks(new double[0], null);

    public final double[] distances;

    /** Each landmark's kind and number; null for waypoints alone, whose places in the list are their numbers. */
    private final int @Nullable [] codes;

    private Landmarks(double[] distances, int @Nullable [] codes) {
        this.distances = distances;
        this.codes = codes;
    }

    static Landmarks ofWaypoints(double[] distances) {
        return new Landmarks(distances, null);
    }

    /** @param byNumber in any order; NaN for a marker that a slice has left out */
    static Landmarks ofMarkers(double[] byNumber) {
        double[] sorted = byNumber.clone();
        Arrays.sort(sorted);
        sorted = Arrays.copyOf(sorted, Rising.countUpTo(sorted, Double.MAX_VALUE));
        int[] codes = new int[sorted.length];
        int[] taken = new int[sorted.length];
        for (int marker = 0; marker < byNumber.length; marker++) {
            if (!Double.isNaN(byNumber[marker])) {
                int first = Rising.countBelow(sorted, byNumber[marker]);
                codes[first + taken[first]++] = ~marker;
            }
        }
        return sorted.length == 0 ? NONE : new Landmarks(sorted, codes);
    }

    /** These waypoints, merged with markers. */
    Landmarks with(Landmarks markers) {
        if (markers == NONE) {
            return this;
        }
        double[] merged = new double[distances.length + markers.distances.length];
        int[] mergedCodes = new int[merged.length];
        for (int k = 0, waypoint = 0; k < merged.length; k++) {
            int marker = k - waypoint;
            boolean isMarker = waypoint == distances.length
                    || (marker < markers.distances.length && markers.distances[marker] < distances[waypoint]);
            merged[k] = isMarker ? markers.distances[marker] : distances[waypoint];
            mergedCodes[k] = isMarker ? markers.code(marker) : waypoint++;
        }
        return new Landmarks(merged, mergedCodes);
    }

    /**
     * The gap between landmarks that a follower is in, which is how many lie before the gap. A follower on a landmark has
     * passed it. Any hint will do; the right one saves a search.
     */
    public int gapAt(double distance, boolean backward, int hint) {
        if (hint >= 0
                && hint <= distances.length
                && (hint == 0 || distances[hint - 1] < distance)
                && (hint == distances.length || distance < distances[hint])) {
            return hint;
        }
        return backward ? Rising.countBelow(distances, distance) : Rising.countUpTo(distances, distance);
    }

    /** A waypoint's number, or the complement of a marker's. */
    public int code(int index) {
        return codes == null ? index : codes[index];
    }
}
