package dev.caravan.bench.comparisons;

import dev.caravan.bench.rivals.ChordTable;
import dev.caravan.bench.scenes.Cubic;
import dev.caravan.bench.scenes.Mover;
import dev.caravan.bench.scenes.Scene;
import java.util.Random;

/** A crowd that laps one segment, and finds its t by a {@link Search}. A cell is an index into all the tables. */
final class SearchCrowd extends Mover {
    private static final int MOST_GUESSES = 3;

    private final Search search;
    private final boolean evaluates;
    private final int steps;
    private final float length;
    private final float bucketsPerUnit;
    private final float[] coefficients = new float[8];
    /** The tables, one after another. */
    private final float[] sums;

    private final int[] buckets;
    private final int[] firstCells = new int[count];
    private final float[] distances = new float[count];
    private final float[] strides = new float[count];
    private final float[] ts = new float[count];
    private final int[] cells = new int[count];
    // The copy of a follower's cell that only Search.GUESS keeps.
    private final float[] starts = new float[count];
    private final float[] inverses = new float[count];

    SearchCrowd(Scene scene, Search search, Search.Work work, int steps) {
        super(scene);
        this.search = search;
        this.steps = steps;
        evaluates = work == Search.Work.POINT;
        Cubic cubic = new Cubic(scene.paths().get(0).spline(), 0);
        for (int k = 0; k < coefficients.length; k++) {
            coefficients[k] = (float) cubic.coefficient(k / 4, k % 4);
        }
        double[] table = ChordTable.sums(cubic, steps);
        length = (float) table[steps];
        bucketsPerUnit = steps / length;
        int tables = Math.max(1, work.tableBytes / (Float.BYTES * table.length));
        sums = new float[tables * table.length];
        buckets = new int[search == Search.BUCKETS ? sums.length : 0];
        for (int at = 0; at < sums.length; at++) {
            sums[at] = at < table.length ? (float) table[at] : sums[at - table.length];
        }
        for (int at = 0; at < buckets.length; at++) {
            buckets[at] = at < table.length
                    ? binary(0, (at - 0.01f) / bucketsPerUnit)
                    : buckets[at - table.length] + table.length;
        }
        Random random = new Random(3);
        Scene.Start[] all = scene.starts();
        for (int i = 0; i < count; i++) {
            firstCells[i] = random.nextInt(tables) * table.length;
            distances[i] = Math.min((float) (all[i].share() * length), Math.nextDown(length));
            strides[i] = all[i].speed() * seconds;
            keep(i, binary(firstCells[i], distances[i]));
        }
    }

    @Override
    public void frame() {
        float cellsToT = 1f / steps;
        float last = Math.nextDown(length);
        for (int i = 0; i < count; i++) {
            float moved = distances[i] + strides[i];
            // No branch, which jumps would mispredict for every search alike.
            float distance = moved - length * (Float.floatToRawIntBits(last - moved) >>> 31);
            distances[i] = distance;
            float t = (search == Search.GUESS ? guess(i, distance) : find(i, distance)) * cellsToT;
            if (evaluates) {
                x[i] = coordinate(0, t);
                y[i] = coordinate(4, t);
            } else {
                ts[i] = t;
            }
        }
    }

    @Override
    public double[] position(int follower) {
        float t = ts[follower];
        return evaluates ? super.position(follower) : new double[] {coordinate(0, t), coordinate(4, t), 0};
    }

    /** Returns the cells from the segment's start, with their fraction. A fork runs one search, so only its branch is compiled. */
    private float find(int i, float distance) {
        int first = firstCells[i];
        int cell;
        if (search == Search.BINARY) {
            cell = binary(first, distance);
        } else if (search == Search.LINEAR) {
            cell = linear(first, distance);
        } else if (search == Search.CURSOR) {
            cell = scan(distance < sums[cells[i]] ? first : cells[i], distance);
            cells[i] = cell;
        } else {
            cell = scan(buckets[first + (int) (distance * bucketsPerUnit)], distance);
        }
        return cell - first + (distance - sums[cell]) / (sums[cell + 1] - sums[cell]);
    }

    /** Returns what {@link #find} does, by a guess. A follower that stays in its cell touches no table. */
    private float guess(int i, float distance) {
        int first = firstCells[i];
        float u = (distance - starts[i]) * inverses[i];
        for (int guesses = 0; !(u >= 0 && u < 1) && guesses <= MOST_GUESSES; guesses++) {
            int guessed = cells[i] + (int) u + (Float.floatToRawIntBits(u) >> 31);
            keep(
                    i,
                    guesses < MOST_GUESSES
                            ? Math.max(first, Math.min(first + steps - 1, guessed))
                            : binary(first, distance));
            u = (distance - starts[i]) * inverses[i];
        }
        return cells[i] - first + u;
    }

    private void keep(int i, int cell) {
        cells[i] = cell;
        starts[i] = sums[cell];
        inverses[i] = 1 / (sums[cell + 1] - sums[cell]);
    }

    private int binary(int first, float distance) {
        int cell = first;
        for (int span = steps; span > 1; span -= span >> 1) {
            cell += sums[cell + (span >> 1)] <= distance ? span >> 1 : 0;
        }
        return cell;
    }

    /** A linear search with a bound, so that C2 unrolls the loop. That pays only for a long scan. */
    private int linear(int first, float distance) {
        int last = first + steps - 1;
        for (int cell = first; cell < last; cell++) {
            if (distance < sums[cell + 1]) {
                return cell;
            }
        }
        return last;
    }

    /**
     * A linear search with no bound, for a short way. A distance is below the table's last sum, which so ends the scan.
     */
    private int scan(int from, float distance) {
        int cell = from;
        while (distance >= sums[cell + 1]) {
            cell++;
        }
        return cell;
    }

    private float coordinate(int at, float t) {
        return CatmullRom.polynomial(
                coefficients[at], coefficients[at + 1], coefficients[at + 2], coefficients[at + 3], t);
    }
}
