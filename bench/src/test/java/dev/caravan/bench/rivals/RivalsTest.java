package dev.caravan.bench.rivals;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.caravan.Waypoints;
import dev.caravan.bench.scenes.Accuracy;
import dev.caravan.bench.scenes.Case;
import dev.caravan.bench.scenes.Footprint;
import dev.caravan.bench.scenes.KernelMover;
import dev.caravan.bench.scenes.Mover;
import dev.caravan.bench.scenes.Scene;
import dev.caravan.bench.scenes.TruePath;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The peers and the hard cases, against the reference; and the reference against a closed form. */
class RivalsTest {
    private static final Scene SCENE = Scene.standard(2, 4).withFollowers(40);

    private static void within(Mover mover, Scene scene, int frames, double position, double speed) {
        Accuracy accuracy = Accuracy.of(mover, scene, frames);
        assertTrue(accuracy.position() <= position && accuracy.speed() <= speed, accuracy.toString());
    }

    @Test
    void theReferenceMatchesKnownLengths() {
        TruePath arch =
                new TruePath(Waypoints.xy(0, 0, 0, 100, 100, 100, 100, 0).bezier());
        assertArrayEquals(new double[] {15.625, 56.25, 0}, arch.positionAt(59.375), 1e-7);
        assertEquals(
                514.656743055,
                new TruePath(Waypoints.xy(0, 0, 100, 100, -100, 100, 300, -300).bezier()).length(),
                1e-6);
    }

    /** 1,800 frames take most followers over the seam. */
    @ParameterizedTest
    @CsvSource({
        "CARAVAN, 0.051, 0.011",
        "LIBGDX, 9, 0.2",
        "JMONKEYENGINE, 30, 1.5",
        "LIBGDX_TABLE, 0.6, 0.04",
        "RESAMPLED, 2, 0.5"
    })
    void peersFollowThePath(Peers peer, double position, double speed) {
        within(peer.create(SCENE), SCENE, 1800, position, speed);
    }

    @ParameterizedTest
    @EnumSource(names = {"STEPS_100", "DENSE_AND_FAST", "REVERSING"})
    void hardCasesStayAccurate(Case crowd) {
        Scene scene = crowd.scene().withFollowers(40);
        within(crowd.onKernel(scene), scene, 60, 0.051, 0.011);
        within(Peers.LIBGDX.create(scene), scene, 60, 9, 0.3);
        within(new ChordMover(scene, ChordTable.rule(0), true), scene, 60, 0.05, 0.02);
    }

    @Test
    void aFollowerHoldsAtMostAHundredBytes() {
        double bytes = new KernelMover(Scene.standard()).followerBytes() / 10_000.0;
        assertTrue(bytes >= Float.BYTES && bytes <= 100, bytes + " B");
    }

    @Test
    void theFootprintCountsHeadersAndEachObjectOnce() {
        // 16 + 3 × 4 rounds up to 32; the floats take 16 + 400.
        float[] floats = new float[100];
        assertEquals(32 + 416, Footprint.of((Object) new Object[] {floats, floats, null}));
    }
}
