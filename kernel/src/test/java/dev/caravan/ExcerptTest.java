package dev.caravan;

import static dev.caravan.Fixtures.SQUARE;
import static dev.caravan.Fixtures.at;
import static dev.caravan.Fixtures.crowd;
import static dev.caravan.Fixtures.line;
import static dev.caravan.Fixtures.positions;
import static dev.caravan.Fixtures.randomSpline;
import static dev.caravan.Fixtures.refused;
import static dev.caravan.Fixtures.rotate;
import static dev.caravan.Fixtures.run;
import static dev.caravan.Fixtures.slot;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Reversing and slicing, and all that a track carries through them. */
class ExcerptTest {
    private static double[] up(Track track, double distance) {
        double[] quaternion = new double[4];
        track.orientationAt(distance, quaternion);
        return rotate(quaternion, new double[] {0, 1, 0});
    }

    private static Track loaded(Random random, int dimensions) {
        Track track = Track.of(randomSpline(random, dimensions, 6));
        double[] places = random.doubles(5, 0, track.length()).sorted().toArray();
        Track all = track.withChannel(3, places, random.doubles(5).toArray())
                .withSpeedLimit(places[1], places[3], 7)
                .withMarkers(places);
        if (dimensions == 3) {
            all = all.withRoll(places, random.doubles(5, -4, 4).toArray());
            return random.nextBoolean() ? all.transported(0, 0, 1) : all.upright(1, 0, 0);
        }
        return all;
    }

    private static void samePlace(Track track, double distance, Track other, double there, int sense) {
        assertArrayEquals(at(track, distance), at(other, there), 1e-4);
        assertEquals(track.channelAt(3, distance), other.channelAt(3, there), 1e-9);
        assertEquals(track.speedLimitAt(distance), other.speedLimitAt(there));
        double curvature = track.curvatureAt(distance);
        assertEquals(
                track.dimensions() == 2 ? sense * curvature : curvature,
                other.curvatureAt(there),
                1e-6 * Math.abs(curvature));
        if (track.dimensions() == 3) {
            assertArrayEquals(up(track, distance), up(other, there), 1e-3);
        }
    }

    @Test
    void aLoopKeepsItsStart() {
        Track back = Track.of(Waypoints.xy(0, 0, 30, 0, 30, 40).closed().polyline())
                .withMarkers(0, 30)
                .reversed();
        assertEquals(120, back.length());
        assertArrayEquals(new double[] {0, 0, 0}, at(back, 0));
        assertArrayEquals(new double[] {6, 8, 0}, at(back, 10), 1e-5);
        assertArrayEquals(
                new double[] {0, 50, 90},
                IntStream.range(0, 3).mapToDouble(back::waypointDistance).toArray());
        assertArrayEquals(
                new double[] {0, 90},
                IntStream.range(0, back.markerCount())
                        .mapToDouble(back::markerDistance)
                        .toArray());
    }

    @Test
    void slicesGoOverTheSeamAndKeepTheirMarkersNumbers() {
        Track square = Track.of(SQUARE.scaled(0.4)).withMarkers(5, 25, 38);
        Track half = square.slice(20, 0);
        assertFalse(half.isClosed());
        assertEquals(20, half.length());
        assertArrayEquals(new double[] {0, 10, 0}, at(half, 10));
        assertEquals(Double.NaN, half.markerDistance(0));
        Followers crowd = crowd(2);
        crowd.add(square.slice(-5, 7), 0, 1, EndMode.STOP);
        assertEquals(
                List.of("MARKER 2", "WAYPOINT 1", "MARKER 0", "WAYPOINT 2", "FINISHED"),
                run(crowd, crowd.recordEvents(9, EventKind.values()), 1, 20));
        assertEquals(40, square.slice(13, 13).length());
        assertEquals(40, square.slice(-100, 100).length());
        assertEquals(7, line(10).slice(3, 99).length());
        refused("no stretch", () -> line(10).slice(5, 2));
        refused("no stretch", () -> line(10).slice(11, 12));
    }

    @Test
    void everythingIsTheSameAtTheSamePlace() {
        Random random = new Random(1);
        for (int round = 0; round < 100; round++) {
            Track track = loaded(random, 2 + round % 2);
            double length = track.length();
            double from = random.nextDouble() * length;
            double span = random.nextDouble() * (track.isClosed() ? length : length - from);
            Track slice = track.slice(from, from + span);
            Track back = track.reversed();
            Track both = slice.reversed().withMarkers(span / 3);
            assertEquals(span, slice.length(), 1e-9);
            assertEquals(track.waypointCount(), back.waypointCount());
            for (int k = 0; k < 20; k++) {
                double within = random.nextDouble() * span;
                double distance = (from + within) % length;
                samePlace(track, distance, back, length - distance, -1);
                samePlace(track, distance, slice, within, 1);
                samePlace(track, distance, both, slice.length() - within, -1);
            }
            for (int marker = 0; marker < 5; marker++) {
                double within = (track.markerDistance(marker) - from + length) % length;
                assertEquals(within <= span ? within : Double.NaN, slice.markerDistance(marker), 1e-9);
            }
        }
    }

    @Test
    void upIsKeptOnAVerticalLine() {
        Track pole = Track.of(Waypoints.xyz(0, 0, 0, 0, 10, 0).polyline());
        assertArrayEquals(up(pole, 3), up(pole.reversed(), 7), 1e-9);
    }

    @Test
    void aPositiveRollLiftsTheLeftLane() {
        Track flat = Track.of(Waypoints.xyz(0, 0, 0, 0, 0, 100).polyline());
        for (Track bare : List.of(flat, flat.transported(0, 1, 0))) {
            Track track = bare.withRoll(new double[] {0, 100}, new double[] {0, 10});
            Followers crowd = crowd(3);
            for (int i = 0; i < 100; i++) {
                crowd.setLane(crowd.add(track, i, 1, EndMode.STOP), 2);
            }
            float[][] places = positions(crowd, 3);
            float[][] q = new float[4][100];
            crowd.orientations(q[0], q[1], q[2], q[3]);
            for (int i = 0; i < 100; i++) {
                double[] up = {-Math.sin(i / 10.0), Math.cos(i / 10.0), 0};
                assertArrayEquals(new double[] {2 * up[1], -2 * up[0], i}, slot(places, i), 1e-4);
                assertArrayEquals(up, up(track, i), 1e-8);
                assertArrayEquals(
                        up, rotate(new double[] {q[0][i], q[1][i], q[2][i], q[3][i]}, new double[] {0, 1, 0}), 1e-5);
            }
        }
        refused("3D", () -> line(1).withRoll(new double[1], new double[1]));
    }
}
