package dev.caravan.internal.track;

import dev.caravan.internal.math.Checks;
import dev.caravan.internal.math.Floats;
import java.util.Arrays;

/**
 * A track's speed limit for drivers, as points between which its square is linear; two on one place make a jump. Zones are
 * exact, and in a bend it is within about half a percent. Immutable.
 */
public final class LimitTable {
    /** A piece is halved until the square in its middle is off by no more than this share. */
    private static final double SAG = 0.01;

    /** The halves sag about a quarter as much, which this makes up for. */
    private static final double MARGIN = 1 - SAG / 3;

    private static final int MOST_HALVINGS = 6;

    /** A joint within this share of a step from its end is that end, but for rounding. */
    private static final double ON_BOUNDARY = 1e-9;

    /**
     * At a cusp or a missing handle the limit is 0, where a driver would stand for good. It crawls at this share of the
     * limit for a radius of one step.
     */
    private static final double CRAWL = 0.01;

    /** The square where there is no limit: above that of any speed, and finite. */
    private static final double UNLIMITED = 0x1p260;

    // A point is one row, so that a driver's search waits for few cache lines.
    private static final int PLACE = 0;
    private static final int SQUARE = 1;

    /** The slope to the next corner of the lower convex hull of the points from this one on; 0 for the last. */
    private static final int SLOPE = 2;

    /**
     * The next corner of that hull, and in the upper bits a later one, chosen so that any is reached in logarithmically
     * many leaps.
     */
    private static final int LINKS = 3;

    private static final int WIDTH = 4;
    private static final int LINK_BITS = 26;

    public final int count;
    public final LowestLimits lowest;

    // The least and the highest limit anywhere, rounded down.
    public final float least;
    public final float highest;

    private final double[] rows;
    private final RisingIndex index;

    private LimitTable(double[] places, double[] squares) {
        count = places.length;
        Checks.between("the number of points in a track's speed limit", count, 2, 1 << LINK_BITS);
        index = new RisingIndex(places);
        lowest = new LowestLimits(places, squares);
        double low = UNLIMITED;
        double high = 0;
        for (double square : squares) {
            low = Math.min(low, square);
            high = Math.max(high, square);
        }
        least = roundedRoot(low);
        highest = roundedRoot(high);
        rows = new double[WIDTH * count];
        int[] depths = new int[count];
        for (int point = count - 1; point >= 0; point--) {
            rows[WIDTH * point + PLACE] = places[point];
            rows[WIDTH * point + SQUARE] = squares[point];
            if (point == count - 1) {
                link(point, point, point);
                continue;
            }
            int next = point + 1;
            while (next < count - 1 && !(slope(point, next) < rows[WIDTH * next + SLOPE])) {
                next = corner(next);
            }
            int far = leap(next);
            rows[WIDTH * point + SLOPE] = slope(point, next);
            depths[point] = depths[next] + 1;
            link(point, next, depths[next] - depths[far] == depths[far] - depths[leap(far)] ? leap(far) : next);
        }
    }

    /** The first point beyond a distance; the last if there is none. */
    public int after(double distance) {
        return Math.max(1, Math.min(count - 1, index.after(distance)));
    }

    public double place(int point) {
        return rows[WIDTH * point + PLACE];
    }

    public double limit(int point) {
        return Math.sqrt(square(point));
    }

    /** The limit at a distance on the piece that ends with a point. */
    public double limit(int end, double distance) {
        double share = (distance - place(end - 1)) / (place(end) - place(end - 1));
        return Math.sqrt(share < 1 ? square(end - 1) + share * (square(end) - square(end - 1)) : square(end));
    }

    /**
     * The point, from a given one on, for which a driver must brake first. That point has the least square + 2 ×
     * braking × place.
     */
    public int hardest(int from, double braking) {
        int point = from;
        while (rows[WIDTH * point + SLOPE] < -2 * braking) {
            point = rows[WIDTH * leap(point) + SLOPE] < -2 * braking ? leap(point) : corner(point);
        }
        return point;
    }

