package dev.caravan.internal.traffic;

import dev.caravan.internal.track.TrackData;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The lights at one road's end that are on for only one turn each. */
public final class TurnLights {
    /** The tracks that the turns lead to. */
    public final List<TrackData> turns = new ArrayList<>(4);

    private int[] colours = new int[4];

    public int of(TrackData turn) {
        int k = turns.indexOf(turn);
        return k < 0 ? 0 : colours[k];
    }

    void set(TrackData turn, int lights) {
        int k = turns.indexOf(turn);
        if (k >= 0) {
            turns.remove(k);
            System.arraycopy(colours, k + 1, colours, k, turns.size() - k);
        }
        if (lights != 0) {
            colours = turns.size() < colours.length ? colours : Arrays.copyOf(colours, 2 * colours.length);
            colours[turns.size()] = lights;
            turns.add(turn);
        }
    }
}
