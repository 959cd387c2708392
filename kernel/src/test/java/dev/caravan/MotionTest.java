package dev.caravan;

import static dev.caravan.EndMode.LOOP;
import static dev.caravan.EndMode.PING_PONG;
import static dev.caravan.EndMode.STOP;
import static dev.caravan.Fixtures.ARCH;
import static dev.caravan.Fixtures.at;
import static dev.caravan.Fixtures.crowd;
import static dev.caravan.Fixtures.gap;
import static dev.caravan.Fixtures.headings;
import static dev.caravan.Fixtures.line;
import static dev.caravan.Fixtures.positions;
import static dev.caravan.Fixtures.refused;
import static dev.caravan.Fixtures.slot;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("loops")
class MotionTest {
    private final Followers crowd = crowd(2);

    private float x() {
        return positions(crowd, 2)[0][0];
    }

    @Test
    void stopsExactlyOnTheEndAndLeavesWhenReversed() {
        long follower = crowd.add(line(10), 0, 100, STOP);
        for (int expected = 3; expected <= 9; expected += 3) {
            crowd.advance(0.03f);
            assertEquals(expected, x(), 1e-5);
        }
        crowd.advance(0.03f);
        crowd.advance(5);
        assertEquals(10, x());
        assertEquals(100, crowd.speed(follower));
        crowd.advance(-0.03f);
        assertEquals(7, x(), 1e-5);
        crowd.advance(1);
        crowd.setSpeed(follower, -1);
        crowd.advance(2);
        assertEquals(8, x(), 1e-5);
    }

    @Test
    void restsOnEndsThatFloatsWouldMiss() {
        Random random = new Random(1);
        float[] ends = new float[100];
        for (int i = 0; i < ends.length; i++) {
            ends[i] = random.nextFloat();
            crowd.add(
                    Track.of(Waypoints.xy(random.nextDouble(5, 90), 3, 7, 7, ends[i], 0)
                            .catmullRom()),
                    0,
                    500,
                    STOP);
        }
        crowd.advance(1);
        assertArrayEquals(ends, positions(crowd, 2)[0]);
    }

    @Test
    void distancesOutsideAreWrappedOrClamped() {
        long follower = crowd.add(line(100), -5, 1, STOP);
        assertEquals(0, crowd.distance(follower));
        crowd.setDistance(follower, 100);
        assertEquals(100, x());
        crowd.setEndMode(follower, LOOP);
        assertEquals(0, crowd.distance(follower));
        crowd.setDistance(follower, -205);
        assertEquals(95, crowd.distance(follower));
    }

    @Test
    void aHugeJumpCostsNoLoop() {
        long follower = crowd.add(line(7), 0, 1, LOOP);
        long fast = crowd.add(line(7), 0, 1e9f, LOOP);
        crowd.advance(1);
        assertEquals(6, crowd.distance(fast));
        crowd.remove(fast);
        crowd.setDistance(follower, 0);
        crowd.advance(1e9f);
        assertEquals(6, crowd.distance(follower));
        crowd.advance(0.25f);
        assertEquals(6.25, x(), 1e-6);
        crowd.setSpeed(follower, Float.MAX_VALUE);
        crowd.advance(Float.MAX_VALUE);
        assertEquals(crowd.distance(follower), x(), 1e-6);
    }

