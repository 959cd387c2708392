package dev.caravan;

import static dev.caravan.Fixtures.anyMode;
import static dev.caravan.Fixtures.at;
import static dev.caravan.Fixtures.crowd;
import static dev.caravan.Fixtures.describe;
import static dev.caravan.Fixtures.gap;
import static dev.caravan.Fixtures.headings;
import static dev.caravan.Fixtures.positions;
import static dev.caravan.Fixtures.randomSpline;
import static dev.caravan.Fixtures.rotate;
import static dev.caravan.Fixtures.slot;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.caravan.internal.loops.Columns;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Random calls, against a list of {@link ModelFollower}s. */
@Tag("loops")
class ModelTest {
    private static final double DRIFT = 1e-9;

    private final List<ModelFollower> models = new ArrayList<>();
    private final List<ModelRoute> routes = new ArrayList<>();
    private final List<ModelFollower> wagons = new ArrayList<>();
    private Random random;
    private int dimensions;
    private Followers crowd;
    private Events events;
    private boolean rewinding;
    private int junctions;

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void longFramesAndTinyTracks(int seed) {
        begin(seed);
        routes.add(ModelRoute.of(Track.of(randomSpline(random, dimensions, 3).scaled(0.001))));
        for (int call = 0; call < 4000; call++) {
            call();
        }
        assertTrue(crowd.size() > Columns.SIZE);
    }

