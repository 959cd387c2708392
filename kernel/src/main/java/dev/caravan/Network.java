package dev.caravan;

import dev.caravan.internal.math.Checks;
import dev.caravan.internal.network.RoadFinder;
import dev.caravan.internal.network.RoadGraph;
import dev.caravan.internal.network.RouteSearch;
import dev.caravan.internal.network.Sections;
import dev.caravan.internal.track.RouteData;
import dev.caravan.internal.track.TrackData;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * One-way roads, and which leads on to which. It finds routes, and with {@link Traffic#use} drivers give way on it. A road
 * is one {@link Track} object. Immutable, and safe to share between threads and crowds.
 */
public final class Network {
    private final RoadGraph graph;
    private final double snap;
    private final List<Track> roads;

    /** What a route keeps once it has been checked, in place of the whole network. */
    final Object token = new Object();

    // These helpers are built when first needed. A thread borrows the search, and another that finds it taken builds
    // its own.
    private final AtomicReference<@Nullable RouteSearch> spareSearch = new AtomicReference<>();
    private final AtomicReference<@Nullable RoadFinder> spareFinder = new AtomicReference<>();
    private volatile @Nullable Sections sections;

    private Network(RoadGraph graph, double snap, List<Track> roads) {
        this.graph = graph;
        this.snap = snap;
        this.roads = Collections.unmodifiableList(roads);
        graph.owner = this;
    }

    /** The network in which each road leads on to those that start within {@code snap} of its end. */
    public static Network of(List<Track> roads, double snap) {
        Checks.notNegative("snap", snap);
        Builder builder = new Builder(snap);
        for (Track road : roads) {
            builder.road(road);
        }
        return builder.build();
    }

    /** An empty builder, whose roads are linked by hand alone. */
    public static Builder builder() {
        return new Builder(RoadGraph.NO_SNAP);
    }

    /** A builder that holds all of this network. If that came from {@link #of}, new roads snap on as the others did. */
    public Builder toBuilder() {
        Builder builder = new Builder(snap);
        for (int number = 0; number < roads.size(); number++) {
            builder.entry(roads.get(number)).kind = graph.kinds[number];
        }
        for (int number = 0; number < roads.size(); number++) {
            for (int next : graph.next[number]) {
                builder.link(roads.get(number), roads.get(next));
            }
        }
        return builder;
    }

    /** The roads, in the order in which they were given. */
    public List<Track> roads() {
        return roads;
    }

    /** Whether a track is one of the roads. */
    public boolean contains(Track track) {
        return graph.number(track.data) >= 0;
    }

    /** The roads that one leads on to, in the order of {@link #roads}. */
    public List<Track> next(Track road) {
        List<Track> next = new ArrayList<>();
        for (int number : graph.next[numberOf(road)]) {
            next.add(roads.get(number));
        }
        return Collections.unmodifiableList(next);
    }

    /** Whether a road is {@linkplain Builder#major major}. */
    public boolean isMajor(Track road) {
        return graph.is(numberOf(road), RoadGraph.MAJOR);
    }

    /** Whether a road is a {@linkplain Builder#bridge bridge}. */
    public boolean isBridge(Track road) {
        return graph.is(numberOf(road), RoadGraph.BRIDGE);
    }

    /** The shortest route from the start of one road to the end of another, or null. The order of the roads breaks ties. */
    public @Nullable Route route(Track from, Track to) {
        return find(from, to, null);
    }

    /** The cheapest route, or null. The cost of a road is asked for at most once, and an infinite one closes it. */
    public @Nullable Route route(Track from, Track to, Cost cost) {
        Objects.requireNonNull(cost, "cost");
        return find(from, to, road -> {
            double value = cost.of(Track.owning(road));
            if (!(value >= 0)) {
                throw new IllegalArgumentException(
                        "a cost must be 0 or more, but that of " + road.owner + " is " + value);
            }
            return value;
        });
    }

    /** The road of a 2D network that is nearest to a point; {@link Track#project} gives the place on it. Null if there is none. */
    public @Nullable Track nearest(double x, double y) {
        return nearest(2, x, y, 0);
    }

    /** As {@link #nearest(double, double)}, for 3D roads. */
    public @Nullable Track nearest(double x, double y, double z) {
        return nearest(3, x, y, z);
    }

    @Override
    public String toString() {
        return "Network[roads=" + roads.size() + "]";
    }

    static Network owning(Sections sections) {
        return (Network) sections.graph.owner;
    }

    /** This network with an edited track in place of an old one, and the same links. */
    Network replacing(Track old, Track edited) {
        List<Track> others = new ArrayList<>(roads);
        TrackData[] tracks = graph.roads.clone();
        others.set(numberOf(old), edited);
        tracks[numberOf(old)] = edited.data;
        return new Network(new RoadGraph(tracks, graph.kinds, graph.next.clone(), RoadGraph.NO_SNAP), snap, others);
    }

    /** The boxes and bays for a width. The latest are kept, so crowds that use one width share them. */
    Sections sections(double width) {
        Sections known = sections;
        if (known == null || known.width != width) {
            known = new Sections(graph, width);
            sections = known;
        }
        return known;
    }

    private @Nullable Route find(Track from, Track to, RouteSearch.@Nullable Cost cost) {
        int start = numberOf(from);
        int goal = numberOf(to);
        RouteSearch search = spareSearch.getAndSet(null);
        search = search == null ? new RouteSearch(graph) : search;
        TrackData[] legs = search.find(start, goal, cost);
        spareSearch.set(search);
        return legs == null ? null : Route.owning(new RouteData(legs));
    }

    private @Nullable Track nearest(int dimensions, double x, double y, double z) {
        Checks.finite("x", x);
        Checks.finite("y", y);
        Checks.finite("z", z);
        if (roads.isEmpty()) {
            return null;
        }
        Checks.dimensions("the query point", dimensions, roads.get(0).dimensions());
        RoadFinder finder = spareFinder.getAndSet(null);
        finder = finder == null ? new RoadFinder(graph) : finder;
        Track road = roads.get(finder.nearest(x, y, z));
        spareFinder.set(finder);
        return road;
    }

    private int numberOf(Track road) {
        int number = graph.number(road.data);
        if (number < 0) {
            throw new IllegalArgumentException(road + " is no road of the network");
        }
        return number;
    }

    /** What it costs to drive a whole road, as in time or tolls. */
    public interface Cost {
        /** 0 or more, and infinite for a road that is closed. */
        double of(Track road);
    }

    /** Collects roads, all 2D or all 3D. Each call but {@link #remove} adds the tracks that it names, if they are new. */
    public static final class Builder {
        private final Map<Track, Entry> entries = new LinkedHashMap<>();
        private final double snap;
        private int dimensions;

        private Builder(double snap) {
            this.snap = snap;
        }

        /** Adds a road. */
        public Builder road(Track track) {
            entry(track);
            return this;
        }

        /** Lets one road lead on to another, wherever their ends are. */
        public Builder link(Track from, Track to) {
            Checks.dimensions("the road to link to", to.dimensions(), from.dimensions());
            entry(from).links.add(entry(to));
            return this;
        }

        /** Lets a road go first where it meets others. Of roads that are not major, one that follows a major road goes first. */
        public Builder major(Track track) {
            entry(track).kind |= RoadGraph.MAJOR;
            return this;
        }

        /** Lets a road pass over or under all that it merely crosses. It still merges and forks. */
        public Builder bridge(Track track) {
            entry(track).kind |= RoadGraph.BRIDGE;
            return this;
        }

        /** Takes out a road, with its links. */
        public Builder remove(Track track) {
            Entry entry = entries.remove(track);
            if (entry == null) {
                throw new IllegalArgumentException(track + " is no road of the network");
            }
            entry.removed = true;
            return this;
        }

        /** Builds the network, in time near linear in the roads. The builder can go on being used. */
        public Network build() {
            List<Track> roads = new ArrayList<>(entries.keySet());
            TrackData[] tracks = new TrackData[roads.size()];
            int[] kinds = new int[tracks.length];
            int count = 0;
            for (Entry entry : entries.values()) {
                tracks[count] = roads.get(count).data;
                kinds[count] = entry.kind;
                entry.number = count++;
            }
            int[][] links = new int[count][];
            for (Entry entry : entries.values()) {
                links[entry.number] = entry.linkedNumbers();
            }
            return new Network(new RoadGraph(tracks, kinds, links, snap), snap, roads);
        }

        private Entry entry(Track track) {
            Entry entry = entries.get(track);
            if (entry == null) {
                dimensions = entries.isEmpty() ? track.dimensions() : dimensions;
                Checks.dimensions("the road", track.dimensions(), dimensions);
                entry = new Entry();
                entries.put(track, entry);
            }
            return entry;
        }

        /** A road that is removed and added again has a new entry, and so none of its old links. */
        private static final class Entry {
            final List<Entry> links = new ArrayList<>();
            int kind;
            int number;
            boolean removed;

            int[] linkedNumbers() {
                int[] numbers = new int[links.size()];
                int count = 0;
                for (Entry link : links) {
                    numbers[count] = link.number;
                    count += link.removed ? 0 : 1;
                }
                return Arrays.copyOf(numbers, count);
            }
        }
    }
}
