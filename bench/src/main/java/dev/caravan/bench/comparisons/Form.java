package dev.caravan.bench.comparisons;

import dev.caravan.bench.scenes.Mover;
import dev.caravan.bench.scenes.Scene;

/** Four ways to write the uniform Catmull-Rom formula. A frame only evaluates it. */
public enum Form {
    /** Four weights from u, u² and u³, shared by the axes. */
    WEIGHTS("weight form"),
    /** The whole polynomial from the four points, for each axis. */
    LONG("long form"),
    /** The four weights in Horner form. */
    HORNER("Horner weights"),
    /** The polynomial's coefficients, worked out beforehand. */
    COEFFICIENTS("coefficients");

    /**
     * As many followers as one of the kernel's blocks holds. The data stays in the nearest cache, so the arithmetic is
     * what is timed.
     */
    public static final int FOLLOWERS = 512;

    /** This JVM flag makes the columns of a batch start on cache lines. */
    public static final String ALIGNING_FLAG = "-XX:ObjectAlignmentInBytes=64";

    private final String label;

    Form(String label) {
        this.label = label;
    }

    /** The loops that a form is measured in. */
    public enum Loop {
        SINGLE("one at a time"),
        BATCH("plain batch"),
        /** This loop needs the vector module. */
        VECTOR("vector loop");

        private final String label;

        Loop(String label) {
            this.label = label;
        }

        public String label() {
            return label;
        }
    }

    public String label() {
        return label;
    }

    /** The name of this form in a loop, in saved results. */
    public String in(Loop loop) {
        return label + ", " + loop.label;
    }

    /** The name of the same, run with C2's vectoriser off. */
    public String unvectorisedIn(Loop loop) {
        return in(loop) + ", vectoriser off";
    }

    public static Scene scene(int dimensions) {
        return Scene.standard(dimensions, 4).withFollowers(FOLLOWERS);
    }

    public Mover create(Loop loop, int dimensions) {
        FormPlaces places = new FormPlaces(scene(dimensions));
        return loop == Loop.SINGLE ? new SingleForms(places, this) : new FormBatch(places, this, loop == Loop.VECTOR);
    }

    /** The worst distance of a mover's points from the spline's own, in doubles. */
    public static double error(Mover mover, int dimensions) {
        mover.frame();
        return new FormPlaces(scene(dimensions)).error(mover);
    }
}