    @ParameterizedTest
    @ValueSource(ints = {7, 8, 9, 10})
    void eventsAndJunctions(int seed) {
        begin(seed);
        events = crowd.recordEvents(100_000, EventKind.values());
        for (int call = 0; call < 4000; call++) {
            call();
        }
        assertTrue(junctions > 50, junctions + " junctions");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void threads(boolean recording) {
        begin(recording ? 11 : 12);
        events = recording ? crowd.recordEvents(1_000_000, EventKind.values()) : null;
        crowd.useThreads(ForkJoinPool.commonPool(), 2);
        while (models.size() < 33_000) {
            add();
            change(models.get(models.size() - 1));
        }
        for (int call = 0; call < 60; call++) {
            call();
        }
        compare();
    }

    private void begin(int seed) {
        random = new Random(seed);
        dimensions = 2 + seed % 2;
        crowd = crowd(dimensions);
        Track smooth = Track.of(randomSpline(random, dimensions, 7));
        routes.add(ModelRoute.of(dimensions == 3 ? smooth.transported(0, 0, 1) : smooth, 0.3, 0.3, 1));
        routes.add(ModelRoute.of(Track.withSteps(randomSpline(random, dimensions, 4), 100), 0, 0.7));
        routes.add(ModelRoute.of(Track.withSteps(randomSpline(random, dimensions, 4), 700), 0.5));
        routes.add(ModelRoute.of(Track.withSteps(randomSpline(random, dimensions, 2), 1)));
        routes.add(ModelRoute.joining(routes.get(0), routes.get(3), routes.get(0)));
        routes.add(ModelRoute.joining(routes.get(1), ModelRoute.of(smooth.slice(1, 1.5), 0, 1), routes.get(2)));
    }

    private void call() {
        int choice = models.isEmpty() ? 0 : random.nextInt(40);
        int slot = random.nextInt(Math.max(1, models.size()));
        if (choice < 12) {
            add();
        } else if (choice < 17) {
            remove(models.get(slot));
        } else if (choice < 28) {
            change(models.get(slot));
        } else if (choice < 38) {
            float longest = events == null ? 3000 : 3;
            advance(random.nextInt(20) == 0 ? random.nextFloat(-longest, longest) : random.nextFloat(-0.004f, 0.04f));
        } else if (choice == 38 && random.nextInt(8) == 0) {
            setSpeeds();
        } else {
            compare();
        }
        wagons.forEach(ModelFollower::followEngine);
    }

    private void remove(ModelFollower it) {
        wagons.stream().filter(wagon -> wagon.engine == it).toList().forEach(this::remove);
        wagons.remove(it);
        models.set(models.indexOf(it), models.get(models.size() - 1));
        models.remove(models.size() - 1);
        crowd.remove(it.handle);
    }

    private void addWagon(ModelFollower engine) {
        add();
        ModelFollower wagon = models.get(models.size() - 1);
        wagon.engine = engine;
        wagon.behind = random.nextDouble(1.2) * engine.length();
        wagon.followEngine();
        wagons.add(wagon);
        crowd.traffic().couple(wagon.handle, engine.handle, wagon.behind);
    }

    private void move(ModelFollower it) {
        double by = random.nextDouble(-1, 1) * it.length() * (random.nextBoolean() ? 0.01 : 3);
        int first = events == null ? 0 : events.size();
        it.move(by, rewinding);
        crowd.move(it.handle, by);
        if (events != null) {
            assertEquals(
                    it.events,
                    IntStream.range(first, events.size())
                            .filter(i -> events.handle(i) == it.handle)
                            .mapToObj(i -> describe(events, i))
                            .toList());
            it.events.clear();
        }
    }

    private void add() {
        ModelFollower it = new ModelFollower();
        it.route = routes.get(random.nextInt(routes.size()));
        it.mode = anyMode(random);
        it.place(random.nextDouble(-0.1, 1.1) * it.length());
        it.setSpeed(random.nextFloat(-200, 200), rewinding);
        it.events = events == null ? null : new ArrayList<>();
        it.handle = it.route.route() == null
                ? crowd.add(it.route.legs().get(0), it.distance, (float) it.speed, it.mode)
                : crowd.add(it.route.route(), it.distance, (float) it.speed, it.mode);
        models.add(it);
    }

    private float anySpeed() {
        return random.nextInt(3) == 0 ? 0 : random.nextFloat(-200, 200);
    }

    private void change(ModelFollower it) {
        switch (it.engine == null ? random.nextInt(12) : 4 + random.nextInt(2)) {
            case 0 -> {
                it.setSpeed(anySpeed(), rewinding);
                it.acceleration = 0;
                crowd.setSpeed(it.handle, (float) it.speed);
            }
            case 1 -> {
                double at = random.nextDouble(-2, 2) * it.length();
                it.place(it.route.starts()[it.route.legAt(it.distance)] + at);
                it.travelled = 0;
                crowd.setDistance(it.handle, at);
            }
            case 2 -> {
                EndMode mode = anyMode(random);
                if (mode != it.mode) {
                    it.mode = mode;
                    it.place(it.distance);
                }
                crowd.setEndMode(it.handle, mode);
            }
            case 3 -> {
                it.factor = random.nextBoolean() ? random.nextInt(2) : random.nextFloat(2);
                crowd.setSpeedFactor(it.handle, it.factor);
            }
            case 4 -> {
                float lane = random.nextInt(-2, 3) * 1.5f;
                it.lane.set(lane);
                crowd.setLane(it.handle, lane);
            }
            case 5 -> {
                float lane = random.nextFloat(-3, 3);
                float seconds = random.nextFloat(0.01f, 2);
                it.lane.change(lane, seconds);
                crowd.changeLane(it.handle, lane, seconds);
            }
            case 6, 7 -> move(it);
            case 8 -> {
                it.route = routes.get(4 + random.nextInt(2));
                double at = random.nextDouble(-0.2, 1.2) * it.length();
                it.place(at);
                crowd.setRoute(it.handle, it.route.route(), at);
            }
            case 9 -> addWagon(it);
            default -> {
                it.target = anySpeed();
                it.acceleration = random.nextFloat(1, 400);
                crowd.accelerate(it.handle, it.target, it.acceleration);
            }
        }
    }

    private void setSpeeds() {
        float[] speeds = new float[models.size()];
        for (int slot = 0; slot < speeds.length; slot++) {
            speeds[slot] = anySpeed();
            models.get(slot).setSpeed(speeds[slot], rewinding);
            models.get(slot).acceleration = 0;
        }
        crowd.setSpeeds(speeds);
    }

    private void advance(float seconds) {
        rewinding = seconds < 0;
        crowd.advance(seconds);
        for (ModelFollower it : models) {
            it.wake(rewinding);
            if (it.engine == null) {
                it.advance(seconds);
            } else {
                it.lane.advance(seconds);
            }
        }
        if (events != null) {
            readEvents();
        }
    }

    private void readEvents() {
        List<List<String>> seen = new ArrayList<>();
        models.forEach(unused -> seen.add(new ArrayList<>()));
        for (int i = 0; i < events.size(); i++) {
            int slot = crowd.slotOf(events.handle(i));
            ModelFollower it = models.get(slot);
            if (it.engine != null) {
                continue; // TrafficTest checks the events of wagons.
            }
            seen.get(slot).add(describe(events, i));
            boolean last = it.finished && seen.get(slot).size() == it.events.size();
            // TrainsTest has the wagons of an engine that goes on to another track.
            boolean alone = wagons.stream().noneMatch(wagon -> wagon.engine == it);
            if (last && alone && it.acceleration == 0 && events.leftover(i) > 0 && random.nextBoolean()) {
                assertEquals(it.leftover, events.leftover(i), slack(it));
                it.continueOn(routes.get(random.nextInt(4)), it.leftover, rewinding);
                crowd.continueOn(it.handle, it.route.legs().get(0), events.leftover(i));
                junctions++;
            }
        }
        for (int slot = 0; slot < models.size(); slot++) {
            assertEquals(models.get(slot).events, seen.get(slot));
            models.get(slot).events.clear();
        }
    }

    private static double slack(ModelFollower it) {
        return DRIFT * it.travelled + 1e-11;
    }

    private void compare() {
        assertEquals(models.size(), crowd.size());
        float[][] positions = positions(crowd, dimensions);
        float[][] headings = headings(crowd, dimensions);
        double[] distances = new double[models.size()];
        float[] speeds = new float[models.size()];
        crowd.distances(distances);
        crowd.speeds(speeds);
        double[] single = new double[3];
        float seconds = random.nextFloat(-1, 1) * (random.nextBoolean() ? 0.1f : 5);
        for (int slot = 0; slot < models.size(); slot++) {
            ModelFollower it = models.get(slot);
            assertEquals(it.handle, crowd.handleAt(slot));
            assertEquals(slot, crowd.slotOf(it.handle));
            int leg = it.route.legAt(it.distance);
            assertSame(it.route.route(), crowd.route(it.handle));
            assertEquals(leg, crowd.leg(it.handle));
            assertSame(it.route.legs().get(leg), crowd.track(it.handle));
            assertEquals(it.distance, it.route.starts()[leg] + distances[slot], slack(it));
            assertEquals(it.length() - it.distance, crowd.remaining(it.handle), slack(it));
            assertTrue(it.engine != null || it.laps == crowd.laps(it.handle), "laps");
            assertEquals(it.lane.after(0), crowd.lane(it.handle), 1e-4);
            assertEquals(crowd.distance(it.handle), distances[slot]);
            assertEquals(it.speed, speeds[slot], (it.engine == null ? it : it.engine).acceleration == 0 ? 0 : 2e-5);
            assertEquals(crowd.speed(it.handle), speeds[slot]);
            comparePlace(it, distances[slot], slot(positions, slot), slot(headings, slot));
            crowd.position(it.handle, single);
            assertArrayEquals(single, slot(positions, slot), 0);
            crowd.positionAfter(it.handle, seconds, single);
            assertEquals(
                    Math.abs(it.lane.after(seconds)),
                    gap(it.route.pointAt(it.distanceAfter(seconds)), single),
                    2e-3 + slack(it));
        }
    }

    /** Against the track's own answers in doubles. Floats cannot tell a direction next to a cusp. */
    private void comparePlace(ModelFollower it, double distance, double[] position, double[] heading) {
        Track track = crowd.track(it.handle);
        float lane = crowd.lane(it.handle);
        double[] centre = at(track, distance);
        double rounding =
                1e-6 * track.length() + 2e-7 + 2e-5 * (it.route.route() == null ? 0 : 1) + 4e-7 * Math.abs(lane);
        assertEquals(Math.abs(lane), gap(centre, position), rounding);
        double[] tangent = new double[3];
        double[] side = side(track, distance, tangent);
        double nearby = 1e-5 * track.length();
        double[] other = new double[3];
        if (gap(side(track, distance - nearby, other), side(track, distance + nearby, other)) < 0.002) {
            for (int axis = 0; axis < 3; axis++) {
                assertEquals(centre[axis] + lane * side[axis], position[axis], rounding + 2e-4 * Math.abs(lane));
                assertEquals(it.facesBack ? -tangent[axis] : tangent[axis], heading[axis], 2e-4);
            }
        }
    }

    private double[] side(Track track, double distance, double[] tangent) {
        track.headingAt(distance, tangent);
        if (dimensions == 2) {
            return new double[] {-tangent[1], tangent[0], 0};
        }
        double[] quaternion = new double[4];
        track.orientationAt(distance, quaternion);
        return rotate(quaternion, new double[] {1, 0, 0});
    }
}
