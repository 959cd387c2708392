package dev.caravan.internal.track;

/**
 * Maps a distance on a track to its edited version, so that followers far from the edit stay where they are. Rounding
 * takes nobody off a landmark, or over a waypoint, because its event would then come twice or never.
 */
public final class TrackEdit {
    /** The gaps between doubles by which the arithmetic here and the caller's own may round. */
    private static final int ROUNDING = 8;

    private TrackEdit() {}

    public static double map(double distance, TrackData old, TrackData edited) {
        if (distance == 0 || distance == old.length()) {
            return distance == 0 ? 0 : edited.length();
        }
        int count = old.waypointCount();
        int before = 0;
        int after = count;
        while (count == edited.waypointCount() && after - before > 1) {
            int middle = (before + after) >>> 1;
            if (old.waypointDistance(middle) <= distance) {
                before = middle;
            } else {
                after = middle;
            }
        }
        double oldStart = old.waypointDistance(before);
        double newStart = edited.waypointDistance(before);
        double oldEnd = after == count ? old.length() : old.waypointDistance(after);
        double newEnd = after == count ? edited.length() : edited.waypointDistance(after);
        if (oldStart == newStart && oldEnd == newEnd) {
            return distance;
        }
        if (distance == oldStart || newStart == newEnd) {
            return newStart;
        }
        double mapped = newStart + (distance - oldStart) / (oldEnd - oldStart) * (newEnd - newStart);
        if (old.starts[old.steps.search(distance)] == distance) {
            double rounding = ROUNDING * Math.ulp(mapped);
            double boundary = edited.starts[edited.steps.search(mapped + rounding)];
            mapped = boundary >= mapped - rounding ? boundary : mapped;
        }
        return Math.max(Math.nextUp(newStart), Math.min(Math.nextAfter(newEnd, 0), mapped));
    }
}
