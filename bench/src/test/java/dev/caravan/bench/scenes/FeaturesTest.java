package dev.caravan.bench.scenes;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.caravan.Followers;
import dev.caravan.Track;
import java.util.Arrays;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FeaturesTest {
    @ParameterizedTest
    @EnumSource(names = {"NONE", "CHANNEL", "POSITIONS_AFTER", "NEAR", "SNAPSHOT", "ROLL", "ROUTES"})
    void aFeatureLeavesTheCrowdOnItsWay(Feature feature) {
        Scene scene = feature.scene().withFollowers(100);
        Accuracy accuracy = Accuracy.of(new FeatureMover(feature, scene), scene, 120);
        assertTrue(accuracy.position() <= 0.051, accuracy.toString());
    }

    @Test
    void theQueriesAreReallyMade() {
        FeatureMover near = moved(Feature.NEAR);
        assertTrue(near.found >= FeatureMover.QUERIES, "each tower has at least the follower that began on it");
        assertTrue(moved(Feature.SPAWN_CHECKS).found > 0, "200 drivers leave room on the loops");
        FeatureMover channel = moved(Feature.DENSE_CHANNEL);
        assertEquals(
                Math.sin(channel.crowd().distance(channel.crowd().handleAt(0)) / 100) / 2, channel.outputs[0][0], 1e-4);
        FeatureMover after = moved(Feature.POSITIONS_AFTER);
        double[] ahead = {after.outputs[0][0], after.outputs[1][0], 0};
        assertEquals(
                1,
                Cubic.gap(after.position(0), ahead)
                        / (0.01 * after.crowd().speed(after.crowd().handleAt(0))),
                0.011);
    }

    @Test
    void knockBacksSnapshotsAndRollbacksAreReallyDone() {
        FeatureMover plain = moved(Feature.NONE);
        FeatureMover combat = moved(Feature.COMBAT);
        FeatureMover rollback = moved(Feature.ROLLBACK);
        rollback.frame();
        assertEquals(distanceGone(plain.crowd()) - FeatureMover.QUERIES, distanceGone(combat.crowd()), 1e-6);
        assertEquals(distanceGone(plain.crowd()), distanceGone(moved(Feature.SNAPSHOT).kept));
        assertEquals(distanceGone(plain.crowd()), distanceGone(rollback.crowd()));
    }

    private static double distanceGone(Followers crowd) {
        return IntStream.range(0, crowd.size())
                .mapToLong(crowd::handleAt)
                .mapToDouble(follower -> crowd.distance(follower)
                        + crowd.laps(follower) * crowd.track(follower).length())
                .sum();
    }

    @Test
    void limitsBindAndLightsChange() {
        FeatureMover limited = new FeatureMover(Feature.LIMITS, Scene.standard().withFollowers(200));
        Followers crowd = limited.crowd();
        Track lit = crowd.route(crowd.handleAt(0)).leg(3);
        int red = 0;
        for (int frame = -64; frame < 512; frame++) {
            limited.frame();
            red += frame >= 0 && crowd.traffic().isRedLight(lit) ? 1 : 0;
        }
        assertEquals(256, red);
        double fastest = IntStream.range(0, 200)
                .mapToLong(crowd::handleAt)
                .mapToDouble(follower ->
                        crowd.speed(follower) / crowd.track(follower).speedLimitAt(crowd.distance(follower)))
                .max()
                .orElseThrow();
        assertEquals(1, fastest, 1e-5, "some drive at their limit, and none over it");
    }

    @Test
    void theCityFlowsAndQueuesAndNobodyIsRunInto() {
        City city = new City(8, 6, 320);
        Followers crowd = city.crowd();
        long standing = 0;
        for (int second = 0; second < 300; second++) {
            IntStream.range(0, 10).forEach(frame -> city.run(6));
            assertTrue(city.meanSpeed() > 1 / 3.0, second + " s: " + city.meanSpeed());
            for (int slot = 0; slot < crowd.size(); slot++) {
                standing += crowd.speed(crowd.handleAt(slot)) == 0 ? 1 : 0;
                assertTrue(crowd.traffic().gapAhead(crowd.handleAt(slot)) > 4.5, "a car's length, at " + second + " s");
            }
        }
        assertTrue(standing > 300 * 10, standing + " stood");
    }

    private static FeatureMover moved(Feature feature) {
        FeatureMover mover = new FeatureMover(feature, feature.scene().withFollowers(200));
        mover.frame();
        return mover;
    }

    @Test
    void aScenesExtrasAreReallyDone() {
        Scene scene = Scene.standard(2, 4).withFollowers(400);
        float usual = scene.starts()[7].speed();
        KernelMover busy = new KernelMover(scene.withExtras(Set.of(Extra.SPEEDS, Extra.ANGLES, Extra.HEADINGS)));
        KernelMover slowing = new KernelMover(scene.withExtras(Set.of(Extra.ACCELERATION)));
        KernelMover churning = new KernelMover(
                Scene.standard(3, 4).withFollowers(400).withExtras(Set.of(Extra.RESPAWNS, Extra.ORIENTATIONS)));
        long[] first =
                IntStream.range(0, 400).mapToLong(churning.crowd()::handleAt).toArray();
        Stream.of(busy, slowing, churning).forEach(Mover::frame);
        assertNotEquals(usual, busy.crowd().speed(busy.crowd().handleAt(7)));
        assertEquals(
                Math.atan2(busy.extras.headings[1][7], busy.extras.headings[0][7]), busy.extras.angles[0][7], 1e-5);
        assertEquals(
                usual * (1 - 1 / 2000.0), slowing.crowd().speed(slowing.crowd().handleAt(7)), 1e-4);
        assertEquals(
                398, Arrays.stream(first).filter(churning.crowd()::contains).count());
        assertEquals(
                1,
                Stream.of(churning.extras.orientations)
                        .mapToDouble(column -> column[7] * column[7])
                        .sum(),
                1e-5);
    }
}
