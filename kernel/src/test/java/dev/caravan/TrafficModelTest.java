package dev.caravan;

import static dev.caravan.Fixtures.crowd;
import static dev.caravan.Fixtures.line;
import static dev.caravan.Fixtures.positions;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Random traffic on layers of roads, each of which leads to any of the next layer, and the last back to the first. It has
 * rings, forks, merges, short legs, lights, limits, stops, lengths and trains, and is judged by what a viewer would see.
 */
class TrafficModelTest {
    private static final int LAYERS = 6;
    private static final int WIDTH = 3;
    private static final int MOST_FOLLOWERS = 24;

    private final List<Track> tracks = new ArrayList<>();
    private final Map<Long, List<Long>> wagons = new HashMap<>();
    private final Map<Long, Double> stops = new HashMap<>();
    private Followers crowd;

    /** Restored or copied now and then, so it has known other followers than the crowd has. It gets the same calls. */
    private Followers twin;

    private Random random;
    private int arrivals;

    static Stream<Arguments> runs() {
        int seeds = Integer.getInteger("traffic.seeds", 8);
        return Stream.of(1 / 60f, 0.1f, 1f)
                .flatMap(seconds -> IntStream.range(0, seconds < 0.1f ? seeds / 4 : seeds)
                        .mapToObj(seed -> Arguments.of(seconds, seed)));
    }

    private void begin(int seed) {
        random = new Random(seed);
        crowd = crowd(2);
        twin = crowd(2);
        for (int k = 0; k < LAYERS * WIDTH; k++) {
            Track road =
                    line(k >= WIDTH && random.nextInt(3) == 0 ? random.nextDouble(1, 6) : random.nextDouble(40, 90));
            tracks.add(
                    random.nextInt(4) > 0
                            ? road
                            : road.withSpeedLimit(0, road.length() / (1 + k % 2), random.nextFloat(3, 12)));
        }
    }

    private void both(Consumer<Followers> call) {
        call.accept(crowd);
        call.accept(twin);
    }

    private List<Long> drivers() {
        return IntStream.range(0, crowd.size())
                .mapToObj(crowd::handleAt)
                .filter(handle -> crowd.traffic().driver(handle) != null)
                .toList();
    }

    private void spawn() {
        Route route = Route.of(IntStream.range(0, LAYERS)
                .mapToObj(layer -> tracks.get(WIDTH * layer + random.nextInt(WIDTH)))
                .toList());
        Driver driver = Driver.of(random.nextFloat(6, 20), random.nextFloat(1, 4), random.nextFloat(2, 6))
                .keepingGap(random.nextFloat(2, 8), random.nextInt(4) == 0 ? 0 : random.nextFloat(1.5f));
        int train = random.nextInt(8) == 0 ? 2 : 0;
        Driver own = driver.withLength(train > 0 || random.nextBoolean() ? 0 : random.nextFloat(8));
        double distance = 20 + random.nextDouble(route.length() - 40);
        float speed = random.nextInt(6);
        EndMode mode = random.nextInt(4) == 0 ? EndMode.LOOP : EndMode.STOP;
        Driver whole = train > 0 ? driver.withLength(9 * train) : own;
        boolean room = crowd.traffic().hasRoom(route, distance, speed, whole);
        assertEquals(room, twin.traffic().hasRoom(route, distance, speed, whole));
        if (room) {
            both(each -> {
                long engine = each.add(route, distance, speed, mode);
                each.traffic().drive(engine, own);
                wagons.put(engine, new ArrayList<>());
                for (int k = 1; k <= train; k++) {
                    wagons.get(engine).add(each.add(route, 0, 0, mode));
                    each.traffic().couple(wagons.get(engine).get(k - 1), engine, 9 * k);
                }
            });
        }
    }

    private void remove(long engine) {
        wagons.remove(engine).forEach(wagon -> both(each -> each.remove(wagon)));
        both(each -> each.remove(engine));
        stops.remove(engine);
    }

