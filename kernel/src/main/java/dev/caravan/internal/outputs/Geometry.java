package dev.caravan.internal.outputs;

import static dev.caravan.internal.loops.Columns.SIZE;
import static dev.caravan.internal.loops.Scratch.FACING;
import static dev.caravan.internal.loops.Scratch.OUT_X;
import static dev.caravan.internal.loops.Scratch.OUT_Y;
import static dev.caravan.internal.loops.Scratch.OUT_Z;
import static dev.caravan.internal.loops.Scratch.SIDE_X;
import static dev.caravan.internal.loops.Scratch.TANGENT_X;
import static dev.caravan.internal.loops.Scratch.TANGENT_Y;
import static dev.caravan.internal.loops.Scratch.TANGENT_Z;
import static dev.caravan.internal.loops.Scratch.TRUST;
import static dev.caravan.internal.loops.Scratch.U;
import static dev.caravan.internal.loops.Scratch.UP_X;
import static dev.caravan.internal.loops.Scratch.UP_Y;
import static dev.caravan.internal.loops.Scratch.UP_Z;

import dev.caravan.internal.frame.Worker;
import dev.caravan.internal.loops.ChannelLoops;
import dev.caravan.internal.loops.LoopChoice;
import dev.caravan.internal.loops.Loops;
import dev.caravan.internal.loops.PlaneLoops;
import dev.caravan.internal.loops.RollLoops;
import dev.caravan.internal.loops.SpaceLoops;
import dev.caravan.internal.math.Hermite;
import dev.caravan.internal.math.Rotations;
import dev.caravan.internal.store.Block;
import dev.caravan.internal.store.Caches;
import dev.caravan.internal.store.RowCache;
import dev.caravan.internal.track.RowTable;
import dev.caravan.internal.track.StepTable;
import dev.caravan.internal.track.TrackData;
import dev.caravan.internal.track.UpRule;
import java.util.Arrays;

/**
 * Turns a block's distances into positions, headings, angles and orientations, in one thread's scratch. The loops do it
 * in floats, and the few results that they cannot trust, at a cusp or on a vertical stretch, are worked out in doubles.
 */
final class Geometry {
    private final double[] vector = new double[4];

    /** The point on a track's own line, with the bits that the loops give. */
    static void centre(TrackData track, double distance, int stepHint, double[] out) {
        RowTable rows = track.rows;
        int at = rows.searchNear(distance, stepHint) * rows.width;
        float u = (float) (distance - RowTable.start(rows.cells, at))
                * Float.intBitsToFloat(rows.cells[at + RowTable.INVERSE]);
        for (int axis = 0, cubic = at + RowTable.VALUES; cubic < at + rows.width; axis++, cubic += 4) {
            out[axis] = Float.intBitsToFloat(rows.cells[cubic])
                    + Hermite.floatOffset(
                            Float.intBitsToFloat(rows.cells[cubic + 1]),
                            Float.intBitsToFloat(rows.cells[cubic + 2]),
                            Float.intBitsToFloat(rows.cells[cubic + 3]),
                            u);
        }
    }

    /** Writes positions, straight into the caller's arrays where it can. */
    void positions(Block block, Worker worker, Destination to, int firstSlot) {
        int n = block.count;
        if (n % Loops.MOST_LANES == 0 && block.lanes.offsetsInUse() == null && to.hasColumns()) {
            Loops loops = LoopChoice.loops();
            float[] cubics = worker.locate(block, Caches.STEPS).floats;
            loops.positionsXY(cubics, n, worker.scratch, to.column(0), firstSlot, to.column(1), firstSlot);
            if (block.dimensions == 3) {
                loops.positionsZ(cubics, n, worker.scratch, to.column(2), firstSlot);
            }
        } else {
            positions(block, worker);
            to.write(worker.scratch, OUT_X, block.dimensions, firstSlot, n);
        }
    }

    /** Leaves the positions, with their lanes, from {@code OUT_X} on. */
    void positions(Block block, Worker worker) {
        float[] s = worker.scratch;
        RowCache steps = worker.locate(block, Caches.STEPS);
        LoopChoice.loops().positionsXY(steps.floats, block.count, s, s, OUT_X, s, OUT_Y);
        if (block.dimensions == 3) {
            LoopChoice.loops().positionsZ(steps.floats, block.count, s, s, OUT_Z);
        }
        float[] lanes = block.lanes.offsetsInUse();
        if (lanes != null) {
            tangents(block, steps, s);
            if (block.dimensions == 2) {
                PlaneLoops.addLanes(lanes, block.count, s);
            } else {
                sides(block, worker, false);
                SpaceLoops.addLanes(lanes, block.count, s);
            }
        }
    }

    /** Leaves the headings from {@code TANGENT_X} on. */
    void headings(Block block, Worker worker) {
        tangentsAhead(block, worker);
        if (block.speeds.mayFaceBack()) {
            block.speeds.readFacings(worker.scratch, FACING, block.count);
            SpaceLoops.face(block.dimensions, block.count, worker.scratch);
        }
    }

