package dev.caravan;

import static dev.caravan.Fixtures.crowd;
import static dev.caravan.Fixtures.line;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Drivers under zones and cornering limits. */
class SpeedLimitsTest extends DrivingCrowd {
    @Test
    void anyCruiseSpeedDrivesAtTheLimit() {
        Track road = line(1000).withSpeedLimit(0, 1000, 10);
        crowd.add(road, 900, 0, EndMode.STOP);
        long first = driver(road, 30, 0, Driver.of(1e6f, 2.6f, 4.5f).keepingGap(7.5f, 1));
        long second = driver(road, 0, 0, Driver.of(Float.MAX_VALUE, 2.6f, 4.5f).keepingGap(7.5f, 1));
        pass(10);
        assertEquals(List.of(10f, 10f), List.of(crowd.speed(first), crowd.speed(second)));
    }

    @Test
    void aBendIsTakenAtItsLimit() {
        Track road = Track.of(Waypoints.xy(0, 0, 54, 0, 54, 54).polyline().rounded(4))
                .withCorneringLimit(4);
        assertEquals(4, road.speedLimitAt(52), 0.01);
        assertEquals(Double.POSITIVE_INFINITY, road.speedLimitAt(49));
        long follower = driver(road, 0, 10, Driver.of(10, 2, 2));
        for (double from = 0; from < 56; from = crowd.distance(follower)) {
            crowd.advance(seconds);
            // Braking from 10 to 4 takes (100 − 16) / 4 = 21, and a frame's speed is that of its middle.
            assertEquals(
                    Math.min(10, Math.sqrt(16 + 4 * Math.max(0, 50 - from))), crowd.speed(follower), 0.03 + seconds);
            assertTrue(crowd.speed(follower) > 3.95);
        }
    }

    @Test
    void zonesOnLaterLegsCountAndTheLowestWins() {
        Track slow = line(100).withSpeedLimit(0, 80, 6).withSpeedLimit(20, 40, 3);
        assertArrayEquals(
                new double[] {6, 3, 3, Double.POSITIVE_INFINITY},
                DoubleStream.of(0, 20, 40, 81).map(slow::speedLimitAt).toArray());
        long follower = driver(Route.of(line(100), slow), 0, 14, SEDAN, EndMode.STOP);
        while (crowd.remaining(follower) > 75) {
            assertTrue(hardestBraking(follower, seconds / 2) <= 4.501);
        }
        pass(1);
        assertEquals(3, crowd.speed(follower));
    }

    /** Against a search of every place ahead for the one that needs the earliest braking. */
    @Test
    void aDriverInBendsIsAsFastAsItsBrakingAllows() {
        Track road = Track.of(Fixtures.randomSpline(new Random(3), 2, 9).scaled(5))
                .withCorneringLimit(4)
                .withSpeedLimit(300, 340, 3);
        double[] limits = IntStream.range(0, (int) (20 * road.length()))
                .mapToDouble(i -> road.speedLimitAt(i / 20.0))
                .toArray();
        long follower = driver(road, 0, 0, Driver.of(40, 1000, 2));
        for (int at = 0; at < limits.length - 1; at += 97) {
            double allowed = 40;
            for (int i = at; i < limits.length; i++) {
                allowed = Math.min(allowed, Math.sqrt(limits[i] * limits[i] + 2 * 2 * (i - at) / 20.0));
            }
            crowd.setDistance(follower, at / 20.0);
            crowd.setSpeed(follower, (float) (0.98 * allowed));
            crowd.advance(0.002f);
            assertEquals(allowed, crowd.speed(follower), 0.01 * allowed, "at " + at / 20.0);
        }
    }
}
