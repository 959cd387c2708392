package dev.caravan;

import static dev.caravan.Fixtures.at;
import static dev.caravan.Fixtures.crowd;
import static dev.caravan.Fixtures.headings;
import static dev.caravan.Fixtures.mixedCrowd;
import static dev.caravan.Fixtures.rotate;
import static dev.caravan.Fixtures.slot;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.caravan.internal.math.Vectors;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("loops")
class OrientationTest {
    private static final double[] SIDE = {1, 0, 0};
    private static final double[] UP = {0, 1, 0};
    private static final double[] FORWARD = {0, 0, 1};

    private static double[] axis(Track track, double distance, double[] local) {
        double[] q = new double[4];
        track.orientationAt(distance, q);
        return rotate(q, local);
    }

    @Test
    void uprightLeansWithTheSlope() {
        Track ramp = Track.of(Waypoints.xyz(0, 0, 0, 10, 1, 0).polyline());
        assertArrayEquals(new double[] {-0.0995, 0.9950, 0}, axis(ramp, 3, UP), 1e-4);
        assertArrayEquals(FORWARD, axis(ramp.upright(0, 0, 5), 3, UP), 1e-6);
        assertArrayEquals(UP, axis(Track.of(Waypoints.xyz(0, 0, 0, 0, 10, 0).polyline()), 3, FORWARD), 1e-6);
    }

    @Test
    void aHelixRollsOnlyWhenTransported() {
        double[] points = new double[3 * 193];
        for (int i = 0; i < 193; i++) {
            points[3 * i] = 10 * Math.cos(i * Math.PI / 32);
            points[3 * i + 1] = 10 * i / 64.0;
            points[3 * i + 2] = 10 * Math.sin(i * Math.PI / 32);
        }
        Track upright = Track.of(Waypoints.xyz(points).catmullRom());
        Track carried = upright.transported(0, 1, 0).withMarkers(70);
        double[] rolls = new double[2];
        for (int turn = 0; turn < 2; turn++) {
            double at = upright.waypointDistance(64 + 64 * turn) + 0.4;
            assertEquals(0, axis(upright, at, SIDE)[1], 1e-6);
            double[] up = axis(carried, at, UP);
            rolls[turn] = Math.atan2(Vectors.dot(up, axis(upright, at, SIDE)), Vectors.dot(up, axis(upright, at, UP)));
        }
        assertEquals(56.58, Math.toDegrees(Math.abs(rolls[1] - rolls[0])), 0.1);
    }

    @Test
    void transportedFramesAreContinuousRoundALoop() {
        Random random = new Random(3);
        for (int loop = 0; loop < 20; loop++) {
            Track track = Track.of(Waypoints.xyz(random.doubles(18, -50, 50).toArray())
                            .closed()
                            .catmullRom(0.5))
                    .transported(0, 1, 0);
            assertArrayEquals(axis(track, 0, UP), axis(track, track.length(), UP), 1e-4);
            double[] heading = new double[3];
            for (int step = 1; step < track.stepCount(); step++) {
                double at = track.data.steps.start(step);
                assertArrayEquals(axis(track, at - 1e-7, UP), axis(track, at, UP), 1e-4);
                track.headingAt(at, heading);
                assertArrayEquals(heading, axis(track, at, FORWARD), 1e-6);
            }
        }
    }

    @Test
    void followersFaceTheirHeadingAndShareTheTracksUp() {
        Followers crowd = mixedCrowd(2, 3, 300, new ArrayList<>());
        crowd.advance(3);
        float[][] q = new float[4][300];
        crowd.orientations(q[0], q[1], q[2], q[3]);
        float[][] headings = headings(crowd, 3);
        for (int i = 0; i < 300; i++) {
            double[] own = {q[0][i], q[1][i], q[2][i], q[3][i]};
            long follower = crowd.handleAt(i);
            assertArrayEquals(slot(headings, i), rotate(own, FORWARD), 1e-4);
            assertArrayEquals(axis(crowd.track(follower), crowd.distance(follower), UP), rotate(own, UP), 1e-4);
        }
    }

    /** A loop in the plane x = 0 goes straight up and down, and a transported frame is upside down at its top. */
    @Test
    void verticalAndUpsideDownFollowersHaveTheTracksFrame() {
        Track loop = Track.of(
                Waypoints.xyz(0, 0, 0, 0, 10, 10, 0, 20, 0, 0, 10, -10).closed().catmullRom());
        Track lift =
                Track.of(Waypoints.xyz(0, 0, 0, 0, 9, 0, 0, 9, -9, 0, 0, -9).polyline());
        Followers crowd = crowd(3);
        for (Track track :
                List.of(loop, loop.transported(0, 1, 0), loop.upright(0, -1, 0), lift, lift.upright(0, 0, 1))) {
            for (int i = 0; i < 400; i++) {
                crowd.add(track, (i + 0.37) / 400 * track.length(), i % 3 - 1, EndMode.STOP);
            }
        }
        float[][] q = new float[4][crowd.size()];
        crowd.orientations(q[0], q[1], q[2], q[3]);
        for (int i = 0; i < crowd.size(); i++) {
            double[] own = {q[0][i], q[1][i], q[2][i], q[3][i]};
            long follower = crowd.handleAt(i);
            double[] forward = {0, 0, crowd.speed(follower) < 0 ? -1 : 1};
            assertArrayEquals(
                    axis(crowd.track(follower), crowd.distance(follower), forward), rotate(own, FORWARD), 1e-5);
            assertArrayEquals(axis(crowd.track(follower), crowd.distance(follower), UP), rotate(own, UP), 1e-5);
            assertTrue(own[3] >= 0);
        }
    }
}
