package dev.caravan.internal.network;

import java.util.Arrays;

/** Finds things by their bounds in space. They are sorted along a Z curve, and grouped level by level. Immutable. */
final class BoundsTree {
    /** Bounds are the least x, y and z, and then the greatest. */
    static final int SIDES = 6;

    private static final int FAN = 8;
    private static final int CELL_BITS = 17;
    private static final int ITEM_BITS = 63 - 2 * CELL_BITS;

    private final int[] items;

    /** Level 0 has the items' bounds, and each later one those of {@link #FAN} nodes of the level before. */
    private final double[][] levels;

    BoundsTree(double[] bounds, int count) {
        items = alongCurve(bounds, count);
        int depth = 1;
        for (int nodes = count; nodes > FAN; nodes = (nodes + FAN - 1) / FAN) {
            depth++;
        }
        levels = new double[depth][];
        levels[0] = new double[SIDES * count];
        for (int k = 0; k < count; k++) {
            System.arraycopy(bounds, SIDES * items[k], levels[0], SIDES * k, SIDES);
        }
        for (int level = 1; level < depth; level++) {
            int children = levels[level - 1].length / SIDES;
            levels[level] = empty((children + FAN - 1) / FAN);
            for (int at = 0; at < SIDES * children; at++) {
                include(levels[level], at / SIDES / FAN, at % 3, levels[level - 1][at]);
            }
        }
    }

    /** Bounds for so many things, which hold nothing yet. */
    static double[] empty(int count) {
        double[] bounds = new double[SIDES * count];
        for (int at = 0; at < bounds.length; at++) {
            bounds[at] = at % SIDES < 3 ? Double.POSITIVE_INFINITY : Double.NEGATIVE_INFINITY;
        }
        return bounds;
    }

    static void include(double[] bounds, int item, int axis, double value) {
        int at = SIDES * item + axis;
        bounds[at] = Math.min(bounds[at], value);
        bounds[at + 3] = Math.max(bounds[at + 3], value);
    }

    /** Offers a search each item whose bounds are within its reach, which it may shorten as it goes. */
    void visit(Search search) {
        visit(levels.length - 1, 0, search);
    }

    /** The nearest of a group comes first, so that a reach shrinks early. */
    private void visit(int level, int first, Search search) {
        double[] bounds = levels[level];
        int end = Math.min(first + FAN, bounds.length / SIDES);
        int nearest = first;
        for (int node = first + 1; search.shrinks && node < end; node++) {
            nearest = search.squareTo(bounds, node) < search.squareTo(bounds, nearest) ? node : nearest;
        }
        for (int k = first; k < end; k++) {
            int node = k == first ? nearest : k == nearest ? first : k;
            if (search.squareTo(bounds, node) <= search.squareReach) {
                if (level == 0) {
                    search.found(items[node]);
                } else {
                    visit(level - 1, FAN * node, search);
                }
            }
        }
    }

    /** The curve lies in the plane of the two widest axes, since a network is flat whichever axis is up. */
    private static int[] alongCurve(double[] bounds, int count) {
        double[] all = empty(1);
        for (int at = 0; at < SIDES * count; at++) {
            include(all, 0, at % 3, bounds[at]);
        }
        int narrowest = 2;
        double size = Double.MIN_NORMAL;
        for (int axis = 2; axis >= 0; axis--) {
            narrowest = all[axis + 3] - all[axis] < all[narrowest + 3] - all[narrowest] ? axis : narrowest;
            size = Math.max(size, all[axis + 3] - all[axis]);
        }
        long[] keys = new long[count];
        for (int item = 0; item < count; item++) {
            for (int side = 0; side < 2; side++) {
                int axis = (narrowest + 1 + side) % 3;
                double middle = (bounds[SIDES * item + axis] + bounds[SIDES * item + axis + 3]) / 2;
                long cell = (long) ((middle - all[axis]) / size * ((1 << CELL_BITS) - 1));
                for (int bit = 0; bit < CELL_BITS; bit++) {
                    keys[item] |= ((cell >> bit) & 1) << (ITEM_BITS + 2 * bit + side);
                }
            }
            keys[item] |= item;
        }
        Arrays.sort(keys);
        int[] items = new int[count];
        for (int k = 0; k < count; k++) {
            items[k] = (int) (keys[k] & ((1L << ITEM_BITS) - 1));
        }
        return items;
    }

    /** What to look around, how far, and what to do with each item there. */
    abstract static class Search {
        final double[] around = new double[SIDES];
        double squareReach;

        private final boolean shrinks;

        Search(boolean shrinks) {
            this.shrinks = shrinks;
        }

        abstract void found(int item);

        final void aim(double x, double y, double z) {
            around[0] = around[3] = x;
            around[1] = around[4] = y;
            around[2] = around[5] = z;
        }

        private double squareTo(double[] bounds, int node) {
            double square = 0;
            for (int axis = 0, at = SIDES * node; axis < 3; axis++, at++) {
                double below = bounds[at] - around[axis + 3];
                double above = around[axis] - bounds[at + 3];
                double way = below > 0 ? below : above > 0 ? above : 0;
                square += way * way;
            }
            return square;
        }
    }
}
