package dev.caravan;

import static dev.caravan.EndMode.LOOP;
import static dev.caravan.EndMode.STOP;
import static dev.caravan.Fixtures.ARCH;
import static dev.caravan.Fixtures.crowd;
import static dev.caravan.Fixtures.line;
import static dev.caravan.Fixtures.run;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigDecimal;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A distance is the sum of its frames in a double, whatever the steps, and a follower lands where that sum does. */
@Tag("loops")
class DriftTest {
    private static final float FRAME = 1 / 60f;
    private static final double DRIFT = 1e-9;

    private final Followers crowd = crowd(2);

    private static double sum(double start, float speed, float seconds, int frames) {
        double distance = start;
        for (int frame = 0; frame < frames; frame++) {
            distance += (double) speed * seconds;
        }
        return distance;
    }

    private void frames(int count) {
        for (int frame = 0; frame < count; frame++) {
            crowd.advance(FRAME);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 16, 2000})
    void newSpeedsAndUnevenFramesLeaveNoDrift(int steps) {
        Track track = Track.withSteps(ARCH.scaled(50), steps);
        Random random = new Random(steps);
        float[] speeds = new float[20];
        BigDecimal[] sums = new BigDecimal[speeds.length];
        double[] rounded = new double[speeds.length];
        for (int slot = 0; slot < speeds.length; slot++) {
            crowd.add(track, 5000.1, 0, STOP);
            sums[slot] = BigDecimal.ZERO;
            rounded[slot] = 5000.1;
        }
        for (int frame = 0; frame < 2000; frame++) {
            float seconds = random.nextFloat(0.001f, 0.05f);
            for (int slot = 0; slot < speeds.length; slot++) {
                speeds[slot] = random.nextFloat(0.01f, 1) * (float) Math.pow(-0.5, slot) * 150;
                sums[slot] = sums[slot].add(new BigDecimal((double) speeds[slot] * seconds));
                rounded[slot] += (double) speeds[slot] * seconds;
            }
            crowd.setSpeeds(speeds);
            crowd.advance(seconds);
        }
        for (int slot = 0; slot < speeds.length; slot++) {
            double way = sums[slot].doubleValue();
            assertEquals(rounded[slot], crowd.distance(crowd.handleAt(slot)));
            assertEquals(5000.1 + way, rounded[slot], 1000 * Math.ulp(rounded[slot]));
        }
    }

