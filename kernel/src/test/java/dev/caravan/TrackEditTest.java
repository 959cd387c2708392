package dev.caravan;

import static dev.caravan.Fixtures.SQUARE;
import static dev.caravan.Fixtures.crowd;
import static dev.caravan.Fixtures.positions;
import static dev.caravan.Fixtures.run;
import static dev.caravan.Fixtures.slot;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** {@link Followers#replaceTrack} with an edit that changes the number of waypoints. */
class TrackEditTest {
    /** A long run of edits goes by an index. */
    @Test
    void manyEditsInARowEachReachTheirFollowers() {
        Followers many = Fixtures.crowd(2);
        Track[] roads = IntStream.range(0, 40).mapToObj(k -> Fixtures.line(10)).toArray(Track[]::new);
        for (int k = 0; k < 39; k++) {
            many.add(Route.of(roads[k], roads[k + 1]), 5, 0, EndMode.STOP);
        }
        for (int edit = 0; edit < 80; edit++) {
            Track longer = Fixtures.line(edit < 40 ? 20 : 40);
            assertEquals(edit % 40 < 39 ? 1 : 0, many.replaceTrack(roads[edit % 40], longer));
            roads[edit % 40] = longer;
        }
        for (int k = 0; k < 39; k++) {
            assertEquals(60, many.remaining(many.handleAt(k)), 1e-9);
            assertEquals(roads[k + 1], many.route(many.handleAt(k)).leg(1));
        }
    }

    private static Track polyline(double... points) {
        return Track.of(Waypoints.xy(points).polyline());
    }

    private static void maps(Track old, double distance, Track edited, double x, double y) {
        Followers crowd = crowd(2);
        crowd.add(old, distance, 1, EndMode.STOP);
        crowd.replaceTrack(old, edited);
        assertArrayEquals(new double[] {x, y, 0}, slot(positions(crowd, 2), 0), 1e-4);
    }

    @Test
    void aSegmentThatStaysKeepsItsFollowers() {
        Track old = polyline(0, 0, 10, 0, 10, 10);
        maps(polyline(0, 0, 10, 0), 8, old, 8, 0);
        maps(old, 8, polyline(0, 0, 10, 0), 8, 0);
        maps(old, 0, polyline(-7, 7, 0, 0, 10, 0, 10, 10), 0, 0);
        maps(old, 13, polyline(10, 0, 10, 10), 10, 3);
        maps(old, 13, polyline(0, 0, 5, 5, 10, 0, 10, 10), 10, 3);
        maps(old, 13, polyline(10, 0, 10, 10, 0, 0, 10, 0), 10, 3);
        maps(old.reversed(), 3, polyline(0, 0, 10, 0, 10, 10, 20, 10).reversed(), 10, 7);
    }

    @Test
    void othersKeepTheirShareBetweenTheWaypointsThatStay() {
        Track old = polyline(0, 0, 10, 0, 10, 10);
        maps(old, 5, polyline(0, 0, 5, 5, 10, 0, 10, 10), 5, 5);
        maps(old, 8, polyline(0, 0, 5, 0, 10, 0, 10, 5, 10, 10, 99, 10), 8, 0);
        maps(old, 5, polyline(0, 0, 10, 10), 2.5, 2.5);
        maps(old, 5, polyline(10, 0, 10, 10), 10, 0);
        maps(old, 15, polyline(0, 0, 10, 0), 10, 0);
    }

    @Test
    void aLoopMayStartElsewhere() {
        Track edited = Track.of(
                Waypoints.xy(25, 25, 0, 25, -9, 9, 0, 0, 25, 0).closed().polyline());
        maps(Track.of(SQUARE), 10, edited, 10, 0);
        maps(Track.of(SQUARE), 30, edited, 25, 5);
        maps(Track.of(SQUARE), 60, edited, 15, 25);
        double first = Math.hypot(9, 16);
        double share = (first + Math.hypot(9, 9)) * 0.2 / first;
        maps(Track.of(SQUARE), 80, edited, -9 * share, 25 - 16 * share);
    }

    @Test
    void aSegmentThatComesTwiceKeepsItsTurn() {
        Track old = polyline(0, 0, 10, 0, 0, 0, 10, 0);
        Followers crowd = crowd(2);
        long follower = crowd.add(old, 24, 1, EndMode.STOP);
        crowd.replaceTrack(old, polyline(0, 0, 10, 0, 0, 0, 10, 0, 10, 9));
        assertEquals(24, crowd.distance(follower));
    }

    @Test
    void onACurveOnlyTheNeighboursOfANewWaypointMove() {
        double[] points = new Random(1).doubles(42, -100, 100).toArray();
        Track old = Track.of(Waypoints.xy(Arrays.copyOfRange(points, 2, 42)).catmullRom(0.5));
        Track edited = Track.of(Waypoints.xy(points).catmullRom(0.5));
        Followers crowd = crowd(2);
        for (double distance = old.waypointDistance(1); distance < old.length(); distance += 7) {
            long follower = crowd.add(old, distance, 1, EndMode.STOP);
            crowd.replaceTrack(old, edited);
            assertEquals(old.length() - distance, crowd.remaining(follower), 1e-9);
        }
    }

    @Test
    void aStopKeepsItsPlaceAndWhoHadFinishedGoesOn() {
        Track old = polyline(0, 0, 10, 0);
        Followers crowd = crowd(2);
        long finished = crowd.add(old, 9, 1, EndMode.STOP);
        crowd.advance(5);
        long driver = crowd.add(old, 0, 0, EndMode.STOP);
        crowd.traffic().drive(driver, Driver.of(3, 1, 1));
        crowd.traffic().stopAt(driver, old, 8);
        crowd.replaceTrack(old, polyline(0, 0, 10, 0, 10, 10));
        assertEquals(10, crowd.distance(finished));
        assertFalse(crowd.isFinished(finished));
        assertEquals(List.of("FINISHED", "FINISHED"), run(crowd, crowd.recordEvents(9, EventKind.FINISHED), 200, 0.1f));
        assertEquals(List.of(20.0, 8.0), List.of(crowd.distance(finished), crowd.distance(driver)));
    }
}
