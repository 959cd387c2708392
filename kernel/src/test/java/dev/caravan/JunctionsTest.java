package dev.caravan;

import static dev.caravan.Fixtures.refused;
import static dev.caravan.Towns.WIDTH;
import static dev.caravan.Towns.road;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Two roads cross at the origin, 100 from their starts. With a width of 2, the junction runs from 98 to 102 on each. */
class JunctionsTest {
    private static final Driver CAR = Driver.of(10, 2, 4).keepingGap(2.5f, 1).withLength(5);

    private final Track east = road(-100, 0, 200, 0);
    private final Track north = road(0, -100, 0, 200);
    private final Followers crowd = Fixtures.crowd(2);
    private final Traffic traffic = crowd.traffic();

    private long car(Route route, double distance, float speed) {
        long handle = crowd.add(route, distance, speed, EndMode.STOP);
        traffic.drive(handle, CAR);
        return handle;
    }

    private long car(Track road, double distance, float speed) {
        return car(Route.of(road), distance, speed);
    }

    private void run(double seconds) {
        for (int frame = 0; frame < Math.round(10 * seconds); frame++) {
            crowd.advance(0.1f);
            Towns.watch(crowd, 0.7 * WIDTH, complaint -> fail(complaint));
        }
    }

    @Test
    void aMajorRoadGoesFirstAndIsNeverSlowed() {
        traffic.use(Network.builder().major(east).road(north).build(), WIDTH);
        long minor = car(north, 10, 10);
        long major = car(east, 0, 10);
        run(10);
        assertTrue(crowd.distance(minor) < 98);
        run(10);
        assertEquals(200, crowd.distance(major), 1e-3);
        assertTrue(crowd.distance(minor) > 150);
    }

    @Test
    void aMinorRoadIsLetInAfterFortySeconds() {
        traffic.use(Network.builder().major(east).road(north).build(), WIDTH);
        IntStream.range(0, 4).forEach(k -> car(east, 75 - 25 * k, 10));
        long minor = car(north, 95.5, 0);
        for (int tick = 1; tick <= 20; tick++) {
            run(2.5);
            if (traffic.hasRoom(Route.of(east), 0, 10, CAR)) {
                car(east, 0, 10);
            }
            assertTrue(tick > 16 || crowd.distance(minor) < 98);
        }
        assertTrue(crowd.distance(minor) > 107);
    }

    @Test
    void aBridgeAndAHigherRoadConflictWithNothing() {
        traffic.use(Network.builder().bridge(east).road(north).build(), WIDTH);
        long[] both = {car(east, 0, 10), car(north, 0, 10)};
        IntStream.range(0, 150).forEach(frame -> crowd.advance(0.1f));
        assertEquals(300, crowd.distance(both[0]) + crowd.distance(both[1]), 1e-3);
        for (double height : new double[] {1.9, 2.1}) {
            Followers space = Fixtures.crowd(3);
            List<Track> roads = List.of(
                    Track.of(Waypoints.xyz(-100, 0, 0, 200, 0, 0).polyline()),
                    Track.of(Waypoints.xyz(0, height, -100, 0, height, 200).polyline()));
            space.traffic().use(Network.of(roads, 0), WIDTH);
            roads.forEach(road -> space.traffic().drive(space.add(road, 0, 10, EndMode.STOP), CAR));
            IntStream.range(0, 150).forEach(frame -> space.advance(0.1f));
            assertEquals(height > WIDTH, space.distance(space.handleAt(1)) > 149.9);
        }
    }

    @Test
    void aQueueLeavesTheJunctionClear() {
        // Up to the light 18 are free, which hold two cars. The third waits its gap short of the junction.
        Track block = road(-100, 0, 20, 0);
        Track beyond = road(20, 0, 99, 0);
        traffic.use(Network.of(List.of(block, beyond, north), 0), WIDTH);
        traffic.setRedLight(block, true);
        long[] cars = IntStream.range(0, 4)
                .mapToLong(k -> car(Route.of(block, beyond), 60 - 20 * k, 0))
                .toArray();
        run(40);
        assertEquals(112.5, crowd.distance(cars[1]), 0.01);
        assertEquals(95.5, crowd.distance(cars[2]), 0.01);
        long crossing = car(north, 0, 10);
        run(15);
        assertEquals(150, crowd.distance(crossing), 1e-3);
    }

    @Test
    void aFollowerWhoIsParkedBeyondAJunctionKeepsDriversOutOfIt() {
        traffic.use(Network.of(List.of(east, north), 0), WIDTH);
        crowd.add(east, 106, 0, EndMode.STOP);
        long car = car(east, 0, 10);
        run(30);
        assertEquals(95.5, crowd.distance(car), 0.01);
    }

    @Test
    void aLightForOneTurnHoldsOnlyThatTurnAndOutsideTheJunction() {
        Track in = road(-100, 0, 0, 0);
        Track side = road(0, -100, 0, 0);
        Track straight = road(0, 0, 100, 0);
        Track left = road(0, 0, 0, 100);
        traffic.use(Network.of(List.of(in, side, straight, left), 0), WIDTH);
        traffic.setRedLight(in, left, true);
        assertTrue(traffic.isRedLight(in, left) && !traffic.isRedLight(in, straight) && !traffic.isRedLight(in));
        long through = car(Route.of(in, straight), 50, 10);
        long turning = car(Route.of(in, left), 0, 10);
        run(20);
        assertTrue(crowd.isFinished(through));
        assertEquals(95.5, crowd.routeDistance(turning), 0.01);
        traffic.setRedLight(in, left, false);
        run(20);
        assertTrue(crowd.isFinished(turning));
    }

