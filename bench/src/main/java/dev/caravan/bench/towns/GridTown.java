package dev.caravan.bench.towns;

import dev.caravan.PathBuilder;
import dev.caravan.Track;
import dev.caravan.bench.towns.TownMap.Access;
import dev.caravan.bench.towns.TownMap.Lane;
import dev.caravan.bench.towns.TownMap.Light;
import dev.caravan.bench.towns.TownMap.Signal;
import dev.caravan.bench.towns.TownMap.Turn;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.collections.impl.list.mutable.primitive.DoubleArrayList;

/**
 * A grid of two-way streets. Every second inner junction has lights, and at the others the streets that run east and
 * west are major. Whoever turns left gives way to oncoming traffic.
 */
public final class GridTown {
    /** The distance from one junction to the next. */
    public static final double BLOCK = 90;

    /**
     * The distances from the middle of a junction to where its streets begin, and from the middle of a street to that
     * of a lane.
     */
    private static final double MOUTH = 8;

    private static final double HALF_LANE = 1.7;
    private static final double LIMIT = 14;
    private static final double TURNING_LIMIT = 7;

    // East, north, west and south.
    private static final int[] EAST = {1, 0, -1, 0};
    private static final int[] NORTH = {0, 1, 0, -1};

    private final int columns;
    private final int rows;
    private final Map<String, List<Lane>> streets = new LinkedHashMap<>();
    private final List<Turn> turns = new ArrayList<>();

    private GridTown(int columns, int rows) {
        this.columns = columns;
        this.rows = rows;
    }

    /** A town of so many junctions each way, at least 2. Each inner junction has 4 lanes and 12 turns. */
    public static TownMap of(int columns, int rows) {
        GridTown town = new GridTown(columns, rows);
        for (int junction = 0; junction < columns * rows; junction++) {
            town.addJunction(junction % columns, junction / columns);
        }
        return new TownMap(town.streets, town.turns, List.of());
    }

    private void addJunction(int column, int row) {
        boolean lit = column % (columns - 1) > 0 && row % (rows - 1) > 0 && (column + row) % 2 == 0;
        Signal signal = new Signal(
                column + "," + row,
                7 * column + 11 * row,
                DoubleArrayList.newListWith(15, 3, 2, 15, 3, 2),
                List.of("Gr", "yr", "rr", "rG", "ry", "rr"));
        for (int in = 0; in < 4; in++) {
            for (int out = 0; out < 4; out++) {
                if (out != (in + 2) % 4
                        && has(column - EAST[in], row - NORTH[in])
                        && has(column + EAST[out], row + NORTH[out])) {
                    turns.add(new Turn(
                            lane(column - EAST[in], row - NORTH[in], in),
                            lane(column, row, out),
                            in == out ? new DoubleArrayList() : bend(column, row, in, out),
                            in == out ? LIMIT : TURNING_LIMIT,
                            Access.ALL,
                            (lit || in % 2 == 0) && out != (in + 1) % 4,
                            false,
                            lit ? new Light(signal, in % 2) : null));
                }
            }
        }
    }

    private boolean has(int column, int row) {
        return column >= 0 && column < columns && row >= 0 && row < rows;
    }

    /** The lane that leaves a junction in a direction. */
    private Lane lane(int column, int row, int way) {
        return streets.computeIfAbsent(column + "," + row + "," + way, name -> {
                    DoubleArrayList points = DoubleArrayList.newListWith(point(column, row, way, MOUTH));
                    points.addAll(point(column, row, way, BLOCK - MOUTH));
                    return List.of(new Lane(name, name, 0, points, LIMIT, Access.ALL));
                })
                .get(0);
    }

    private static DoubleArrayList bend(int column, int row, int in, int out) {
        double[] corner = point(column, row, in, out == (in + 1) % 4 ? HALF_LANE : -HALF_LANE);
        PathBuilder path = PathBuilder.from(point(column, row, in, -MOUTH));
        double[] end = point(column, row, out, MOUTH);
        double[] points = Track.of(
                        path.quadraticTo(corner[0], corner[1], end[0], end[1]).build())
                .evenPoints(7);
        return DoubleArrayList.newListWith(Arrays.copyOfRange(points, 2, points.length - 2));
    }

    /** The point so far from a junction, in the lane that runs in a direction. Traffic keeps right. */
    private static double[] point(int column, int row, int way, double along) {
        return new double[] {
            column * BLOCK + along * EAST[way] + HALF_LANE * NORTH[way],
            row * BLOCK + along * NORTH[way] - HALF_LANE * EAST[way]
        };
    }
}
