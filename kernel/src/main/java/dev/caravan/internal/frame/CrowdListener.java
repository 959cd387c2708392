package dev.caravan.internal.frame;

import dev.caravan.internal.motion.Follower;
import dev.caravan.internal.track.TrackEdit;

/** What steers a crowd's followers, and so hears of every change to them. By itself it does nothing. */
public class CrowdListener {
    /** Every block is up to date, and the events are empty. Only a frame that has a length is told of. */
    public void beforeFrame(float seconds) {}

    public void afterFrame(float seconds) {}

    /** A follower has been added, in the last slot. */
    public void added() {}

    /** A follower is about to be removed, and the last one to take its slot. */
    public void removing(int slot) {}

    /** A follower has been given a speed. */
    public void changed(int slot) {}

    /** A follower has been given an end mode. */
    public void modeChanged(int slot) {}

    /** A follower has been put at another distance. */
    public void jumped(int slot) {}

    /** A follower is about to be given another route or track. */
    public void beforeRerouting(int slot) {}

    /** A follower has been given another route or track. */
    public void rerouted(int slot) {}

    /** A follower is about to be given an acceleration. */
    public void accelerating(int slot) {}

    /** A follower is about to be dashed or knocked back. */
    public void beforeDash(int slot, double shift) {}

    public void afterDash(int slot) {}

    /** Everyone has been moved over to an edited track. So many slots had it on their route. */
    public void replaced(TrackEdit edit, int[] slots, int count) {}

    /** False only if no follower is a wagon. */
    public boolean hasWagons() {
        return false;
    }

    /** The slot whose motion counts for a follower: its engine's, or its own. */
    public int engine(int slot) {
        return slot;
    }

    /** Takes a copy of an engine, wherever that has got to, back to the place of one of its wagons. */
    public void putBehind(Follower engine, int wagon) {}
}