    @Test
    void aRingOfFullRoadsGoesOnTurning() {
        // Each side of the square has a road in at its start, and is packed with cars that want to go round.
        double[][] corners = {{0, 0}, {35, 0}, {35, 35}, {0, 35}};
        List<Track> sides = new ArrayList<>();
        List<Track> roads = new ArrayList<>();
        for (int k = 0; k < 4; k++) {
            double[] from = corners[k];
            double[] to = corners[(k + 1) % 4];
            sides.add(road(from[0], from[1], to[0], to[1]));
            roads.add(road(2 * from[0] - to[0], 2 * from[1] - to[1], from[0], from[1]));
        }
        roads.addAll(sides);
        traffic.use(Network.of(roads, 0), WIDTH);
        for (int k = 0; k < 16; k++) {
            traffic.drive(crowd.add(Route.of(sides), k % 4 * 35 + 30 - (k >> 2) * 7.5, 0, EndMode.LOOP), CAR);
        }
        run(300);
        IntStream.range(0, 16).forEach(slot -> assertTrue(crowd.laps(crowd.handleAt(slot)) >= 2));
    }

    @Test
    void aLoopThatIsAllJunctionAndAFrameOfManyLapsComeToAnEnd() {
        Track ring = Track.of(Fixtures.SQUARE);
        Track eight = Track.of(
                Waypoints.xy(500, 0, 600, 100, 600, 0, 500, 100).closed().polyline());
        traffic.use(
                Network.builder()
                        .link(ring, ring)
                        .road(ring.reversed())
                        .link(eight, eight)
                        .build(),
                WIDTH);
        List<Long> cars = List.of(crowd.add(ring, 0, 10, EndMode.LOOP), crowd.add(eight, 0, 10, EndMode.LOOP));
        cars.forEach(car -> traffic.drive(car, CAR));
        run(200);
        for (long car : cars) {
            assertEquals(2000, crowd.laps(car) * crowd.track(car).length() + crowd.distance(car), 0.01);
        }
        int laps = crowd.laps(cars.get(1));
        crowd.advance(1e9f);
        assertTrue(crowd.laps(cars.get(1)) > laps);
    }

    @Test
    void aTrainHoldsAJunctionUntilItsLastWagonIsThrough() {
        traffic.use(Network.of(List.of(east, north), 0), WIDTH);
        long engine = car(east, 90, 10);
        long wagon = crowd.add(east, 0, 0, EndMode.STOP);
        traffic.couple(wagon, engine, 80);
        long car = car(north, 60, 10);
        run(9);
        assertEquals(100, crowd.distance(wagon), 1e-3);
        assertTrue(crowd.distance(car) < 98);
        run(6);
        assertTrue(crowd.distance(car) > 107);
    }

    @Test
    void aNewRoadUnderMovingCarsIsHeededAndAnEditedOneIsTakenOver() {
        traffic.use(Network.of(List.of(east), 0), WIDTH);
        car(east, 0, 10);
        run(2);
        traffic.use(traffic.network().toBuilder().road(north).build(), WIDTH);
        long second = car(north, 20, 10);
        run(2);
        Track longer = road(0, -100, 0, 200, 9, 200);
        assertEquals(1, crowd.replaceTrack(north, longer));
        assertEquals(List.of(east, longer), traffic.network().roads());
        run(12);
        assertTrue(crowd.distance(second) > 107 && crowd.distance(second) < 159);
    }

    @Test
    void aDriversRouteMustBeInTheNetwork() {
        Network network = Network.of(List.of(east), 0);
        traffic.use(network, WIDTH);
        long car = car(east, 0, 10);
        long walker = crowd.add(north, 0, 1, EndMode.STOP);
        refused("no road of the network", () -> traffic.drive(walker, CAR));
        refused("leg 1", () -> crowd.setRoute(car, Route.of(east, north), 0));
        refused("no road of the network", () -> crowd.continueOn(car, north, 0));
        refused("no road of the network", () -> traffic.hasRoom(Route.of(north), 0, 0, CAR));
        refused("no road of the network", () -> traffic.use(Network.of(List.of(north), 0), WIDTH));
        assertSame(network, traffic.network());
        assertSame(east, crowd.track(car));
    }

    @Test
    void thereIsNoRoomInAJunctionThatAnotherHasClaimed() {
        traffic.use(Network.of(List.of(east, north), 0), WIDTH);
        assertTrue(traffic.hasRoom(Route.of(north), 100, 0, CAR));
        car(east, 90, 10);
        run(0.1);
        assertFalse(traffic.hasRoom(Route.of(north), 100, 0, CAR));
        assertFalse(traffic.hasRoom(Route.of(north), 90, 10, CAR));
        assertTrue(traffic.hasRoom(Route.of(north), 90, 0, CAR));
    }

    @Test
    void framesAndCopiesAllocateNothing() {
        List<Track> roads = Towns.oneWayGrid(4, 45);
        Network network = Network.of(roads, 0.01);
        traffic.use(network, WIDTH);
        for (Track road : roads) {
            Route way = network.route(network.next(road).get(0), road);
            traffic.drive(crowd.add(way, 20, 0, EndMode.LOOP), CAR);
        }
        Followers copy = Fixtures.crowd(2);
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 20 && least > 0; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int frame = 0; frame < 2000; frame++) {
                crowd.advance(0.1f);
                copy.copyFrom(crowd);
                network.nearest(frame, 9);
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertEquals(0, least);
        assertTrue(crowd.laps(crowd.handleAt(0)) > 1);
    }
}