    @ParameterizedTest
    @CsvSource({"1e5, 0.1", "1e5, -0.1", "1e6, 1e-9", "1e6, -1e-9", "999999.5, 1e-9", "123456.7, 1e-11", "0, 1e-20"})
    void aCrawlFarAlongOrOnAMarkerRoundsAsADoubleDoes(double start, float speed) {
        long follower = crowd.add(line(2e6).withMarkers(1e6), start, speed, STOP);
        frames(36_000);
        assertEquals(sum(start, speed, FRAME, 36_000), crowd.distance(follower));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aCrawlAfterADashMoves(boolean inBatch) {
        long follower = crowd.add(line(200_000), 0, 99_999.9f, STOP);
        frames(60);
        double start = crowd.distance(follower);
        if (inBatch) {
            crowd.setSpeeds(new float[] {1e-9f});
        } else {
            crowd.setSpeed(follower, 1e-9f);
        }
        frames(6000);
        assertEquals(sum(start, 1e-9f, FRAME, 6000), crowd.distance(follower));
        assertTrue(crowd.distance(follower) > start);
    }

    @Test
    void daysInOneStepLeaveNoDrift() {
        long follower = crowd.add(line(1000), 0, 0.0123f, STOP);
        frames(3_000_000);
        double way = (double) 0.0123f * FRAME * 3_000_000;
        assertEquals(way, crowd.distance(follower), DRIFT * way);
    }

    @ParameterizedTest
    @CsvSource({"0, 300, 0.7, 1", "0, 300, 0.7, 0.3", "250, 0, 0.1, 1.7", "100, 101, 1e-7, 1", "-3, -90, 0.013, 1"})
    void accelerationCoversTheExactDistance(float speed, float target, float acceleration, float factor) {
        long follower = crowd.add(Track.withSteps(Waypoints.xy(0, 0, 4e5, 0).polyline(), 5000), 2e5, speed, LOOP);
        crowd.setSpeedFactor(follower, factor);
        crowd.accelerate(follower, target, acceleration);
        frames(20_000);
        double time = 20_000.0 * FRAME;
        double change = Math.signum(target - speed) * acceleration * time;
        double way = (speed + change / 2) * time * factor;
        assertEquals(2e5 + way, crowd.distance(follower), DRIFT * Math.abs(way));
        assertEquals((float) (speed + change), crowd.speed(follower));
    }

    /** A double cannot show this move, so the follower does not come to the end again, whatever has been read or recorded. */
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void aStalledFollowerOnTheEndStaysAsItIs(int watching) {
        long follower = crowd.add(line(100), 100, 1e-20f, STOP);
        if (watching == 1) {
            Fixtures.positions(crowd, 2);
        }
        if (watching == 2) {
            crowd.recordEvents(9, EventKind.values());
        }
        frames(3);
        assertEquals(100, crowd.distance(follower));
        assertFalse(crowd.isFinished(follower));
    }

    @Test
    void distanceIsWhatWasSet() {
        Random random = new Random(1);
        long follower = crowd.add(Track.of(ARCH), 0, 7, STOP);
        for (int i = 0; i < 1000; i++) {
            double distance = random.nextDouble(199.9);
            crowd.setDistance(follower, distance);
            crowd.setSpeed(follower, random.nextFloat(-50, 50));
            assertEquals(distance, crowd.distance(follower));
            crowd.advance(FRAME);
        }
    }

    @Test
    void aFollowerThatLandsOnAMarkerReportsItInThatFrame() {
        Events events = crowd.recordEvents(10, EventKind.MARKER);
        Random random = new Random(2);
        for (int trial = 0; trial < 2000; trial++) {
            float speed = random.nextFloat(-300, 300);
            float seconds = random.nextFloat(0.001f, 0.05f);
            int frames = random.nextInt(1, 30);
            double start = speed < 0 ? 512 : 0;
            Track track = line(1024).withMarkers(sum(start, speed, seconds, frames));
            long follower = crowd.add(track, start, speed, STOP);
            assertEquals(List.of(), run(crowd, events, frames - 1, seconds));
            assertEquals(List.of("MARKER 0"), run(crowd, events, 1, seconds), "trial " + trial);
            assertEquals(List.of(), run(crowd, events, 2, seconds));
            crowd.remove(follower);
        }
    }

    @Test
    void aFollowerThatStopsJustShortOfAMarkerDoesNotReportIt() {
        Events events = crowd.recordEvents(10, EventKind.MARKER);
        crowd.add(line(100).withMarkers(Math.nextUp(29.0)), 0, 29, STOP);
        assertEquals(List.of(), run(crowd, events, 1, 1));
        assertEquals(List.of("MARKER 0"), run(crowd, events, 1, 1));
    }

    @ParameterizedTest
    @CsvSource({"3e38, 1e-37, 1", "1e-30, 3e31, 1", "3e38, 2e-38, 4", "1e36, 1e-35, 1"})
    void extremeSpeedsAndFramesStillGiveTheirProduct(float speed, float seconds, float factor) {
        long follower = crowd.add(line(100), 1, 1, STOP);
        crowd.advance(2);
        crowd.setSpeedFactor(follower, factor);
        crowd.setSpeeds(new float[] {speed});
        crowd.advance(seconds);
        assertEquals(3 + (double) Math.min(Float.MAX_VALUE, speed * factor) * seconds, crowd.distance(follower), 1e-12);
        crowd.setSpeed(follower, -Float.MAX_VALUE);
        frames(3);
        assertEquals(0, crowd.distance(follower));
    }
}
