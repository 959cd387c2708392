package dev.caravan.bench.scenes;

import dev.caravan.PathBuilder;
import dev.caravan.Route;
import dev.caravan.Track;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A grid of one-way streets. Even rows run east and odd columns north, so with even counts the rim is a ring. At each
 * crossing a short track leads from each street that arrives to each that leaves.
 */
final class Streets {
    /** The distance from the middle of a crossing to where its streets begin. */
    static final double MOUTH = 9;

    private static final double TOLERANCE = 0.05;
    private static final double SIDEWAYS = 6;

    private final int columns;
    private final int rows;
    private final double block;

    /** By crossing: the street that leaves along its row, and along its column. */
    private final @Nullable Track[][] leaving;
    /** By crossing: the ways through it, at 2 × the axis of arrival + the axis of leaving. */
    private final @Nullable Track[][] through;

    /** @param columns even, as the rows are */
    Streets(int columns, int rows, double block) {
        this.columns = columns;
        this.rows = rows;
        this.block = block;
        leaving = new Track[columns * rows][2];
        through = new Track[columns * rows][4];
        for (int crossing = 0; crossing < leaving.length; crossing++) {
            for (int out = 0; out < 2; out++) {
                if (neighbour(crossing, out, 1) >= 0) {
                    build(crossing, out);
                }
            }
        }
    }

    int crossings() {
        return leaving.length;
    }

    /** Whether two streets cross here. On the rim they only merge or fork, and need no light. */
    boolean hasLights(int crossing) {
        return Stream.of(through[crossing]).allMatch(Objects::nonNull);
    }

    /** The street that arrives at a crossing along an axis. */
    Track arriving(int crossing, int axis) {
        return Objects.requireNonNull(leaving[neighbour(crossing, axis, -1)][axis]);
    }

    /** A lap round one to nine blocks, whose even legs are streets. */
    Route anyLap(Random random) {
        while (true) {
            int[] sides = {1 + 2 * random.nextInt(2), 1 + 2 * random.nextInt(2)};
            List<Track> legs = lap(random.nextInt(crossings()), random.nextInt(2), sides);
            if (!legs.isEmpty()) {
                return Route.of(legs);
            }
        }
    }

    /** An odd number of blocks on, a street runs the other way, so four sides close. Empty if it leaves the city. */
    private List<Track> lap(int start, int firstAxis, int[] sides) {
        List<Track> legs = new ArrayList<>();
        int crossing = start;
        for (int side = 0, axis = firstAxis; side < 4; side++, axis = 1 - axis) {
            for (int left = sides[axis]; left > 0; left--) {
                Track street = leaving[crossing][axis];
                crossing = neighbour(crossing, axis, 1);
                Track onward = street == null ? null : through[crossing][2 * axis + (left == 1 ? 1 - axis : axis)];
                if (street == null || onward == null) {
                    return List.of();
                }
                legs.add(street);
                legs.add(onward);
            }
        }
        return legs;
    }

    private void build(int crossing, int out) {
        double[] start = point(crossing, out, MOUTH);
        leaving[crossing][out] = Track.withTolerance(
                PathBuilder.from(start)
                        .lineTo(point(crossing, out, block - MOUTH))
                        .build(),
                TOLERANCE);
        for (int in = 0; in < 2; in++) {
            if (neighbour(crossing, in, -1) >= 0) {
                PathBuilder way = PathBuilder.from(point(crossing, in, -MOUTH));
                through[crossing][2 * in + out] = in == out
                        ? Track.withTolerance(way.lineTo(start).build(), TOLERANCE)
                        : Track.withTolerance(
                                        way.lineTo(point(crossing, in, 0))
                                                .lineTo(start)
                                                .build()
                                                .rounded(MOUTH / 2),
                                        TOLERANCE)
                                .withCorneringLimit(SIDEWAYS);
            }
        }
    }

    /** The point so far from a crossing, in the direction of its street on an axis. */
    private double[] point(int crossing, int axis, double way) {
        int row = crossing / columns;
        double[] point = {crossing % columns * block, row * block};
        point[axis] += sense(crossing, axis) * way;
        return point;
    }

    private int sense(int crossing, int axis) {
        return (axis == 0 ? crossing / columns % 2 == 0 : crossing % 2 == 1) ? 1 : -1;
    }

    /** The next crossing with or against the traffic; −1 beyond the rim. */
    private int neighbour(int crossing, int axis, int steps) {
        int step = steps * sense(crossing, axis);
        int place = (axis == 0 ? crossing % columns : crossing / columns) + step;
        return place < 0 || place >= (axis == 0 ? columns : rows) ? -1 : crossing + step * (axis == 0 ? 1 : columns);
    }
}
