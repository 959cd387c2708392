package dev.caravan;

import static dev.caravan.Fixtures.crowd;
import static dev.caravan.Fixtures.describe;
import static dev.caravan.Fixtures.line;
import static dev.caravan.Fixtures.refused;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Wagons at the ends of routes, and their events. */
class WagonsTest extends DrivingCrowd {
    @Test
    void wagonsFollowToTheEnd() {
        Track road = line(100).withMarkers(92);
        long engine = crowd.add(road, 90, 10, EndMode.STOP);
        long last = crowd.add(line(1), 0, 0, EndMode.LOOP);
        long wagon = crowd.add(line(1), 0, -3, EndMode.LOOP);
        traffic.couple(last, wagon, 5);
        traffic.couple(wagon, engine, 5);
        double[] ahead = new double[2];
        crowd.positionAfter(last, 9, ahead);
        assertEquals(90, ahead[0], 1e-4);
        assertEquals(
                List.of("FINISHED", "MARKER 0", "MARKER 0"),
                pass(3).stream().sorted().toList());
        assertEquals(
                List.of(100.0, 95.0, 90.0),
                Stream.of(engine, wagon, last).map(crowd::distance).toList());
        crowd.setSpeeds(new float[] {-2, Float.NaN, 7});
        assertEquals(-2, crowd.speed(last));
        crowd.setDistance(engine, 7);
        assertEquals(
                List.of(engine, wagon),
                Stream.of(wagon, last).map(traffic::leader).toList());
        assertEquals(0, crowd.distance(last));
        refused("wagon", () -> crowd.setDistance(wagon, 1));
        refused("ring", () -> traffic.couple(engine, last, 1));
        refused("behind", () -> traffic.couple(last, engine, -1));
        crowd.remove(engine);
        crowd.move(wagon, 50);
        pass(1);
        assertEquals(45, crowd.distance(last), 1e-5);
    }

    @ParameterizedTest
    @EnumSource(names = {"LOOP", "PING_PONG"})
    void aWagonMeetsWhatALoneFollowerOnItsWayWould(EndMode mode) {
        // A bouncing wagon 8 behind turns at 92, and waits at 0 while a lone one would go to -8 and back.
        Track road = line(100).withMarkers(30, 91);
        Followers lone = crowd(2);
        long twin = mode == EndMode.LOOP
                ? lone.add(road, 2, 37, mode)
                : lone.add(line(100).withMarkers(38, 99), 10, 37, mode);
        Events expected = lone.recordEvents(999, EventKind.MARKER, EventKind.LAP);
        long wagon = crowd.add(road, 0, 0, EndMode.STOP);
        traffic.couple(wagon, crowd.add(Route.of(road.slice(0, 50), road.slice(50, 100)), 10, 37, mode), 8);
        for (int frame = 1; frame < 200; frame++) {
            float time = frame % 40 == 0 ? 31 * seconds : frame % 7 == 0 ? -seconds : seconds;
            crowd.advance(time);
            lone.advance(time);
            int[] own = IntStream.range(0, events.size())
                    .filter(i -> events.handle(i) == wagon)
                    .toArray();
            assertEquals(
                    IntStream.range(0, expected.size())
                            .mapToObj(i -> describe(expected, i))
                            .toList(),
                    IntStream.of(own).mapToObj(i -> describe(events, i)).toList());
            IntStream.range(0, own.length)
                    .forEach(i -> assertEquals(expected.secondsAgo(i), events.secondsAgo(own[i]), 1e-4));
            assertEquals(lone.laps(twin), crowd.laps(wagon));
        }
    }
}
