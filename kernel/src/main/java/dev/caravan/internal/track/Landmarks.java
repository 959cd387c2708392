package dev.caravan.internal.track;

import java.util.Arrays;

/**
 * A track's waypoints and markers, listed by the step boundary on which each lies. Because they lie on boundaries,
 * only a follower that leaves its step can have passed one. Immutable.
 */
public final class Landmarks {
    public static final int NONE = 0;
    public static final int SEVERAL = 1;
    public static final int ONE = 1 << 29;

    /** The boundary of each waypoint. */
    final int[] waypoints;
    /** And of each marker, or −1 for one that a slice has left out. */
    final int[] markers;

    /** Those of boundary b are the codes from first[b] up to first[b + 1]. */
    public final int[] first;
    /** A waypoint's number, or the complement of a marker's. */
    public final int[] codes;

    /** Where in the codes the markers are. */
    private final int[] markerPlaces;

    private final int[] markerCodes;
    private final int[] waypointCodes;

    private Landmarks(int steps, int[] waypoints, int[] markers) {
        this.waypoints = waypoints;
        this.markers = markers;
        first = new int[steps + 2];
        int present = 0;
        for (int boundary : waypoints) {
            first[boundary]++;
        }
        for (int boundary : markers) {
            if (boundary >= 0) {
                first[boundary]++;
                present++;
            }
        }
        codes = new int[waypoints.length + present];
        for (int boundary = 1; boundary < first.length; boundary++) {
            first[boundary] += first[boundary - 1];
        }
        for (int i = markers.length - 1; i >= 0; i--) {
            if (markers[i] >= 0) {
                codes[--first[markers[i]]] = ~i;
            }
        }
        for (int i = waypoints.length - 1; i >= 0; i--) {
            codes[--first[waypoints[i]]] = i;
        }
        markerPlaces = new int[present];
        markerCodes = new int[present];
        waypointCodes = present == 0 ? codes : new int[waypoints.length];
        for (int place = 0, marker = 0; place < codes.length; place++) {
            if (codes[place] < 0) {
                markerPlaces[marker] = place;
                markerCodes[marker++] = codes[place];
            } else {
                waypointCodes[place - marker] = codes[place];
            }
        }
    }

    /** Lists the landmarks of a new table, and writes them into its rows. */
    static Landmarks mark(StepTable steps, int[] waypoints, int[] markers) {
        Landmarks landmarks = new Landmarks(steps.count, waypoints, markers);
        Rows.mark(steps.rows, steps.dimensions, landmarks);
        return landmarks;
    }

    /** By their distances, which are those of boundaries; a marker's may be NaN. */
    static Landmarks mark(StepTable steps, double[] waypoints, double[] markers) {
        return mark(steps, boundaries(steps, waypoints), boundaries(steps, markers));
    }

    private static int[] boundaries(StepTable steps, double[] distances) {
        int[] boundaries = new int[distances.length];
        for (int i = 0; i < boundaries.length; i++) {
            boundaries[i] = Math.max(-1, Arrays.binarySearch(steps.starts, distances[i]));
        }
        return boundaries;
    }

    public int boundary(int code) {
        return code < 0 ? markers[~code] : waypoints[code];
    }

    /** {@link #NONE}, {@link #SEVERAL}, or the code of the only one on the boundary plus {@link #ONE}. Never a NaN's bits. */
    int summary(int boundary) {
        int count = first[boundary + 1] - first[boundary];
        if (count == 1 && Math.abs(codes[first[boundary]]) < ONE / 2) {
            return ONE + codes[first[boundary]];
        }
        return count == 0 ? NONE : SEVERAL;
    }

    /** The codes of the markers alone, or of the waypoints, so that a long jump need not look at the other kind. */
    public int[] codesOfKind(boolean markers) {
        return markers ? markerCodes : waypointCodes;
    }

    /** How many markers, or waypoints, come before a place in the codes. */
    public int ofKindBefore(boolean markers, int place) {
        int found = Arrays.binarySearch(markerPlaces, place);
        int before = found >= 0 ? found : -found - 1;
        return markers ? before : place - before;
    }
}
