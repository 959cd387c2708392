package dev.caravan;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.zip.CRC32;
import org.junit.jupiter.api.function.Executable;

final class Fixtures {
    static final Spline ARCH = Waypoints.xy(0, 0, 0, 100, 100, 100, 100, 0).bezier();
    static final Spline SQUARE =
            Waypoints.xy(0, 0, 25, 0, 25, 25, 0, 25).closed().polyline();

    private Fixtures() {}

    static Followers crowd(int dimensions) {
        Simd.warmUp();
        return dimensions == 2 ? Followers.in2D(0) : Followers.in3D(0);
    }

    static Track line(double length) {
        return Track.of(Waypoints.xy(0, 0, length, 0).polyline());
    }

    static Spline randomSpline(Random random, int dimensions, int points) {
        double[] values = random.doubles((long) points * dimensions, -100, 100).toArray();
        Waypoints waypoints = dimensions == 2 ? Waypoints.xy(values) : Waypoints.xyz(values);
        return (random.nextBoolean() ? waypoints.closed() : waypoints).catmullRom(random.nextInt(3) / 2.0);
    }

    /** Followers in every end mode and both directions, on a few random tracks. */
    static Followers mixedCrowd(long seed, int dimensions, int size, List<Track> tracks) {
        Random random = new Random(seed);
        for (int i = 0; i < 4; i++) {
            tracks.add(Track.of(randomSpline(random, dimensions, 6)).withMarkers(5, 50));
        }
        Followers crowd = crowd(dimensions);
        for (int i = 0; i < size; i++) {
            Track track = tracks.get(random.nextInt(4));
            long handle = crowd.add(
                    track, random.nextDouble() * track.length(), random.nextFloat(-300, 300), anyMode(random));
            switch (random.nextInt(40)) {
                case 0 -> crowd.setLane(handle, 2);
                case 1 -> crowd.setSpeedFactor(handle, 0.5f);
                case 2 -> crowd.accelerate(handle, -50, 40);
                case 3 -> crowd.setSpeed(handle, 0);
                default -> {}
            }
        }
        return crowd;
    }

    static EndMode anyMode(Random random) {
        return List.of(EndMode.values()).get(random.nextInt(3));
    }

    static double[] at(Track track, double distance) {
        double[] out = new double[3];
        track.positionAt(distance, out);
        return out;
    }

    static float[][] positions(Followers crowd, int dimensions) {
        float[][] out = new float[3][crowd.size()];
        if (dimensions == 2) {
            crowd.positions(out[0], out[1]);
        } else {
            crowd.positions(out[0], out[1], out[2]);
        }
        return out;
    }

    static float[][] headings(Followers crowd, int dimensions) {
        float[][] out = new float[3][crowd.size()];
        if (dimensions == 2) {
            crowd.headings(out[0], out[1]);
        } else {
            crowd.headings(out[0], out[1], out[2]);
        }
        return out;
    }

    static double[] slot(float[][] columns, int slot) {
        return new double[] {columns[0][slot], columns[1][slot], columns[2][slot]};
    }

    static double gap(double[] a, double[] b) {
        return Math.sqrt(Math.pow(a[0] - b[0], 2) + Math.pow(a[1] - b[1], 2) + Math.pow(a[2] - b[2], 2));
    }

    static String describe(Events events, int i) {
        return events.kind(i) + (events.index(i) < 0 ? "" : " " + events.index(i));
    }

    static List<String> run(Followers crowd, Events events, int frames, float seconds) {
        List<String> seen = new ArrayList<>();
        for (int frame = 0; frame < frames; frame++) {
            crowd.advance(seconds);
            for (int i = 0; i < events.size(); i++) {
                seen.add(describe(events, i));
            }
        }
        return seen;
    }

    static void refused(String words, Executable call) {
        String message = assertThrows(IllegalArgumentException.class, call).getMessage();
        assertTrue(message.contains(words), message);
    }

    /** Turns a vector by a unit quaternion. */
    static double[] rotate(double[] q, double[] v) {
        assertEquals(1, q[0] * q[0] + q[1] * q[1] + q[2] * q[2] + q[3] * q[3], 1e-6);
        double tx = 2 * (q[1] * v[2] - q[2] * v[1]);
        double ty = 2 * (q[2] * v[0] - q[0] * v[2]);
        double tz = 2 * (q[0] * v[1] - q[1] * v[0]);
        return new double[] {
            v[0] + q[3] * tx + q[1] * tz - q[2] * ty,
            v[1] + q[3] * ty + q[2] * tx - q[0] * tz,
            v[2] + q[3] * tz + q[0] * ty - q[1] * tx
        };
    }

    /** A copy, perhaps of another length, with a few bytes or ints set to values that are likely to hurt. */
    static byte[] damaged(byte[] good, Random random) {
        int[] extremes = {0, 1, -1, Integer.MAX_VALUE, Integer.MIN_VALUE, 1 << 27, 0x7FF80000, 0x7F7FFFFF};
        int length = random.nextInt(8) == 0 ? random.nextInt(8, good.length + 40) : good.length;
        ByteBuffer bytes = ByteBuffer.wrap(Arrays.copyOf(good, length));
        for (int left = random.nextInt(1, 4); left > 0; left--) {
            if (random.nextBoolean()) {
                bytes.put(random.nextInt(length), (byte) random.nextInt());
            } else {
                bytes.putInt(random.nextInt(length - 3), extremes[random.nextInt(extremes.length)]);
            }
        }
        return bytes.array();
    }

    /** The bytes, with the last four replaced by the checksum. */
    static byte[] sealed(ByteBuffer bytes) {
        byte[] all = new byte[bytes.capacity()];
        bytes.get(0, all);
        CRC32 crc = new CRC32();
        crc.update(all, 0, all.length - 4);
        ByteBuffer.wrap(all).putInt(all.length - 4, (int) crc.getValue());
        return all;
    }
}
