package dev.caravan.internal.crowd;

import static dev.caravan.internal.loops.Columns.AXIS;
import static dev.caravan.internal.loops.Columns.SIZE;
import static dev.caravan.internal.loops.Columns.X;
import static dev.caravan.internal.loops.Scratch.OUT_X;
import static dev.caravan.internal.loops.Scratch.OUT_Y;
import static dev.caravan.internal.loops.Scratch.OUT_Z;
import static dev.caravan.internal.loops.Scratch.SIDE_X;
import static dev.caravan.internal.loops.Scratch.TANGENT_X;
import static dev.caravan.internal.loops.Scratch.TANGENT_Y;
import static dev.caravan.internal.loops.Scratch.TANGENT_Z;
import static dev.caravan.internal.loops.Scratch.TRUST;
import static dev.caravan.internal.loops.Scratch.UP_X;
import static dev.caravan.internal.loops.Scratch.UP_Y;
import static dev.caravan.internal.loops.Scratch.UP_Z;

import dev.caravan.internal.loops.Loops;
import dev.caravan.internal.loops.PlainLoops;
import dev.caravan.internal.loops.PlaneLoops;
import dev.caravan.internal.loops.SpaceLoops;
import dev.caravan.internal.loops.TangentLoops;
import dev.caravan.internal.math.Rotations;
import dev.caravan.internal.track.TrackData;
import dev.caravan.internal.track.UpRule;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Turns a block's u into positions, headings, angles and orientations. The loops do it in floats, and the few results
 * that they cannot trust, at a cusp or on a vertical stretch, are worked out again in doubles.
 */
final class Geometry {
    private final float[] s;
    private final double[] vector = new double[4];

    Geometry(float[] scratch) {
        s = scratch;
    }

    void write(Pass pass, Loops loops, Block block, Output output, int firstSlot) {
        switch (pass) {
            case POSITIONS -> positions(loops, block, block.lanesInUse(), output, firstSlot);
            case DISTANCES -> block.distances(output.distances(), firstSlot);
            case REMAINING -> remaining(block, output.distances(), firstSlot);
            case HEADINGS -> headings(loops, block, output, firstSlot);
            case ANGLES -> angles(loops, block, output, firstSlot);
            default -> orientations(loops, block, output, firstSlot);
        }
    }

    /** One follower's position, with the bits that {@link Pass#POSITIONS} gives. */
    void position(Block block, int i, float lane, double[] out) {
        float u = PlainLoops.progress(block.floats, i);
        int side = lane == 0 ? 0 : side(block, i, u);
        for (int axis = 0; axis < block.dimensions; axis++) {
            float centre = PlainLoops.position(block.floats, X + axis * AXIS + i, u);
            out[axis] = lane == 0 ? centre : centre + s[side + axis * SIZE + i] * lane;
        }
    }

    /** @param lanes null if there are none */
    void positions(Loops loops, Block block, float @Nullable [] lanes, Output output, int firstSlot) {
        int n = block.count;
        if (n == SIZE && lanes == null && output.hasColumns()) {
            loops.positions(block.floats, n, s, output.column(0), firstSlot, output.column(1), firstSlot);
            if (block.dimensions == 3) {
                loops.depths(block.floats, n, s, output.column(2), firstSlot);
            }
            return;
        }
        positionsInScratch(loops, block, lanes);
        output.write(s, OUT_X, block.dimensions, firstSlot, n);
    }

    void positionsInScratch(Loops loops, Block block, float @Nullable [] lanes) {
        loops.positions(block.floats, block.count, s, s, OUT_X, s, OUT_Y);
        if (block.dimensions == 3) {
            loops.depths(block.floats, block.count, s, s, OUT_Z);
        }
        if (lanes != null) {
            addLanes(loops, block, lanes);
        }
    }

    private static void remaining(Block block, double[] out, int firstSlot) {
        block.distances(out, firstSlot);
        for (int i = 0; i < block.count; i++) {
            out[firstSlot + i] = block.remaining(i, out[firstSlot + i]);
        }
    }

    private void addLanes(Loops loops, Block block, float[] lanes) {
        tangents(loops, block);
        if (block.dimensions == 2) {
            PlaneLoops.addLanes(lanes, block.count, s);
        } else {
            roughUps(block);
            sides(block, false);
            SpaceLoops.addLanes(lanes, block.count, s);
        }
    }

