package dev.caravan;

import static dev.caravan.Fixtures.SQUARE;
import static dev.caravan.Fixtures.crowd;
import static dev.caravan.Fixtures.line;
import static dev.caravan.Fixtures.refused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Drivers in queues, at lights and at merges. */
class TrafficTest extends DrivingCrowd {
    @Test
    void driversQueueBehindWhateverStands() {
        Track road = line(100);
        long stunned = crowd.add(road, 50, 9, EndMode.STOP);
        crowd.setSpeedFactor(stunned, 0);
        long second = driver(road, 20, 0, SEDAN.keepingGap(4, 1));
        long first = driver(road, 30, 0, SEDAN.keepingGap(4, 1));
        long ghost = driver(road, 0, 0, Driver.of(14, 2.6f, 4.5f));
        pass(60);
        assertEquals(45.995, crowd.distance(first), 0.005);
        assertEquals(41.995, crowd.distance(second), 0.005);
        assertEquals(0, crowd.speed(second));
        assertEquals(
                List.of(first, stunned, ghost, Traffic.NOBODY),
                Stream.of(second, first, stunned, ghost).map(traffic::leader).toList());
        assertEquals(50, traffic.gapAhead(stunned));
        assertEquals(Double.POSITIVE_INFINITY, traffic.gapAhead(ghost));
        crowd.remove(stunned);
        assertTrue(hardestBraking(first, 60) <= 4.51, "the ghost rests on the end with its speed kept");
        assertEquals(95.995, crowd.distance(first), 0.005);
    }

    @Test
    void aFewDriversAmongManyWhoOvertakeDoAsTheyWouldAlone() {
        Track busy = line(5000);
        Followers alone = crowd(2);
        for (Followers each : List.of(crowd, alone)) {
            each.traffic().drive(each.add(busy, 0, 14, EndMode.STOP), SEDAN);
            IntStream.range(0, 10).forEach(k -> each.add(busy, 60 + 9 * k, 10 - k, EndMode.STOP));
        }
        IntStream.range(0, 900).forEach(k -> crowd.add(busy, 1000 + k, k % 9, EndMode.STOP));
        pass(40);
        IntStream.range(0, Math.round(40 / seconds)).forEach(frame -> alone.advance(seconds));
        assertEquals(alone.distance(alone.handleAt(0)), crowd.distance(crowd.handleAt(0)));
        assertEquals(8.5, traffic.gapAhead(crowd.handleAt(0)), 0.01, "a gap and a second behind the slowest");
    }

    @Test
    void driversAreEqualByTheirFigures() {
        Driver van = Driver.of(14, 2.6f, 4.5f).withLength(5).keepingGap(7.5f, 1);
        assertEquals(
                List.of(van, van.hashCode(), 5f),
                List.of(SEDAN.withLength(5), SEDAN.withLength(5).hashCode(), van.length()));
        assertNotEquals(SEDAN, van);
        refused("length", () -> SEDAN.withLength(-1));
        refused("speed", () -> traffic.hasRoom(Route.of(line(1)), 0, -1, van));
    }

    @Test
    void aRingSettlesAtItsGapOverItsHeadway() {
        Track ring = Track.of(SQUARE.scaled(10));
        for (int i = 0; i < 65; i++) {
            traffic.drive(crowd.add(ring, i * 1000 / 65.0, 0, EndMode.LOOP), SEDAN);
        }
        pass(60);
        IntStream.range(0, 65)
                .forEach(slot -> assertEquals(1000 / 65.0 - 7.5, crowd.speed(crowd.handleAt(slot)), 0.001));
    }

    @Test
    void aQueueLeavesALightAsInSumo() {
        Track approach = line(400);
        Route route = Route.of(approach, line(1000));
        traffic.setRedLight(approach, true);
        long[] cars = IntStream.range(0, 30)
                .mapToLong(i -> driver(route, 390 - 10 * i, 0, SEDAN, EndMode.STOP))
                .toArray();
        pass(200);
        assertEquals(399.9995, crowd.distance(cars[0]), 0.0005);
        traffic.setRedLight(approach, false);
        double[] times = new double[30];
        for (int frame = 1; times[9] == 0; frame++) {
            crowd.advance(0.1f);
            for (int i = 0; i < 30; i++) {
                times[i] = times[i] == 0 && crowd.remaining(cars[i]) <= 950 ? frame / 10.0 : times[i];
            }
        }
        assertEquals(11.8, times[4], 0.11);
        assertEquals(19.3, times[9], 0.11);
    }