    /** From a follower to a place on a track of its route, which for a loop may be on the next lap; or else infinite. */
    private double wayTo(long handle, Track track, double place) {
        Route route = crowd.route(handle);
        double way = place - crowd.distance(handle);
        int last = crowd.endMode(handle) == EndMode.LOOP ? crowd.leg(handle) + LAYERS : LAYERS - 1;
        for (int leg = crowd.leg(handle);
                leg <= last;
                way += route.leg(leg++ % LAYERS).length()) {
            if (route.leg(leg % LAYERS) == track && way >= 0) {
                return way;
            }
        }
        return Double.POSITIVE_INFINITY;
    }

    private boolean canStop(long handle, double way) {
        return Math.pow(crowd.speed(handle), 2)
                        < 2 * crowd.traffic().driver(handle).braking() * way
                || crowd.speed(handle) == 0;
    }

    /** Nothing here surprises a driver: a light turns red, and a stop is set, only where all can still stop. */
    private void meddle() {
        if (crowd.size() < MOST_FOLLOWERS) {
            spawn();
        }
        Track track = tracks.get(random.nextInt(tracks.size()));
        boolean amber = random.nextInt(4) == 0;
        boolean red = crowd.traffic().isAmberLight(track)
                && drivers().stream()
                        .allMatch(follower -> canStop(follower, wayTo(follower, track, track.length()) - 0.001));
        both(each -> {
            each.traffic().setAmberLight(track, amber);
            each.traffic().setRedLight(track, red);
        });
        if (crowd.size() == 0) {
            return;
        }
        long handle = drivers().get(random.nextInt(drivers().size()));
        double place = random.nextInt(4) == 0 ? track.length() : random.nextDouble(track.length());
        double way = wayTo(handle, track, place);
        if (random.nextInt(20) == 0) {
            remove(handle);
        } else if (crowd.traffic().isWaiting(handle)) {
            both(each -> each.traffic().cancelStop(handle));
        } else if (Double.isFinite(way) && way > 0 && canStop(handle, way) && !stops.containsKey(handle)) {
            both(each -> each.traffic().stopAt(handle, track, place));
            stops.put(handle, place == track.length() ? 0 : place);
        }
        if (random.nextInt(10) == 0) {
            twin = Followers.restore(crowd.save(tracks), tracks);
        } else if (random.nextInt(10) == 0) {
            twin.copyFrom(crowd);
        }
    }

    private void frame(float seconds) {
        List<Long> drivers = drivers();
        double[] speeds = drivers.stream().mapToDouble(crowd::speed).toArray();
        double[] distances = drivers.stream().mapToDouble(this::odometer).toArray();
        double[] lights = drivers.stream()
                .mapToDouble(follower -> tracks.stream()
                        .filter(crowd.traffic()::isRedLight)
                        .mapToDouble(track -> wayTo(follower, track, track.length()))
                        .min()
                        .orElse(Double.POSITIVE_INFINITY))
                .toArray();
        both(each -> each.advance(seconds));
        Bystander.watch(crowd, complaint -> fail(complaint));
        for (int k = 0; k < speeds.length; k++) {
            long follower = drivers.get(k);
            Driver driver = crowd.traffic().driver(follower);
            double change = (crowd.speed(follower) - speeds[k]) / seconds;
            assertTrue(
                    change >= -1.01 * driver.braking() && change <= 1.01 * driver.acceleration(),
                    () -> follower + " changes speed by " + change + ": " + driver);
            assertTrue(odometer(follower) - distances[k] <= lights[k], "it has passed a red light");
            assertEquals(crowd.routeDistance(follower), twin.routeDistance(follower));
            if (crowd.traffic().isWaiting(follower) && stops.containsKey(follower)) {
                assertEquals(stops.remove(follower), crowd.remaining(follower) == 0 ? 0 : crowd.distance(follower));
            }
        }
        checkAGap();
        // The end of a route stops a driver dead, which is a surprise to the next. So each leaves just before that.
        for (long follower : drivers) {
            double most =
                    (crowd.speed(follower) + crowd.traffic().driver(follower).acceleration() * seconds) * seconds;
            if (crowd.endMode(follower) == EndMode.STOP && crowd.remaining(follower) <= most) {
                remove(follower);
                arrivals++;
            }
        }
    }

    private double odometer(long handle) {
        return crowd.laps(handle) * crowd.route(handle).length() + crowd.routeDistance(handle);
    }

