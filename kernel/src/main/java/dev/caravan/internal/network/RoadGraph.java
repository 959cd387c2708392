package dev.caravan.internal.network;

import dev.caravan.internal.track.StepTable;
import dev.caravan.internal.track.TrackData;
import java.util.Arrays;
import java.util.IdentityHashMap;

/** A network's roads by number, and which leads on to which. Immutable; nobody may change its arrays. */
public final class RoadGraph {
    public static final int MAJOR = 1;
    public static final int BRIDGE = 2;

    /** The snap of a graph whose roads are linked by hand alone. */
    public static final double NO_SNAP = -1;

    public final TrackData[] roads;

    /** For each road, the roads that it leads on to, in the order of their numbers. */
    public final int[][] next;

    /** For each road, {@link #MAJOR} and {@link #BRIDGE} as bits. */
    public final int[] kinds;

    /** The public network that stands for this one, which this package may not name. */
    public Object owner = this;

    final int[][] previous;

    private final IdentityHashMap<TrackData, Integer> numbers;

    /**
     * Takes over the arrays.
     *
     * @param links for each road, any roads that it is linked to by hand
     */
    public RoadGraph(TrackData[] roads, int[] kinds, int[][] links, double snap) {
        this.roads = roads;
        this.kinds = kinds;
        numbers = new IdentityHashMap<>(roads.length);
        for (int road = 0; road < roads.length; road++) {
            numbers.put(roads[road], road);
        }
        next = links;
        if (snap != NO_SNAP) {
            snap(snap);
        }
        int[] counts = new int[roads.length];
        for (int road = 0; road < roads.length; road++) {
            next[road] = distinct(next[road]);
            for (int onward : next[road]) {
                counts[onward]++;
            }
        }
        previous = new int[roads.length][];
        for (int road = 0; road < roads.length; road++) {
            previous[road] = new int[counts[road]];
        }
        for (int road = roads.length - 1; road >= 0; road--) {
            for (int onward : next[road]) {
                previous[onward][--counts[onward]] = road;
            }
        }
    }

    /** A road's number; −1 if the track is no road. */
    public int number(TrackData track) {
        Integer number = numbers.get(track);
        return number == null ? -1 : number;
    }

    public boolean is(int road, int kind) {
        return (kinds[road] & kind) != 0;
    }

    /** A coordinate of a road's end. */
    double end(int road, int axis) {
        StepTable steps = roads[road].steps;
        return steps.position(steps.count - 1, 1, axis);
    }

    private void snap(double snap) {
        double[] starts = BoundsTree.empty(roads.length);
        for (int at = 0; at < 3 * roads.length; at++) {
            BoundsTree.include(starts, at / 3, at % 3, roads[at / 3].steps.position(0, 0, at % 3));
        }
        BoundsTree tree = new BoundsTree(starts, roads.length);
        Linker linker = new Linker();
        linker.squareReach = snap * snap;
        for (int road = 0; road < roads.length; road++) {
            linker.count = next[road].length;
            linker.onward = Arrays.copyOf(next[road], linker.count + 4);
            linker.aim(end(road, 0), end(road, 1), end(road, 2));
            tree.visit(linker);
            next[road] = Arrays.copyOf(linker.onward, linker.count);
        }
    }

    private static int[] distinct(int[] numbers) {
        Arrays.sort(numbers);
        int count = 0;
        for (int number : numbers) {
            if (count == 0 || numbers[count - 1] != number) {
                numbers[count++] = number;
            }
        }
        return count == numbers.length ? numbers : Arrays.copyOf(numbers, count);
    }

    private static final class Linker extends BoundsTree.Search {
        int[] onward = {};
        int count;

        Linker() {
            super(false);
        }

        @Override
        void found(int road) {
            onward = count < onward.length ? onward : Arrays.copyOf(onward, 2 * count);
            onward[count++] = road;
        }
    }
}
