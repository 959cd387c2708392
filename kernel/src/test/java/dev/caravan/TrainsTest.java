package dev.caravan;

import static dev.caravan.Fixtures.crowd;
import static dev.caravan.Fixtures.line;
import static dev.caravan.Fixtures.positions;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** An engine with three wagons, 20 apart, that changes its route or loses them. */
class TrainsTest {
    private final Followers crowd = crowd(2);
    private final Track first = line(100);
    private final long engine = crowd.add(first, 99, 20, EndMode.STOP);

    TrainsTest() {
        for (int k = 0; k < 3; k++) {
            crowd.traffic().couple(crowd.add(first, 0, 0, EndMode.STOP), crowd.handleAt(k), 20);
        }
    }

    private static Track straight(double... points) {
        return Track.of(Waypoints.xy(points).polyline());
    }

    private static void isAt(Followers some, int axis, float... places) {
        assertArrayEquals(places, positions(some, 2)[axis], 1e-4f);
    }

    @Test
    void wagonsKeepToWhereTheirEngineHasBeen() {
        Track second = straight(100, 0, 130, 0).withMarkers(0);
        Track third = straight(130, 0, 130, 500);
        Events events = crowd.recordEvents(9, EventKind.MARKER);
        crowd.advance(0.1f);
        crowd.continueOn(engine, second, 1);
        isAt(crowd, 0, 101, 81, 61, 41);
        crowd.advance(1.5f);
        assertEquals(List.of(1, crowd.handleAt(1)), List.of(events.size(), events.handle(0)));
        crowd.continueOn(engine, third, 1);
        isAt(crowd, 0, 130, 111, 91, 71);

        float[][] ahead = new float[2][4];
        crowd.positionsAfter(1, ahead[0], ahead[1]);
        assertArrayEquals(new float[] {130, 130, 111, 91}, ahead[0], 1e-4f);

        List<Track> tracks = crowd.tracksInUse();
        Followers restored = Followers.restore(crowd.save(tracks), tracks);
        Followers copy = crowd(2);
        copy.copyFrom(crowd);
        for (Followers each : List.of(crowd, restored, copy)) {
            each.advance(2);
            isAt(each, 0, 130, 130, 130, 111);
            isAt(each, 1, 41, 21, 1, 0);
            each.advance(1);
            assertEquals(List.of(third), each.tracksInUse());
            assertArrayEquals(crowd.save(tracks), each.save(tracks));
        }
    }

    @Test
    void soTheyDoWhenItIsReroutedInMidRoad() {
        Route branch = Route.of(straight(99, 0, 99, 300));
        crowd.setRoute(engine, branch, 0);
        crowd.advance(1.5f);
        isAt(crowd, 0, 99, 99, 89, 69);
        isAt(crowd, 1, 30, 10, 0, 0);
        assertSame(branch, crowd.route(crowd.handleAt(1)));
    }

    @Test
    void anEngineThatJumpsTakesThemAlong() {
        crowd.setRoute(engine, Route.of(straight(0, 50, 300, 50)), 99);
        isAt(crowd, 1, 50, 50, 50, 50);
        crowd.setRoute(engine, Route.of(straight(99, 50, 99, 350)), 0);
        crowd.setDistance(engine, 30);
        isAt(crowd, 1, 80, 60, 50, 50);
        isAt(crowd, 0, 99, 99, 99, 99);
    }

    @Test
    void anUncoupledWagonGoesAsFastAsItReallyWent() {
        crowd.setSpeedFactor(engine, 0.25f);
        crowd.traffic().uncouple(crowd.handleAt(3));
        crowd.setSpeedFactor(engine, 0);
        crowd.traffic().uncouple(crowd.handleAt(2));
        crowd.setSpeedFactor(engine, 1);
        crowd.advance(1);
        crowd.traffic().uncouple(crowd.handleAt(1));
        assertEquals(
                List.of(0f, 0f, 5f),
                IntStream.range(1, 4)
                        .mapToObj(slot -> crowd.speed(crowd.handleAt(slot)))
                        .toList());
    }
}
