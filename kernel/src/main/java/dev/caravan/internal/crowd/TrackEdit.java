package dev.caravan.internal.crowd;

import dev.caravan.internal.track.TrackData;

/** Carries followers from a track to its edited version, so that those far from the edit stay where they are. */
public final class TrackEdit {
    private TrackEdit() {}

    public static int apply(Crowd crowd, TrackData old, TrackData edited) {
        int moved = 0;
        for (int slot = 0; slot < crowd.size; slot++) {
            if (crowd.block(slot).track(slot & Block.MASK) == old) {
                Follower it = crowd.open(slot);
                boolean resting = it.has(State.RESTING);
                it.place(edited, map(it.distance, old, edited));
                it.set(State.RESTING, resting);
                crowd.close(slot);
                moved++;
            }
        }
        return moved;
    }

    private static double map(double distance, TrackData old, TrackData edited) {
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
        double oldEnd = after == count ? old.length() : old.waypointDistance(after);
        double newEnd = after == count ? edited.length() : edited.waypointDistance(after);
        double share = (distance - old.waypointDistance(before)) / (oldEnd - old.waypointDistance(before));
        return edited.waypointDistance(before) + share * (newEnd - edited.waypointDistance(before));
    }
}