    static LimitTable of(StepTable steps, SourceCurve curve, SpeedLimits limits) {
        double[] cuts = cuts(steps, curve, limits);
        Builder builder = new Builder(steps, curve, limits);
        for (int i = 1; i < cuts.length; i++) {
            if (cuts[i] > cuts[i - 1]) {
                builder.add(cuts[i - 1], cuts[i]);
            }
        }
        return new LimitTable(
                Arrays.copyOf(builder.places, builder.count), Arrays.copyOf(builder.squares, builder.count));
    }

    /** The ends of steps and zones, and the joints within steps, at which curvature may jump. In rising order. */
    private static double[] cuts(StepTable steps, SourceCurve curve, SpeedLimits limits) {
        double[] joints = limits.sideways == Double.POSITIVE_INFINITY ? new double[0] : curve.jointDistances();
        double[] cuts = new double[steps.count + 1 + limits.zones.length + joints.length];
        int count = 0;
        for (int step = 0; step <= steps.count; step++) {
            cuts[count++] = steps.start(step);
        }
        for (int at = 0; at < limits.zones.length; at += 3) {
            cuts[count++] = limits.zones[at];
            cuts[count++] = limits.zones[at + 1];
        }
        for (double joint : joints) {
            double u = steps.progress(steps.search(joint), joint);
            if (u > ON_BOUNDARY && u < 1 - ON_BOUNDARY) {
                cuts[count++] = joint;
            }
        }
        Arrays.sort(cuts, 0, count);
        return Arrays.copyOf(cuts, count);
    }

    private static float roundedRoot(double square) {
        float root = (float) Math.sqrt(square);
        return root > Math.sqrt(square) ? Floats.nextDown(root) : root;
    }

    private double square(int point) {
        return rows[WIDTH * point + SQUARE];
    }

    private double slope(int from, int to) {
        return (square(to) - square(from)) / (place(to) - place(from));
    }

    private void link(int point, long corner, long leap) {
        rows[WIDTH * point + LINKS] = Double.longBitsToDouble(leap << LINK_BITS | corner);
    }

    private int corner(int point) {
        return (int) Double.doubleToRawLongBits(rows[WIDTH * point + LINKS]) & ((1 << LINK_BITS) - 1);
    }

    private int leap(int point) {
        return (int) (Double.doubleToRawLongBits(rows[WIDTH * point + LINKS]) >>> LINK_BITS);
    }

    private static final class Builder {
        private final SourceCurve curve;
        private final SpeedLimits limits;
        private final double crawl;
        private double[] places = new double[16];
        private double[] squares = new double[16];
        private int count;
        private double zone;

        Builder(StepTable steps, SourceCurve curve, SpeedLimits limits) {
            this.curve = curve;
            this.limits = limits;
            crawl = CRAWL * Math.sqrt(limits.sideways * steps.length / steps.count);
        }

        /** A stretch within one step and segment, and inside or outside each zone. */
        void add(double from, double to) {
            zone = limits.ofZones((from + to) / 2);
            double second = square((from + to) / 2, false);
            halve(from, (from + to) / 2, square(from, false), second, 1);
            halve((from + to) / 2, to, second, square(to, true), 1);
        }

        private void halve(double from, double to, double first, double last, int halvings) {
            double middle = (from + to) / 2;
            double second = square(middle, false);
            if (Math.abs((first + last) / 2 - second) <= SAG * second) {
                put(from, first);
                put(middle, second);
                put(to, last);
            } else if (halvings < MOST_HALVINGS) {
                halve(from, middle, first, second, halvings + 1);
                halve(middle, to, second, last, halvings + 1);
            } else {
                put(from, Math.min(first, Math.min(second, last)));
                put(to, squares[count - 1]);
            }
        }

        private void put(double place, double square) {
            if (count > 0 && places[count - 1] == place && Math.abs(squares[count - 1] - square) <= 1e-9 * square) {
                squares[count - 1] = Math.min(squares[count - 1], square);
                return;
            }
            if (count > 1 && squares[count - 1] == square && squares[count - 2] == square) {
                count--;
            } else if (count == places.length) {
                places = Arrays.copyOf(places, 2 * count);
                squares = Arrays.copyOf(squares, 2 * count);
            }
            places[count] = place;
            squares[count++] = square;
        }

        private double square(double distance, boolean before) {

            double bend = Math.max(crawl, limits.ofBend(curve, distance, before));
            return Math.min(UNLIMITED, Math.min(zone * zone, MARGIN * bend * bend));
        }
    }
}
