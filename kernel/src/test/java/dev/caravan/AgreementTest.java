package dev.caravan;

import static dev.caravan.Fixtures.mixedCrowd;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Long seeded runs that must give the same bits: on every JDK and loop, whatever is read, and across a save. */
class AgreementTest {
    /** A crowd, and the calls that a game makes in each frame. They depend only on the frame's number. */
    private static final class Game {
        /** The first slots hold wagons, which refuse most calls and are never removed. */
        static final int WAGONS = 40;

        final List<Track> tracks;
        final Followers crowd;
        final Events events;
        final int dimensions;

        Game(int dimensions, List<Track> tracks, Followers crowd, boolean recording) {
            this.dimensions = dimensions;
            this.tracks = tracks;
            this.crowd = crowd;
            events = crowd.recordEvents(5000, recording ? EventKind.values() : new EventKind[0]);
        }

        static Game begin(int dimensions, boolean recording) {
            List<Track> tracks = new ArrayList<>();
            Followers crowd = mixedCrowd(dimensions, dimensions, 1100, tracks);
            Spline spline = Fixtures.randomSpline(new Random(5), dimensions, 5);
            tracks.add(Track.withSteps(spline, 500));
            tracks.add(
                    dimensions == 2
                            ? Track.byParameter(spline)
                            : Track.of(spline).transported(1, 0, 0).withRoll(new double[] {0, 99}, new double[] {-9, 2
                            }));
            for (int slot = 0; slot < WAGONS; slot++) {
                crowd.traffic().couple(crowd.handleAt(slot), crowd.handleAt(slot + 15), 7.5 * (slot % 4));
            }
            return new Game(dimensions, tracks, crowd, recording);
        }

        Game restored() {
            return new Game(dimensions, tracks, Followers.restore(crowd.save(tracks), tracks), true);
        }

        void play(int frame) {
            Random random = new Random(frame * 7919L);
            for (int call = 0; call < 12; call++) {
                long follower = crowd.handleAt(random.nextInt(WAGONS, crowd.size()));
                // Not nextFloat(origin, bound), whose formula differs between JDKs.
                float speed = random.nextInt(4) == 0 ? 0 : (random.nextFloat() - 0.5f) * (call == 0 ? 1e-4f : 400);
                Track track = tracks.get(random.nextInt(tracks.size()));
                switch (random.nextInt(11)) {
                    case 0 -> crowd.setSpeed(follower, speed);
                    case 1 -> crowd.setSpeedFactor(follower, random.nextInt(4) * 0.5f * (call % 2 == 0 ? 1 : 0.7f));
                    case 2, 3 -> crowd.accelerate(follower, speed, 1 + random.nextInt(200));
                    case 4 -> crowd.setLane(follower, speed / 100);
                    case 5 -> crowd.setDistance(follower, crowd.track(follower).waypointDistance(random.nextInt(5)));
                    case 6 -> crowd.continueOn(follower, track, Math.abs(speed));
                    case 7 -> crowd.move(follower, speed * (call % 3 == 0 ? 9 : 0.1));
                    case 8 -> crowd.changeLane(follower, speed / 100, 0.1f * call);
                    case 9 -> crowd.setRoute(follower, Route.of(track, tracks.get(call % 4), track), 3 * speed);
                    default -> {
                        crowd.remove(follower);
                        crowd.add(track, random.nextInt(3) * 50, speed, Fixtures.anyMode(random));
                    }
                }
            }
            if (frame % 150 == 149) {
                float[] speeds = new float[crowd.size()];
                for (int slot = 0; slot < speeds.length; slot++) {
                    speeds[slot] = random.nextInt(-4, 5) * (slot % 9 == 0 ? 1e-6f : 50.1f);
                }
                crowd.setSpeeds(speeds);
            }
            crowd.advance(frame % 97 == 0 ? 7.7f : frame % 40 < 3 ? -0.02f : 0.01f + 0.01f * random.nextFloat());
        }

        long outputs() {
            int n = crowd.size();
            float[][] out = new float[6][3 * n];
            crowd.positions(out[4], 0, 3);
            crowd.headings(out[5], 0, 3);
            if (dimensions == 2) {
                crowd.angles(out[0]);
            } else {
                crowd.orientations(out[0], out[1], out[2], out[3]);
            }
            double[] distances = new double[n];
            crowd.distances(distances);
            long hash = 31L * Arrays.deepHashCode(out) + Arrays.hashCode(distances);
            double[] point = new double[3];
            for (int slot = 0; slot < n; slot += 7) {
                crowd.positionAfter(crowd.handleAt(slot), (slot % 5 - 2) * 0.3f, point);
                hash = 31 * hash + Arrays.hashCode(point) + crowd.laps(crowd.handleAt(slot));
            }
            return hash;
        }

