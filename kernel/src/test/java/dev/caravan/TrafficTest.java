package dev.caravan;

import static dev.caravan.Fixtures.SQUARE;
import static dev.caravan.Fixtures.crowd;
import static dev.caravan.Fixtures.describe;
import static dev.caravan.Fixtures.line;
import static dev.caravan.Fixtures.refused;
import static dev.caravan.Fixtures.run;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

@ParameterizedClass
@ValueSource(floats = {1 / 60f, 0.1f, 1})
class TrafficTest {
    private static final Driver SEDAN = Driver.of(14, 2.6f, 4.5f).keepingGap(7.5f, 1);

    @Parameter
    float seconds;

    private final Followers crowd = crowd(2);
    private final Traffic traffic = crowd.traffic();
    private final Events events =
            crowd.recordEvents(999, EventKind.FINISHED, EventKind.MARKER, EventKind.LAP, EventKind.TURNED);

    private long driver(Route route, double distance, float speed, Driver driver, EndMode mode) {
        long handle = crowd.add(route, distance, speed, mode);
        traffic.drive(handle, driver);
        return handle;
    }

    private long driver(Track track, double distance, float speed, Driver driver) {
        return driver(Route.of(track), distance, speed, driver, EndMode.STOP);
    }

    private List<String> pass(double time) {
        return run(crowd, events, (int) Math.round(time / seconds), seconds);
    }

    /** Returns the hardest braking in any frame but one that ends at rest. */
    private double hardestBraking(long handle, double time) {
        double hardest = 0;
        for (int frame = 0; frame < time / seconds; frame++) {
            float before = crowd.speed(handle);
            crowd.advance(seconds);
            hardest = crowd.speed(handle) == 0 ? hardest : Math.max(hardest, (before - crowd.speed(handle)) / seconds);
        }
        return hardest;
    }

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

    @Test
    void anyCruiseSpeedDrivesAtTheLimit() {
        Track road = line(1000).withSpeedLimit(0, 1000, 10);
        crowd.add(road, 900, 0, EndMode.STOP);
        long first = driver(road, 30, 0, Driver.of(1e6f, 2.6f, 4.5f).keepingGap(7.5f, 1));
        long second = driver(road, 0, 0, Driver.of(Float.MAX_VALUE, 2.6f, 4.5f).keepingGap(7.5f, 1));
        pass(10);
        assertEquals(List.of(10f, 10f), List.of(crowd.speed(first), crowd.speed(second)));
    }

    @Test
    void packedCratesMoveAsOne() {
        Driver crate = Driver.of(2, 1000, 1000).keepingGap(0.5f, 0);
        for (int crates : new int[] {39, 40}) {
            for (Route belt :
                    List.of(Route.of(line(20)), Route.of(line(7), line(0.2), line(12.8)), Route.of(line(99)))) {
                crowd.clear();
                IntStream.range(0, crates).forEach(k -> driver(belt, 0.5 * (k * 7 % crates), 0, crate, EndMode.LOOP));
                pass(10);
                for (int slot = 0; slot < crates; slot++) {
                    long follower = crowd.handleAt(slot);
                    assertEquals(
                            20,
                            crowd.laps(follower) * belt.length()
                                    + crowd.routeDistance(follower)
                                    - 0.5 * (slot * 7 % crates),
                            1e-5);
                }
            }
        }
    }

