package dev.caravan;

import static dev.caravan.Fixtures.SQUARE;
import static dev.caravan.Fixtures.crowd;
import static dev.caravan.Fixtures.line;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;

/** Drivers who are told to stop on a place. */
class StopsTest extends DrivingCrowd {
    @Test
    void aStopIsReachedExactlyAndOnce() {
        Track road = line(100).withMarkers(60);
        long follower = driver(road, 0.3, 10, Driver.of(10, 1, 2));
        traffic.stopAt(follower, road, 60);
        assertTrue(hardestBraking(follower, 30) <= 2.001);
        assertEquals(60, crowd.distance(follower));
        assertTrue(crowd.isFinished(follower));
        traffic.stopAt(follower, road, 100);
        assertEquals(List.of("FINISHED"), pass(60));
        assertEquals(100, crowd.distance(follower));
        traffic.drive(follower, SEDAN);
        assertEquals(List.of(), pass(5));
    }

    @Test
    void aStopUnderALoopingDriverIsALapAway() {
        Track ring = Track.of(SQUARE).withMarkers(40);
        long follower = crowd.add(ring, 40, 0, EndMode.LOOP);
        traffic.drive(follower, SEDAN);
        traffic.stopAt(follower, ring, 40);
        assertEquals(List.of("LAP", "MARKER 0", "FINISHED"), pass(60));
        traffic.stopAt(follower, ring, 100);
        crowd.advance(1e6f);
        assertEquals(
                List.of(0.0, 2, 0f), List.of(crowd.distance(follower), crowd.laps(follower), crowd.speed(follower)));
    }

    @Test
    void aStopUnderADriverIsThatOfItsNextVisit() {
        Track twice = line(50);
        long follower = driver(Route.of(twice, line(20), twice, line(20)), 0, 0, SEDAN, EndMode.STOP);
        for (int leg : new int[] {0, 2, 2}) {
            traffic.stopAt(follower, twice, 33.3);
            assertFalse(crowd.isFinished(follower) || traffic.isWaiting(follower));
            assertEquals(List.of("FINISHED"), pass(30));
            assertEquals(
                    List.of(leg, 33.3, true),
                    List.of(crowd.leg(follower), crowd.distance(follower), traffic.isWaiting(follower)));
        }
        traffic.cancelStop(follower);
        assertEquals(List.of("FINISHED"), pass(30));
        assertTrue(crowd.remaining(follower) == 0 && !traffic.isWaiting(follower));
    }

    @Test
    void oneSentOnFromAStopHasNotFinishedWhileItIsBlocked() {
        Track road = line(100);
        long follower = driver(road, 0, 0, SEDAN);
        traffic.stopAt(follower, road, 20);
        pass(20);
        long blocker = crowd.add(road, 25, 0, EndMode.STOP);
        traffic.stopAt(follower, road, 60);
        assertEquals(List.of(), pass(5));
        assertFalse(crowd.isFinished(follower));
        traffic.cancelStop(follower);
        crowd.remove(blocker);
        pass(30);
        assertEquals(100, crowd.distance(follower));
    }
}
