package dev.caravan;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Networks for tests, and a judge of bodies that goes by geometry alone. */
final class Towns {
    static final float WIDTH = 2;

    private Towns() {}

    static Track road(double... xy) {
        return Track.withTolerance(Waypoints.xy(xy).polyline(), 0.01);
    }

    /** One-way streets that end in the middle of their junctions. Neighbours run opposite ways. */
    static List<Track> oneWayGrid(int side, double block) {
        List<Track> roads = new ArrayList<>();
        for (int line = 0; line < side; line++) {
            for (int k = 0; k + 1 < side; k++) {
                double from = block * (line % 2 == 0 ? k : k + 1);
                double to = block * (line % 2 == 0 ? k + 1 : k);
                roads.add(road(from, block * line, to, block * line));
                roads.add(road(block * line, to, block * line, from));
            }
        }
        return roads;
    }

    /** A lane each way between junctions, with a track for each turn, U-turns too. */
    static List<Track> twoWayGrid(int side, double block) {
        List<Track> roads = new ArrayList<>();
        for (int junction = 0; junction < side * side; junction++) {
            int column = junction % side;
            int row = junction / side;
            for (int out = 0; out < 4; out++) {
                double[] start = point(column * block, row * block, out, 7);
                double[] end = point(column * block, row * block, out, block - 7);
                if (!isInside(end, side, block)) {
                    continue;
                }
                roads.add(road(start[0], start[1], end[0], end[1]));
                for (int in = 0; in < 4; in++) {
                    double[] mouth = point(column * block, row * block, in, -7);
                    double[] ahead = point(column * block, row * block, in, -3);
                    double[] behind = point(column * block, row * block, out, 3);
                    if (isInside(mouth, side, block)) {
                        Spline turn = PathBuilder.from(mouth)
                                .cubicTo(ahead[0], ahead[1], behind[0], behind[1], start[0], start[1])
                                .build();
                        roads.add(Track.withTolerance(turn, 0.01));
                    }
                }
            }
        }
        return roads;
    }

    private static boolean isInside(double[] point, int side, double block) {
        return Math.min(point[0], point[1]) > -5 && Math.max(point[0], point[1]) < (side - 1) * block + 5;
    }

    private static double[] point(double x, double y, int way, double along) {
        double east = Math.rint(Math.cos(way * Math.PI / 2));
        double north = Math.rint(Math.sin(way * Math.PI / 2));
        return new double[] {x + along * east + 1.7 * north, y + along * north - 1.7 * east};
    }

    /** Eight arcs, with a road in or out at each joint by turns. */
    static List<Track> roundabout(double radius) {
        List<Track> roads = new ArrayList<>();
        for (int arc = 0; arc < 8; arc++) {
            double angle = arc * Math.PI / 4;
            roads.add(road(IntStream.range(0, 10)
                    .mapToDouble(at -> radius * Math.cos(angle + (at >> 1) * Math.PI / 16 - at % 2 * Math.PI / 2))
                    .toArray()));
            double x = Math.cos(angle);
            double y = Math.sin(angle);
            Track out = road(radius * x, radius * y, 90 * x, 90 * y);
            roads.add(arc % 2 == 0 ? out : out.reversed());
        }
        return roads;
    }

    /** Two single-track lines, with a passing loop between them and one at each end. Only the loops are one-way. */
    static Network railway() {
        Network.Builder rails = Network.builder();
        Track[] east = new Track[3];
        Track[] west = new Track[3];
        for (int k = 0; k < 3; k++) {
            double x = 200 * k;
            east[k] = road(x, 0, x + 10, -3, x + 70, -3, x + 80, 0);
            west[k] = road(x + 80, 0, x + 70, 3, x + 10, 3, x, 0);
        }
        for (int k = 0; k < 2; k++) {
            Track line = road(200 * k + 80, 0, 200 * k + 140, 9, 200 * k + 200, 0);
            Track back = line.reversed();
            rails.link(east[k], line)
                    .link(line, east[k + 1])
                    .link(west[k + 1], back)
                    .link(back, west[k]);
        }
        return rails.build();
    }

    /** Tells of any two followers whose bodies come nearer than a distance. */
    static void watch(Followers crowd, double least, Consumer<String> complaint) {
        List<List<double[]>> bodies = IntStream.range(0, crowd.size())
                .mapToObj(slot -> body(crowd, crowd.handleAt(slot)))
                .toList();
        for (int one = 0; one < bodies.size(); one++) {
            for (int other = 0; other < one; other++) {
                if (areNear(bodies.get(one), bodies.get(other), least)) {
                    complaint.accept(describe(crowd, one) + " is too near to " + describe(crowd, other));
                }
            }
        }
    }

    static String describe(Followers crowd, int slot) {
        long handle = crowd.handleAt(slot);
        double[] at = body(crowd, handle).get(0);
        return handle + " at " + (float) at[0] + ", " + (float) at[1] + " with speed " + crowd.speed(handle);
    }

    private static boolean areNear(List<double[]> one, List<double[]> other, double least) {
        return Fixtures.gap(one.get(0), other.get(0)) < one.size() + other.size() + least
                && one.stream().anyMatch(a -> other.stream().anyMatch(b -> Fixtures.gap(a, b) < least));
    }

    /** A point for each unit of its length, as far back as its route goes. */
    private static List<double[]> body(Followers crowd, long handle) {
        Route route = crowd.route(handle) == null ? Route.of(crowd.track(handle)) : crowd.route(handle);
        Driver driver = crowd.traffic().driver(handle);
        List<double[]> points = new ArrayList<>();
        int leg = crowd.leg(handle);
        double place = crowd.distance(handle);
        for (int back = 0; back <= (driver == null ? 0 : driver.length()); back++, place--) {
            while (place < 0 && leg > 0) {
                place += route.leg(--leg).length();
            }
            points.add(Fixtures.at(route.leg(leg), place));
        }
        return points;
    }
}
