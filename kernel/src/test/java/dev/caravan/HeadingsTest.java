package dev.caravan;

import static dev.caravan.EndMode.LOOP;
import static dev.caravan.EndMode.STOP;
import static dev.caravan.Fixtures.at;
import static dev.caravan.Fixtures.crowd;
import static dev.caravan.Fixtures.gap;
import static dev.caravan.Fixtures.headings;
import static dev.caravan.Fixtures.line;
import static dev.caravan.Fixtures.mixedCrowd;
import static dev.caravan.Fixtures.positions;
import static dev.caravan.Fixtures.slot;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("loops")
class HeadingsTest {
    private static final double HALF_ROOT = Math.sqrt(0.5);

    private static void heads(Track track, double distance, double x, double y) {
        double[] out = new double[3];
        track.headingAt(distance, out);
        assertArrayEquals(new double[] {x, y, 0}, out, 1e-4);
        Followers crowd = crowd(2);
        crowd.add(track, distance, 1, STOP);
        assertArrayEquals(new double[] {x, y, 0}, slot(headings(crowd, 2), 0), 1e-4);
    }

    @Test
    void zeroHandlesAndStandstillsHaveAHeading() {
        Spline zeroHandle = Waypoints.xy(0, 0, 0, 0, 0, 10, 10, 10).bezier();
        Spline pauses = Waypoints.xy(0, 0, 10, 0, 0, 0, 10, 0).bezier();
        heads(Track.of(zeroHandle), 0, 0, 1);
        heads(Track.byParameter(zeroHandle), 0, 0, 1);
        heads(
                Track.byParameter(
                        Waypoints.xy(0, 0, 0, 1, 0, 2, 0, 3, 0, 3, 0, 3, 0, 3).bezier()),
                1.5,
                0,
                1);
        for (int i = 0; i <= 100; i++) {
            heads(Track.of(pauses), i / 10.0, 1, 0);
            heads(Track.withSteps(pauses, 1 + i % 4), i / 10.0, 1, 0);
            heads(Track.byParameter(pauses), 0.5 + (i - 50) * 1e-5, 1, 0);
        }
    }

    @Test
    void aCuspHasAUnitHeading() {
        Track track = Track.of(Waypoints.xy(0, 0, 100, 100, 0, 100, 100, 0).bezier());
        Followers crowd = crowd(2);
        crowd.add(track, track.length() / 2, 1, STOP);
        assertArrayEquals(new double[] {50, 75, 0}, slot(positions(crowd, 2), 0), 1e-4);
        assertEquals(1, Math.abs(headings(crowd, 2)[1][0]), 1e-4);
    }

    @Test
    void theSeamIsSmooth() {
        Track track = Track.of(Waypoints.xy(0, 0, 10, 0, 10, 10, 0, 10).closed().catmullRom());
        for (int laps : new int[] {0, 1, 5}) {
            heads(track, laps * track.length(), HALF_ROOT, -HALF_ROOT);
            Followers crowd = crowd(2);
            crowd.add(track, 0, (float) track.length(), LOOP);
            crowd.advance(laps);
            assertArrayEquals(new double[] {HALF_ROOT, -HALF_ROOT, 0}, slot(headings(crowd, 2), 0), 1e-4);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void headingsFollowTheMovement(int dimensions) {
        Followers crowd = mixedCrowd(5, dimensions, 600, new ArrayList<>());
        crowd.advance(0.5f);
        float[][] headings = headings(crowd, dimensions);
        for (int slot = 0; slot < crowd.size(); slot++) {
            long follower = crowd.handleAt(slot);
            double[] behind = at(crowd.track(follower), crowd.distance(follower) - 0.002);
            double[] ahead = at(crowd.track(follower), crowd.distance(follower) + 0.002);
            for (int axis = 0; axis < 3 && crowd.speed(follower) != 0; axis++) {
                double right = Math.signum(crowd.speed(follower)) * (ahead[axis] - behind[axis]) / gap(ahead, behind);
                assertEquals(
                        right,
                        headings[axis][slot],
                        0.01,
                        "at " + crowd.distance(follower) + " of "
                                + crowd.track(follower).length());
            }
            assertEquals(1, gap(slot(headings, slot), new double[3]), 1e-6);
        }
    }

    @Test
    void anglesAndInterleavedOutputAgreeWithColumns() {
        Followers crowd = mixedCrowd(6, 2, 700, new ArrayList<>());
        crowd.advance(0.1f);
        float[][] positions = positions(crowd, 2);
        float[][] headings = headings(crowd, 2);
        float[] angles = new float[700];
        float[] array = new float[1 + 5 * 700];
        FloatBuffer buffer = ByteBuffer.allocateDirect(4 * array.length).asFloatBuffer();
        crowd.angles(angles);
        crowd.positions(array, 1, 5);
        crowd.headings(array, 3, 5);
        crowd.positions(buffer, 1, 5);
        crowd.headings(buffer, 3, 5);
        assertEquals(FloatBuffer.wrap(array), buffer);
        for (int i = 0; i < 700; i++) {
            assertEquals(Math.atan2(headings[1][i], headings[0][i]), angles[i], 1e-6);
            float[] right = {positions[0][i], positions[1][i], headings[0][i], headings[1][i], 0};
            assertArrayEquals(right, Arrays.copyOfRange(array, 1 + 5 * i, 6 + 5 * i));
        }
    }

    @Test
    void aPositiveLaneIsLeftOfTheTrackWhicheverWayOneFaces() {
        Followers flat = crowd(2);
        long gone = flat.add(line(10), 1, 1, STOP);
        long back = flat.add(line(10), 4, -1, STOP);
        flat.setLane(back, 2);
        flat.remove(gone);
        flat.add(line(10), 1, 1, STOP);
        assertArrayEquals(new float[] {2, 0}, positions(flat, 2)[1], 1e-6f);
        double[] out = new double[3];
        flat.position(back, out);
        assertArrayEquals(new double[] {4, 2, 0}, out, 1e-6);
        Followers space = crowd(3);
        space.setLane(space.add(Track.of(Waypoints.xyz(0, 0, 0, 0, 0, -10).polyline()), 4, 1, STOP), 2);
        assertArrayEquals(new double[] {-2, 0, -4}, slot(positions(space, 3), 0), 1e-6);
    }

    @Test
    void anglesAreRightAllRoundAndExactOnTheAxes() {
        Followers crowd = crowd(2);
        for (double[] end : new double[][] {{1, 0}, {0, 1}, {-1, 0}, {0, -1}}) {
            crowd.add(Track.of(Waypoints.xy(0, 0, 7 * end[0], 7 * end[1]).polyline()), 3, 1, STOP);
        }
        crowd.add(line(7), 3, -1, STOP);
        Track ring = Track.of(Waypoints.xy(0, 0, 10, 0, 10, 10, 0, 10).closed().catmullRom());
        for (int i = 0; i < 100_000; i++) {
            crowd.add(ring, ring.length() * i / 100_000, i % 2 - 0.5f, LOOP);
        }
        float[] angles = new float[crowd.size()];
        crowd.angles(angles);
        float half = (float) Math.PI;
        assertArrayEquals(new float[] {0, half / 2, half, -half / 2, half}, Arrays.copyOf(angles, 5));
        float[][] headings = headings(crowd, 2);
        for (int i = 0; i < angles.length; i++) {
            assertEquals(Math.atan2(headings[1][i], headings[0][i]), angles[i], 1e-6);
            assertTrue(Math.abs(angles[i]) <= half);
        }
    }
}
