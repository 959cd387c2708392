package dev.caravan;

import static dev.caravan.Fixtures.SQUARE;
import static dev.caravan.Fixtures.crowd;
import static dev.caravan.Fixtures.line;
import static dev.caravan.Fixtures.mixedCrowd;
import static dev.caravan.Fixtures.refused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("loops")
class ChannelTest {
    private static double[] of(double... values) {
        return values;
    }

    private static double[] read(Track track, double... distances) {
        return Arrays.stream(distances)
                .map(distance -> track.channelAt(7, distance))
                .toArray();
    }

    @Test
    void valuesAreLinearFlatOutsideAndLaterOnAStep() {
        assertArrayEquals(
                of(1, 1, 2, 9, 9, 9),
                read(line(100).withChannel(7, of(10, 30, 30), of(1, 3, 9)), 0, 10, 20, 30, 100, 999));
        assertArrayEquals(
                of(1, 2),
                read(line(100).withChannel(7, of(0), of(5)).withChannel(7, of(-100, 200), of(0, 3)), 0, 100),
                1e-15);
        assertArrayEquals(of(0), read(line(100).withChannel(6, of(0), of(5)), 0));
        refused("must not fall", () -> line(1).withChannel(0, of(2, 1), of(0, 0)));
        refused("1 values", () -> line(1).withChannel(0, of(1, 2), of(0)));
        refused("NaN", () -> line(1).withChannel(0, of(1), of(Double.NaN)));
        refused("channel", () -> line(1).withChannel(256, of(1), of(1)));
    }

    @Test
    void onALoopTheyGoRoundUnlessTheySpanALap() {
        Track loop = Track.of(SQUARE);
        assertArrayEquals(
                of(1, 0, 4, 2.5, 1), read(loop.withChannel(7, of(10, 70), of(0, 4)), 0, 10, 70, 85, 100), 1e-12);
        assertArrayEquals(of(2, 4, 2, 0), read(loop.withChannel(7, of(-10, 10), of(0, 4)), 0, 10, 50, 90), 1e-12);
        assertArrayEquals(of(0, 3.96, 4), read(loop.withChannel(7, of(0, 100), of(0, 4)), 0, 99, 100), 1e-12);
    }

    @Test
    void aCrowdLandsOnAStepWithTheLaterValue() {
        Track track = line(100).withChannel(7, of(0, 30, 30), of(0, 3, 9));
        Followers crowd = crowd(2);
        for (int start = 0; start < 30; start++) {
            crowd.add(track, start, 30 - start, EndMode.STOP);
        }
        crowd.advance(1);
        float[] values = new float[30];
        crowd.channels(7, values);
        IntStream.range(0, 30).forEach(slot -> assertEquals(9, values[slot]));
    }

    @Test
    void aCrowdReadsWhatItsTracksSayWhateverItReadBefore() {
        Random random = new Random(1);
        List<Track> tracks = new ArrayList<>();
        Followers crowd = mixedCrowd(1, 2, 1100, tracks);
        for (int k = 1; k < tracks.size(); k++) {
            Track bare = tracks.get(k);
            double[] distances = random.doubles(k == 1 ? 900 : 9, -9, bare.length() + 9)
                    .sorted()
                    .toArray();
            distances[4] = distances[3];
            tracks.set(
                    k,
                    bare.withChannel(
                            7,
                            distances,
                            Arrays.stream(distances)
                                    .map(d -> Math.sin(d / 30) + random.nextDouble() / 1000)
                                    .toArray()));
            crowd.replaceTrack(bare, tracks.get(k));
        }
        float[] values = new float[1100];
        float[] fresh = new float[1100];
        for (int frame = 0; frame < 100; frame++) {
            crowd.advance(frame % 20 == 0 ? 3 : frame % 9 == 0 ? -0.02f : 1 / 60f);
            crowd.remove(crowd.handleAt(random.nextInt(1100)));
            crowd.add(tracks.get(frame % 4), frame, 90, EndMode.LOOP);
            crowd.setDistance(crowd.handleAt(random.nextInt(1100)), 40);
            if (frame % 3 > 0) {
                crowd.channels(7, values);
                for (int slot = 0; slot < 1100; slot++) {
                    long handle = crowd.handleAt(slot);
                    assertEquals(crowd.track(handle).channelAt(7, crowd.distance(handle)), values[slot], 1e-4);
                }
                Followers.restore(crowd.save(tracks), tracks).channels(7, fresh);
                assertArrayEquals(fresh, values);
            }
        }
    }
}
