package dev.caravan.internal.crowd;

import dev.caravan.internal.loops.Columns;
import dev.caravan.internal.loops.LoopChoice;
import dev.caravan.internal.loops.Loops;
import dev.caravan.internal.loops.PlainLoops;
import dev.caravan.internal.math.Rotations;
import dev.caravan.internal.track.TrackData;

/** Runs a pass over a range of blocks, with scratch of its own, so that several can run side by side. */
public final class BlockWorker {
    public final Travel travel;

    private final Clock clock;
    private final float[] u = new float[Block.SIZE];
    private final Crossings crossings;
    private final float[] scratch = new float[4 * Block.SIZE];
    private final float[][] components = new float[4][Block.SIZE];
    private final int[] words = new int[Block.SIZE / 32];
    private final double[] vector = new double[4];

    BlockWorker(Clock clock, Handles handles) {
        this.clock = clock;
        travel = new Travel(clock, handles);
        crossings = new Crossings(clock, travel);
    }

    void run(Pass pass, Block[] blocks, int from, int to, Output output) {
        Loops loops = LoopChoice.loops();
        for (int b = from; b < to; b++) {
            Block block = blocks[b];
            if (pass != Pass.NOTHING || block.frame != clock.frame) {
                update(loops, block);
            }
            if (pass == Pass.POSITIONS) {
                positions(loops, block, output, b << Block.SHIFT);
            } else if (pass != Pass.NOTHING) {
                int written = directions(pass, loops, block);
                for (int component = 0; component < written; component++) {
                    output.write(component, components[component], b << Block.SHIFT, block.count);
                }
            }
        }
    }

    /** Works out every follower's u, and moves those that have left their step. */
    void update(Loops loops, Block block) {
        loops.progress(block.timing, block.count, clock.coarse, clock.fine, u, words, scratch);
        if (block.frame != clock.frame) {
            block.frame = clock.frame;
            crossings.resolve(block, words, u);
        }
    }

    /** One follower's position, as {@link Pass#POSITIONS} gives it. */
    public void position(Block block, int i, double[] out) {
        float at = block.progress(i, clock);
        float lane = block.lane(i);
        if (lane != 0) {
            side(block, i);
        }
        for (int axis = 0; axis < block.axes.length; axis++) {
            float centre = PlainLoops.position(block.axes[axis], i, at);
            out[axis] = lane == 0 ? centre : centre + lane * (float) vector[axis];
        }
    }

    private void positions(Loops loops, Block block, Output output, int firstSlot) {
        int n = block.count;
        float[] lanes = block.lanes;
        boolean direct = n == Block.SIZE && lanes == null && output.hasColumns();
        int at = direct ? firstSlot : 0;
        float[] x = direct ? output.column(0) : components[0];
        float[] y = direct ? output.column(1) : components[1];
        loops.positions(block.x, block.y, u, n, x, y, at, scratch);
        if (block.axes.length == 3) {
            loops.positions(block.axes[2], u, n, direct ? output.column(2) : components[2], at, scratch);
        }
        if (lanes != null) {
            addLanes(loops, block, lanes);
        }
        for (int axis = 0; !direct && axis < block.axes.length; axis++) {
            output.write(axis, components[axis], firstSlot, n);
        }
    }

    /** Fills the components, and returns how many. */
    private int directions(Pass pass, Loops loops, Block block) {
        if (pass == Pass.ORIENTATIONS) {
            orientations(block);
            return 4;
        }
        headings(loops, block, components[0], components[1]);
        if (pass == Pass.HEADINGS) {
            return block.axes.length;
        }
        for (int i = 0; i < block.count; i++) {
            components[0][i] = Rotations.atan2(components[1][i], components[0][i]);
        }
        return 1;
    }

    private void headings(Loops loops, Block block, float[] x, float[] y) {
        if (unitSlopes(loops, block, x, y)) {
            return;
        }
        if (loops != PlainLoops.INSTANCE) {
            unitSlopes(PlainLoops.INSTANCE, block, x, y); // It marks the doubtful ones.
        }
        for (int i = 0; i < block.count; i++) {
            if (Float.isNaN(x[i])) {
                block.track(i).steps.tangent(State.step(block.state(i)), exactProgress(block, i), vector);
                float sign = facesBack(block, i) ? -1 : 1;
                x[i] = sign * (float) vector[0];
                y[i] = sign * (float) vector[1];
                if (block.axes.length == 3) {
                    components[2][i] = sign * (float) vector[2];
                }
            }
        }
    }

    private boolean unitSlopes(Loops loops, Block block, float[] x, float[] y) {
        return block.axes.length == 2
                ? loops.headings(block.timing, block.x, block.y, u, block.count, x, y)
                : loops.headings(block.timing, block.x, block.y, block.axes[2], u, block.count, components);
    }

    private void orientations(Block block) {
        for (int i = 0; i < block.count; i++) {
            TrackData track = block.track(i);
            int step = State.step(block.state(i));
            track.up.quaternion(track.steps, step, exactProgress(block, i), facesBack(block, i), vector);
            for (int component = 0; component < 4; component++) {
                components[component][i] = (float) vector[component];
            }
        }
    }

    private void addLanes(Loops loops, Block block, float[] lanes) {
        if (block.axes.length == 2) {
            float[] x = components[0];
            float[] y = components[1];
            float[] headingX = components[2];
            float[] headingY = components[3];
            headings(loops, block, headingX, headingY);
            for (int i = 0; i < block.count; i++) {
                float left = lanes[i] * Math.copySign(1f, block.timing[Columns.RATE + i]);
                x[i] -= headingY[i] * left;
                y[i] += headingX[i] * left;
            }
            return;
        }
        for (int i = 0; i < block.count; i++) {
            if (lanes[i] != 0) {
                side(block, i);
                for (int axis = 0; axis < 3; axis++) {
                    components[axis][i] += lanes[i] * (float) vector[axis];
                }
            }
        }
    }

    /** Writes the direction of a positive lane into the scratch vector. */
    private void side(Block block, int i) {
        TrackData track = block.track(i);
        int step = State.step(block.state(i));
        if (block.axes.length == 3) {
            track.up.side(track.steps, step, exactProgress(block, i), vector);
        } else {
            track.steps.tangent(step, exactProgress(block, i), vector);
            Rotations.cross(0, 0, 1, vector[0], vector[1], 0, vector);
        }
    }

    private double exactProgress(Block block, int i) {
        return block.track(i).steps.progress(State.step(block.state(i)), block.distance(i, clock.now));
    }

    private static boolean facesBack(Block block, int i) {
        return (block.state(i) & State.FACES_BACK) != 0;
    }
}
