package dev.caravan.internal.track;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Where each segment of a track, from one waypoint to the next, lies on its edited version. With equally many waypoints
 * they correspond by number. Otherwise they correspond by their points: first whole segments, then, between those, single
 * waypoints. What is left is spread evenly between its neighbours.
 */
final class SegmentMatch {
    /** The old distance at which each segment starts, and the last one ends. */
    final double[] bounds;

    final double[] newStarts;
    final double[] newEnds;

    private SegmentMatch(double[] bounds, double[] newStarts, double[] newEnds) {
        this.bounds = bounds;
        this.newStarts = newStarts;
        this.newEnds = newEnds;
    }

    static SegmentMatch of(TrackData old, TrackData edited) {
        boolean byNumber = old.waypointCount() == edited.waypointCount();
        double[] bounds = bounds(old, byNumber);
        double[] newBounds = bounds(edited, byNumber);
        int count = bounds.length - 1;
        if (byNumber) {
            return new SegmentMatch(
                    bounds, Arrays.copyOf(newBounds, count), Arrays.copyOfRange(newBounds, 1, count + 1));
        }
        SegmentMatch match = new SegmentMatch(bounds, new double[count], new double[count]);
        Map<List<Float>, Integer> names = new HashMap<>();
        match.byPoints(points(old, bounds, names), points(edited, newBounds, names), newBounds);
        return match;
    }

    private void byPoints(int[] points, int[] newPoints, double[] newBounds) {
        Map<Long, List<Integer>> segments = new HashMap<>();
        Map<Long, List<Integer>> waypoints = new HashMap<>();
        for (int k = 0; k < newPoints.length; k++) {
            list(waypoints, newPoints[k], k);
            if (k > 0) {
                list(segments, segmentName(newPoints, k - 1), k - 1);
            }
        }
        // The old bound after the last segment that was found, and the new bound that it became.
        int matched = 0;
        int reached = 0;
        for (int segment = 0; segment < newStarts.length; segment++) {
            List<Integer> same = segments.get(segmentName(points, segment));
            if (same != null) {
                int next = firstFrom(same, reached);
                int found = next < 0 ? same.get(0) : next;
                fillGap(
                        matched,
                        segment,
                        reached,
                        next < 0 ? newBounds.length - 1 : found,
                        points,
                        waypoints,
                        newBounds);
                spread(segment, segment + 1, newBounds[found], newBounds[found + 1]);
                matched = segment + 1;
                reached = found + 1;
            }
        }
        fillGap(matched, newStarts.length, reached, newBounds.length - 1, points, waypoints, newBounds);
    }

    /** Maps the old bounds from first to last onto the new ones from low to high, by the waypoints that both have. */
    private void fillGap(
            int first,
            int last,
            int low,
            int high,
            int[] points,
            Map<Long, List<Integer>> waypoints,
            double[] newBounds) {
        int anchor = first;
        int newAnchor = low;
        for (int bound = first == 0 ? 0 : first + 1; bound <= last; bound++) {
            int found = firstFrom(waypoints.get((long) points[bound]), bound == 0 ? 0 : newAnchor + 1);
            // A loop's start may come again as the new track's end, which would leave no room for the rest.
            if (found >= 0 && (found < high || (found == high && bound > 0))) {
                spread(anchor, bound, newBounds[newAnchor], newBounds[found]);
                anchor = bound;
                newAnchor = found;
            }
        }
        spread(anchor, last, newBounds[newAnchor], newBounds[high]);
    }

    /** Lays the segments between two old bounds on a new range, each with its share. */
    private void spread(int first, int last, double from, double to) {
        for (int segment = first; segment < last; segment++) {
            double share = (bounds[segment + 1] - bounds[first]) / (bounds[last] - bounds[first]);
            newStarts[segment] = segment == first ? from : newEnds[segment - 1];
            newEnds[segment] = segment + 1 == last ? to : from + share * (to - from);
        }
    }

    /** The distances of a track's waypoints, and its length. */
    private static double[] bounds(TrackData track, boolean withRepeats) {
        double[] bounds = Arrays.copyOf(track.waypointDistances(), track.waypointCount() + 1);
        bounds[track.waypointCount()] = track.length();
        int count = 1;
        for (int k = 1; k < bounds.length; k++) {
            if (withRepeats || bounds[k] > bounds[count - 1]) {
                bounds[count++] = bounds[k];
            }
        }
        return Arrays.copyOf(bounds, count);
    }

    /** A number for the point at each bound, which is the same for points that floats cannot tell apart. */
    private static int[] points(TrackData track, double[] bounds, Map<List<Float>, Integer> names) {
        int[] points = new int[bounds.length];
        for (int k = 0; k < bounds.length; k++) {
            double[] point = track.curve.pointAt(bounds[k]);
            List<Float> key = Arrays.asList((float) point[0] + 0f, (float) point[1] + 0f, (float) point[2] + 0f);
            Integer name = names.get(key);
            points[k] = name == null ? names.size() : name;
            names.put(key, points[k]);
        }
        return points;
    }

    /** The odd factor keeps the hashes of neighbouring segments apart. */
    private static long segmentName(int[] points, int segment) {
        return points[segment] * 0x1_9E37_79B1L + points[segment + 1];
    }

    private static void list(Map<Long, List<Integer>> lists, long name, int place) {
        List<Integer> places = lists.get(name);
        if (places == null) {
            places = new ArrayList<>(1);
            lists.put(name, places);
        }
        places.add(place);
    }

    /** The first of some rising places that is at least another, or −1. */
    private static int firstFrom(@Nullable List<Integer> places, int least) {
        if (places == null) {
            return -1;
        }
        int found = Collections.binarySearch(places, least);
        int index = found >= 0 ? found : -found - 1;
        return index < places.size() ? places.get(index) : -1;
    }
}
