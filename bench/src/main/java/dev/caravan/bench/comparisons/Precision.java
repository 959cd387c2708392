package dev.caravan.bench.comparisons;

import dev.caravan.bench.scenes.Mover;
import dev.caravan.bench.scenes.Scene;

/** The kernel's shape of loop, in 2D, with three choices of number. */
public enum Precision {
    FLOATS("floats"),
    DOUBLES("doubles"),
    /** Distances in doubles; progress through a step, shapes and positions in floats. */
    MIX("Caravan's mix");

    private final String label;

    Precision(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }

    /** The name of this precision on a loop, in saved results. */
    public String on(boolean vector) {
        return label + (vector ? ", vector" : ", plain");
    }

    /** The vector loops need the vector module. */
    public Mover create(Scene scene, boolean vector) {
        Steps steps = new Steps(scene);
        return switch (this) {
            case FLOATS -> new FloatCrowd(scene, steps, vector);
            case DOUBLES -> new DoubleCrowd(scene, steps, vector);
            case MIX -> new MixedCrowd(scene, steps, vector);
        };
    }
}