    @Test
    void amberStopsOnlyThoseWhoCan() {
        Track approach = line(100);
        Route route = Route.of(approach, line(900));
        // From 14 the driver takes 21.8 to stop.
        long late = driver(route, 80, 14, Driver.of(14, 2.6f, 4.5f), EndMode.STOP);
        long early = driver(route, 78, 14, Driver.of(14, 2.6f, 4.5f), EndMode.STOP);
        long other = crowd.add(route, 0, 14, EndMode.STOP);
        traffic.setAmberLight(approach, true);
        pass(20);
        assertEquals(
                List.of(1, 0, 1), Stream.of(late, early, other).map(crowd::leg).toList());
        Track edited = line(200);
        crowd.replaceTrack(approach, edited);
        pass(20);
        assertTrue(traffic.isAmberLight(edited) && !traffic.isAmberLight(approach) && !traffic.isRedLight(edited));
        assertEquals(199.9995, crowd.distance(early), 0.0005);
    }

    @Test
    void denseStreamsMergeAndBothGetThrough() {
        Track shared = line(2000);
        List<Route> routes = List.of(Route.of(line(300), shared), Route.of(line(297), line(3), shared));
        for (int i = 0; i < 40; i++) {
            driver(routes.get(i % 2), 250 - (i >> 1) * 12, 4, SEDAN, EndMode.STOP);
        }
        for (int frame = 0; frame < 130 / seconds; frame++) {
            crowd.advance(seconds);
            for (int slot = 0; slot < 40; slot++) {
                assertTrue(
                        crowd.track(crowd.handleAt(slot)) != shared || traffic.gapAhead(crowd.handleAt(slot)) >= 7.5);
            }
        }
        IntStream.range(0, 40).forEach(slot -> assertSame(shared, crowd.track(crowd.handleAt(slot))));
    }

    @Test
    void oneAtARedLightHoldsUpNoOtherApproach() {
        Track shared = line(900);
        Track side = line(10);
        traffic.setRedLight(side, true);
        traffic.couple(
                crowd.add(side, 0, 0, EndMode.STOP), driver(Route.of(side, shared), 2, 0, SEDAN, EndMode.STOP), 2);
        assertEquals(0, hardestBraking(driver(Route.of(line(100), shared), 0, 14, SEDAN, EndMode.STOP), 20));
    }

    @Test
    void aQueueBeyondAForkIsSeenPastTheLeader() {
        Track road = line(200);
        Track jammed = line(100);
        crowd.add(jammed, 2, 0, EndMode.STOP);
        driver(Route.of(road, line(900)), 25, 14, SEDAN.keepingGap(1, 1), EndMode.STOP);
        long follower = driver(Route.of(road, jammed), 0, 14, SEDAN, EndMode.STOP);
        assertTrue(hardestBraking(follower, 60) <= 4.501);
        assertEquals(194.495, crowd.distance(follower), 0.005);
    }

    @Test
    void driversGoForward() {
        Track road = line(100);
        long follower = driver(road, 0, 5, SEDAN);
        long bouncing = crowd.add(road, 50, 1, EndMode.PING_PONG);
        refused("PING_PONG", () -> traffic.drive(bouncing, SEDAN));
        refused("PING_PONG", () -> crowd.setEndMode(follower, EndMode.PING_PONG));
        refused("-1.0", () -> crowd.setSpeed(follower, -1));
        refused("speeds[0]", () -> crowd.setSpeeds(new float[] {-1, 1}));
        refused("rewound", () -> crowd.advance(-seconds));
        refused("no driver", () -> traffic.stopAt(bouncing, road, 1));
        refused("not on the route", () -> traffic.stopAt(follower, line(100), 1));
        refused("is a driver", () -> traffic.couple(follower, bouncing, 1));
        refused("braking", () -> Driver.of(1, 1, 0));
        crowd.setSpeedFactor(follower, 0);
        pass(3);
        assertEquals(5, crowd.speed(follower));
        assertSame(SEDAN, traffic.driver(follower));
        crowd.accelerate(follower, 0, 1);
        assertNull(traffic.driver(follower));
        crowd.advance(-seconds);
    }
}
