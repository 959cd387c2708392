package dev.caravan;

import static dev.caravan.Fixtures.crowd;
import static dev.caravan.Fixtures.line;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Packed followers with no headway. */
class BeltsTest extends DrivingCrowd {
    @Test
    void packedCratesMoveAsOne() {
        Driver crate = Driver.of(2, 1000, 1000).keepingGap(0.5f, 0);
        for (int crates : new int[] {39, 40}) {
            for (Route belt :
                    List.of(Route.of(line(20)), Route.of(line(7), line(0.2), line(12.8)), Route.of(line(99)))) {
                crowd.clear();
                IntStream.range(0, crates).forEach(k -> driver(belt, 0.5 * (k * 7 % crates), 0, crate, EndMode.LOOP));
                pass(10);
                for (int slot = 0; slot < crates; slot++) {
                    long follower = crowd.handleAt(slot);
                    assertEquals(
                            20,
                            crowd.laps(follower) * belt.length()
                                    + crowd.routeDistance(follower)
                                    - 0.5 * (slot * 7 % crates),
                            1e-5);
                }
            }
        }
    }

    @Test
    void packedCratesStopAsOneAndAnOverfullBeltStands() {
        Driver crate = Driver.of(2, 1000, 1000).keepingGap(0.5f, 0);
        Track belt = line(20.3);
        IntStream.range(0, 30).forEach(k -> driver(belt, 0.5 * k, 2, crate));
        Route ring = Route.of(line(19.999));
        IntStream.range(0, 40).forEach(k -> driver(ring, k * 19.999 / 40, 2, crate, EndMode.LOOP));
        pass(5);
        for (int k = 0; k < 30; k++) {
            assertEquals(5.8 + 0.5 * k, crowd.distance(crowd.handleAt(k)), 1e-5);
            assertEquals(k * 19.999 / 40, crowd.distance(crowd.handleAt(30 + k)));
        }
    }
}
