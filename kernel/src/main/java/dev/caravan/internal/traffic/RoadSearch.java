package dev.caravan.internal.traffic;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Visits the roads near a joint, backward or forward. The caller offers the neighbours of each road that it takes, so it
 * sets the direction and the reach. A road comes again only by a shorter way. An instance belongs to one thread.
 */
final class RoadSearch {
    /** The first roads are not noted, since most searches end among them. */
    private static final int MOST_UNNOTED = 8;

    /** The distance from the joint to the nearer end of the road that was taken last. */
    double way;

    private final Roads roads;

    // For each road's number: the last search that came to it, and by how short a way.
    private long[] searches = {};
    private double[] nearest = {};
    private long search;
    private int offers;

    // The numbers of the roads that are still to be visited.
    private int[] pending = new int[16];
    private double[] pendingWays = new double[16];
    private int count;

    RoadSearch(Roads roads) {
        this.roads = roads;
    }

    void begin() {
        search++;
        offers = 0;
        count = 0;
    }

    /** Offers the first so many roads, but for one that may be null. */
    void offer(Road[] some, int many, @Nullable Road except, double wayThere) {
        for (int k = 0; k < many; k++) {
            if (some[k] != except && (offers++ < MOST_UNNOTED || isNearest(some[k], wayThere))) {
                if (count == pending.length) {
                    pending = Arrays.copyOf(pending, 2 * count);
                    pendingWays = Arrays.copyOf(pendingWays, 2 * count);
                }
                pending[count] = some[k].number;
                pendingWays[count++] = wayThere;
            }
        }
    }

    /** Takes the next road; null when none is left. */
    @Nullable
    Road take() {
        if (count == 0) {
            return null;
        }
        way = pendingWays[--count];
        return roads.get(pending[count]);
    }

    private boolean isNearest(Road road, double wayThere) {
        if (searches.length <= road.number) {
            searches = Arrays.copyOf(searches, roads.numbers() + roads.numbers() / 4);
            nearest = Arrays.copyOf(nearest, searches.length);
        }
        if (searches[road.number] == search && nearest[road.number] <= wayThere) {
            return false;
        }
        searches[road.number] = search;
        nearest[road.number] = wayThere;
        return true;
    }
}
