package dev.caravan;

import static dev.caravan.EndMode.STOP;
import static dev.caravan.Fixtures.ARCH;
import static dev.caravan.Fixtures.SQUARE;
import static dev.caravan.Fixtures.at;
import static dev.caravan.Fixtures.crowd;
import static dev.caravan.Fixtures.gap;
import static dev.caravan.Fixtures.line;
import static dev.caravan.Fixtures.positions;
import static dev.caravan.Fixtures.randomSpline;
import static dev.caravan.Fixtures.refused;
import static dev.caravan.Fixtures.slot;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class GeometryTest {
    @ParameterizedTest(name = "{0}")
    @CsvFileSource(resources = "/geometry.tsv", delimiter = '\t', numLinesToSkip = 1)
    void matchesQuadrature(
            String name,
            String curve,
            int dimensions,
            String ends,
            String points,
            double length,
            String distances,
            String positions) {
        Waypoints open = dimensions == 2 ? Waypoints.xy(numbers(points)) : Waypoints.xyz(numbers(points));
        Waypoints waypoints = ends.equals("closed") ? open.closed() : open;
        Spline spline = switch (curve) {
            case "uniform" -> waypoints.catmullRom();
            case "centripetal" -> waypoints.catmullRom(0.5);
            case "chordal" -> waypoints.catmullRom(1);
            case "bezier" -> waypoints.bezier();
            default -> waypoints.polyline();
        };
        assertEquals(length, Track.withSteps(spline, 1).length(), 1e-8);
        assertEquals(length, Track.withSteps(spline, 37).length(), 1e-8);
        for (double tolerance : new double[] {1, 0.05, 0.001}) {
            Track track = Track.withTolerance(spline, tolerance);
            assertEquals(length, track.length(), 1e-8);
            double[] along = numbers(distances);
            for (int i = 0; i < along.length; i++) {
                double[] right =
                        Arrays.copyOf(Arrays.copyOfRange(numbers(positions), i * dimensions, (i + 1) * dimensions), 3);
                Followers crowd = crowd(dimensions);
                crowd.add(track, 0, (float) along[i], STOP);
                crowd.advance(1);
                assertEquals(0, gap(right, at(track, along[i])), tolerance + 3e-5);
                assertEquals(0, gap(right, slot(positions(crowd, dimensions), 0)), tolerance + 1e-4);
            }
        }
    }

    @Test
    void archHasAClosedForm() {
        Track track = Track.withSteps(ARCH, 16);
        assertEquals(200, track.length(), 1e-11);
        assertEquals(16, track.stepCount());
        assertArrayEquals(new double[] {15.625, 56.25, 0}, at(track, 59.375), 1e-5);
        assertArrayEquals(new double[] {100, 0, 0}, at(track, 1e9));
        assertArrayEquals(new double[] {0, 0, 0}, at(track, -1));
    }

    @Test
    void byParameterIsTheCatmullRomFormula() {
        Track track = Track.byParameter(
                Waypoints.xy(50, 250, 100, 300, 150, 200, 200, 250).closed().catmullRom());
        // At u = 0.4 the four weights are -0.072, 0.696, 0.424 and -0.048.
        assertEquals(4, track.length());
        assertArrayEquals(new double[] {120, 263.6, 0}, at(track, 1.4), 1e-4);
    }

    @Test
    void otherCurvesFollowTheirFormulas() {
        Waypoints four = Waypoints.xy(0, 0, 6, 0, 6, 6, 0, 6);
        assertArrayEquals(new double[] {5, 1}, point(four.closed().bSpline(), 1, 0), 1e-12);
        assertArrayEquals(new double[] {5.75, 3}, point(four.endsAsHandles().bSpline(), 0, 0.5), 1e-12);
        assertArrayEquals(new double[] {0, 6}, point(four.bSpline(), 2, 1), 1e-12);
        assertArrayEquals(new double[] {6.75, 3}, point(four.endsAsHandles().catmullRom(), 0, 0.5), 1e-12);
        assertArrayEquals(new double[] {6.375, 3}, point(four.catmullRom(0, 0.5), 1, 0.5), 1e-12);
        assertEquals(18, Track.of(four.catmullRom(0.5, 1)).length(), 1e-12);
        assertEquals(
                5,
                Track.of(Waypoints.xy(0, 0, 0, 0, 3, 4, 3, 4).endsAsHandles().catmullRom(0.5))
                        .length(),
                1e-12);
        assertArrayEquals(new double[] {101, -73}, point(ARCH.scaled(2, -1).translated(1, 2), 0, 0.5), 1e-12);
    }

    @Test
    void builderDrawsLinesQuadraticsAndCubics() {
        // The parabola y = x² from 0 to 1.
        double parabola = Math.sqrt(5) / 2 + Math.log(2 + Math.sqrt(5)) / 4;
        PathBuilder path = PathBuilder.from(0, 0).quadraticTo(0.5, 0, 1, 1).lineTo(1, 4);
        Track loop = Track.of(path.close());
        assertEquals(parabola + 3 + Math.sqrt(17), loop.length(), 1e-10);
        assertEquals(3, loop.waypointCount());
        assertEquals(
                parabola + 203,
                Track.of(path.cubicTo(1, 104, 101, 104, 101, 4).build()).length(),
                1e-9);
        refused("needs 2 coordinates", () -> path.lineTo(1, 2, 3));
        refused("no piece", () -> PathBuilder.from(0, 0).close());
    }

    @Test
    void waypointsKeepTheCallersNumbers() {
        Spline spline =
                Waypoints.xy(0, 0, 0, 0, 3, 0, 3, 4, 3, 4, 0, 0).closed().polyline();
        Track track = Track.withSteps(spline, 3).withMarkers(1.5);
        assertEquals(3, spline.segmentCount());
        double[] distances = new double[track.waypointCount()];
        Arrays.setAll(distances, track::waypointDistance);
        assertArrayEquals(new double[] {0, 0, 3, 7, 7, 12}, distances);
    }

    @Test
    void equalSpacingCarriesTheRemainder() {
        Track bend = Track.of(Waypoints.xy(0, 0, 10, 0, 10, 10).polyline());
        assertArrayEquals(new double[] {0, 0, 6, 0, 10, 2, 10, 8}, bend.pointsEvery(6), 1e-6);
        assertArrayEquals(new double[] {0, 0, 10, 0, 10, 10}, bend.pointsEvery(10), 1e-6);
        assertArrayEquals(new double[] {0, 0, 10, 0, 10, 10}, bend.evenPoints(3), 1e-6);
        assertArrayEquals(new double[] {0, 0, 25, 25}, Track.of(SQUARE).evenPoints(2), 1e-6);
        assertArrayEquals(new double[] {0, 0, 25, 25}, Track.of(SQUARE).pointsEvery(50), 1e-6);
    }

    @Test
    void tellsHowCoarseFloatsAre() {
        assertEquals(0.5, Track.of(ARCH.translated(500_000, 5_000_000)).floatResolution());
        assertEquals(0x1p-17, Track.of(ARCH).floatResolution());
    }

    @Test
    void badInputNamesTheValueAndItsPlace() {
        refused("no length", () -> Waypoints.xy(5, 5, 5, 5).catmullRom());
        refused("no length", () -> Waypoints.xy(5, 5, 5, 5, 5, 5, 5, 5).bezier());
        refused("no length", () -> ARCH.scaled(0));
        refused("at least 2 points", () -> Waypoints.xy(1, 2));
        refused("whole points", () -> Waypoints.xyz(1, 2, 3, 4));
        refused("y of point 1 (index 3) is NaN", () -> Waypoints.xy(0, 0, 1, Double.NaN));
        refused("x of point 0 (index 0) is Infinity", () -> Waypoints.xy(new float[] {1 / 0f, 0, 1, 1}));
        refused("3n + 1", () -> Waypoints.xy(0, 0, 1, 1, 2, 0).bezier());
        refused("alpha", () -> Waypoints.xy(0, 0, 1, 1).catmullRom(2));
        refused("segment 1", () -> ARCH.pointAt(1, 0, new double[2]));
        refused("out has length 1", () -> line(1).positionAt(0, new double[1]));
        refused("tolerance", () -> Track.withTolerance(ARCH, 0));
        refused("too fine", () -> Track.withTolerance(ARCH, 1e-300));
        refused("limit is 16000000", () -> Track.withSteps(SQUARE, 5_000_000));
        refused("limit is 16000000", () -> Track.withTolerance(randomSpline(new Random(1), 2, 200_000), 1e-7));
        refused("marker 1", () -> line(1).withMarkers(0, 2));
        refused("limit", () -> line(1).pointsEvery(1e-12));
    }

    private static double[] point(Spline spline, int segment, double t) {
        double[] out = new double[2];
        spline.pointAt(segment, t, out);
        return out;
    }

    private static double[] numbers(String text) {
        return Arrays.stream(text.split(" ", -1))
                .mapToDouble(Double::parseDouble)
                .toArray();
    }
}
