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
    @Tag("loops")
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
    @Tag("loops")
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

    private void remove(ModelFollower follower) {
        wagons.stream().filter(wagon -> wagon.engine == follower).toList().forEach(this::remove);
        wagons.remove(follower);
        models.set(models.indexOf(follower), models.get(models.size() - 1));
        models.remove(models.size() - 1);
        crowd.remove(follower.handle);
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

    private void move(ModelFollower follower) {
        double by = random.nextDouble(-1, 1) * follower.length() * (random.nextBoolean() ? 0.01 : 3);
        int first = events == null ? 0 : events.size();
        follower.move(by, rewinding);
        crowd.move(follower.handle, by);
        if (events != null) {
            assertEquals(
                    follower.events,
                    IntStream.range(first, events.size())
                            .filter(i -> events.handle(i) == follower.handle)
                            .mapToObj(i -> describe(events, i))
                            .toList());
            follower.events.clear();
        }
    }

    private void add() {
        ModelFollower follower = new ModelFollower();
        follower.route = routes.get(random.nextInt(routes.size()));
        follower.mode = anyMode(random);
        follower.place(random.nextDouble(-0.1, 1.1) * follower.length());
        follower.setSpeed(random.nextFloat(-200, 200), rewinding);
        follower.events = events == null ? null : new ArrayList<>();
        follower.handle = follower.route.route() == null
                ? crowd.add(follower.route.legs().get(0), follower.distance, (float) follower.speed, follower.mode)
                : crowd.add(follower.route.route(), follower.distance, (float) follower.speed, follower.mode);
        models.add(follower);
    }

    private float anySpeed() {
        return random.nextInt(3) == 0 ? 0 : random.nextFloat(-200, 200);
    }

    private void change(ModelFollower follower) {
        switch (follower.engine == null ? random.nextInt(12) : 4 + random.nextInt(2)) {
            case 0 -> {
                follower.setSpeed(anySpeed(), rewinding);
                follower.acceleration = 0;
                crowd.setSpeed(follower.handle, (float) follower.speed);
            }
            case 1 -> {
                double at = random.nextDouble(-2, 2) * follower.length();
                follower.place(follower.route.starts()[follower.route.legAt(follower.distance)] + at);
                follower.travelled = 0;
                crowd.setDistance(follower.handle, at);
            }
            case 2 -> {
                EndMode mode = anyMode(random);
                if (mode != follower.mode) {
                    follower.mode = mode;
                    follower.place(follower.distance);
                }
                crowd.setEndMode(follower.handle, mode);
            }
            case 3 -> {
                follower.factor = random.nextBoolean() ? random.nextInt(2) : random.nextFloat(2);
                crowd.setSpeedFactor(follower.handle, follower.factor);
            }
            case 4 -> {
                float lane = random.nextInt(-2, 3) * 1.5f;
                follower.lane.set(lane);
                crowd.setLane(follower.handle, lane);
            }
            case 5 -> {
                float lane = random.nextFloat(-3, 3);
                float seconds = random.nextFloat(0.01f, 2);
                follower.lane.change(lane, seconds);
                crowd.changeLane(follower.handle, lane, seconds);
            }
            case 6, 7 -> move(follower);
            case 8 -> {
                follower.route = routes.get(4 + random.nextInt(2));
                double at = random.nextDouble(-0.2, 1.2) * follower.length();
                follower.place(at);
                crowd.setRoute(follower.handle, follower.route.route(), at);
            }
            case 9 -> addWagon(follower);
            default -> {
                follower.target = anySpeed();
                follower.acceleration = random.nextFloat(1, 400);
                crowd.accelerate(follower.handle, follower.target, follower.acceleration);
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
        for (ModelFollower follower : models) {
            follower.wake(rewinding);
            if (follower.engine == null) {
                follower.advance(seconds);
            } else {
                follower.lane.advance(seconds);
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
            ModelFollower follower = models.get(slot);
            if (follower.engine != null) {
                continue; // TrafficTest checks the events of wagons.
            }
            seen.get(slot).add(describe(events, i));
            boolean last = follower.finished && seen.get(slot).size() == follower.events.size();
            // TrainsTest has the wagons of an engine that goes on to another track.
            boolean alone = wagons.stream().noneMatch(wagon -> wagon.engine == follower);
            if (last && alone && follower.acceleration == 0 && events.leftover(i) > 0 && random.nextBoolean()) {
                assertEquals(follower.leftover, events.leftover(i), slack(follower));
                follower.continueOn(routes.get(random.nextInt(4)), follower.leftover, rewinding);
                crowd.continueOn(follower.handle, follower.route.legs().get(0), events.leftover(i));
                junctions++;
            }
        }
        for (int slot = 0; slot < models.size(); slot++) {
            assertEquals(models.get(slot).events, seen.get(slot));
            models.get(slot).events.clear();
        }
    }

    private static double slack(ModelFollower follower) {
        return DRIFT * follower.travelled + 1e-11;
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
            ModelFollower follower = models.get(slot);
            assertEquals(follower.handle, crowd.handleAt(slot));
            assertEquals(slot, crowd.slotOf(follower.handle));
            int leg = follower.route.legAt(follower.distance);
            assertSame(follower.route.route(), crowd.route(follower.handle));
            assertEquals(leg, crowd.leg(follower.handle));
            assertSame(follower.route.legs().get(leg), crowd.track(follower.handle));
            assertEquals(follower.distance, follower.route.starts()[leg] + distances[slot], slack(follower));
            assertEquals(follower.length() - follower.distance, crowd.remaining(follower.handle), slack(follower));
            assertTrue(follower.engine != null || follower.laps == crowd.laps(follower.handle), "laps");
            assertEquals(follower.lane.after(0), crowd.lane(follower.handle), 1e-4);
            assertEquals(crowd.distance(follower.handle), distances[slot]);
            assertEquals(
                    follower.speed,
                    speeds[slot],
                    (follower.engine == null ? follower : follower.engine).acceleration == 0 ? 0 : 2e-5);
            assertEquals(crowd.speed(follower.handle), speeds[slot]);
            comparePlace(follower, distances[slot], slot(positions, slot), slot(headings, slot));
            crowd.position(follower.handle, single);
            assertArrayEquals(single, slot(positions, slot), 0);
            crowd.positionAfter(follower.handle, seconds, single);
            assertEquals(
                    Math.abs(follower.lane.after(seconds)),
                    gap(follower.route.pointAt(follower.distanceAfter(seconds)), single),
                    2e-3 + slack(follower));
        }
    }

    /** Against the track's own answers in doubles. Floats cannot tell a direction next to a cusp. */
    private void comparePlace(ModelFollower follower, double distance, double[] position, double[] heading) {
        Track track = crowd.track(follower.handle);
        float lane = crowd.lane(follower.handle);
        double[] centre = at(track, distance);
        double rounding =
                1e-6 * track.length() + 2e-7 + 2e-5 * (follower.route.route() == null ? 0 : 1) + 4e-7 * Math.abs(lane);
        assertEquals(Math.abs(lane), gap(centre, position), rounding);
        double[] tangent = new double[3];
        double[] side = side(track, distance, tangent);
        double nearby = 1e-5 * track.length();
        double[] other = new double[3];
        if (gap(side(track, distance - nearby, other), side(track, distance + nearby, other)) < 0.002) {
            for (int axis = 0; axis < 3; axis++) {
                assertEquals(centre[axis] + lane * side[axis], position[axis], rounding + 2e-4 * Math.abs(lane));
                assertEquals(follower.facesBack ? -tangent[axis] : tangent[axis], heading[axis], 2e-4);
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