    @Test
    void packedCratesStopAsOneAndAnOverfullBeltStands() {
        Driver crate = Driver.of(2, 1000, 1000).keepingGap(0.5f, 0);
        Track belt = line(20.3);
        IntStream.range(0, 30).forEach(k -> driver(belt, 0.5 * k, 2, crate));
        Route ring = Route.of(line(19.999));
        IntStream.range(0, 40).forEach(k -> driver(ring, k * 19.999 / 40, 2, crate, EndMode.LOOP));
        pass(5);
        for (int k = 0; k < 30; k++) {
            assertEquals(5.8 + 0.5 * k, crowd.distance(crowd.handleAt(k)), 1e-5);
            assertEquals(k * 19.999 / 40, crowd.distance(crowd.handleAt(30 + k)));
        }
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
    void aBendIsTakenAtItsLimit() {
        Track road = Track.of(Waypoints.xy(0, 0, 54, 0, 54, 54).polyline().rounded(4))
                .withCorneringLimit(4);
        assertEquals(4, road.speedLimitAt(52), 0.01);
        assertEquals(Double.POSITIVE_INFINITY, road.speedLimitAt(49));
        long follower = driver(road, 0, 10, Driver.of(10, 2, 2));
        for (double from = 0; from < 56; from = crowd.distance(follower)) {
            crowd.advance(seconds);
            // Braking from 10 to 4 takes (100 − 16) / 4 = 21, and a frame's speed is that of its middle.
            assertEquals(
                    Math.min(10, Math.sqrt(16 + 4 * Math.max(0, 50 - from))), crowd.speed(follower), 0.03 + seconds);
            assertTrue(crowd.speed(follower) > 3.95);
        }
    }

    @Test
    void zonesOnLaterLegsCountAndTheLowestWins() {
        Track slow = line(100).withSpeedLimit(0, 80, 6).withSpeedLimit(20, 40, 3);
        assertArrayEquals(
                new double[] {6, 3, 3, Double.POSITIVE_INFINITY},
                DoubleStream.of(0, 20, 40, 81).map(slow::speedLimitAt).toArray());
        long follower = driver(Route.of(line(100), slow), 0, 14, SEDAN, EndMode.STOP);
        while (crowd.remaining(follower) > 75) {
            assertTrue(hardestBraking(follower, seconds / 2) <= 4.501);
        }
        pass(1);
        assertEquals(3, crowd.speed(follower));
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
    void wagonsFollowToTheEnd() {
        Track road = line(100).withMarkers(92);
        long engine = crowd.add(road, 90, 10, EndMode.STOP);
        long last = crowd.add(line(1), 0, 0, EndMode.LOOP);
        long wagon = crowd.add(line(1), 0, -3, EndMode.LOOP);
        traffic.couple(last, wagon, 5);
        traffic.couple(wagon, engine, 5);
        double[] ahead = new double[2];
        crowd.positionAfter(last, 9, ahead);
        assertEquals(90, ahead[0], 1e-4);
        assertEquals(
                List.of("FINISHED", "MARKER 0", "MARKER 0"),
                pass(3).stream().sorted().toList());
        assertEquals(
                List.of(100.0, 95.0, 90.0),
                Stream.of(engine, wagon, last).map(crowd::distance).toList());
        crowd.setSpeeds(new float[] {-2, Float.NaN, 7});
        assertEquals(-2, crowd.speed(last));
        crowd.setDistance(engine, 7);
        assertEquals(
                List.of(engine, wagon),
                Stream.of(wagon, last).map(traffic::leader).toList());
        assertEquals(0, crowd.distance(last));
        refused("wagon", () -> crowd.setDistance(wagon, 1));
        refused("ring", () -> traffic.couple(engine, last, 1));
        refused("behind", () -> traffic.couple(last, engine, -1));
        crowd.remove(engine);
        crowd.move(wagon, 50);
        pass(1);
        assertEquals(45, crowd.distance(last), 1e-5);
    }

    @ParameterizedTest
    @EnumSource(names = {"LOOP", "PING_PONG"})
    void aWagonMeetsWhatALoneFollowerOnItsWayWould(EndMode mode) {
        // A bouncing wagon 8 behind turns at 92, and waits at 0 while a lone one would go to -8 and back.
        Track road = line(100).withMarkers(30, 91);
        Followers lone = crowd(2);
        long twin = mode == EndMode.LOOP
                ? lone.add(road, 2, 37, mode)
                : lone.add(line(100).withMarkers(38, 99), 10, 37, mode);
        Events expected = lone.recordEvents(999, EventKind.MARKER, EventKind.LAP);
        long wagon = crowd.add(road, 0, 0, EndMode.STOP);
        traffic.couple(wagon, crowd.add(Route.of(road.slice(0, 50), road.slice(50, 100)), 10, 37, mode), 8);
        for (int frame = 1; frame < 200; frame++) {
            float time = frame % 40 == 0 ? 31 * seconds : frame % 7 == 0 ? -seconds : seconds;
            crowd.advance(time);
            lone.advance(time);
            int[] own = IntStream.range(0, events.size())
                    .filter(i -> events.handle(i) == wagon)
                    .toArray();
            assertEquals(
                    IntStream.range(0, expected.size())
                            .mapToObj(i -> describe(expected, i))
                            .toList(),
                    IntStream.of(own).mapToObj(i -> describe(events, i)).toList());
            IntStream.range(0, own.length)
                    .forEach(i -> assertEquals(expected.secondsAgo(i), events.secondsAgo(own[i]), 1e-4));
            assertEquals(lone.laps(twin), crowd.laps(wagon));
        }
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

    /** Against a search of every place ahead for the one that needs the earliest braking. */
    @Test
    void aDriverInBendsIsAsFastAsItsBrakingAllows() {
        Track road = Track.of(Fixtures.randomSpline(new Random(3), 2, 9).scaled(5))
                .withCorneringLimit(4)
                .withSpeedLimit(300, 340, 3);
        double[] limits = IntStream.range(0, (int) (20 * road.length()))
                .mapToDouble(i -> road.speedLimitAt(i / 20.0))
                .toArray();
        long follower = driver(road, 0, 0, Driver.of(40, 1000, 2));
        for (int at = 0; at < limits.length - 1; at += 97) {
            double allowed = 40;
            for (int i = at; i < limits.length; i++) {
                allowed = Math.min(allowed, Math.sqrt(limits[i] * limits[i] + 2 * 2 * (i - at) / 20.0));
            }
            crowd.setDistance(follower, at / 20.0);
            crowd.setSpeed(follower, (float) (0.98 * allowed));
            crowd.advance(0.002f);
            assertEquals(allowed, crowd.speed(follower), 0.01 * allowed, "at " + at / 20.0);
        }
    }
}
