package dev.caravan;

import static dev.caravan.EndMode.LOOP;
import static dev.caravan.EndMode.PING_PONG;
import static dev.caravan.EndMode.STOP;
import static dev.caravan.Fixtures.SQUARE;
import static dev.caravan.Fixtures.anyMode;
import static dev.caravan.Fixtures.crowd;
import static dev.caravan.Fixtures.describe;
import static dev.caravan.Fixtures.line;
import static dev.caravan.Fixtures.randomSpline;
import static dev.caravan.Fixtures.run;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("loops")
class EventsTest {
    private final Followers crowd = crowd(2);
    private final Events events =
            crowd.recordEvents(100, EventKind.FINISHED, EventKind.LAP, EventKind.TURNED, EventKind.MARKER);

    @Test
    void aLongFramePassesEveryMarkerAndFinishesOnce() {
        long follower = crowd.add(line(40).withMarkers(10, 20, 30, 40), 5, 1, STOP);
        assertEquals(List.of("MARKER 0", "MARKER 1", "MARKER 2", "MARKER 3", "FINISHED"), run(crowd, events, 1, 40));
        assertEquals(5, events.leftover(4));
        crowd.setSpeed(follower, 2);
        assertEquals(List.of(), run(crowd, events, 3, 1));
        assertEquals(List.of("MARKER 2"), run(crowd, events, 1, -5));
    }

    @Test
    void aMarkerOnTheTurnComesOnce() {
        long follower = crowd.add(line(30).withMarkers(10, 20, 30), 0, 1, PING_PONG);
        assertEquals(
                List.of("MARKER 0", "MARKER 1", "MARKER 2", "TURNED", "MARKER 1", "MARKER 0"),
                run(crowd, events, 55, 1));
        assertEquals(5, crowd.distance(follower));
    }

    @Test
    void theSeamGivesOneLapEitherWay() {
        crowd.add(Track.of(SQUARE).withMarkers(0, 25, 50, 75), 98, 1, LOOP);
        assertEquals(List.of("LAP", "MARKER 0"), run(crowd, events, 1, 5));
        assertEquals(List.of("MARKER 0", "LAP"), run(crowd, events, 5, -1));
    }

    @Test
    void closeWaypointsAreAllPassed() {
        double[] points = new double[2 * 31];
        Arrays.setAll(points, i -> i % 2 == 0 ? i / 2.0 : 0);
        Track track = Track.of(Waypoints.xy(points).catmullRom());
        Events passed = crowd.recordEvents(1000, EventKind.WAYPOINT);
        int[] last = new int[300];
        for (int i = 0; i < last.length; i++) {
            crowd.add(track, 0.25, 30, STOP);
        }
        for (int frame = 0; frame < 70; frame++) {
            crowd.advance(1 / 60f);
            for (int i = 0; i < passed.size(); i++) {
                assertEquals(++last[crowd.slotOf(passed.handle(i))], passed.index(i));
            }
        }
        assertTrue(Arrays.stream(last).allMatch(waypoint -> waypoint == 30));
    }

    @Test
    void eventsBeyondTheCapacityAreCounted() {
        long loops = crowd.add(line(8).withMarkers(4), 0, 1, LOOP);
        long bounces = crowd.add(line(8).withMarkers(4, 8), 0, 1, PING_PONG);
        crowd.advance(8_000_013);
        // 1,000,001 lengths, and 5 more: each has a marker and an end, and every other bounce has marker 1.
        assertEquals(100, events.size());
        assertEquals(2 * (2 * 1_000_001 + 1) + 500_001, events.size() + events.dropped());
        assertEquals(5, crowd.distance(loops));
        assertEquals(3, crowd.distance(bounces));
    }

    @Test
    void junctionsKeepTheHandleAndTheLeftover() {
        List<Track> next = new ArrayList<>(List.of(line(2).withMarkers(0, 1), line(10).withMarkers(3)));
        long leaves = crowd.add(line(1), 0, 1, STOP);
        long follower = crowd.add(line(10), 8, 1, STOP);
        crowd.advance(9);
        List<String> seen = new ArrayList<>();
        for (int i = 0; i < events.size(); i++) {
            if (events.handle(i) == leaves) {
                crowd.remove(leaves);
                continue;
            }
            seen.add(describe(events, i));
            if (events.kind(i) == EventKind.FINISHED) {
                crowd.continueOn(follower, next.remove(0), events.leftover(i));
            }
        }
        assertEquals(List.of("FINISHED", "MARKER 0", "MARKER 1", "FINISHED", "MARKER 0"), seen);
        assertEquals(5, crowd.distance(follower));
    }