        long everything() {
            long hash = outputs();
            for (int i = 0; i < events.size(); i++) {
                hash = 31 * hash
                        + events.handle(i)
                        + Fixtures.describe(events, i).hashCode();
                hash += Double.doubleToLongBits(events.leftover(i));
            }
            return hash;
        }
    }

    /**
     * These two values are the kernel's own. They show that JDKs, loops and vector widths agree, and not that any is
     * right. A change of arithmetic or of steps changes them; {@link ModelTest} then says whether it is right.
     */
    @ParameterizedTest
    @CsvSource({"2, 4567600380729397572", "3, 6154871682254755982"})
    @Tag("loops")
    @Tag("widths")
    void aLongRunHasThePinnedHash(int dimensions, long pinned) {
        Game game = Game.begin(dimensions, true);
        long hash = 0;
        for (int frame = 0; frame < 2000; frame++) {
            game.play(frame);
            hash = hash * 1_000_003 + game.everything();
        }
        assertEquals(pinned, hash + Arrays.hashCode(game.crowd.save(game.tracks)));
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aCrowdRestoredAtAnyTimeGoesOnWithTheSameBits(int dimensions) {
        Game original = Game.begin(dimensions, true);
        Game often = original.restored();
        Game seldom = original.restored();
        for (int frame = 0; frame < 700; frame++) {
            original.play(frame);
            often.play(frame);
            seldom.play(frame);
            long expected = original.everything();
            assertEquals(expected, often.everything(), "frame " + frame);
            assertEquals(expected, seldom.everything(), "frame " + frame);
            assertArrayEquals(original.crowd.save(original.tracks), often.crowd.save(often.tracks), "frame " + frame);
            often = often.restored();
            seldom = frame % 230 == 5 ? original.restored() : seldom;
        }
    }

    /** The snapshot is taken into a crowd that has held other followers, and the game is rolled back from it again and again. */
    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aCopyGoesOnWithTheSameBits(int dimensions) {
        Game straight = Game.begin(dimensions, true);
        Game rolled = new Game(dimensions, straight.tracks, mixedCrowd(3, dimensions, 1700, new ArrayList<>()), true);
        Followers snapshot = mixedCrowd(4, dimensions, 30, new ArrayList<>());
        snapshot.copyFrom(straight.crowd);
        for (int frame = 0; frame < 300; frame++) {
            rolled.crowd.copyFrom(snapshot);
            assertEquals(0, rolled.events.size());
            straight.play(frame);
            rolled.play(frame);
            snapshot.copyFrom(rolled.crowd);
            assertEquals(straight.everything(), rolled.everything(), "frame " + frame);
            assertArrayEquals(straight.crowd.save(straight.tracks), snapshot.save(straight.tracks), "frame " + frame);
            rolled.play(5000 + frame);
        }
    }

    /** A follower that is put on a distance has the bits of one that has come there, among other neighbours in another slot. */
    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    @Tag("loops")
    @Tag("widths")
    void aPositionDependsOnTheTrackAndTheDistanceAlone(int dimensions) {
        Game game = Game.begin(dimensions, false);
        for (int frame = 0; frame < 200; frame++) {
            game.play(frame);
            Followers put = Fixtures.crowd(dimensions);
            int n = game.crowd.size();
            for (int slot = n - 1; slot >= 0; slot--) {
                long follower = game.crowd.handleAt(slot);
                put.setLane(
                        put.add(game.crowd.track(follower), game.crowd.distance(follower), 0, EndMode.STOP),
                        game.crowd.lane(follower));
            }
            float[][] come = Fixtures.positions(game.crowd, dimensions);
            float[][] there = Fixtures.positions(put, dimensions);
            for (int slot = 0; slot < n; slot++) {
                assertArrayEquals(Fixtures.slot(come, slot), Fixtures.slot(there, n - 1 - slot));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    @Tag("loops")
    void resultsDoNotDependOnWhatIsReadOrRecorded(int dimensions) {
        Game watched = Game.begin(dimensions, true);
        Game unwatched = Game.begin(dimensions, false);
        for (int frame = 0; frame < 400; frame++) {
            watched.play(frame);
            watched.outputs();
            unwatched.play(frame);
        }
        assertEquals(watched.outputs(), unwatched.outputs());
        assertArrayEquals(watched.crowd.save(watched.tracks), unwatched.crowd.save(unwatched.tracks));
    }
}
