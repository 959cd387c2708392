package dev.caravan.internal.network;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Finds everywhere that a network's roads cross, merge, fork or share a stretch. */
final class Encounters extends BoundsTree.Search {
    /** Chords stray from their roads by at most this share of the width. */
    private static final double TOLERANCE = 1.0 / 32;

    /** Places within this many widths along the roads are near because one leads to the other, even round a corner of 125°. */
    private static final double IN_LINE = 2.5;

    private final RoadGraph graph;
    private final double width;
    private final Chords chords;
    private final ChordPair pair;

    /** The encounters of the road in hand, with itself and with the roads after it by number. */
    private final List<Encounter> pieces = new ArrayList<>();

    private final Neighbours ahead;
    private final Neighbours behind;
    private int chord;

    private Encounters(RoadGraph graph, double width) {
        super(false);
        this.graph = graph;
        this.width = width;
        squareReach = width * width;
        chords = new Chords(graph.roads, TOLERANCE * width);
        pair = new ChordPair(chords, width);
        ahead = new Neighbours(graph.next);
        behind = new Neighbours(graph.previous);
    }

    static List<Encounter> of(RoadGraph graph, double width) {
        return new Encounters(graph, width).all();
    }

    private List<Encounter> all() {
        List<Encounter> all = new ArrayList<>();
        double[] bounds = chords.bounds();
        BoundsTree tree = new BoundsTree(bounds, chords.count);
        for (int road = 0; road < graph.roads.length; road++) {
            ahead.find(road);
            behind.find(road);
            for (; chord < chords.count && chords.roads[chord] == road; chord++) {
                System.arraycopy(bounds, BoundsTree.SIDES * chord, around, 0, BoundsTree.SIDES);
                tree.visit(this);
            }
            addJoints(road, graph.next, graph.previous, true);
            addJoints(road, graph.previous, graph.next, false);
            for (Encounter whole : joinPieces()) {
                if (!isOverpass(whole)) {
                    all.add(whole);
                }
            }
        }
        return all;
    }

    @Override
    void found(int other) {
        Encounter piece = other > chord ? pair.encounter(chord, other) : null;
        if (piece != null && !isInLine(piece.one, piece.other)) {
            pieces.add(piece);
        }
    }

    private boolean isInLine(Encounter.Side one, Encounter.Side other) {
        double way = length(one.road) - one.from + ahead.wayTo(other.road) + other.to;
        double back = length(other.road) - other.from + behind.wayTo(other.road) + one.to;
        double along = one.road == other.road ? other.to - one.from : Double.POSITIVE_INFINITY;
        return Math.min(along, Math.min(way, back)) <= IN_LINE * width;
    }

    /** Roads that merge or fork meet there, even if their links were made by hand across a gap. */
    private void addJoints(int road, int[][] there, int[][] back, boolean atEnd) {
        for (int shared : there[road]) {
            for (int other : back[shared]) {
                if (other > road) {
                    Encounter.Side one = tip(road, atEnd);
                    Encounter.Side two = tip(other, atEnd);
                    one.shift = two.to - one.from;
                    two.shift = one.to - two.from;
                    pieces.add(new Encounter(one, two));
                }
            }
        }
    }

    private Encounter.Side tip(int road, boolean atEnd) {
        double reach = Math.min(width, length(road));
        return new Encounter.Side(road, atEnd ? length(road) - reach : 0, atEnd ? length(road) : reach, 0);
    }

    private List<Encounter> joinPieces() {
        Collections.sort(pieces);
        List<Encounter> whole = new ArrayList<>();
        for (Encounter piece : pieces) {
            int k = whole.size() - 1;
            while (k >= 0
                    && whole.get(k).other.road == piece.other.road
                    && !whole.get(k).absorb(piece)) {
                k--;
            }
            if (k < 0 || whole.get(k).other.road != piece.other.road) {
                whole.add(piece);
            }
        }
        pieces.clear();
        return whole;
    }

    /** A bridge meets only the roads that it merges with or forks from, and its own other direction. */
    private boolean isOverpass(Encounter met) {
        if (!graph.is(met.one.road, RoadGraph.BRIDGE) && !graph.is(met.other.road, RoadGraph.BRIDGE)) {
            return false;
        }
        boolean starts = met.one.from == 0 && met.other.from == 0;
        boolean ends = met.one.to == length(met.one.road) && met.other.to == length(met.other.road);
        return !(starts && ends) && !(starts && share(graph.previous, met)) && !(ends && share(graph.next, met));
    }

    private static boolean share(int[][] neighbours, Encounter met) {
        for (int one : neighbours[met.one.road]) {
            for (int other : neighbours[met.other.road]) {
                if (one == other) {
                    return true;
                }
            }
        }
        return false;
    }

    private double length(int road) {
        return graph.roads[road].length();
    }

    /** The roads that are in line with the one in hand, in one direction, and the way that lies between. */
    private final class Neighbours {
        private final int[][] links;
        private final int[] origins = new int[graph.roads.length];
        private final double[] ways = new double[origins.length];
        private final List<Integer> pending = new ArrayList<>();
        private int origin;

        Neighbours(int[][] links) {
            this.links = links;
        }

        void find(int road) {
            origin = road + 1;
            spread(road, 0);
            for (int k = 0; k < pending.size(); k++) {
                spread(pending.get(k), ways[pending.get(k)] + length(pending.get(k)));
            }
            pending.clear();
        }

        double wayTo(int road) {
            return origins[road] == origin ? ways[road] : Double.POSITIVE_INFINITY;
        }

        private void spread(int from, double way) {
            for (int road : links[from]) {
                if (way <= IN_LINE * width && way < wayTo(road)) {
                    origins[road] = origin;
                    ways[road] = way;
                    pending.add(road);
                }
            }
        }
    }
}
