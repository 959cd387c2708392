package dev.caravan.bench.rivals;

import dev.caravan.bench.scenes.Cubic;
import dev.caravan.bench.scenes.Curve;
import dev.caravan.bench.scenes.Mover;
import dev.caravan.bench.scenes.Route;
import dev.caravan.bench.scenes.Scene;
import java.util.Arrays;
import java.util.List;

/** Ways to find the cell of a distance in one segment's chord table. Everything after the search is the same. */
public enum Searches {
    LINEAR,
    BINARY,
    CURSOR,
    BUCKETS;

    /** A thousand followers on one segment of the standard scene. */
    public static Scene scene(Moves moves) {
        Route loop = Scene.standard(2, 1).routes().get(0);
        Cubic first = new Cubic(loop.spline(), 0);
        double[] handles = new double[8];
        for (int axis = 0; axis < 2; axis++) {
            handles[axis] = first.coefficient(axis, 0);
            handles[2 + axis] = handles[axis] + first.coefficient(axis, 1) / 3;
            handles[4 + axis] = handles[2 + axis] + (first.coefficient(axis, 1) + first.coefficient(axis, 2)) / 3;
            handles[6 + axis] = first.point(1)[axis];
        }
        Route route = new Route("segment", "", Curve.BEZIER, 2, false, handles);
        double perFrame = 60 * route.length();
        return Scene.standard(2, 1)
                .withRoutes(List.of(route))
                .withFollowers(1000)
                .withSpeeds(moves.least * perFrame, moves.most * perFrame);
    }

    public Mover create(Moves moves, int steps) {
        return new Searching(scene(moves), steps, this);
    }

    /** How far a follower goes in a frame, as shares of the segment. */
    public enum Moves {
        SMALL(0.001, 0.003),
        LARGE(0.1, 0.3),
        /** Each follower has a stride of its own, anywhere up to nearly the whole segment. */
        RANDOM(0, 0.95);

        private final double least;
        private final double most;

        Moves(double least, double most) {
            this.least = least;
            this.most = most;
        }
    }

    private static final class Searching extends Rival {
        private final Searches search;
        private final ChordTable table;
        private final float[] distances;
        private final int[] cells = new int[count];
        /** The first cell of each of as many equal stretches as there are cells. */
        private final int[] buckets;

        private final float bucketsPerUnit;

        Searching(Scene scene, int steps, Searches search) {
            super(scene);
            this.search = search;
            table = ChordTable.of(scene, cubic -> steps).get(0);
            distances = distances(scene, route -> table.length);
            bucketsPerUnit = steps / table.length;
            buckets = new int[steps + 1];
            Arrays.setAll(buckets, bucket -> table.binarySearch((bucket - 0.01f) / bucketsPerUnit));
        }

        /** A fork runs one kind of search, so the JIT compiles only that branch. */
        @Override
        public void frame() {
            for (int i = 0; i < count; i++) {
                float moved = distances[i] + strides[i];
                float distance = moved >= table.length ? moved - table.length : moved;
                int cell;
                if (search == BINARY) {
                    cell = table.binarySearch(distance);
                } else if (search == CURSOR) {
                    cell = scan(distance < distances[i] ? 0 : cells[i], distance);
                    cells[i] = cell;
                } else {
                    cell = scan(search == LINEAR ? 0 : buckets[(int) (distance * bucketsPerUnit)], distance);
                }
                distances[i] = distance;
                float t = table.parameter(0, cell, table.share(cell, distance));
                x[i] = table.coordinate(0, 0, t);
                y[i] = table.coordinate(0, 1, t);
            }
        }

        private int scan(int from, float distance) {
            float[] sums = table.sums;
            int cell = from;
            while (cell < sums.length - 2 && distance >= sums[cell + 1]) {
                cell++;
            }
            return cell;
        }
    }
}
