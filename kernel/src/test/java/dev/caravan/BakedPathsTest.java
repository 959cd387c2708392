package dev.caravan;

import static dev.caravan.Fixtures.crowd;
import static dev.caravan.Fixtures.refused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BakedPathsTest {
    /** Written from the documented layout: the open polyline (0, 0) (3, 4), whose first point was given twice. */
    private static ByteBuffer versionOne() {
        ByteBuffer out = ByteBuffer.allocate(128)
                .put("CRVP".getBytes(StandardCharsets.UTF_8))
                .putInt(1)
                .putInt(2)
                .putInt(1)
                .putDouble(500)
                .putDouble(-7);
        out.putInt(3)
                .put("wé".getBytes(StandardCharsets.UTF_8))
                .put((byte) 0)
                .putInt(1)
                .putInt(3);
        DoubleStream.of(0, 0, 3, 4, 3, 4, 3, 4).forEach(out::putDouble);
        return out.putInt(0).putInt(0).putInt(1);
    }

    @Test
    void readsAndWritesFormatVersionOne() {
        byte[] bytes = Fixtures.sealed(versionOne());
        BakedPaths level = BakedPaths.read(bytes);
        assertEquals(List.of("wé"), level.names());
        assertArrayEquals(new double[] {500, -7}, level.origin());
        assertEquals(5, Track.of(level.spline("wé")).waypointDistance(2));
        assertArrayEquals(
                bytes,
                BakedPaths.write(Map.of("wé", Waypoints.xy(0, 0, 0, 0, 3, 4).polyline()), new double[] {500, -7}));
        refused("[wé]", () -> level.spline("we"));
        refused(
                "version is 2",
                () -> BakedPaths.read(Fixtures.sealed(versionOne().putInt(4, 2))));
        refused("not baked paths", () -> BakedPaths.read(crowd(2).save(List.of())));
        refused("origin", () -> BakedPaths.write(Map.of("a", Fixtures.ARCH), new double[3]));
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void splinesKeepTheirBitsAndWaypoints(int dimensions) {
        Random random = new Random(1);
        Map<String, Spline> splines = new LinkedHashMap<>();
        for (int i = 60; i > 0; i--) {
            double[] values = random.doubles(6L * dimensions, -9, 9).toArray();
            Waypoints open = dimensions == 2 ? Waypoints.xy(values) : Waypoints.xyz(values);
            Waypoints points = i % 2 == 0 ? open : open.closed();
            splines.put(
                    "path " + i,
                    List.of(
                                    points.bSpline(),
                                    points.polyline().rounded(1),
                                    points.naturalSpline().simplified(0.5))
                            .get(i % 3));
        }
        BakedPaths level = BakedPaths.read(BakedPaths.write(splines, new double[dimensions]));
        assertEquals(List.copyOf(splines.keySet()), level.names());
        splines.forEach((name, spline) -> {
            Track given = Track.of(spline);
            Track read = Track.of(level.spline(name));
            assertEquals(given.toString(), read.toString());
            assertArrayEquals(given.evenPoints(50), read.evenPoints(50));
            IntStream.range(0, given.waypointCount())
                    .forEach(i -> assertEquals(given.waypointDistance(i), read.waypointDistance(i)));
        });
    }

    @Test
    void anyDamageIsRefusedOrHarmless() {
        Random random = new Random(1);
        byte[] good = BakedPaths.write(new TreeMap<>(Map.of("a", Fixtures.ARCH, "b", Fixtures.SQUARE)), new double[2]);
        int refusals = 0;
        for (int round = 0; round < 10_000; round++) {
            byte[] damaged = Fixtures.damaged(good, random);
            if (!Arrays.equals(good, damaged)) {
                refused("cannot read", () -> BakedPaths.read(damaged));
            }
            BakedPaths level;
            try {
                level = BakedPaths.read(Fixtures.sealed(ByteBuffer.wrap(damaged)));
            } catch (IllegalArgumentException e) {
                refusals++;
                continue;
            }
            level.names()
                    .forEach(name ->
                            assertTrue(Track.withSteps(level.spline(name), 1).length() > 0));
        }
        assertTrue(refusals > 5000 && refusals < 10_000, refusals + " refused");
    }
}
