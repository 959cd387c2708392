package dev.caravan.bench.scenes;

/** A way to move a scene's crowd. Each frame leaves every position in the arrays. */
public abstract class Mover {
    protected final int count;
    protected final float seconds;
    protected final float[] x;
    protected final float[] y;
    /** Each follower's z; empty in 2D. */
    protected final float[] z;

    protected Mover(Scene scene) {
        count = scene.followers();
        seconds = scene.seconds();
        x = new float[count];
        y = new float[count];
        z = new float[scene.dimensions() == 3 ? count : 0];
    }

    public abstract void frame();

    /** The heap that the mover holds, with its tables and its output. */
    public long bytes() {
        return Footprint.of(this);
    }

    public double[] position(int follower) {
        return new double[] {x[follower], y[follower], z.length == 0 ? 0 : z[follower]};
    }
}
