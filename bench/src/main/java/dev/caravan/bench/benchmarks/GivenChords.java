package dev.caravan.bench.benchmarks;

import dev.caravan.bench.rivals.ChordMover;
import dev.caravan.bench.rivals.ChordTable;
import dev.caravan.bench.scenes.Mover;
import dev.caravan.bench.scenes.Scene;
import dev.caravan.bench.scenes.SceneFile;
import org.openjdk.jmh.annotations.Param;

/** The user's own scene on a classic chord table. With no NUM_STEPS it takes 4 × the end-to-end distance. */
public class GivenChords extends MoverBenchmark {
    @Param("true")
    public boolean linear;

    @Override
    protected Mover create() {
        Scene scene = SceneFile.given();
        return new ChordMover(scene, ChordTable.rule(scene.steps()), linear);
    }
}
