package dev.caravan;

import static dev.caravan.EndMode.LOOP;
import static dev.caravan.EndMode.PING_PONG;
import static dev.caravan.EndMode.STOP;
import static dev.caravan.Fixtures.crowd;
import static dev.caravan.Fixtures.line;
import static dev.caravan.Fixtures.mixedCrowd;
import static dev.caravan.Fixtures.positions;
import static dev.caravan.Fixtures.refused;
import static dev.caravan.Fixtures.run;
import static dev.caravan.Fixtures.sealed;
import static dev.caravan.Fixtures.slot;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SavedCrowdTest {
    private final List<Track> tracks = new ArrayList<>();

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aRestoredCrowdGoesOnAsTheOriginalDoes(int dimensions) {
        Followers original = mixedCrowd(7, dimensions, 400, tracks);
        long gone = original.handleAt(17);
        original.remove(gone);
        original.advance(1.5f);
        byte[] saved = original.save(tracks);
        Followers restored = Followers.restore(saved, tracks);
        assertArrayEquals(saved, restored.save(tracks));
        assertFalse(restored.contains(gone));
        assertEquals(original.add(tracks.get(0), 0, 1, LOOP), restored.add(tracks.get(0), 0, 1, LOOP));
        List<String> expected = run(original, original.recordEvents(9999, EventKind.values()), 1, 2);
        assertEquals(expected, run(restored, restored.recordEvents(9999, EventKind.values()), 1, 2));
        float[][] before = positions(original, dimensions);
        for (int axis = 0; axis < 3; axis++) {
            assertArrayEquals(before[axis], positions(restored, dimensions)[axis]);
        }
    }

    /** Written from the documented layout, not by the kernel: stored crowds must open in every later release. */
    private static ByteBuffer versionOne() {
        ByteBuffer out =
                ByteBuffer.allocate(90).put(HexFormat.of().parseHex("4352564E")).putInt(1);
        out.putShort((short) 2)
                .putShort((short) 0)
                .putInt(1)
                .putInt(1)
                .putInt(1)
                .putDouble(10);
        out.putLong(3L << 28 | 1).putLong(2L << 28).putInt(0).put((byte) 2).put((byte) 1);
        return out.putDouble(4)
                .putDouble(-2)
                .putFloat(0.5f)
                .putFloat(0)
                .putFloat(0)
                .putFloat(3);
    }

    @Test
    void readsFormatVersionOne() {
        Followers crowd = Followers.restore(sealed(versionOne()), List.of(line(10)));
        crowd.advance(1);
        assertEquals(3L << 28 | 1, crowd.handleAt(0));
        assertEquals(PING_PONG, crowd.endMode(crowd.handleAt(0)));
        assertArrayEquals(new double[] {3, 3, 0}, slot(positions(crowd, 2), 0), 1e-6);
        assertEquals(2L << 28, crowd.add(line(1), 0, 0, STOP));
    }

    @Test
    void damageIsRefused() {
        List<Track> one = List.of(line(10));
        byte[] good = sealed(versionOne());
        for (int i = 0; i < good.length; i++) {
            byte[] flipped = good.clone();
            flipped[i] ^= 0x10;
            byte[] cut = Arrays.copyOf(good, i);
            refused("cannot restore", () -> Followers.restore(flipped, one));
            refused("cannot restore", () -> Followers.restore(cut, one));
        }
        refused("version is 5", () -> Followers.restore(sealed(versionOne().putInt(4, 5)), one));
        refused("counts", () -> Followers.restore(sealed(versionOne().putInt(16, 1 << 30)), one));
        refused("twice", () -> Followers.restore(sealed(versionOne().putLong(40, 2L << 28 | 1)), one));
        refused("slot 0", () -> Followers.restore(sealed(versionOne().putDouble(54, 11)), one));
        refused("was 10.0 long", () -> Followers.restore(good, List.of(line(11))));
        refused("not in the list", () -> Followers.restore(good, one).save(List.of()));
    }

    /**
     * Release 1.0.0 wrote these bytes. Six followers were added, the first was removed, and two seconds passed: one has
     * finished, one loops in a lane, one has bounced at half speed, one accelerates at 3 towards 9, and one stands.
     */
    @Test
    void readsWhatTheFirstReleaseWrote() throws IOException {
        byte[] saved = savedBy("1.0.0");
        assertEquals(1, ByteBuffer.wrap(saved).getInt(4));
        Followers crowd = Followers.restore(saved, List.of(line(100), Track.of(Fixtures.SQUARE)));
        double[] distances = new double[5];
        crowd.distances(distances);
        assertArrayEquals(new double[] {50, 100, 6, 7, 6}, distances);
        assertEquals(1L << 28 | 5, crowd.handleAt(0));
        assertEquals(List.of(), run(crowd, crowd.recordEvents(9, EventKind.FINISHED), 1, 2));
        assertArrayEquals(new float[] {50, 100, 22, 17, 6 + 7.5f + 9}, positions(crowd, 2)[0], 1e-5f);
        assertArrayEquals(new float[] {0, 0, 2, 0, 0}, positions(crowd, 2)[1], 1e-5f);
        assertArrayEquals(new float[] {-1, 1, 1, 1, 1}, Fixtures.headings(crowd, 2)[0]);
        assertEquals(2L << 28, crowd.add(line(1), 0, 0, STOP));
    }

    private static byte[] savedBy(String release) throws IOException {
        return HexFormat.of()
                .parseHex(Files.readString(Path.of("src/test/resources/saved-by-" + release + ".hex"))
                        .replaceAll("\\s", ""));
    }

    /**
     * Release 1.1.0 wrote these bytes, two seconds into a game. By slot: one stands at 50, facing back; one has finished; one
     * loops at 8, half-way through a change to lane 4; one has bounced at half speed; one accelerates at 3 towards 9; a driver
     * at 5 has a stop at 60 on its second leg, whose light is red; and a wagon hangs 20 behind it.
     */
    @Test
    void readsWhatTheSecondReleaseWrote() throws IOException {
        byte[] saved = savedBy("1.1.0");
        assertEquals(3, ByteBuffer.wrap(saved).getInt(4));
        Track up = Track.of(Waypoints.xy(100, 0, 100, 200).polyline());
        Followers crowd = Followers.restore(saved, List.of(line(100), Track.of(Fixtures.SQUARE), up));
        double[] distances = new double[7];
        crowd.distances(distances);
        assertArrayEquals(new double[] {50, 100, 6, 7, 6, 6, 86}, distances);
        assertEquals(2, crowd.lane(crowd.handleAt(2)));
        assertEquals(1, crowd.laps(crowd.handleAt(2)));
        assertTrue(crowd.isFinished(crowd.handleAt(1)) && crowd.traffic().isRedLight(up));
        Events events = crowd.recordEvents(9, EventKind.FINISHED);
        assertEquals(List.of(), run(crowd, events, 8, 0.25f));
        assertArrayEquals(new float[] {50, 100, 22, 17, 6 + 7.5f + 9, 100, 96}, positions(crowd, 2)[0], 1e-5f);
        assertArrayEquals(new float[] {0, 0, 4, 0, 0, 16, 0}, positions(crowd, 2)[1], 1e-5f);
        assertEquals(-1, Fixtures.headings(crowd, 2)[0][0]);
        crowd.remove(crowd.handleAt(4));
        assertEquals(List.of("FINISHED"), run(crowd, events, 60, 0.25f));
        crowd.distances(distances);
        assertArrayEquals(new double[] {40, 60}, Arrays.copyOfRange(distances, 4, 6));
    }

    @Test
    void tracksInAnotherOrderAreRefusedButOtherStepsAreNot() {
        Spline bend = Waypoints.xy(0, 0, 30, 40, 100, 0).catmullRom();
        List<Track> straights =
                List.of(line(100), Track.of(Waypoints.xy(0, 0, 0, 100).polyline()));
        List<Track> mirrored = List.of(Track.of(bend), Track.of(bend.scaled(1, -1)));
        List<Track> bothWays =
                List.of(Track.of(Fixtures.SQUARE), Track.of(Fixtures.SQUARE).reversed());
        for (List<Track> two : List.of(straights, mirrored, bothWays)) {
            Followers crowd = Fixtures.crowd(2);
            crowd.add(two.get(0), 50, 1, STOP);
            refused("track 0 had", () -> Followers.restore(crowd.save(two), List.of(two.get(1), two.get(0))));
        }
        byte[] saved =
                Fixtures.crowd(2).save(List.of(Track.of(bend).slice(10, 90).reversed()));
        assertEquals(
                0,
                Followers.restore(
                                saved,
                                List.of(Track.withSteps(bend, 1).slice(10, 90).reversed()))
                        .size());
    }

    /** The follower of {@link #versionOne}, from the documented layout: anchored at 5, it has gone back by 1. */
    private static ByteBuffer versionTwo() {
        ByteBuffer out = ByteBuffer.allocate(98)
                .put(sealed(versionOne()), 0, 54)
                .putInt(4, 2)
                .put(10, (byte) 63);
        out.putDouble(5).putFloat(-1).putFloat(0).putFloat(-2).putFloat(0);
        return out.putFloat(0.5f).putFloat(0).putFloat(0).putFloat(3);
    }

    @Test
    void readsFormatVersionTwo() {
        List<Track> one = List.of(line(10));
        Followers crowd = Followers.restore(sealed(versionTwo()), one);

        crowd.advance(1);
        assertArrayEquals(new double[] {3, 3, 0}, slot(positions(crowd, 2), 0), 1e-6);
        refused("the way", () -> Followers.restore(sealed(versionTwo().putFloat(62, Float.NaN)), one));
        refused("distance", () -> Followers.restore(sealed(versionTwo().putFloat(62, -6)), one));
        refused("is held", () -> Followers.restore(sealed(versionTwo().put(53, (byte) 5)), one));
        refused("frames", () -> Followers.restore(sealed(versionTwo().put(10, (byte) 64)), one));
    }

    @Test
    void aReplayHasTheSameBitsAndOtherStepsKeepTheDistance() {
        Spline loop =
                Waypoints.xy(50, 250, 100, 300, 150, 200, 200, 250).closed().catmullRom();
        tracks.add(Track.of(loop));
        Followers original = Fixtures.crowd(2);
        long follower = original.add(tracks.get(0), 0.1, 64.1f, LOOP);
        Followers restored = null;
        for (int frame = 0; frame < 1000; frame++) {
            restored = frame == 100 ? Followers.restore(original.save(tracks), tracks) : restored;
            original.advance(1 / 60f);
            if (restored != null) {
                restored.advance(1 / 60f);
                assertArrayEquals(positions(original, 2), positions(restored, 2));
                assertArrayEquals(original.save(tracks), restored.save(tracks));
            }
            Track other = Track.withSteps(loop, 1 + frame % 40);
            Followers rebuilt = Followers.restore(original.save(tracks), List.of(other));
            assertEquals(original.distance(follower), rebuilt.distance(follower));
            assertArrayEquals(Fixtures.at(other, original.distance(follower)), slot(positions(rebuilt, 2), 0), 1e-4);
        }
    }

    /**
     * A crowd in format 3, from the documented layout. A driver, three laps on, stands at 2 on the second leg of a loop
     * of two, with a stop at 6 there. A wagon hangs 5 behind it, and the first leg's light is red.
     */
    private static ByteBuffer versionThree() {
        ByteBuffer out = ByteBuffer.allocate(263)
                .put(HexFormat.of().parseHex("4352564E"))
                .putInt(3);
        out.putShort((short) 2)
                .putShort((short) 0)
                .putInt(2)
                .putInt(2)
                .putInt(0)
                .putDouble(10)
                .putDouble(20);
        out.putLong(1L << 28)
                .putLong(1L << 28 | 1)
                .putInt(1)
                .putInt(2)
                .putInt(0)
                .putInt(1);
        for (int leg = 1; leg >= 0; leg--) {
            out.putInt(leg)
                    .put((byte) 1)
                    .put((byte) 32)
                    .putDouble(leg == 1 ? 2 : 7)
                    .putLong(0)
                    .putLong(0);
            out.putFloat(1).putLong(0).putFloat(0).putInt(3).putInt(0).putInt(leg);
        }
        out.putInt(1).putInt(0).put((byte) 2).putInt(2);
        out.putInt(0)
                .put((byte) 2)
                .putFloat(3)
                .putFloat(1)
                .putFloat(2)
                .putFloat(4)
                .putFloat(1)
                .putInt(0)
                .putInt(1)
                .putDouble(6);
        return out.putInt(1).put((byte) 0).putInt(0).putDouble(5);
    }

    /** The crowd of {@link #versionThree}, from the documented layout. */
    private static ByteBuffer versionFour() {
        byte[] three = versionThree().array();
        ByteBuffer out = ByteBuffer.allocate(355).put(three, 0, 24).putInt(4, 4);
        for (double length : new double[] {10, 20}) {
            out.putDouble(length);
            for (double share : new double[] {0, 0.382, 0.707, 1}) {
                out.putFloat((float) (share * length)).putFloat(0).putFloat(0);
            }
        }
        out.put(three, 40, 32);
        for (int leg = 1; leg >= 0; leg--) {
            out.putInt(leg)
                    .put((byte) 1)
                    .put((byte) 32)
                    .putDouble(leg == 1 ? 2 : 7)
                    .putDouble(0);
            out.putFloat(1).putLong(0).putFloat(0).putInt(3).putInt(0).putInt(leg);
        }
        // After the headway comes the length, and at the end the counts of trails and of drivers with claims.
        return out.put(three, 188, 38).putFloat(0).put(three, 226, 33).putLong(0);
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 4})
    void readsVersionsThreeAndFourAndWritesFour(int version) {
        List<Track> legs = List.of(line(10), line(20));
        Followers crowd = Followers.restore(sealed(version == 3 ? versionThree() : versionFour()), legs);
        assertArrayEquals(sealed(versionFour()), crowd.save(legs));
        assertTrue(crowd.traffic().isRedLight(legs.get(0)));
        assertEquals(List.of("FINISHED"), run(crowd, crowd.recordEvents(9, EventKind.FINISHED), 100, 0.1f));
        double[] distances = new double[2];
        crowd.distances(distances);
        assertArrayEquals(new double[] {6, 1}, distances);
        assertEquals(3, crowd.laps(crowd.handleAt(0)));
    }

    /** With the checksum mended, damage reaches the parser. It is refused, or gives a crowd that can go on. */
    @Test
    void anyDamageIsRefusedOrHarmless() {
        List<Track> legs = List.of(line(10), line(20));
        Random random = new Random(1);
        int refusals = 0;
        for (int round = 0; round < 30_000; round++) {
            byte[] damaged = Fixtures.damaged(
                    List.of(versionOne(), versionTwo(), versionThree(), versionFour())
                            .get(round % 4)
                            .array(),
                    random);
            Followers crowd;
            try {
                crowd = Followers.restore(sealed(ByteBuffer.wrap(damaged)), round % 4 < 2 ? legs.subList(0, 1) : legs);
            } catch (IllegalArgumentException e) {
                refusals++;
                continue;
            }
            crowd.advance(0.5f);
            for (int slot = 0; slot < crowd.size(); slot++) {
                long follower = crowd.handleAt(slot);
                assertTrue(
                        crowd.distance(follower) >= 0
                                && crowd.distance(follower)
                                        <= crowd.track(follower).length(),
                        HexFormat.of().formatHex(damaged) + ": " + crowd.distance(follower));
            }
        }
        assertTrue(refusals > 15_000 && refusals < 30_000, refusals + " refused");
    }
}
