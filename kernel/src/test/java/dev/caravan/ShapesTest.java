package dev.caravan;

import static dev.caravan.Fixtures.ARCH;
import static dev.caravan.Fixtures.SQUARE;
import static dev.caravan.Fixtures.at;
import static dev.caravan.Fixtures.crowd;
import static dev.caravan.Fixtures.gap;
import static dev.caravan.Fixtures.positions;
import static dev.caravan.Fixtures.randomSpline;
import static dev.caravan.Fixtures.refused;
import static dev.caravan.Fixtures.slot;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ShapesTest {
    private static double[] point(Spline spline, int segment, double t) {
        double[] out = new double[3];
        spline.pointAt(segment, t, out);
        return out;
    }

    private static double[] heading(Track track, double distance) {
        double[] out = new double[3];
        track.headingAt(distance, out);
        return out;
    }

    private static Waypoints anyPoints(Random random, double[] values, int dimensions) {
        Waypoints open = dimensions == 2 ? Waypoints.xy(values) : Waypoints.xyz(values);
        return random.nextBoolean() ? open.closed() : open;
    }

    /** The largest turn at any joint, from one-sided differences. */
    private static double sharpestJoint(Spline spline) {
        double sharpest = 0;
        for (int joint = spline.isClosed() ? 0 : 1; joint < spline.segmentCount(); joint++) {
            int before = Math.floorMod(joint - 1, spline.segmentCount());
            double[] in = direction(point(spline, before, 1 - 1e-6), point(spline, before, 1));
            sharpest = Math.max(sharpest, gap(in, direction(point(spline, joint, 0), point(spline, joint, 1e-6))));
        }
        return sharpest;
    }

    private static double[] direction(double[] from, double[] to) {
        return IntStream.range(0, 3)
                .mapToDouble(axis -> (to[axis] - from[axis]) / gap(from, to))
                .toArray();
    }

    /** Whether two walkers can stay this near, on points that lie a spacing apart. */
    private static boolean canWalkTogether(Spline one, Spline other, double spacing, double leash) {
        double[][] a = walk(one, spacing);
        double[][] b = walk(other, spacing);
        BitSet reached = new BitSet();
        reached.set(0);
        for (double[] here : a) {
            BitSet next = new BitSet();
            for (int j = Math.max(0, reached.nextSetBit(0));
                    j < b.length && (j <= reached.length() || next.get(j - 1));
                    j++) {
                boolean open = reached.get(j) || (j > 0 && (reached.get(j - 1) || next.get(j - 1)));
                next.set(j, open && gap(here, b[j]) <= leash);
            }
            reached = next;
        }
        return reached.get(b.length - 1);
    }

    private static double[][] walk(Spline spline, double spacing) {
        Track track = Track.withTolerance(spline, spacing / 100);
        return IntStream.rangeClosed(0, (int) (track.length() / spacing) + 1)
                .mapToObj(k -> at(track, k * spacing))
                .toArray(double[][]::new);
    }

    @Test
    void aCornerBecomesACirclesArc() {
        Spline rounded = Waypoints.xy(0, 0, 100, 0, 100, 100).polyline().rounded(10);
        Track track = Track.of(rounded);
        assertEquals(180 + 5 * Math.PI, track.length(), 1e-4);
        assertEquals(90 + 2.5 * Math.PI, track.waypointDistance(1), 1e-4);
        assertEquals(3, track.waypointCount());
        for (int k = 0; k <= 20; k++) {
            assertEquals(10, gap(point(rounded, 1 + k % 2, k / 20.0), new double[] {90, 10, 0}), 1e-3);
        }
        assertEquals(0.1, track.curvatureAt(95), 1e-3);
    }

    @Test
    void pointsOnAStraightDoNotShortenAnArc() {
        Track track = Track.of(Waypoints.xy(0, 0, 40, 0, 98, 0, 100, 0, 100, 3, 100, 100)
                .polyline()
                .rounded(10));
        assertEquals(180 + 5 * Math.PI, track.length(), 1e-4);
        assertArrayEquals(
                new double[] {0, 40, 90 + 2 * Math.PI, 90 + 2.5 * Math.PI, 90 + 3.25 * Math.PI, track.length()},
                IntStream.range(0, 6).mapToDouble(track::waypointDistance).toArray(),
                0.02);
        assertArrayEquals(new double[] {40, 0, 0}, at(track, 40), 1e-5);
    }

    /** The points are rounded to floats, on a square that is turned, so they are on its sides only roughly. */
    @Test
    void aLoopMayStartOnAStraightOrUnderAnArc() {
        for (int start = 0; start < 40; start++) {
            float[] points = new float[80];
            for (int k = 0; k < 40; k++) {
                int along = (start + k) % 40;
                double x = Math.min(10, along) - Math.max(0, Math.min(10, along - 20));
                double y = Math.max(0, Math.min(10, along - 10)) - Math.max(0, along - 30);
                points[2 * k] = (float) (0.6 * x - 0.8 * y);
                points[2 * k + 1] = (float) (0.8 * x + 0.6 * y);
            }
            Spline rounded = Waypoints.xy(points).closed().polyline().rounded(3);
            Track track = Track.of(rounded);
            assertEquals(16 + 6 * Math.PI, track.length(), 1e-3);
            assertEquals(0, sharpestJoint(rounded), 0.002);
            assertEquals(0, track.waypointDistance(0));
            for (int k = 0; k < 40; k++) {
                int fromCorner = Math.min((start + k) % 10, 10 - (start + k) % 10);
                double moved =
                        gap(new double[] {points[2 * k], points[2 * k + 1], 0}, at(track, track.waypointDistance(k)));
                assertEquals(0, moved, fromCorner >= 3 ? 1e-3 : 3 * (Math.sqrt(2) - 1) + 1e-3, start + ", " + k);
            }
        }
    }

    @Test
    void lanesDoNotJumpOnARoundedCorner() {
        Track track = Track.of(Waypoints.xy(0, 0, 10, 0, 10, 10).polyline().rounded(2));
        for (float lane : new float[] {2, -2}) {
            Followers crowd = crowd(2);
            crowd.setLane(crowd.add(track, 0, 1, EndMode.STOP), lane);
            for (int frame = 0; frame < 2000; frame++) {
                double[] before = slot(positions(crowd, 2), 0);
                crowd.advance(0.01f);
                double[] after = slot(positions(crowd, 2), 0);
                assertTrue(gap(before, after) < 0.021 && (lane < 0 || after[0] <= 8.005), frame + ": " + after[0]);
            }
        }
    }

    @Test
    void anArcIsTighterIfItMustBeAndAReversalIsLeft() {
        Track circle = Track.of(SQUARE.rounded(1000));
        assertEquals(25 * Math.PI, circle.length(), 1e-3);
        assertEquals(12.5 * (1 - Math.sqrt(0.5)), at(circle, 0)[0], 1e-4);
        assertEquals(circle.length() / 4, circle.waypointDistance(1), 1e-9);
        assertEquals(
                20,
                Track.of(Waypoints.xy(0, 0, 10, 0, 0, 0).polyline().rounded(3)).length(),
                1e-12);
        refused("radius", () -> SQUARE.rounded(0));
    }

    @Test
    void roundingLeavesNoCornerAndKeepsTheWaypoints() {
        Random random = new Random(1);
        for (int round = 0; round < 200; round++) {
            int dimensions = 2 + round % 2;
            Waypoints points = anyPoints(
                    random, random.doubles(13L * dimensions, -100, 100).toArray(), dimensions);
            double[] handles = random.doubles(13L * dimensions, -100, 100).toArray();
            Spline spline = round % 4 < 2
                    ? points.polyline()
                    : (dimensions == 2 ? Waypoints.xy(handles) : Waypoints.xyz(handles)).bezier();
            Spline rounded = spline.rounded(random.nextDouble(0.5, 30));
            assertEquals(0, sharpestJoint(rounded), 0.002, "round " + round);
            assertEquals(Track.of(spline).waypointCount(), Track.of(rounded).waypointCount());
            assertTrue(round % 4 >= 2
                    || Track.of(rounded).length() < Track.of(spline).length());
        }
    }

    @Test
    void aBlendBesideACurveHasAboutTheRadius() {
        Track track = Track.of(PathBuilder.from(0, 0)
                .lineTo(100, 0)
                .quadraticTo(100, 100, 0, 100)
                .build()
                .rounded(5));
        assertEquals(0.2, track.curvatureAt(track.waypointDistance(1)), 0.02);
    }

    @Test
    void theNaturalSplineHasContinuousCurvature() {
        // Equal chords h, and second derivatives 0, M, 0: M = -3 / h² times the rise, so the middle is at 11/16 of it.
        assertArrayEquals(
                new double[] {1.5, 2.75, 0},
                point(Waypoints.xy(0, 0, 3, 4, 6, 0).naturalSpline(), 0, 0.5),
                1e-12);
        Random random = new Random(2);
        for (int round = 0; round < 40; round++) {
            int dimensions = 2 + round % 2;
            Track track = Track.of(anyPoints(
                            random,
                            random.doubles((3L + round) * dimensions, -100, 100).toArray(),
                            dimensions)
                    .naturalSpline());
            for (int waypoint = track.isClosed() ? 0 : 1; waypoint < track.waypointCount() - 1; waypoint++) {
                double curvature = track.curvatureAt(track.waypointDistance(waypoint));
                double before = waypoint == 0 ? track.length() : track.waypointDistance(waypoint);
                assertEquals(curvature, track.curvatureAt(before - 1e-9), 1e-7 + 1e-4 * Math.abs(curvature));
            }
            assertTrue(track.isClosed()
                    || Math.abs(track.curvatureAt(0)) + Math.abs(track.curvatureAt(track.length())) < 1e-9);
        }
        refused(
                "natural",
                () -> Waypoints.xy(0, 0, 1, 1, 2, 0, 3, 1).endsAsHandles().naturalSpline());
    }

    @Test
    void curvatureIsTheSplinesOwn() {
        for (Track arch : List.of(Track.of(ARCH), Track.withSteps(ARCH, 1))) {
            assertEquals(-2 / 75.0, arch.curvatureAt(100), 1e-9);
            assertEquals(2 / 75.0, arch.reversed().curvatureAt(100), 1e-9);
            // At t = ¼ the velocity is (112.5, 150), and the acceleration (300, -600).
            assertEquals(-112_500 / Math.pow(187.5, 3), arch.slice(50, 150).curvatureAt(9.375), 1e-9);
        }
        assertEquals(-2 / 75.0, Track.byParameter(ARCH).curvatureAt(0.5), 1e-9);
        assertEquals(
                2 / 75.0,
                Track.of(Waypoints.xyz(0, 0, 0, 0, 0, 100, 100, 0, 100, 100, 0, 0)
                                .bezier())
                        .curvatureAt(100),
                1e-9);
        assertEquals(0, Track.of(SQUARE).curvatureAt(25));
        assertEquals(
                0, Track.of(Waypoints.xy(0, 0, 10, 0, 0, 0, 10, 0).bezier()).curvatureAt(5));
        assertEquals(
                Double.NEGATIVE_INFINITY,
                Track.of(Waypoints.xy(0, 0, 0, 0, 0, 10, 10, 10).bezier()).curvatureAt(0));
        Track bend = Track.of(Waypoints.xy(0, 0, 12, 0, 12, 12).polyline().rounded(2));
        assertEquals(0.5, bend.curvatureAt(10), 0.005);
        assertEquals(0, bend.reversed().curvatureAt(bend.length() - 10));
    }

    @Test
    void aPolylineKeepsItsDetour() {
        Spline simple = Waypoints.xy(0, 0, 10, 0, 20, 0, 30, 0, 30, 7, 30, 0, 40, 0, 50, 0, 60, 0)
                .polyline()
                .simplified(0.5);
        assertEquals(4, simple.segmentCount());
        assertEquals(74, Track.of(simple).length(), 1e-12);
        assertEquals(
                3,
                Waypoints.xy(0, 0, 10, 0, 4, 0, 20, 0).polyline().simplified(1).segmentCount());
        assertTrue(SQUARE.simplified(1000).isClosed());
    }

    @Test
    void aDenseCircleTakesFewCubicsWithNoiseOrWithout() {
        // Six cubics follow a circle of radius 100 within 0.003.
        for (double noise : new double[] {0, 0.002}) {
            Random random = new Random(3);
            double[] points = IntStream.range(0, 20_000)
                    .mapToDouble(i ->
                            100 * Math.sin(((i >> 1) / 5000.0 + i % 2 / 2.0) * Math.PI) + noise * random.nextGaussian())
                    .toArray();
            Spline simple = Waypoints.xy(points).closed().catmullRom(0.5).simplified(0.05);
            assertTrue(simple.segmentCount() <= (noise == 0 ? 4 : 10), simple.toString());
            assertEquals(0, sharpestJoint(simple), 1e-3);
        }
    }

    @Test
    void simplifyingStaysWithinItsTolerance() {
        Random random = new Random(4);
        for (int round = 0; round < 48; round++) {
            int dimensions = 2 + round % 2;
            Track source = Track.of(randomSpline(random, dimensions, 4).scaled(0.2));
            double noise = round % 3 * 0.05;
            double[] values = Arrays.stream(source.evenPoints(random.nextInt(8, 300)))
                    .map(value -> value + noise * random.nextGaussian())
                    .toArray();
            Waypoints points = anyPoints(random, values, dimensions);
            Spline spline = round % 8 < 2
                    ? points.polyline()
                    : round % 8 < 4 ? points.polyline().rounded(0.1) : points.catmullRom(0.5);
            double tolerance = random.nextDouble(0.1, 1);
            Spline simple = spline.simplified(tolerance);
            assertTrue(simple.segmentCount() <= spline.segmentCount() && simple.isClosed() == spline.isClosed());
            assertArrayEquals(point(spline, 0, 0), point(simple, 0, 0));
            assertTrue(canWalkTogether(spline, simple, tolerance / 8, tolerance * 1.13), "round " + round);
            assertTrue(round % 8 < 4 || sharpestJoint(simple) < 0.002, "round " + round);
        }
        assertEquals(1, heading(Track.of(ARCH.simplified(1)), 0)[1], 1e-6);
    }
}
