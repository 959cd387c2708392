package dev.caravan.bench.comparisons;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.caravan.bench.rivals.ChordMover;
import dev.caravan.bench.rivals.ChordTable;
import dev.caravan.bench.scenes.Accuracy;
import dev.caravan.bench.scenes.Mover;
import dev.caravan.bench.scenes.Scene;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The variants of each study compute the same points, and those are the reference's. */
class ComparisonsTest {
    /** A full block, and a part of one. */
    private static final Scene SCENE = Scene.standard(2, 4).withFollowers(600);

    private static void agree(Mover one, Mover other, int followers, int frames, double within) {
        for (int frame = 0; frame < frames; frame++) {
            one.frame();
            other.frame();
            for (int i = frame % 7; i < followers; i += 7) {
                assertArrayEquals(one.position(i), other.position(i), within, "follower " + i + ", frame " + frame);
            }
        }
    }

    /** Coordinates reach 1,000, where floats are 0.00006 apart, and a form rounds about ten times. */
    @ParameterizedTest
    @EnumSource(Form.class)
    void everyFormGivesTheSplinesPointInEveryLoop(Form form) {
        for (Form.Loop loop : Form.Loop.values()) {
            for (int dimensions = 2; dimensions <= 3; dimensions++) {
                assertEquals(0, Form.error(form.create(loop, dimensions), dimensions), 1e-3, loop + " " + dimensions);
            }
        }
    }

    /** 1,800 frames take most followers over the seam. A float distance under 4,096 rounds by 0.00012 in each. */
    @ParameterizedTest
    @CsvSource({"FLOATS, 0.22", "DOUBLES, 0", "MIX, 0.001"})
    void precisionsDifferOnlyByTheirRounding(Precision precision, double rounding) {
        agree(precision.create(SCENE, false), precision.create(SCENE, true), SCENE.followers(), 50, 0);
        agree(
                Precision.DOUBLES.create(SCENE, false),
                precision.create(SCENE, false),
                SCENE.followers(),
                1800,
                rounding);
        Scene few = SCENE.withFollowers(20);
        assertEquals(0, Accuracy.of(precision.create(few, false), few, 1800).position(), SCENE.tolerance() + rounding);
    }

    @ParameterizedTest
    @EnumSource(Search.class)
    void everySearchFindsTheChordTablesPoint(Search search) {
        for (Search.Moves moves : Search.Moves.values()) {
            Scene scene = Search.scene(moves, 100);
            for (int steps : new int[] {4, 100}) {
                for (Search.Work work : steps == 4 ? new Search.Work[] {Search.Work.LOOKUP} : Search.Work.values()) {
                    Mover table = new ChordMover(scene, ChordTable.rule(steps), true);
                    agree(table, search.create(scene, work, steps), scene.followers(), 500, 1e-3);
                }
            }
            assertEquals(
                    0,
                    Accuracy.of(search.create(scene, Search.Work.LOOKUP, 1000), scene, 20)
                            .position(),
                    0.002);
        }
    }

    @ParameterizedTest
    @EnumSource(Layout.class)
    void everyLayoutGivesTheSameBits(Layout layout) {
        for (Layout.Body body : Layout.Body.values()) {
            agree(Layout.ARRAYS.create(body, SCENE), layout.create(body, SCENE), SCENE.followers(), 900, 0);
        }
    }

    @Test
    void theLayoutsBodiesGiveTheRightPoints() {
        Mover table = new ChordMover(SCENE, ChordTable.rule(16), true);
        agree(table, Layout.SCATTERED.create(Layout.Body.LOOKUP, SCENE), SCENE.followers(), 1800, 1e-3);
        assertTrue(Form.error(Layout.SCATTERED.create(Layout.Body.ARITHMETIC, Form.scene(2)), 2) < 1e-3);
    }
}
