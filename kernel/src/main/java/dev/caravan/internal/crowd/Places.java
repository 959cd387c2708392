package dev.caravan.internal.crowd;

import static dev.caravan.internal.crowd.Block.MASK;

import dev.caravan.internal.track.TrackData;
import dev.caravan.internal.track.TrackEdit;

/** Reads and changes where followers are: their tracks, distances, end modes and lanes. */
public final class Places {
    private Places() {}

    public static TrackData track(Crowd crowd, int slot) {
        return crowd.block(slot).track(slot & MASK);
    }

    public static void position(Crowd crowd, int slot, double[] out) {
        crowd.worker.geometry.position(crowd.block(slot), slot & MASK, out);
    }

    public static double distance(Crowd crowd, int slot) {
        return crowd.block(slot).distance(slot & MASK);
    }

    public static void setDistance(Crowd crowd, int slot, double distance) {
        Follower it = crowd.open(slot);
        it.place(it.track(), distance);
        crowd.close(slot);
    }

    public static int mode(Crowd crowd, int slot) {
        return crowd.block(slot).state(slot & MASK) & State.MODE;
    }

    public static void setMode(Crowd crowd, int slot, int mode) {
        if (mode(crowd, slot) != mode) {
            Follower it = crowd.open(slot);
            it.mode = mode;
            it.place(it.track(), it.distance);
            crowd.close(slot);
        }
    }

    public static float lane(Crowd crowd, int slot) {
        return crowd.block(slot).lane(slot & MASK);
    }

    public static void setLane(Crowd crowd, int slot, float offset) {
        crowd.block(slot).setLane(slot & MASK, offset);
    }

    public static void continueOn(Crowd crowd, int slot, TrackData track, double leftover) {
        crowd.worker.travel.continueOn(crowd.block(slot), slot & MASK, track, leftover);
    }

    /** Returns how many were on the old track. */
    public static int replaceTrack(Crowd crowd, TrackData old, TrackData edited) {
        int moved = 0;
        for (int slot = 0; slot < crowd.size(); slot++) {
            if (track(crowd, slot) == old) {
                Follower it = crowd.open(slot);
                boolean finished = it.finished;
                it.place(edited, TrackEdit.map(it.distance, old, edited));
                it.finished = finished;
                crowd.close(slot);
                moved++;
            }
        }
        return moved;
    }
}