    /** Whole numbers make followers land exactly on markers and ends; the other half of the seeds never do. */
    @Test
    void oneLongFrameEqualsManyShortOnes() {
        for (int seed = 0; seed < 600; seed++) {
            assertEquals(journey(seed, 1), journey(seed, 256), "seed " + seed);
        }
    }

    private static List<String> journey(int seed, int frames) {
        Random random = new Random(seed);
        boolean whole = seed % 2 == 0;
        Spline spline = whole
                ? (seed % 4 == 0 ? SQUARE : Waypoints.xy(0, 0, 60, 0, 60, 40).polyline())
                : randomSpline(random, 2, 5);
        Track track = Track.of(spline);
        Followers crowd = crowd(2);
        Events events = crowd.recordEvents(10_000, EventKind.values());
        float speed = whole ? 25 * random.nextInt(-4, 5) : random.nextFloat(-300, 300);
        long follower = crowd.add(
                track.withMarkers(0, 10, 10, 50, track.length()), 25 * random.nextInt(5), speed, anyMode(random));
        if (!whole && random.nextBoolean()) {
            crowd.accelerate(follower, random.nextFloat(-300, 300), 100);
        }
        List<String> seen = run(crowd, events, frames, (random.nextBoolean() ? 16f : -16f) / frames);
        seen.add(Math.round(crowd.distance(follower) * 1e4) + " " + crowd.speed(follower));
        return seen;
    }

    @Test
    void anEditDoesNotRepeatTheMarkerUnderAFollower() {
        for (int at = 1; at < 100; at++) {
            for (double scale : new double[] {1, 3, 0.7}) {
                Track track = line(100).withMarkers(at);
                long follower = crowd.add(track, 0, at, STOP);
                assertEquals(List.of("MARKER 0"), run(crowd, events, 1, 1));
                crowd.replaceTrack(track, scale == 1 ? track : line(100 * scale).withMarkers(at * scale));
                assertEquals(at * scale, crowd.distance(follower));
                assertEquals(List.of(), run(crowd, events, 1, 0.001f));
                crowd.remove(follower);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aFollowerPutOnAMarkerAndTurnedDoesNotReportIt(boolean inBatch) {
        for (float speed : new float[] {7.3f, -7.3f}) {
            run(crowd, events, 15, 1 / 60f);
            long follower = crowd.add(line(100).withMarkers(64), 64, -speed, STOP);
            if (inBatch) {
                crowd.setSpeeds(new float[] {speed});
            } else {
                crowd.setSpeed(follower, speed);
            }
            assertEquals(List.of(), run(crowd, events, 5, 1 / 60f));
            crowd.remove(follower);
        }
    }

    /** Visiting the landmarks that are not recorded, or not held, would take this test hours. */
    @Test
    void aJumpOverAMillionWaypointsCostsOnlyWhatIsRecorded() {
        double[] points = new double[2 * 1_000_001];
        Arrays.setAll(points, i -> i % 2 == 0 ? i / 2.0 : 0);
        Track track = Track.withSteps(Waypoints.xy(points).polyline(), 1).withMarkers(999_000.5, 7);
        for (int i = 0; i < 1000; i++) {
            crowd.add(track, 0.5, 999_999, STOP);
        }
        Events markers = crowd.recordEvents(2000, EventKind.MARKER);
        for (int frame = 0; frame < 100; frame++) {
            assertEquals(
                    List.of("MARKER 1", "MARKER 0"), run(crowd, markers, 1, 1).subList(1998, 2000));
            assertEquals(
                    List.of("MARKER 0", "MARKER 1"), run(crowd, markers, 1, -1).subList(0, 2));
        }
        Events waypoints = crowd.recordEvents(9, EventKind.WAYPOINT);
        assertEquals("WAYPOINT 9", run(crowd, waypoints, 1, 1).get(8));
        assertEquals(1000L * 999_999 - 9, waypoints.dropped());
        assertEquals("WAYPOINT 999991", run(crowd, waypoints, 1, -1).get(8));
    }
}
