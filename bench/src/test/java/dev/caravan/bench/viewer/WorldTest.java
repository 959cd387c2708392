package dev.caravan.bench.viewer;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WorldTest {
    private final World world = new World(List.of(World.demo()));

    @Test
    void theMarkerStartsBetweenTheSecondAndThirdPointsAndWraps() {
        // At u = 0.4 the four weights are -0.072, 0.696, 0.424 and -0.048.
        assertArrayEquals(new double[] {120, 263.6, 0}, world.marker(), 1e-4);
        IntStream.range(0, 120).forEach(press -> world.nudgeMarker(-1));
        assertArrayEquals(new double[] {80, 320, 0}, world.marker(), 1e-3);
    }

    @Test
    void changingModeKeepsTheMarkerAndAnEditKeepsTheCrowd() {
        world.setFollowers(100);
        world.toggleConstantSpeed();
        assertArrayEquals(new double[] {120, 263.6, 0}, world.marker(), 0.05);
        world.edit(0, World.demo().moved(1000, 0).points());
        world.edit(0, new double[14]);
        world.frame(0.1f);
        assertTrue(IntStream.range(0, 100).allMatch(slot -> world.positions[0][slot] > 1000));
    }
}
