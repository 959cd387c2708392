package dev.caravan;

import static dev.caravan.Fixtures.crowd;
import static dev.caravan.Fixtures.headings;
import static dev.caravan.Fixtures.line;
import static dev.caravan.Fixtures.mixedCrowd;
import static dev.caravan.Fixtures.refused;
import static dev.caravan.Fixtures.run;
import static dev.caravan.Fixtures.slot;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Copies, the tracks in use, and the outputs for one follower or with a stride. */
class CrowdApiTest {
    private final List<Track> tracks = new ArrayList<>();

    @Test
    void aCopyHasTheTrafficOfItsSourceAndNoneOfItsOwn() {
        Track road = line(100);
        Track other = line(50);
        Driver driver = Driver.of(5, 1, 1).keepingGap(2, 1);
        Followers busy = crowd(2);
        long car = busy.add(Route.of(road, other), 30, 5, EndMode.STOP);
        long wagon = busy.add(road, 0, 0, EndMode.STOP);
        busy.traffic().drive(car, driver);
        busy.traffic().couple(wagon, car, 4);
        busy.traffic().stopAt(car, other, 7);
        busy.traffic().setRedLight(other, true);
        Followers copy = crowd(2);
        copy.copyFrom(busy);
        assertSame(driver, copy.traffic().driver(car));
        assertSame(busy.route(car), copy.route(car));
        assertEquals(List.of("FINISHED"), run(copy, copy.recordEvents(9, EventKind.FINISHED), 300, 0.1f));
        assertEquals(
                List.of(107.0, 103.0, 30.0),
                List.of(copy.routeDistance(car), copy.routeDistance(wagon), busy.routeDistance(car)));

        Followers quiet = crowd(2);
        quiet.add(road, 1, 2, EndMode.STOP);
        quiet.add(road, 9, 2, EndMode.STOP);
        Traffic traffic = copy.traffic();
        copy.copyFrom(quiet);
        copy.advance(-0.5f);
        assertSame(traffic, copy.traffic());
        assertNull(traffic.driver(car));
        assertFalse(traffic.isRedLight(other));
        assertEquals(8, traffic.gapAhead(car));
    }

    @Test
    void aCrowdOfDriversThatIsRolledBackGoesOnAsItDid() {
        Random random = new Random(1);
        IntStream.range(0, 12).forEach(k -> tracks.add(line(60 + k)));
        Followers crowd = crowd(2);
        for (int k = 0; k < 700; k++) {
            Route route = Route.of(tracks.get(k % 4), tracks.get(4 + k % 3), tracks.get(7 + k % 5));
            crowd.traffic()
                    .drive(
                            crowd.add(route, random.nextDouble(180), 1, EndMode.LOOP),
                            Driver.of(9, 2, 4).keepingGap(0.2f, 0.1f));
        }
        Followers snapshot = crowd(2);
        for (int round = 0; round < 10; round++) {
            snapshot.copyFrom(crowd);
            List<byte[]> futures = new ArrayList<>();
            for (int attempt = 0; attempt < 2; attempt++) {
                crowd.copyFrom(snapshot);
                for (int frame = 0; frame < 20; frame++) {
                    crowd.traffic().setAmberLight(tracks.get((round + frame) % 12), frame % 3 == 0);
                    crowd.remove(crowd.handleAt(frame * 13));
                    crowd.advance(0.2f);
                }
                futures.add(crowd.save(tracks));
            }
            assertArrayEquals(futures.get(0), futures.get(1));
        }
    }

    @Test
    void aCopyOfTheOtherDimensionIsRefusedAndOneOfItselfChangesNothing() {
        Followers crowd = mixedCrowd(1, 2, 50, tracks);
        byte[] before = crowd.save(tracks);
        refused("the other crowd is 3D", () -> crowd.copyFrom(crowd(3)));
        crowd.copyFrom(crowd);
        assertArrayEquals(before, crowd.save(tracks));
    }

    @Test
    void theTracksInUseAreAllThatSavingNeeds() {
        IntStream.range(0, 6).forEach(k -> tracks.add(line(10 + k)));
        Followers crowd = crowd(2);
        long gone = crowd.add(tracks.get(5), 0, 1, EndMode.STOP);
        crowd.traffic().setAmberLight(tracks.get(3), true);
        crowd.traffic().setRedLight(tracks.get(4), true);
        crowd.traffic().setRedLight(tracks.get(5), true);
        crowd.traffic().setRedLight(tracks.get(5), false);
        crowd.add(tracks.get(2), 0, 1, EndMode.STOP);
        crowd.add(Route.of(tracks.get(0), tracks.get(1), tracks.get(0)), 15, 1, EndMode.STOP);
        crowd.remove(gone);
        assertEquals(tracks.subList(0, 5), crowd.tracksInUse());
        Followers restored = Followers.restore(crowd.save(crowd.tracksInUse()), crowd.tracksInUse());
        assertEquals(tracks.subList(0, 5), restored.tracksInUse());
        assertEquals(15, restored.routeDistance(restored.handleAt(0)));
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void oneHeadingHasTheBitsOfThemAll(int dimensions) {
        Followers crowd = mixedCrowd(2, dimensions, 600, tracks);
        crowd.advance(2);
        float[][] all = headings(crowd, dimensions);
        double[] one = new double[3];
        for (int slot = 0; slot < 600; slot++) {
            crowd.heading(crowd.handleAt(slot), one);
            assertArrayEquals(slot(all, slot), one);
        }
        refused("out has length 1", () -> crowd.heading(crowd.handleAt(0), new double[1]));
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void stridedOutputsHaveTheBitsOfColumnsAndLeaveTheRestAlone(int dimensions) {
        int n = 1100;
        Followers crowd = mixedCrowd(3, dimensions, n, tracks);
        crowd.traffic().couple(crowd.handleAt(5), crowd.handleAt(900), 12);
        crowd.advance(0.3f);
        float[][] columns = new float[7][n];
        float[] array = new float[2 + 9 * n];
        FloatBuffer buffer = FloatBuffer.allocate(array.length);
        crowd.positionsAfter(-0.2f, array, 1, 9);
        crowd.positionsAfter(-0.2f, buffer, 1, 9);
        if (dimensions == 2) {
            crowd.positionsAfter(-0.2f, columns[0], columns[1]);
            crowd.angles(columns[3]);
            crowd.angles(array, 4, 9);
            crowd.angles(buffer, 4, 9);
            refused("an orientation is 3D", () -> crowd.orientations(array, 0, 4));
            refused("needs " + n, () -> crowd.angles(new float[n - 1], 0, 1));
        } else {
            crowd.positionsAfter(-0.2f, columns[0], columns[1], columns[2]);
            crowd.orientations(columns[3], columns[4], columns[5], columns[6]);
            crowd.orientations(array, 4, 9);
            crowd.orientations(buffer, 4, 9);
            refused("an angle is 2D", () -> crowd.angles(buffer, 0, 1));
            refused("stride must be from 4", () -> crowd.orientations(array, 0, 3));
        }
        float[] expected = new float[array.length];
        for (int k = 0; k < 7 * n; k++) {
            expected[1 + 9 * (k / 7) + k % 7] = columns[k % 7][k / 7];
        }
        assertArrayEquals(expected, array);
        assertArrayEquals(expected, buffer.array());
    }
}
