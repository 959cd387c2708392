package dev.caravan;

import static dev.caravan.Fixtures.ARCH;
import static dev.caravan.Fixtures.SQUARE;
import static dev.caravan.Fixtures.at;
import static dev.caravan.Fixtures.gap;
import static dev.caravan.Fixtures.line;
import static dev.caravan.Fixtures.randomSpline;
import static dev.caravan.Fixtures.refused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Random;
import org.junit.jupiter.api.Test;

class ProjectTest {
    @Test
    void knownPoints() {
        assertEquals(25, Track.of(Waypoints.xy(0, 0, 0, 0, 30, 40).polyline()).project(15, 20), 1e-6);
        assertEquals(59.375, Track.withTolerance(ARCH, 1e-4).project(15.625, 56.25), 2e-4);
        assertEquals(10, line(10).project(50, 1));
        refused("2D", () -> line(10).project(1, 2, 3));
        refused("x is NaN", () -> line(10).project(Double.NaN, 2));
    }

    @Test
    void aRangeTellsCrossingsApart() {
        Track cross = Track.of(Waypoints.xy(0, 0, 10, 0, 10, 5, 5, 5, 5, -5).polyline());
        assertEquals(5, cross.projectWithin(0, 12, 5, 0), 1e-6);
        assertEquals(25, cross.projectWithin(12, 99, 5, 0), 1e-6);
        assertEquals(7, cross.projectWithin(7, 9, 5, 0));
        assertEquals(97, Track.of(SQUARE).projectWithin(-10, 10, -1, 3), 1e-5);
        assertEquals(3, Track.of(SQUARE).projectWithin(90, 110, 3, -1), 1e-5);
    }

    @Test
    void noSampleIsNearer() {
        Random random = new Random(4);
        for (int round = 0; round < 60; round++) {
            int dimensions = 2 + round % 2;
            Spline spline = randomSpline(random, dimensions, 3 + round % 11);
            Track track = round % 3 == 0 ? Track.byParameter(spline) : Track.of(spline);
            for (int query = 0; query < 10; query++) {
                double[] p = {
                    random.nextDouble(-150, 150),
                    random.nextDouble(-150, 150),
                    (dimensions - 2) * random.nextDouble(-99, 99)
                };
                double found = gap(
                        p, at(track, dimensions == 2 ? track.project(p[0], p[1]) : track.project(p[0], p[1], p[2])));
                for (int i = 0; i <= 2000; i++) {
                    assertTrue(found <= gap(p, at(track, track.length() * i / 2000)) + 1e-4);
                }
            }
        }
    }
}
