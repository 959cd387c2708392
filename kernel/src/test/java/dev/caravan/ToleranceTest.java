package dev.caravan;

import static dev.caravan.EndMode.STOP;
import static dev.caravan.Fixtures.ARCH;
import static dev.caravan.Fixtures.at;
import static dev.caravan.Fixtures.crowd;
import static dev.caravan.Fixtures.gap;
import static dev.caravan.Fixtures.line;
import static dev.caravan.Fixtures.positions;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.caravan.internal.math.Vectors;
import dev.caravan.internal.track.StepTable;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ToleranceTest {
    private static final int CURVES = Integer.getInteger("curves", 120);

    @ParameterizedTest
    @ValueSource(doubles = {0.001, 1, 100_000})
    void holdsOnRandomAndDegenerateCurves(double scale) {
        Random random = new Random((long) (scale * 1000));
        for (int curve = 0; curve < CURVES; curve++) {
            double[] points = controlPoints(random, curve % 8);
            Spline spline = Waypoints.xyz(points).bezier().scaled(scale);
            double tolerance = scale * Math.pow(10, random.nextDouble(-5, -1));
            String place = Arrays.toString(points) + " at " + tolerance;
            check(spline, tolerance, 2e-7 * scale, place);
        }
    }

    /** Smooth and noisy samples, evenly spaced or not, so that steps run over anything from no joint to hundreds. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void holdsWhereStepsRunOverJoints(int seed) {
        Random random = new Random(seed);
        for (int curve = 0; curve < CURVES / 10; curve++) {
            Track source = Track.of(Fixtures.randomSpline(random, 3, 3).scaled(0.01));
            double noise = curve % 3 == 0 ? 0 : Math.pow(10, random.nextDouble(-6, -2.5));
            int count = random.nextInt(5, 120);
            double[] points = IntStream.range(0, count)
                    .mapToObj(k -> at(source, source.length() * (k + seed % 2 * random.nextDouble(0.9)) / count))
                    .flatMapToDouble(Arrays::stream)
                    .map(value -> value + noise * random.nextGaussian())
                    .toArray();
            Spline spline = curve % 2 == 0
                    ? Waypoints.xyz(points).catmullRom(0.5)
                    : Waypoints.xyz(points).bSpline();
            check(spline, Math.pow(10, random.nextDouble(-5, -1.5)), 2e-7, seed + ", " + curve);
        }
    }

    @Test
    void aDenseCircleTakesTheStepsOfASparseOne() {
        double[] points = IntStream.range(0, 4000)
                .mapToDouble(i -> 100 * Math.sin(((i >> 1) / 1000.0 + i % 2 / 2.0) * Math.PI))
                .toArray();
        Track track = Track.withTolerance(Waypoints.xy(points).closed().catmullRom(0.5), 0.001);
        // With true tangents an arc of angle a is off by r·a⁴/384, so 26 steps do. A stretch of joints may end in one
        // more.
        assertTrue(track.stepCount() <= 28, track.toString());
        assertEquals(2000, track.waypointCount());
        assertEquals(Math.PI * 50, track.waypointDistance(500), 1e-6);
        assertEquals(0.01, Math.abs(track.curvatureAt(77)), 1e-4);
    }

    @Test
    void cornersStaySharpAndStraightsStraight() {
        Track track = Track.withTolerance(
                Waypoints.xy(0, 0, 3, 0, 7, 0, 10, 0, 10, 0.1, 20, 0.1).polyline(), 5);
        assertEquals(3, track.stepCount());
        assertArrayEquals(new double[] {10, 0.05, 0}, at(track, 10.05), 1e-6);
        Track bend = Track.withTolerance(
                Waypoints.xy(0, 0, 100, 0, 100, 100).polyline().rounded(10), 5);
        assertEquals(0, at(bend, 89.9)[1]);
    }

    @Test
    void markersAddNoStep() {
        Track track = line(100);
        for (int k = 1; k <= 5000; k++) {
            track = track.withMarkers(k / 51.0);
        }
        assertEquals(1, track.stepCount());
    }

    @Test
    void stepsThatShareARowAreAsFineAsFloats() {
        Spline spline = ARCH.translated(500, 500);
        Track track = Track.withSteps(spline, 1000);
        assertEquals(1000, track.stepCount());
        assertTrue(track.data.steps.count < 250, track.data.steps.count + " rows");
        TrueCurve truth = new TrueCurve(spline, 5000);
        for (int node = 0; node < truth.size(); node++) {
            assertEquals(0, gap(truth.point(node), at(track, truth.distance(node))), track.floatResolution());
        }
    }

    @Test
    void aLongLineIsFineNearTheOrigin() {
        Followers crowd = crowd(2);
        crowd.add(Track.withTolerance(Waypoints.xy(-100_000, 0, 100_001, 0).polyline(), 0.001), 100_000.123, 1, STOP);
        assertEquals(0.123, positions(crowd, 2)[0][0], 0.001);
    }

    private static void check(Spline spline, double tolerance, double rounding, String place) {
        Track track = Track.withTolerance(spline, tolerance);
        TrueCurve truth = new TrueCurve(spline, 2000);
        assertEquals(truth.distance(truth.size() - 1), track.length(), 2e-6 * track.length(), place);
        for (int node = 0; node < truth.size(); node += 3) {
            assertEquals(0, gap(truth.point(node), at(track, truth.distance(node))), tolerance + 3 * rounding, place);
        }
        StepTable steps = track.data.steps;
        for (int step = 0; step < steps.count; step++) {
            for (double u = 0; u <= 1; u += 1 / 32.0) {
                double speed =
                        Vectors.length(steps.slope(step, u, 0), steps.slope(step, u, 1), steps.slope(step, u, 2));
                if (truth.relativeSpeed(steps.distance(step, u)) > 0.053) {
                    assertEquals(1, speed / (steps.start(step + 1) - steps.start(step)), 0.01, place);
                }
            }
        }
    }

    private static double[] controlPoints(Random random, int kind) {
        double[] p = random.doubles(12, -1, 1).toArray();
        double t = random.nextDouble(0.05, 0.9);
        double miss = kind == 2 ? Math.pow(10, random.nextDouble(-8, -1)) : 0;
        for (int axis = 0; axis < 3; axis++) {
            switch (kind) {
                case 1, 2 -> // A cusp at t, or nearly one.
                    p[9 + axis] = p[6 + axis]
                            + miss * random.nextGaussian()
                            - ((1 - t) * (1 - t) * (p[3 + axis] - p[axis])
                                            + 2 * t * (1 - t) * (p[6 + axis] - p[3 + axis]))
                                    / (t * t);
                case 3 -> p[3 + axis] = p[axis];
                case 4 -> p[9 + axis] = p[axis];
                default -> {}
            }
        }
        for (int point = 0; point < 4; point++) {
            p[3 * point + 1] = kind == 5 ? p[3 * point] / 2 : p[3 * point + 1];
            p[3 * point + 2] = kind == 5 || kind == 6 ? 0 : p[3 * point + 2];
        }
        double largest = Arrays.stream(p).map(Math::abs).max().orElseThrow();
        return Arrays.stream(p).map(value -> value / largest).toArray();
    }
}
