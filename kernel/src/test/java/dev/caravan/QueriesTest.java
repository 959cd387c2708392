package dev.caravan;

import static dev.caravan.Fixtures.ARCH;
import static dev.caravan.Fixtures.SQUARE;
import static dev.caravan.Fixtures.crowd;
import static dev.caravan.Fixtures.describe;
import static dev.caravan.Fixtures.gap;
import static dev.caravan.Fixtures.headings;
import static dev.caravan.Fixtures.line;
import static dev.caravan.Fixtures.mixedCrowd;
import static dev.caravan.Fixtures.positions;
import static dev.caravan.Fixtures.refused;
import static dev.caravan.Fixtures.slot;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("loops")
class QueriesTest {
    private final Followers crowd = crowd(2);
    private final Events events = crowd.recordEvents(64, EventKind.values());

    private List<String> timed() {
        return IntStream.range(0, events.size())
                .mapToObj(i -> describe(events, i)
                        + (events.isBackward(i) ? " back " : " ")
                        + Math.round(1000 * events.secondsAgo(i)))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void positionsAfterAreWhereASteadyCopyGetsAndChangeNothing(int dimensions) {
        List<Track> tracks = new ArrayList<>();
        Followers mixed = mixedCrowd(1, dimensions, 1100, tracks);
        for (int slot = 0; slot < 600; slot += 3) {
            mixed.setRoute(mixed.handleAt(slot), Route.of(tracks), slot * 9);
            mixed.changeLane(mixed.handleAt(slot + 1), 3, 20);
        }
        float[][] after = new float[3][1100];
        double[] one = new double[3];
        for (float seconds : new float[] {0, 0.01f, -0.01f, 0.2f, -0.3f, 7, -50, 1e4f}) {
            mixed.advance(0.1f);
            byte[] saved = mixed.save(tracks);
            if (dimensions == 2) {
                mixed.positionsAfter(seconds, after[0], after[1]);
            } else {
                mixed.positionsAfter(seconds, after[0], after[1], after[2]);
            }
            Followers copy = Followers.restore(saved, tracks);
            float[] speeds = new float[1100];
            copy.speeds(speeds);
            copy.setSpeeds(speeds);
            copy.advance(seconds);
            float[][] expected = positions(copy, dimensions);
            for (int slot = 0; slot < 1100; slot++) {
                long handle = mixed.handleAt(slot);
                mixed.positionAfter(handle, seconds, one);
                assertArrayEquals(one, slot(after, slot));
                if (mixed.isFinished(handle)) {
                    assertTrue(seconds > 1
                            || gap(one, slot(positions(mixed, dimensions), slot)) < (slot % 3 == 1 ? 0.1 : 1e-9));
                } else if (seconds >= 0 || slot >= 600 || slot % 3 != 1) { // A rewind does not take a lane change back.
                    assertArrayEquals(slot(expected, slot), one, 0.002, seconds + " s, slot " + slot);
                }
            }
            assertArrayEquals(saved, mixed.save(tracks));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void nearFindsWhatALookAtEveryoneDoes(int dimensions) {
        Random random = new Random(1);
        Followers mixed = mixedCrowd(2, dimensions, 700, new ArrayList<>());
        int[] slots = new int[40];
        for (int query = 0; query < 1500; query++) {
            long handle = mixed.handleAt(random.nextInt(mixed.size()));
            switch (random.nextInt(query < 300 ? 8 : query < 900 ? 100 : 12)) {
                case 0 -> mixed.advance(query < 900 ? 0.1f : 0);
                case 1 -> mixed.remove(handle);
                case 2 -> mixed.setLane(handle, 500);
                case 3 -> mixed.move(handle, 30);
                case 4 -> mixed.setDistance(handle, 0);
                case 5, 6 -> mixed.add(mixed.track(handle), query, 9, EndMode.LOOP);
                default -> {}
            }
            float[][] places = positions(mixed, dimensions);
            float[] at = {
                random.nextFloat(-150, 150),
                random.nextFloat(-150, 150),
                dimensions == 2 ? 0 : random.nextFloat(-150, 150)
            };
            float radius = query % 50 == 0 ? 1e30f : random.nextFloat(60);
            int[] expected = IntStream.range(0, mixed.size())
                    .filter(slot -> gap(slot(places, slot), new double[] {at[0], at[1], at[2]}) <= radius)
                    .toArray();
            assertEquals(
                    expected.length,
                    dimensions == 2
                            ? mixed.near(at[0], at[1], radius, slots)
                            : mixed.near(at[0], at[1], at[2], radius, slots));
            assertArrayEquals(
                    Arrays.copyOf(expected, Math.min(40, expected.length)),
                    Arrays.copyOf(slots, Math.min(40, expected.length)));
        }
    }

    @Test
    void theRimCountsAndSoDoesACrowdOnOnePoint() {
        for (int size = 0; size < 20; size++) {
            for (int query = 0; query < 12; query++) {
                assertEquals(size, crowd.near(3, 4, 5, new int[0]));
                assertEquals(0, crowd.near(3, 4, Math.nextDown(5f), new int[0]));
            }
            crowd.add(line(10), 0, 0, EndMode.STOP);
        }
        refused("radius", () -> crowd.near(0, 0, -1, new int[0]));
    }

    @Test
    void aFollowerIsFinishedUntilItLeavesOrIsPut() {
        long follower = crowd.add(line(10), 10, 4, EndMode.STOP);
        assertFalse(crowd.isFinished(follower));
        crowd.advance(1);
        crowd.setSpeed(follower, -4);
        assertTrue(crowd.isFinished(follower));
        crowd.advance(3);
        crowd.setSpeed(follower, 4);
        assertTrue(crowd.isFinished(follower));
        crowd.advance(0.01f);
        assertFalse(crowd.isFinished(follower));
        crowd.move(follower, 99);
        assertTrue(crowd.isFinished(follower));
        crowd.setDistance(follower, 10);
        assertFalse(crowd.isFinished(follower));
    }

    @Test
    void lapsAndDistanceAddUpToTheWayGone() {
        Random random = new Random(1);
        long follower = crowd.add(Track.of(SQUARE), 0, 25, EndMode.LOOP);
        double gone = 0;
        for (int step = 0; step < 3000; step++) {
            float seconds = random.nextInt(-8, 10) * (step % 500 == 499 ? 65_536 : step % 2 == 0 ? 1 : 0.125f);
            if (step % 3 == 0) {
                crowd.move(follower, 25 * seconds);
            } else {
                crowd.advance(seconds);
            }
            gone += 25 * seconds;
            assertEquals(gone, 100.0 * crowd.laps(follower) + crowd.distance(follower));
        }
        int laps = crowd.laps(follower);
        crowd.setDistance(follower, 1234);
        crowd.continueOn(follower, line(1), 50);
        assertEquals(laps, crowd.laps(follower));
        crowd.advance(1e30f);
        assertEquals(Integer.MAX_VALUE, crowd.laps(follower));
        crowd.remove(follower);
        assertEquals(0, crowd.laps(crowd.add(line(1), 0, 1, EndMode.LOOP)));
    }

    @Test
    void aKnockBackFiresMarkersAndStopsAtTheEndBehind() {
        long follower = crowd.add(line(40).withMarkers(10, 20), 25, 3, EndMode.PING_PONG);
        crowd.move(follower, -99);
        assertEquals(List.of("MARKER 1 back 0", "MARKER 0 back 0", "WAYPOINT 0 back 0"), timed());
        assertEquals(3, crowd.speed(follower));
        crowd.advance(0);
        crowd.move(follower, 55);
        assertEquals(List.of("MARKER 0 0", "MARKER 1 0", "WAYPOINT 1 0", "TURNED 0"), timed());
        assertEquals(25, crowd.distance(follower));
        assertEquals(-3, crowd.speed(follower));
    }

    @Test
    void eventsKnowTheirTimeAndDirection() {
        long follower = crowd.add(line(40).withMarkers(10, 30), 5, 10, EndMode.PING_PONG);
        crowd.advance(1);
        assertEquals(List.of("MARKER 0 500"), timed());
        crowd.advance(4);
        assertEquals(List.of("MARKER 1 2500", "WAYPOINT 1 1500", "TURNED 1500", "MARKER 1 back 500"), timed());
        crowd.advance(-0.75f);
        assertEquals(List.of("MARKER 1 250"), timed());
        crowd.setSpeed(follower, 10);
        crowd.advance(0);
        crowd.continueOn(follower, line(40).withMarkers(38), 7);
        assertEquals(List.of("WAYPOINT 1 back 700", "MARKER 0 back 500"), timed());
    }

    @ParameterizedTest
    @ValueSource(floats = {1 / 64f, 0.75f, 7})
    void timesAreExactUnderAcceleration(float seconds) {
        // s = t² up to t = 5, and then 10 a second: the markers are at t = √2, √7, √20 and 6.1, and the seam at 12.5.
        crowd.accelerate(crowd.add(Track.of(SQUARE).withMarkers(2, 7, 20, 36), 0, 0, EndMode.LOOP), 10, 2);
        Events some = crowd.recordEvents(9, EventKind.MARKER, EventKind.LAP);
        List<Double> times = new ArrayList<>();
        for (int frame = 1; times.size() < 5; frame++) {
            crowd.advance(seconds);
            for (int i = 0; i < some.size() && times.size() < 5; i++) {
                times.add((double) frame * seconds - some.secondsAgo(i));
            }
        }
        assertArrayEquals(
                new double[] {Math.sqrt(2), Math.sqrt(7), Math.sqrt(20), 6.1, 12.5},
                times.stream().mapToDouble(time -> time).toArray(),
                2e-6);
    }

    @Test
    void aLaneChangeTakesItsTimeAndNeverJumps() {
        long other = crowd.add(line(100), 0, 1, EndMode.STOP);
        long follower = crowd.add(line(100), 0, 1, EndMode.STOP);
        crowd.setLane(other, 7);
        crowd.setSpeedFactor(follower, 0);
        crowd.changeLane(follower, 4, 2);
        crowd.advance(0.5f);
        assertEquals(4 * (3 / 16f - 2 / 64f), crowd.lane(follower));
        assertEquals(7, crowd.lane(other));
        crowd.remove(other);
        crowd.advance(-0.5f);
        assertEquals(2, positions(crowd, 2)[1][0]);
        // Half-way, a smoothstep goes at 1.5 times its mean speed of 2.
        crowd.changeLane(follower, -1, 1);
        crowd.advance(0x1p-10f);
        assertEquals(3, (crowd.lane(follower) - 2) * 0x1p10f, 0.02);
        for (int frame = 1; frame < 1023; frame++) {
            crowd.advance(0x1p-10f);
        }
        assertTrue(crowd.lane(follower) > -1);
        crowd.advance(0x1p-10f);
        assertEquals(-1, crowd.lane(follower));
        crowd.changeLane(follower, 9, 5);
        crowd.setLane(follower, 3);
        crowd.advance(1e30f);
        assertEquals(3, positions(crowd, 2)[1][0]);
        assertEquals(1, headings(crowd, 2)[0][0]);
    }

    @Test
    void everyTypeDescribesItself() {
        Track line = line(8);
        assertEquals(
                "[Waypoints[2D, closed, points=2], PathBuilder[3D, pieces=1], Spline[2D, open, segments=1], "
                        + "Track[2D, open, length=8.0, steps=1, waypoints=2, markers=0], Route[legs=2, length=16.0], Followers[2D, size=0], "
                        + "Events[size=0, dropped=0], Traffic[followers=0, drivers=0], Driver[cruise=1.0, acceleration=2.0, braking=3.0, gap=4.0, headway=5.0]]",
                List.of(
                                Waypoints.xy(0, 0, 1, 1).closed(),
                                PathBuilder.from(0, 0, 0).lineTo(1, 1, 1),
                                ARCH,
                                line,
                                Route.of(line, line),
                                crowd,
                                events,
                                crowd.traffic(),
                                Driver.of(1, 2, 3).keepingGap(4, 5))
                        .toString());
    }
}
