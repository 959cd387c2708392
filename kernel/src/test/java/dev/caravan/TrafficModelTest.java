package dev.caravan;

import static dev.caravan.Fixtures.crowd;
import static dev.caravan.Fixtures.line;
import static dev.caravan.Fixtures.positions;
import static dev.caravan.Fixtures.randomSpline;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A random network with merges, forks, lights, stops, spawns, removals and long frames, against {@link ModelTraffic}. */
class TrafficModelTest {
    private static final int LAYERS = 6;
    private static final int WIDTH = 3;

    private final List<Track> tracks = new ArrayList<>();
    private final ModelTraffic model = new ModelTraffic();
    private final Map<Long, ModelTraffic.Car> stops = new HashMap<>();
    private final Set<Long> waiting = new HashSet<>();
    private Followers crowd;
    private Random random;

    private Route anyRoute() {
        return Route.of(IntStream.range(0, LAYERS)
                .mapToObj(layer -> tracks.get(WIDTH * layer + random.nextInt(WIDTH)))
                .toList());
    }

    private void begin(int seed, int dimensions) {
        random = new Random(seed);
        crowd = crowd(dimensions);
        for (int k = 0; k < LAYERS * WIDTH; k++) {
            Track curve = Track.of(randomSpline(random, dimensions, 4));
            tracks.add(curve.slice(
                    0, k >= WIDTH && random.nextInt(3) == 0 ? random.nextDouble(1, 6) : random.nextDouble(20, 70)));
        }
    }

    private void spawn(EndMode mode) {
        long handle =
                crowd.add(anyRoute(), random.nextInt(4) == 0 ? random.nextDouble(60) : 0, random.nextInt(1, 9), mode);
        Driver driver = Driver.of(random.nextFloat(6, 20), random.nextFloat(1, 4), random.nextFloat(2, 6));
        int kind = random.nextInt(12);
        if (kind > 0) {
            crowd.traffic()
                    .drive(
                            handle,
                            kind == 1 ? driver : driver.keepingGap(random.nextFloat(2, 8), random.nextFloat(1.5f)));
            crowd.setSpeedFactor(handle, kind == 2 ? 0.5f : 1);
        }
    }

    private ModelTraffic.Car look(long handle, Track stopTrack, double stop) {
        return new ModelTraffic.Car(
                handle,
                crowd.route(handle),
                crowd.leg(handle),
                crowd.distance(handle),
                crowd.speed(handle),
                crowd.speedFactor(handle),
                crowd.remaining(handle) == 0,
                crowd.traffic().driver(handle),
                stopTrack,
                stop,
                waiting.contains(handle));
    }

    private void meddle() {
        Track track = tracks.get(random.nextInt(tracks.size()));
        if (random.nextInt(3) == 0) {
            spawn(EndMode.STOP);
        }
        crowd.traffic().setRedLight(track, random.nextInt(5) == 0);
        if (crowd.size() == 0) {
            return;
        }
        long handle = crowd.handleAt(random.nextInt(crowd.size()));
        if (random.nextInt(20) == 0 || crowd.size() > 50) {
            crowd.remove(handle);
        } else if (waiting.remove(handle)) {
            crowd.traffic().drive(handle, crowd.traffic().driver(handle));
        } else if (crowd.traffic().driver(handle) != null
                && look(handle, null, 0).legOn(track) >= 0) {
            stops.put(handle, look(handle, track, random.nextDouble() * track.length()));
            crowd.traffic().stopAt(handle, track, stops.get(handle).stop());
        }
    }

    private void frame(Events events) {
        model.cars.clear();
        model.red.clear();
        tracks.stream().filter(crowd.traffic()::isRedLight).forEach(model.red::add);
        for (int slot = 0; slot < crowd.size(); slot++) {
            ModelTraffic.Car stop = stops.get(crowd.handleAt(slot));
            model.cars.add(
                    look(crowd.handleAt(slot), stop == null ? null : stop.stopTrack(), stop == null ? 0 : stop.stop()));
        }
        double[] rooms = model.cars.stream()
                .mapToDouble(car -> model.cars.stream()
                        .mapToDouble(other -> ModelTraffic.wayTo(car, other))
                        .min()
                        .orElseThrow())
                .toArray();
        int asked = random.nextInt(rooms.length + 1);
        assertTrue(asked == rooms.length
                || rooms[asked] == crowd.traffic().gapAhead(crowd.handleAt(asked))
                || Math.abs(rooms[asked] - crowd.traffic().gapAhead(crowd.handleAt(asked))) < 1e-9);
        float seconds = new float[] {1 / 60f, 0.1f, 0.3f, 1, 20}[random.nextInt(41) / 10];
        crowd.advance(seconds);
        for (int slot = 0; slot < rooms.length; slot++) {
            ModelTraffic.Car car = model.cars.get(slot);
            if (car.driver() != null) {
                double gone = car.wayTo(LAYERS) - crowd.remaining(car.handle());
                assertEquals(model.way(car, seconds), gone, 1e-4 + 0.002 * seconds, car.toString());
                assertTrue(gone <= model.hold(car, LAYERS) + 1e-9, "it has passed a red light or its stop");
                assertTrue(
                        car.gap() == 0 || gone <= Math.max(0, rooms[slot] - car.gap()) + 1e-9,
                        "it has entered its gap");
            }
        }
        for (int i = 0; i < events.size(); i++) {
            if (crowd.remaining(events.handle(i)) == 0) {
                crowd.remove(events.handle(i));
            } else {
                assertEquals(stops.remove(events.handle(i)).stop(), crowd.distance(events.handle(i)));
                waiting.add(events.handle(i));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void driversKeepTheRulesAndAllArrive(int seed) {
        begin(seed, 2 + seed % 2);
        Events events = crowd.recordEvents(99, EventKind.FINISHED);
        for (int frame = 0; frame < 700; frame++) {
            meddle();
            frame(events);
        }
        tracks.forEach(track -> crowd.traffic().setRedLight(track, false));
        for (int frame = 0; frame < 3000 && crowd.size() > 0; frame++) {
            waiting.stream()
                    .filter(crowd::contains)
                    .forEach(handle ->
                            crowd.traffic().drive(handle, crowd.traffic().driver(handle)));
            waiting.clear();
            frame(events);
        }
        assertEquals(0, crowd.size());
    }

    @Test
    void aRestoredCrowdOnThreadsGoesOnWithTheSameBits() {
        begin(7, 2);
        for (int k = 0; k < 6000; k++) {
            tracks.add(line(40 + k % 7).withSpeedLimit(3, k % 50 == 0 ? 9 : 3.5, k % 50 == 0 ? 2 : 99));
        }
        for (int k = 0; k < 34_000; k++) {
            int first = LAYERS * WIDTH + random.nextInt(5990);
            Route route = Route.of(tracks.get(first), tracks.get(first + 1 + k % 2), tracks.get(first + 4));
            long handle = crowd.add(route, random.nextDouble(150), 3, EndMode.LOOP);
            if (k % 10 == 9) {
                crowd.traffic().couple(handle, crowd.handleAt(k - 1), (k % 4) >> 1);
            } else if (k % 50 > 0) {
                crowd.traffic().drive(handle, Driver.of(9 + k % 3, 2, 4).keepingGap(1 + k % 2, 0.2f));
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