    @ParameterizedTest
    @ValueSource(floats = {1e-9f, 1e-30f})
    void aTinyStepBackOverTheSeamStaysInRange(float seconds) {
        long follower = crowd.add(line(100), 0, 1, LOOP);
        crowd.advance(-seconds);
        assertTrue(crowd.distance(follower) > 99.99 && crowd.distance(follower) < 100);
        assertEquals(100, x(), 1e-4);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 12})
    void theRemainderCrossesSegments(int frames) {
        Track track = Track.of(Waypoints.xy(0, 0, 10, 0, 10, 10).polyline());
        long first = crowd.add(track, 0, 1, STOP);
        long second = crowd.add(track, 9, 0.25f, STOP);
        for (int frame = 0; frame < frames; frame++) {
            crowd.advance(12f / frames);
        }
        assertEquals(12, crowd.distance(first));
        assertEquals(12, crowd.distance(second));
        assertEquals(2, positions(crowd, 2)[1][0], 1e-6);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aSlowFollowerFarAlongDoesNotStall(boolean fiddled) {
        long follower = crowd.add(line(200_000), 100_000, 0.1f, STOP);
        for (int frame = 0; frame < 3600; frame++) {
            crowd.advance(1 / 60f);
            if (fiddled) {
                crowd.setSpeeds(new float[] {frame % 2 == 0 ? 0.05f : 0.15f});
            }
        }
        assertEquals(100_006, crowd.distance(follower), 0.002);
        assertEquals(100_006, x(), 0.03);
    }

    @Test
    void twoHoursLeaveNoDrift() {
        Track track = Track.of(ARCH);
        long follower = crowd.add(track, 0, 123.4f, LOOP);
        for (int frame = 0; frame < 432_000; frame++) {
            crowd.advance(1 / 60f);
        }
        double right = (double) 123.4f * (1 / 60f) * 432_000 % 200;
        assertEquals(right, crowd.distance(follower), 1e-7);
        assertEquals(0, gap(at(track, right), slot(positions(crowd, 2), 0)), 1e-4);
    }

    @Test
    void aChangeOfSpeedDoesNotJump() {
        long follower = crowd.add(line(100), 0, 2, STOP);
        crowd.advance(10);
        assertEquals(20, crowd.distance(follower));
        crowd.setSpeed(follower, 4);
        crowd.advance(1);
        assertEquals(24, crowd.distance(follower));
        crowd.setSpeed(follower, 0);
        crowd.advance(1);
        assertEquals(24, crowd.distance(follower));
    }

    @ParameterizedTest
    @ValueSource(floats = {5, 85, 8_000_005})
    void pingPongReflects(float seconds) {
        long follower = crowd.add(line(40), 38, 1, PING_PONG);
        crowd.advance(seconds);
        assertEquals(37, crowd.distance(follower));
        assertEquals(-1, crowd.speed(follower));
    }

    @Test
    void aFactorSlowsWithoutTurning() {
        long follower = crowd.add(line(10), 8, 4, PING_PONG);
        crowd.setSpeedFactor(follower, 0.5f);
        crowd.advance(2);
        crowd.setSpeedFactor(follower, 0);
        crowd.advance(9);
        assertEquals(8, crowd.distance(follower));
        assertEquals(-4, crowd.speed(follower));
        assertEquals(-1, headings(crowd, 2)[0][0]);
        crowd.setSpeedFactor(follower, 1);
        crowd.advance(1);
        assertEquals(4, x(), 1e-6);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 5, 640})
    void accelerationIsExactForAnyFrames(int frames) {
        long up = crowd.add(line(1000), 0, 0, STOP);
        long round = crowd.add(line(1000), 500, 6, STOP);
        long halt = crowd.add(line(1000), 500, -6, STOP);
        crowd.accelerate(up, 8, 2);
        crowd.accelerate(round, -4, 2);
        crowd.accelerate(halt, 0, 2);
        for (int frame = 0; frame < frames; frame++) {
            crowd.advance(10f / frames);
        }
        assertEquals(16 + 6 * 8, crowd.distance(up), 1e-9);
        assertEquals(500 + 9 - 4 - 5 * 4, crowd.distance(round), 1e-9);
        assertEquals(491, crowd.distance(halt), 1e-9);
        assertArrayEquals(new float[] {1, -1, -1}, headings(crowd, 2)[0], 1e-6f);
        assertEquals(8, crowd.speed(up));
    }

    @Test
    void anEditedTrackKeepsFollowersBetweenTheirWaypoints() {
        Track old = Track.of(Waypoints.xy(0, 0, 10, 0, 20, 0).polyline());
        Track edited = Track.of(Waypoints.xy(0, 0, 10, 0, 50, 0).polyline());
        long near = crowd.add(old, 5, 1, STOP);
        crowd.add(old, 15, 1, STOP);
        crowd.add(line(9), 3, 1, STOP);
        assertEquals(2, crowd.replaceTrack(old, edited));
        assertSame(edited, crowd.track(near));
        assertArrayEquals(new float[] {5, 30, 3}, positions(crowd, 2)[0], 1e-5f);
        crowd.replaceTrack(edited, line(100));
        assertArrayEquals(new float[] {10, 60, 3}, positions(crowd, 2)[0], 1e-5f);
    }

    @Test
    void badCallsChangeNothing() {
        long gone = crowd.add(line(10), 1, 1, LOOP);
        crowd.remove(gone);
        long follower = crowd.add(line(10), 2, 1, LOOP);
        crowd.add(line(10), 3, 1, LOOP);
        byte[] before = crowd.save(List.of(crowd.track(follower), crowd.track(crowd.handleAt(1))));
        for (long bad : new long[] {gone, 0, 1, -1, Long.MIN_VALUE, follower + 5}) {
            assertFalse(crowd.contains(bad));
            refused("handle " + bad, () -> crowd.remove(bad));
        }
        refused("speeds[1]", () -> crowd.setSpeeds(new float[] {9, Float.NaN}));
        refused("seconds", () -> crowd.advance(Float.NaN));
        refused("distance", () -> crowd.add(line(1), 1 / 0.0, 1, LOOP));
        refused("3D", () -> crowd.add(Track.of(Waypoints.xyz(0, 0, 0, 1, 1, 1).polyline()), 0, 1, LOOP));
        refused("y has length 1", () -> crowd.positions(new float[2], new float[1]));
        refused("3D", () -> crowd.positions(new float[2], new float[2], new float[2]));
        refused("needs 7", () -> crowd.positions(new float[6], 1, 4));
        refused("stride", () -> crowd.headings(new float[9], 0, 1));
        refused("slot 2", () -> crowd.handleAt(2));
        refused("factor", () -> crowd.setSpeedFactor(follower, -1));
        assertArrayEquals(before, crowd.save(List.of(crowd.track(follower), crowd.track(crowd.handleAt(1)))));
        crowd.clear();
        assertNotEquals(follower, crowd.add(line(1), 0, 1, LOOP));
        assertFalse(crowd.contains(follower));
    }

    @Test
    void newSpeedsTurnWakeAndEndAccelerations() {
        Track corner = Track.of(Waypoints.xy(0, 0, 10, 0, 10, 10).polyline());
        long finished = crowd.add(corner, 19, 4, STOP);
        long onCorner = crowd.add(corner, 9, 1, STOP);
        long halted = crowd.add(corner, 5, -1, STOP);
        long hasty = crowd.add(corner, 0, 0, STOP);
        crowd.accelerate(hasty, 9, 2);
        crowd.setSpeedFactor(hasty, 0.5f);
        crowd.advance(1);
        crowd.setSpeeds(new float[] {-3, -2, 0, 4});
        assertArrayEquals(new float[] {0, -1, -1, 1}, headings(crowd, 2)[0], 0);
        crowd.advance(1);
        assertEquals(17, crowd.distance(finished));
        assertEquals(8, crowd.distance(onCorner));
        assertEquals(4, crowd.distance(halted));
        assertEquals(0.5 + 2, crowd.distance(hasty));
        assertEquals(4, crowd.speed(hasty));
    }

    @Test
    void trafficLetsGoOfPastTripsAndLights() {
        List<WeakReference<Object>> held = new ArrayList<>();
        long car = crowd.add(line(1), 0, 0, LOOP);
        crowd.traffic().drive(car, Driver.of(5, 5, 5).keepingGap(1, 1));
        for (int trip = 0; trip <= 300; trip++) {
            Track[] tracks = {line(3), line(4), line(5)};
            crowd.setRoute(car, Route.of(tracks[0], tracks[1]), 0);
            crowd.traffic().setRedLight(tracks[2], true);
            crowd.advance(1);
            crowd.traffic().hasRoom(Route.of(tracks[2]), 0, 0, Driver.of(1, 1, 1));
            crowd.traffic().setRedLight(tracks[2], false);
            for (int k = 0; trip < 300 && k < tracks.length; k++) {
                held.add(new WeakReference<>(tracks[k]));
            }
        }
        System.gc();
        assertEquals(
                0, held.stream().filter(reference -> reference.get() != null).count());
        assertEquals(1, crowd.size());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aCrowdLetsGoOfTracksThatNobodyIsOn(boolean cleared) {
        List<WeakReference<Object>> held = new ArrayList<>();
        for (int i = 0; i < 600; i++) {
            Track track = line(10 + i);
            held.add(new WeakReference<>(track));
            held.add(new WeakReference<>(track.data.rows.cells));
            crowd.add(track, 9, 5, LOOP);
        }
        crowd.advance(1);
        for (int slot = 0; !cleared && slot < crowd.size(); slot++) {
            crowd.continueOn(crowd.handleAt(slot), line(1), 0);
        }
        if (cleared) {
            crowd.clear();
        }
        System.gc();
        assertEquals(
                0, held.stream().filter(reference -> reference.get() != null).count());
        assertEquals(cleared ? 0 : 600, crowd.size());
    }
}
