package dev.caravan.internal.traffic;

import dev.caravan.internal.math.Floats;
import dev.caravan.internal.network.Sections;
import dev.caravan.internal.track.LimitTable;
import dev.caravan.internal.track.TrackData;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A track as one crowd's traffic sees it: who is on it, its light, and the roads before and after it. Reused. */
final class Road {
    static final int AMBER = 1;
    static final int RED = 2;

    /** Among the lights: some are on for single turns. */
    static final int TURNS = 4;

    private static final Road[] NONE = {};
    private static final int[] NO_INTS = {};
    private static final double SHORT_OF_END = 0.0005;

    /** Below the count of all roads that were ever in use at once. */
    final int number;

    double length;
    int lights;

    /** The lights of single turns; null until a turn has had one. */
    @Nullable
    TurnLights turnLights;

    /** Where drivers rest at the road's light: just short of the road's end, or of the junction in which that lies. */
    double stopLine;

    /** Whoever is past this place is past the light. */
    double lightEnd;

    /** The ends of the list of the road's followers; see {@link Order}. */
    int front = Roster.NOBODY;

    int rear = Roster.NOBODY;
    int count;

    /** The update of the order in which the list was last found to be in order. */
    long checked;

    /**
     * Hints for finding a place in the road's list. There are none unless the road has been crowded; see
     * {@link RoadHints}.
     */
    int[] hints = NO_INTS;

    int wastedSteps;

    /** The roads before this one on the routes of the crowd's present followers. Two or more make its start a merge. */
    Road[] feeders = NONE;

    int feederCount;

    /** The roads after this one on those routes. */
    Road[] exits = NONE;

    int exitCount;

    @Nullable
    LimitTable limits;

    /** The least of those limits, or infinite. */
    float leastLimit;

    /** How many legs of followers' routes this road is. */
    int users;

    /** This road's place among the roads that have a light on, if it has. */
    int litPlace;

    private int[] exitUsers = NO_INTS;
    private @Nullable TrackData track;

    Road(int number) {
        this.number = number;
    }

    /** Makes this the road of a track. With null, the road lets go of its track. */
    void standFor(@Nullable TrackData other, @Nullable Sections sections) {
        track = other;
        length = other == null ? 0 : other.length();
        limits = other == null ? null : other.limitTable();
        leastLimit = limits == null ? Float.POSITIVE_INFINITY : limits.least;
        lightEnd = other == null || sections == null ? length : sections.lastBoxStart(other);
        stopLine = Math.min(lightEnd - Math.min(SHORT_OF_END, lightEnd / 1000), Floats.nextDown(lightEnd));
    }

    @SuppressWarnings("NullAway") // Only a spare road has none.
    TrackData track() {
        return track;
    }

    /** The colours that are on for those who go on to a road, or whose route ends. */
    int lightsFor(@Nullable Road next) {
        return (lights & ~TURNS) | (turnLights == null || next == null ? 0 : turnLights.of(next.track()));
    }

    /** The road of a track, if a route goes on to it from here; otherwise null. */
    @Nullable
    Road exit(TrackData next) {
        for (int k = 0; k < exitCount; k++) {
            if (exits[k].track == next) {
                return exits[k];
            }
        }
        return null;
    }

    /** Counts one more route, or with −1 one fewer, that goes on from here to a road. */
    void countExit(Road exit, int change) {
        int k = indexOf(exits, exitCount, exit);
        if (k == exitCount) {
            exits = with(exits, exitCount++, exit);
            exitUsers = exitUsers.length < exits.length ? Arrays.copyOf(exitUsers, exits.length) : exitUsers;
            exitUsers[k] = 0;
            exit.feeders = with(exit.feeders, exit.feederCount++, this);
        }
        exitUsers[k] += change;
        if (exitUsers[k] == 0) {
            exits[k] = exits[--exitCount];
            exitUsers[k] = exitUsers[exitCount];
            int own = indexOf(exit.feeders, exit.feederCount, this);
            exit.feeders[own] = exit.feeders[--exit.feederCount];
        }
    }

    private static int indexOf(Road[] roads, int count, Road road) {
        int k = 0;
        while (k < count && roads[k] != road) {
            k++;
        }
        return k;
    }

    private static Road[] with(Road[] roads, int at, Road road) {
        Road[] all = at < roads.length ? roads : Arrays.copyOf(roads, Math.max(2, 2 * at));
        all[at] = road;
        return all;
    }
}