    /** Against a look at everyone. */
    private void checkAGap() {
        if (crowd.size() > 0) {
            long asker = crowd.handleAt(random.nextInt(crowd.size()));
            double nearest = IntStream.range(0, crowd.size())
                    .mapToLong(crowd::handleAt)
                    .filter(other -> other != asker)
                    .mapToDouble(other -> wayTo(asker, crowd.track(other), crowd.distance(other)))
                    .min()
                    .orElse(Double.POSITIVE_INFINITY);
            assertEquals(nearest, crowd.traffic().gapAhead(asker), 1e-9);
        }
    }

    @ParameterizedTest
    @MethodSource("runs")
    void nobodyOverlapsOrBrakesTooHardAndAllArrive(float seconds, int seed) {
        begin(seed);
        for (int tick = 0; tick < 300; tick++) {
            meddle();
            for (int frame = 0; frame < Math.max(1, 0.4f / seconds); frame++) {
                frame(seconds);
            }
        }
        assertArrayEquals(crowd.save(tracks), twin.save(tracks));
        for (Track track : tracks) {
            both(each -> each.traffic().setAmberLight(track, false));
            both(each -> each.traffic().setRedLight(track, false));
        }
        for (long follower : drivers()) {
            both(each -> each.traffic().cancelStop(follower));
            both(each -> each.setEndMode(follower, EndMode.STOP));
        }
        // Even in single file at the lowest limit, the longest route takes under this.
        for (int frame = 0; frame < 400 / seconds && crowd.size() > 0; frame++) {
            frame(seconds);
        }
        assertEquals(0, crowd.size());
        assertTrue(arrivals > 10, arrivals + " arrived");
    }

    @Test
    void aRestoredCrowdOnThreadsGoesOnWithTheSameBits() {
        begin(7);
        for (int k = 0; k < 6000; k++) {
            tracks.add(line(40 + k % 7).withSpeedLimit(3, k % 50 == 0 ? 9 : 3.5, k % 50 == 0 ? 2 : 99));
        }
        for (int k = 0; k < 34_000; k++) {
            int first = WIDTH * LAYERS + random.nextInt(5990);
            Route route = Route.of(tracks.get(first), tracks.get(first + 1 + k % 2), tracks.get(first + 4));
            long handle = crowd.add(route, random.nextDouble(150), 3, EndMode.LOOP);
            if (k % 10 == 9) {
                crowd.traffic().couple(handle, crowd.handleAt(k - 1), (k % 4) >> 1);
            } else if (k % 50 > 0) {
                crowd.traffic()
                        .drive(
                                handle,
                                Driver.of(9 + k % 3, 2, 4)
                                        .keepingGap(1 + k % 2, k % 7 == 0 ? 0 : 0.2f)
                                        .withLength(k % 3));
                crowd.traffic().stopAt(handle, route.leg(k % 3), k % 40);
            }
            crowd.changeLane(handle, 2, k % 5);
            crowd.traffic().setAmberLight(route.leg(1), k % 9 == 0);
            crowd.traffic().setRedLight(route.leg(2), k % 11 == 0);
        }
        IntStream.range(0, 9).forEach(frame -> crowd.advance(0.2f));
        Followers copy = Followers.restore(crowd.save(tracks), tracks);
        assertArrayEquals(crowd.save(tracks), copy.save(tracks));
        ExecutorService pool = Executors.newFixedThreadPool(2);
        copy.useThreads(pool, 3);
        List<Events> both =
                List.of(crowd.recordEvents(99_999, EventKind.values()), copy.recordEvents(99_999, EventKind.values()));
        for (int frame = 0; frame < 12; frame++) {
            for (Followers each : List.of(crowd, copy)) {
                each.remove(each.handleAt(frame * 109));
                each.advance(frame == 8 ? 5 : 0.2f);
            }
            assertEquals(both.get(0).size(), both.get(1).size());
            IntStream.range(0, both.get(0).size())
                    .forEach(
                            i -> assertEquals(both.get(0).handle(i), both.get(1).handle(i)));
        }
        pool.shutdown();
        assertArrayEquals(crowd.save(tracks), copy.save(tracks));
        assertArrayEquals(positions(crowd, 2), positions(copy, 2));
    }
}
