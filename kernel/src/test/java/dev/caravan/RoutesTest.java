package dev.caravan;

import static dev.caravan.Fixtures.crowd;
import static dev.caravan.Fixtures.describe;
import static dev.caravan.Fixtures.line;
import static dev.caravan.Fixtures.positions;
import static dev.caravan.Fixtures.refused;
import static dev.caravan.Fixtures.slot;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RoutesTest {
    private static final Track OUT = line(10);
    private static final Track ACROSS = Track.of(Waypoints.xy(10, 0, 10, 1).polyline());
    private static final Track BACK = Track.of(Waypoints.xy(10, 1, 0, 1).polyline());
    private static final Route HAIRPIN = Route.of(OUT, ACROSS, BACK);

    private final Followers crowd = crowd(2);
    private final Events events = crowd.recordEvents(64, EventKind.values());

    private List<String> seen() {
        return IntStream.range(0, events.size())
                .mapToObj(i -> describe(events, i) + " on "
                        + List.of(OUT, ACROSS, BACK).indexOf(events.track(i)))
                .toList();
    }

    @Test
    void aFrameCrossesLegsAndLosesNothing() {
        long follower = crowd.add(HAIRPIN, 9, 20, EndMode.LOOP);
        crowd.advance(0.25f);
        assertArrayEquals(new double[] {7, 1, 0}, slot(positions(crowd, 2), 0), 1e-5);
        assertEquals(List.of("WAYPOINT 1 on 0", "WAYPOINT 0 on 1", "WAYPOINT 1 on 1", "WAYPOINT 0 on 2"), seen());
        assertEquals(2, crowd.leg(follower));
        assertEquals(7, crowd.remaining(follower));
        crowd.advance(0.5f);
        assertEquals(List.of("WAYPOINT 1 on 2", "LAP on 2", "WAYPOINT 0 on 0"), seen());
        double[] remaining = new double[1];
        Track[] tracks = new Track[1];
        crowd.remaining(remaining);
        crowd.tracks(tracks);
        assertEquals(18, remaining[0]);
        assertSame(OUT, tracks[0]);
    }

    @Test
    void onAJointItIsOnTheLaterLegWhicheverWayItCame() {
        long follower = crowd.add(HAIRPIN, 13, -2, EndMode.STOP);
        crowd.advance(1);
        assertEquals(List.of("WAYPOINT 0 on 2", "WAYPOINT 1 on 1"), seen());
        assertSame(BACK, crowd.track(follower));
        assertEquals(0, crowd.distance(follower));
        crowd.advance(0.25f);
        assertEquals(List.of(), seen());
        crowd.setDistance(follower, -3);
        assertEquals(7, crowd.distance(follower));
        crowd.setDistance(follower, 10);
        assertEquals(1, crowd.leg(follower));
    }

    @Test
    void legsAreReplacedAndAJunctionLeavesTheRoute() {
        long follower = crowd.add(HAIRPIN, 5, 1, EndMode.STOP);
        long other = crowd.add(HAIRPIN, 16, 1, EndMode.STOP);
        assertEquals(1, crowd.replaceTrack(BACK, line(20)));
        assertEquals(31, crowd.route(follower).length());
        assertSame(crowd.route(follower), crowd.route(other));
        assertEquals(10, crowd.distance(other));
        crowd.continueOn(follower, BACK, 1);
        assertNull(crowd.route(follower));
        refused("a leg of the follower in slot 1", () -> crowd.save(List.of(BACK, OUT)));
        refused("at least 1 leg", Route::of);
        refused(
                "leg 1 is 3D",
                () -> Route.of(OUT, Track.of(Waypoints.xyz(0, 0, 0, 1, 1, 1).polyline())));
    }

    /** All numbers are eighths, so both are exact, and land on joints, markers and ends all the time. */
    @ParameterizedTest
    @EnumSource(EndMode.class)
    void aRouteIsLikeOneTrack(EndMode mode) {
        Random random = new Random(1);
        Track whole = Track.withSteps(
                        Waypoints.xy(0, 0, 4, 0, 5, 0, 16, 0, 32, 0).polyline(), 1)
                .withMarkers(2, 4.5, 9, 12, 20, 31);
        Route route = Route.of(whole.slice(0, 4), whole.slice(4, 5), whole.slice(5, 16), whole.slice(16, 32));
        Followers one = crowd(2);
        Followers silent = crowd(2);
        for (int i = 0; i < 60; i++) {
            float speed = random.nextInt(-6, 7);
            one.add(whole, i / 2.0, speed, mode);
            crowd.add(route, i / 2.0, speed, mode);
            silent.add(route, i / 2.0, speed, mode);
        }
        EventKind[] kinds = {EventKind.MARKER, EventKind.LAP, EventKind.TURNED, EventKind.FINISHED};
        List<Events> both = List.of(one.recordEvents(9999, kinds), crowd.recordEvents(9999, kinds));
        for (int frame = 0; frame < 600; frame++) {
            float seconds = random.nextInt(-4, 6) * (frame % 25 == 0 ? 8 : 0.125f);
            double dash = random.nextInt(-80, 80) / 2.0;
            for (Followers each : List.of(one, crowd, silent)) {
                each.advance(seconds);
                each.move(each.handleAt(frame % 60), dash);
            }
            Map<Long, List<String>> routedEvents = byFollower(both.get(1));
            byFollower(both.get(0)).forEach((handle, expected) -> assertEquals(expected, routedEvents.remove(handle)));
            assertEquals(Map.of(), routedEvents);
            for (int slot = 0; slot < 60; slot++) {
                long follower = one.handleAt(slot);
                for (Followers routed : List.of(crowd, silent)) {
                    assertEquals(
                            List.of(
                                    one.remaining(follower),
                                    one.laps(follower),
                                    one.speed(follower),
                                    one.isFinished(follower)),
                            List.of(
                                    routed.remaining(follower),
                                    routed.laps(follower),
                                    routed.speed(follower),
                                    routed.isFinished(follower)));
                }
            }
        }
    }

    private static Map<Long, List<String>> byFollower(Events all) {
        return IntStream.range(0, all.size())
                .boxed()
                .collect(Collectors.groupingBy(
                        all::handle,
                        Collectors.mapping(
                                i -> describe(all, i) + all.isBackward(i) + all.leftover(i) + " "
                                        + Math.round(all.secondsAgo(i) * 960),
                                Collectors.toList())));
    }
}
