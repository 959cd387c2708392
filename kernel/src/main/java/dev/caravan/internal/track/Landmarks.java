package dev.caravan.internal.track;

/**
 * A track's waypoints and markers, listed by the step boundary on which each lies. Because they lie on boundaries,
 * only a follower that leaves its step can have passed one. Immutable.
 */
public final class Landmarks {
    /** The boundary of each waypoint. */
    final int[] waypoints;
    /** Those of boundary b are the codes from first[b] up to first[b + 1]. */
    public final int[] first;
    /** A waypoint's number, or the complement of a marker's. */
    public final int[] codes;

    Landmarks(int steps, int[] waypoints, int[] markers) {
        this.waypoints = waypoints;
        first = new int[steps + 2];
        codes = new int[waypoints.length + markers.length];
        for (int boundary : waypoints) {
            first[boundary]++;
        }
        for (int boundary : markers) {
            first[boundary]++;
        }
        for (int boundary = 1; boundary < first.length; boundary++) {
            first[boundary] += first[boundary - 1];
        }
        for (int i = markers.length - 1; i >= 0; i--) {
            codes[--first[markers[i]]] = ~i;
        }
        for (int i = waypoints.length - 1; i >= 0; i--) {
            codes[--first[waypoints[i]]] = i;
        }
    }

    /** Whether any lies on the boundaries between two steps. */
    public boolean anyBetween(int step, int other) {
        return first[step + 1] != first[other + 1];
    }
}