    private void headings(Loops loops, Block block, Output output, int firstSlot) {
        tangents(loops, block);
        if (block.dimensions == 2) {
            PlaneLoops.face(block.floats, block.count, s);
        } else {
            SpaceLoops.face(block.floats, block.count, s);
        }
        output.write(s, TANGENT_X, block.dimensions, firstSlot, block.count);
    }

    private void angles(Loops loops, Block block, Output output, int firstSlot) {
        tangents(loops, block);
        PlaneLoops.angles(block.floats, block.count, s);
        output.write(s, OUT_X, 1, firstSlot, block.count);
    }

    private void orientations(Loops loops, Block block, Output output, int firstSlot) {
        int n = block.count;
        tangents(loops, block);
        roughUps(block);
        SpaceLoops.face(block.floats, n, s);
        sides(block, true);
        if (!loops.quaternions(n, s)) {
            for (int i = 0; i < n; i++) {
                if (s[TRUST + i] < 0) {
                    Rotations.quaternion(
                            s[UP_X + i],
                            s[UP_Y + i],
                            s[UP_Z + i],
                            s[TANGENT_X + i],
                            s[TANGENT_Y + i],
                            s[TANGENT_Z + i],
                            vector);
                    put(OUT_X + i, 4, 1);
                }
            }
        }
        output.write(s, OUT_X, 4, firstSlot, n);
    }

    private void tangents(Loops loops, Block block) {
        int n = block.count;
        if (!(block.dimensions == 2 ? loops.tangents2D(block.floats, n, s) : loops.tangents3D(block.floats, n, s))) {
            for (int i = 0; i < n; i++) {
                if (s[TRUST + i] < 0) {
                    exactTangent(block, i);
                }
            }
        }
    }

    private void sides(Block block, boolean faced) {
        if (!SpaceLoops.sides(block.count, s)) {
            for (int i = 0; i < block.count; i++) {
                if (s[TRUST + i] < 0) {
                    exactSide(block, i, faced && block.facesBack(i));
                }
            }
        }
    }

    /** One follower's share of {@link #addLanes}. Returns the column in which its side begins. */
    private int side(Block block, int i, float u) {
        if (!TangentLoops.tangent(block.floats, block.dimensions, i, u, s)) {
            exactTangent(block, i);
        }
        if (block.dimensions == 2) {
            s[OUT_X + i] = -s[TANGENT_Y + i];
            s[OUT_Y + i] = s[TANGENT_X + i];
            return OUT_X;
        }
        roughUp(block, i);
        if (!SpaceLoops.side(i, s)) {
            exactSide(block, i, false);
        }
        return SIDE_X;
    }

    private void roughUps(Block block) {
        UpRule common = block.commonUp;
        if (common != null) {
            Arrays.fill(s, UP_X, UP_X + block.count, common.axisX);
            Arrays.fill(s, UP_Y, UP_Y + block.count, common.axisY);
            Arrays.fill(s, UP_Z, UP_Z + block.count, common.axisZ);
            return;
        }
        for (int i = 0; i < block.count; i++) {
            roughUp(block, i);
        }
    }

    private void roughUp(Block block, int i) {
        UpRule rule = block.track(i).up;
        if (rule.isTransported()) {
            transportedUp(block, i, rule);
        } else {
            s[UP_Z + i] = rule.axisZ;
            s[UP_X + i] = rule.axisX;
            s[UP_Y + i] = rule.axisY;
        }
        if (rule.isRolled()) {
            rule.rollRoughUp(
                    block.distance(i), s[TANGENT_X + i], s[TANGENT_Y + i], s[TANGENT_Z + i], s, UP_X + i, SIZE);
        }
    }

    private void transportedUp(Block block, int i, UpRule rule) {
        float u = block.has(i, State.PARKED) ? (float) block.exactProgress(i) : PlainLoops.progress(block.floats, i);
        rule.roughUp(block.step(i), u, s[TANGENT_X + i], s[TANGENT_Y + i], s[TANGENT_Z + i], s, UP_X + i, SIZE);
    }

    private void exactTangent(Block block, int i) {
        block.track(i).steps.tangent(block.step(i), block.exactProgress(i), vector);
        put(TANGENT_X + i, block.dimensions, 1);
    }

    private void exactSide(Block block, int i, boolean reversed) {
        TrackData track = block.track(i);
        track.up.side(track.steps, block.step(i), block.exactProgress(i), vector);
        put(SIDE_X + i, 3, reversed ? -1 : 1);
    }

    private void put(int at, int components, int sign) {
        for (int component = 0; component < components; component++) {
            s[at + component * SIZE] = sign * (float) vector[component];
        }
    }
}