    /** Leaves the angles in {@code OUT_X}. */
    void angles(Block block, Worker worker) {
        headings(block, worker);
        LoopChoice.loops().angles(block.count, worker.scratch);
    }

    /** Leaves the quaternions from {@code OUT_X} on. */
    void orientations(Block block, Worker worker) {
        float[] s = worker.scratch;
        int n = block.count;
        tangentsAhead(block, worker);
        sides(block, worker, true);
        if (block.speeds.mayFaceBack()) {
            block.speeds.readFacings(s, FACING, n);
            SpaceLoops.face(3, n, s);
            SpaceLoops.faceSides(n, s);
        }
        for (int i = LoopChoice.loops().quaternions(n, s) ? n : 0; i < n; i++) {
            if (s[TRUST + i] < 0) {
                Rotations.quaternion(
                        s[UP_X + i],
                        s[UP_Y + i],
                        s[UP_Z + i],
                        s[TANGENT_X + i],
                        s[TANGENT_Y + i],
                        s[TANGENT_Z + i],
                        vector);
                put(s, OUT_X + i, 4);
            }
        }
    }

    private void tangents(Block block, RowCache steps, float[] s) {
        if (block.caches.tangents.recall(s, block.count)) {
            return;
        }
        Loops loops = LoopChoice.loops();
        int n = block.count;
        boolean trusted =
                block.dimensions == 2 ? loops.tangents2D(steps.floats, n, s) : loops.tangents3D(steps.floats, n, s);
        for (int i = trusted ? n : 0; i < n; i++) {
            if (s[TRUST + i] < 0) {
                exactTangent(block, i, false, s);
            }
        }
        block.caches.tangents.keep(s, n);
    }

    /** On a corner, a follower that faces back heads along the step before it. */
    private void tangentsAhead(Block block, Worker worker) {
        float[] s = worker.scratch;
        tangents(block, worker.locate(block, Caches.STEPS), s);
        for (int i = block.speeds.mayFaceBack() ? 0 : block.count; i < block.count; i++) {
            if (s[U + i] == 0 && block.speeds.facesBack(i)) {
                exactTangent(block, i, true, s);
            }
        }
    }

    private void exactTangent(Block block, int i, boolean ahead, float[] s) {
        StepTable steps = block.track(i).steps;
        int step = step(block, i, ahead);
        steps.tangent(step, steps.progress(step, block.distances[i]), vector);
        put(s, TANGENT_X + i, block.dimensions);
    }

    /** From the tangents, leaves the unit vector to each track's side, with its roll. This uses up the u in scratch. */
    private void sides(Block block, Worker worker, boolean ahead) {
        float[] s = worker.scratch;
        int n = block.count;
        roughUps(block, ahead, s);
        boolean trusted = SpaceLoops.sides(n, s);
        if (block.mayRoll()) {
            ChannelLoops.values(worker.locate(block, Caches.ROLL).floats, n, s);
            RollLoops.roll(n, s);
        }
        for (int i = trusted ? n : 0; i < n; i++) {
            if (s[TRUST + i] < 0) {
                TrackData track = block.track(i);
                int step = step(block, i, ahead);
                track.up.side(track.steps, step, track.steps.progress(step, block.distances[i]), vector);
                put(s, SIDE_X + i, 3);
            }
        }
    }

    private static void roughUps(Block block, boolean ahead, float[] s) {
        UpRule common = block.commonUp();
        if (common != null) {
            Arrays.fill(s, UP_X, UP_X + block.count, common.axisX);
            Arrays.fill(s, UP_Y, UP_Y + block.count, common.axisY);
            Arrays.fill(s, UP_Z, UP_Z + block.count, common.axisZ);
            return;
        }
        for (int i = 0; i < block.count; i++) {
            UpRule rule = block.track(i).up;
            if (rule.isTransported()) {
                int row = block.caches.steps.rows[i];
                int step = s[U + i] == 0 ? step(block, i, ahead) : row;
                float u = step == row ? s[U + i] : 1;
                rule.roughUp(step, u, s[TANGENT_X + i], s[TANGENT_Y + i], s[TANGENT_Z + i], s, UP_X + i, SIZE);
            } else {
                s[UP_Z + i] = rule.axisZ;
                s[UP_X + i] = rule.axisX;
                s[UP_Y + i] = rule.axisY;
            }
        }
    }

    /** A located follower's step. On a boundary that is the later one, or on request the one that it faces. */
    private static int step(Block block, int i, boolean ahead) {
        RowCache cache = block.caches.steps;
        int row = cache.rows[i];
        boolean earlier = ahead && row > 0 && block.distances[i] == cache.starts[i] && block.speeds.facesBack(i);
        return earlier || row == block.track(i).steps.count ? row - 1 : row;
    }

    /** Adding 0 leaves no negative zero. */
    private void put(float[] s, int at, int components) {
        for (int component = 0; component < components; component++) {
            s[at + component * SIZE] = (float) vector[component] + 0f;
        }
    }
}
