package dev.caravan.bench.rivals;

import dev.caravan.bench.scenes.Frame;
import dev.caravan.bench.scenes.Frame.Work;
import dev.caravan.bench.scenes.FrameOutputs;
import dev.caravan.bench.scenes.Scene;
import dev.caravan.bench.scenes.Script;
import java.util.Arrays;

/**
 * A {@link Frame} as a game would write it around a library's spline: one loop over flat arrays, which does only the work
 * that the frame asks for. It has no handles, and steps its speeds by Euler's rule.
 */
public abstract class PeerFrame extends ArrayMover {
    public final FrameOutputs outputs;

    /** Each follower's segment, and its t in it. */
    final int[] segments = new int[count];

    final float[] fractions = new float[count];
    /** Whether {@link #move} must give a direction. */
    final boolean directed;
    // What move leaves: the point, and a direction of any length.
    float px, py, pz, dx, dy, dz;

    private final Frame frame;
    private final Script script;
    private final int pathCount;
    private final float[] speeds = new float[count];
    private final float[] factors = new float[count];
    private final float[] targets = new float[count];
    private final float[] lanes = new float[count];
    private final int[] passers = new int[count];

    PeerFrame(Frame frame, Scene scene) {
        super(scene);
        this.frame = frame;
        script = new Script(scene);
        outputs = new FrameOutputs(frame, count);
        pathCount = scene.paths().size();
        directed = outputs.directions.length > 0 || frame.does(Work.LANES);
        double[] parameters = parameters(scene);
        Arrays.fill(factors, 1);
        for (int i = 0; i < count; i++) {
            segments[i] = (int) parameters[i];
            fractions[i] = (float) (parameters[i] - segments[i]);
            speeds[i] = script.speeds()[i];
            targets[i] = Script.target(speeds[i]);
            lanes[i] = Script.lane(i);
        }
    }

    /** A peer knows no distance along its spline. */
    public static boolean canRun(Frame frame) {
        return !frame.does(Work.DISTANCES);
    }

    /**
     * Moves a follower by a way, and leaves its point and direction in the fields. It is too large for the JIT to inline
     * unasked, and a game would write it into its loop, so each engine asks.
     */
    abstract void move(int i, float way);

    /** Readies a follower that has been put somewhere. */
    abstract void placed(int i);

    abstract float angle();

    /** Writes the upright quaternion for the direction. */
    abstract void orient(float[][] out, int i);

    @Override
    public final void frame() {
        if (frame.onlyMoves()) {
            moveAll();
        } else {
            workAll();
        }
    }

    /** A game that wants only positions has a loop with none of the other work's tests in it. */
    void moveAll() {
        for (int i = 0; i < count; i++) {
            move(i, strides[i]);
            x[i] = px;
            y[i] = py;
            if (z.length > 0) {
                z[i] = pz;
            }
        }
    }

    private void workAll() {
        script.nextFrame();
        respawn();
        float[] own = changeSpeeds();
        boolean factored = frame.does(Work.SOME_SPEEDS);
        boolean laned = frame.does(Work.LANES);
        boolean buffered = frame.does(Work.BUFFER);
        boolean watched = frame.does(Work.EVENTS);
        int passed = 0;
        for (int i = 0; i < count; i++) {
            int segment = segments[i];
            move(i, (factored ? own[i] * factors[i] : own[i]) * seconds);
            if (watched && segments[i] != segment) {
                passers[passed++] = i;
            }
            if (laned) {
                addLane(lanes[i]);
            }
            if (buffered) {
                outputs.buffer.put(FrameOutputs.STRIDE * i, px).put(FrameOutputs.STRIDE * i + 1, py);
            } else {
                x[i] = px;
                y[i] = py;
            }
            if (z.length > 0) {
                z[i] = pz;
            }
            writeDirection(outputs.directions, i);
        }
        outputs.events += passed;
    }

    private void addLane(float lane) {
        if (z.length == 0) {
            float scale = lane / (float) Math.sqrt(dx * dx + dy * dy);
            px -= dy * scale;
            py += dx * scale;
        } else {
            float scale = lane / (float) Math.sqrt(dx * dx + dz * dz);
            px += dz * scale;
            pz -= dx * scale;
        }
    }

    private void writeDirection(float[][] out, int i) {
        if (out.length == 1) {
            out[0][i] = angle();
        } else if (out.length == 2) {
            float scale = 1 / (float) Math.sqrt(dx * dx + dy * dy);
            out[0][i] = dx * scale;
            out[1][i] = dy * scale;
        } else if (out.length == 4) {
            orient(out, i);
        }
    }

    private void respawn() {
        int last = count - 1;
        for (int k = frame.respawns() * count / Scene.STANDARD_FOLLOWERS; k > 0; k--) {
            int hole = script.roll(count);
            copy(last, hole);
            paths[last] = script.roll(pathCount);
            speeds[last] = script.anySpeed();
            segments[last] = 0;
            fractions[last] = 0;
            lanes[last] = Script.lane(0);
            placed(last);
        }
    }

    void copy(int from, int to) {
        paths[to] = paths[from];
        speeds[to] = speeds[from];
        segments[to] = segments[from];
        fractions[to] = fractions[from];
        lanes[to] = lanes[from];
    }

    /** New speeds for all are read where they are, with no copy. */
    private float[] changeSpeeds() {
        if (frame.does(Work.NEW_SPEEDS)) {
            return script.speeds();
        }
        for (int k = 0; frame.does(Work.SOME_SPEEDS) && k < Script.SOME; k++) {
            speeds[script.roll(count)] = script.anySpeed();
            factors[script.roll(count)] = script.anyFactor();
        }
        if (frame.does(Work.ACCELERATION)) {
            for (int i = script.firstToRetarget(); i < count; i += Script.FRAMES_A_TARGET) {
                targets[i] = Script.target(speeds[i]);
            }
            float most = Script.ACCELERATION * seconds;
            for (int i = 0; i < count; i++) {
                speeds[i] += Math.max(-most, Math.min(most, targets[i] - speeds[i]));
            }
        }
        return speeds;
    }
}
