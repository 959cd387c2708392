package dev.caravan.internal.network;

import dev.caravan.internal.math.Vectors;
import dev.caravan.internal.track.TrackData;
import org.jspecify.annotations.Nullable;

/**
 * Finds cheapest routes: by Dijkstra's search, or for the shortest by A*. Of equal choices it takes the road with the
 * lower number. An instance belongs to one thread at a time.
 */
public final class RouteSearch {
    private final RoadGraph graph;
    private final double[] lengths;
    private final double[] ends;

    /** No route is shorter than this share of the straight line, even where a link jumps. */
    private final double directness;

    // For each road: the last search that came to it, and from where.
    private final long[] searches;
    private final int[] sources;
    private long search;

    // A binary heap of roads, by their cost so far plus what is surely to come.
    private final int[] heap;
    private final int[] places;
    private final double[] keys;
    private final double[] costs;
    private int size;

    public RouteSearch(RoadGraph graph) {
        this.graph = graph;
        int count = graph.roads.length;
        lengths = new double[count];
        ends = new double[3 * count];
        for (int at = 0; at < ends.length; at++) {
            ends[at] = graph.end(at / 3, at % 3);
        }
        double least = 1;
        for (int road = 0; road < count; road++) {
            lengths[road] = graph.roads[road].length();
            for (int before : graph.previous[road]) {
                least = Math.min(least, lengths[road] / straight(before, road));
            }
        }
        directness = least * (1 - 1e-9);
        searches = new long[count];
        sources = new int[count];
        heap = new int[count];
        places = new int[count];
        keys = new double[count];
        costs = new double[count];
    }

    /**
     * The legs, or null if there is no route. A road costs the same however it is reached, so the first way to it that
     * a search by cost finds is the cheapest. With A* a cheaper one may follow while the road is still in the heap.
     *
     * @param cost null for the roads' lengths
     */
    public TrackData @Nullable [] find(int from, int to, @Nullable Cost cost) {
        search++;
        size = 0;
        reach(from, -1, to, cost);
        while (size > 0) {
            int road = take();
            if (road == to) {
                return legs(to);
            }
            for (int onward : graph.next[road]) {
                if (searches[onward] != search) {
                    reach(onward, road, to, cost);
                } else if (cost == null && costs[road] + lengths[onward] < costs[onward]) {
                    shorten(onward, road, to);
                }
            }
        }
        return null;
    }

    private void reach(int road, int source, int goal, @Nullable Cost cost) {
        searches[road] = search;
        sources[road] = source;
        costs[road] = (source < 0 ? 0 : costs[source]) + (cost == null ? lengths[road] : cost.of(graph.roads[road]));
        if (costs[road] < Double.POSITIVE_INFINITY) {
            keys[road] = costs[road] + (cost == null ? directness * straight(road, goal) : 0);
            rise(size++, road);
        }
    }

    private void shorten(int road, int source, int goal) {
        int at = places[road];
        if (at < size && heap[at] == road) {
            sources[road] = source;
            costs[road] = costs[source] + lengths[road];
            keys[road] = costs[road] + directness * straight(road, goal);
            rise(at, road);
        }
    }

    private void rise(int from, int road) {
        int at = from;
        for (; at > 0 && isBefore(road, heap[(at - 1) / 2]); at = (at - 1) / 2) {
            put(at, heap[(at - 1) / 2]);
        }
        put(at, road);
    }

    private int take() {
        int first = heap[0];
        int last = heap[--size];
        int at = 0;
        for (int child = 1; child < size; at = child, child = 2 * at + 1) {
            child += child + 1 < size && isBefore(heap[child + 1], heap[child]) ? 1 : 0;
            if (!isBefore(heap[child], last)) {
                break;
            }
            put(at, heap[child]);
        }
        put(at, last);
        return first;
    }

    private void put(int at, int road) {
        heap[at] = road;
        places[road] = at;
    }

    private boolean isBefore(int road, int other) {
        return keys[road] < keys[other] || (keys[road] == keys[other] && road < other);
    }

    private double straight(int one, int other) {
        return Vectors.length(
                ends[3 * one] - ends[3 * other],
                ends[3 * one + 1] - ends[3 * other + 1],
                ends[3 * one + 2] - ends[3 * other + 2]);
    }

    private TrackData[] legs(int goal) {
        int count = 0;
        for (int road = goal; road >= 0; road = sources[road]) {
            count++;
        }
        TrackData[] legs = new TrackData[count];
        for (int road = goal; road >= 0; road = sources[road]) {
            legs[--count] = graph.roads[road];
        }
        return legs;
    }

    /** The cost of a whole road: not negative, and infinite if the road is closed. */
    public interface Cost {
        double of(TrackData road);
    }
}
