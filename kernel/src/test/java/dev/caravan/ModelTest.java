package dev.caravan;

import static dev.caravan.EndMode.LOOP;
import static dev.caravan.EndMode.PING_PONG;
import static dev.caravan.Fixtures.anyMode;
import static dev.caravan.Fixtures.at;
import static dev.caravan.Fixtures.crowd;
import static dev.caravan.Fixtures.gap;
import static dev.caravan.Fixtures.positions;
import static dev.caravan.Fixtures.randomSpline;
import static dev.caravan.Fixtures.slot;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.caravan.internal.loops.Columns;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Random calls, against a list of followers that are moved by the textbook formulas in doubles. */
class ModelTest {
    private static final class Model {
        long handle;
        Track track;
        double distance;
        float speed;
        float factor = 1;
        EndMode mode;

        void place(double at) {
            double length = track.length();
            distance = mode == LOOP ? at - length * Math.floor(at / length) : Math.max(0, Math.min(length, at));
        }

        void advance(float seconds) {
            double at = distance + (double) (speed * factor) * seconds;
            double length = track.length();
            if (mode == PING_PONG) {
                double phase = at - 2 * length * Math.floor(at / (2 * length));
                distance = phase > length ? 2 * length - phase : phase;
                speed = phase > length ? 0 - speed : speed;
            } else {
                place(at);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void crowdFollowsTheModel(int seed) {
        Random random = new Random(seed);
        int dimensions = 2 + seed % 2;
        List<Track> tracks = List.of(
                Track.of(randomSpline(random, dimensions, 7)),
                Track.withSteps(randomSpline(random, dimensions, 4), 100),
                Track.withSteps(randomSpline(random, dimensions, 2), 1),
                Track.of(randomSpline(random, dimensions, 3).scaled(0.001)));
        Followers crowd = crowd(dimensions);
        List<Model> models = new ArrayList<>();
        for (int call = 0; call < 4000; call++) {
            int choice = models.isEmpty() ? 0 : random.nextInt(20);
            int slot = random.nextInt(Math.max(1, models.size()));
            Model it = choice < 6 ? new Model() : models.get(slot);
            if (choice < 6) {
                it.track = tracks.get(random.nextInt(tracks.size()));
                it.mode = anyMode(random);
                it.speed = random.nextFloat(-200, 200);
                it.place(random.nextDouble(-0.1, 1.1) * it.track.length());
                it.handle = crowd.add(it.track, it.distance, it.speed, it.mode);
                models.add(it);
            } else if (choice < 9) {
                crowd.remove(it.handle);
                models.set(slot, models.get(models.size() - 1));
                models.remove(models.size() - 1);
            } else if (choice == 9) {
                it.speed = random.nextBoolean() ? 0 : random.nextFloat(-200, 200);
                crowd.setSpeed(it.handle, it.speed);
            } else if (choice == 10) {
                double at = random.nextDouble(-2, 2) * it.track.length();
                it.place(at);
                crowd.setDistance(it.handle, at);
            } else if (choice == 11) {
                it.mode = anyMode(random);
                it.place(it.distance);
                crowd.setEndMode(it.handle, it.mode);
            } else if (choice == 12) {
                it.factor = random.nextInt(3) / 2f;
                crowd.setSpeedFactor(it.handle, it.factor);
            } else if (choice < 19) {
                float seconds =
                        random.nextInt(20) == 0 ? random.nextFloat(-3000, 3000) : random.nextFloat(-0.004f, 0.04f);
                crowd.advance(seconds);
                models.forEach(model -> model.advance(seconds));
            } else {
                compare(crowd, dimensions, models);
            }
        }
        assertTrue(crowd.size() > Columns.SIZE);
    }

    private static void compare(Followers crowd, int dimensions, List<Model> models) {
        assertEquals(models.size(), crowd.size());
        float[][] positions = positions(crowd, dimensions);
        double[] distances = new double[models.size()];
        float[] speeds = new float[models.size()];
        crowd.distances(distances);
        crowd.speeds(speeds);
        double[] single = new double[3];
        for (int slot = 0; slot < models.size(); slot++) {
            Model it = models.get(slot);
            assertEquals(it.handle, crowd.handleAt(slot));
            assertEquals(slot, crowd.slotOf(it.handle));
            assertEquals(it.distance, distances[slot], 1e-7);
            assertEquals(it.speed, speeds[slot], 0);
            assertEquals(0, gap(at(it.track, it.distance), slot(positions, slot)), 1e-6 * it.track.length() + 2e-7);
            crowd.position(it.handle, single);
            assertArrayEquals(single, slot(positions, slot));
        }
    }
}
