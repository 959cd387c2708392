package dev.caravan.internal.track;

import dev.caravan.internal.math.Rising;
import org.jspecify.annotations.Nullable;

/**
 * Maps distances on a track to its edited version, so that followers far from the edit stay where they are. Rounding
 * takes nobody off a marker, or over a waypoint, because its event would then come twice or never.
 */
public final class TrackEdit {
    /** The gaps between doubles by which the arithmetic here and the caller's own may round. */
    private static final int ROUNDING = 8;

    public final TrackData old;
    public final TrackData edited;

    /** Made for the first distance that is mapped. */
    private @Nullable SegmentMatch match;

    public TrackEdit(TrackData old, TrackData edited) {
        this.old = old;
        this.edited = edited;
    }

    public double map(double distance) {
        if (match == null) {
            match = SegmentMatch.of(old, edited);
        }
        int segment = Math.min(match.newStarts.length, Rising.countUpTo(match.bounds, distance)) - 1;
        double oldStart = match.bounds[segment];
        double oldEnd = match.bounds[segment + 1];
        double newStart = match.newStarts[segment];
        double newEnd = match.newEnds[segment];
        if (distance == oldEnd || distance == oldStart || newStart == newEnd) {
            return distance == oldEnd ? newEnd : distance == 0 ? match.newStarts[0] : newStart;
        }
        boolean unchanged = oldStart == newStart && oldEnd == newEnd;
        double mapped =
                unchanged ? distance : newStart + (distance - oldStart) / (oldEnd - oldStart) * (newEnd - newStart);
        if (!unchanged && markerNear(old, distance, 0) == distance) {
            double marker = markerNear(edited, mapped, ROUNDING * Math.ulp(mapped));
            mapped = Double.isNaN(marker) ? mapped : marker;
        }
        return Math.max(Math.nextUp(newStart), Math.min(Math.nextAfter(newEnd, 0), mapped));
    }

    /** The distance of a marker within a margin, or NaN. */
    private static double markerNear(TrackData track, double distance, double margin) {
        double[] markers = track.landmarks(false, true).distances;
        int last = Rising.countUpTo(markers, distance + margin) - 1;
        return last >= 0 && markers[last] >= distance - margin ? markers[last] : Double.NaN;
    }
}
