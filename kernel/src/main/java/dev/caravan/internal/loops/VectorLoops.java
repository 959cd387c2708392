package dev.caravan.internal.loops;

import static dev.caravan.internal.loops.Columns.ARRIVING;
import static dev.caravan.internal.loops.Columns.CHORD;
import static dev.caravan.internal.loops.Columns.INVERSE;
import static dev.caravan.internal.loops.Columns.LEAVING;
import static dev.caravan.internal.loops.Columns.X;
import static dev.caravan.internal.loops.Columns.Y;
import static dev.caravan.internal.loops.Columns.Z;
import static dev.caravan.internal.loops.Loops.TINY;
import static dev.caravan.internal.loops.Loops.TRUSTED;
import static dev.caravan.internal.loops.Scratch.A;
import static dev.caravan.internal.loops.Scratch.OUT_W;
import static dev.caravan.internal.loops.Scratch.OUT_X;
import static dev.caravan.internal.loops.Scratch.OUT_Y;
import static dev.caravan.internal.loops.Scratch.OUT_Z;
import static dev.caravan.internal.loops.Scratch.SIDE_X;
import static dev.caravan.internal.loops.Scratch.SIDE_Y;
import static dev.caravan.internal.loops.Scratch.SIDE_Z;
import static dev.caravan.internal.loops.Scratch.TANGENT_X;
import static dev.caravan.internal.loops.Scratch.TANGENT_Y;
import static dev.caravan.internal.loops.Scratch.TANGENT_Z;
import static dev.caravan.internal.loops.Scratch.TRUST;
import static dev.caravan.internal.loops.Scratch.U;
import static dev.caravan.internal.loops.Scratch.UP_X;
import static dev.caravan.internal.loops.Scratch.UP_Y;
import static dev.caravan.internal.loops.Scratch.UP_Z;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/**
 * The loops on the Vector API; the only class that names it. No vector is passed to a helper, even at the price of
 * repeated lines, because a vector that crosses a call which C2 fails to inline is allocated. Nothing is fused, so
 * that the bits are those of {@link PlainLoops}.
 */
@DesktopOnly
final class VectorLoops {
    private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED.length() > Loops.MOST_LANES
            ? FloatVector.SPECIES_512
            : FloatVector.SPECIES_PREFERRED;
    private static final VectorSpecies<Integer> INTS = FLOATS.withLanes(int.class);
    private static final int LANES = FLOATS.length();
    private static final int[] BITS = new int[32];

    static {
        for (int bit = 0; bit < BITS.length; bit++) {
            BITS[bit] = 1 << bit;
        }
    }

    private VectorLoops() {}

    static int lanes() {
        return LANES;
    }

    static void progress(float[] rows, int n, float[] s, long[] words) {
        for (int base = 0; base < n; base += 64) {
            long later = base + 32 < n ? outside(rows, s, base + 32) : 0;
            words[base >> 6] = later << 32 | (outside(rows, s, base) & 0xFFFF_FFFFL);
        }
    }

    private static int outside(float[] rows, float[] s, int base) {
        IntVector word = IntVector.zero(INTS);
        for (int k = 0; k < 32; k += LANES) {
            FloatVector u = FloatVector.fromArray(FLOATS, s, U + base + k)
                    .mul(FloatVector.fromArray(FLOATS, rows, INVERSE + base + k));
            u.intoArray(s, U + base + k);
            word = FloatVector.broadcast(FLOATS, Loops.LAST_INSIDE)
                    .sub(u)
                    .mul(u)
                    .reinterpretAsInts()
                    .lanewise(VectorOperators.ASHR, 31)
                    .and(IntVector.fromArray(INTS, BITS, k))
                    .or(word);
        }
        return word.reduceLanes(VectorOperators.OR);
    }

    /** The twin of {@link Signs#whereClear}. VectorMask.toLong would do it, but is not an instruction on JDK 17. */
    static void whereClear(float[] s, int n, long[] words) {
        for (int base = 0; base < n; base += 64) {
            words[base >> 6] = ~((long) signs(s, base + 32) << 32 | (signs(s, base) & 0xFFFF_FFFFL));
        }
    }

    private static int signs(float[] s, int base) {
        IntVector word = IntVector.zero(INTS);
        for (int k = 0; k < 32; k += LANES) {
            IntVector bits = FloatVector.fromArray(FLOATS, s, A + base + k).reinterpretAsInts();
            word = bits.add(Signs.QUIET)
                    .and(bits)
                    .lanewise(VectorOperators.ASHR, 31)
                    .and(IntVector.fromArray(INTS, BITS, k))
                    .or(word);
        }
        return word.reduceLanes(VectorOperators.OR);
    }

    /** n is a multiple of the lanes. */
    static boolean areForward(float[] speeds, int n) {
        IntVector doubts = IntVector.zero(INTS);
        for (int i = 0; i < n; i += LANES) {
            IntVector bits = FloatVector.fromArray(FLOATS, speeds, i).reinterpretAsInts();
            doubts = doubts.or(bits).or(bits.add(Signs.EXPONENT_ONE));
        }
        return doubts.reduceLanes(VectorOperators.OR) >= 0;
    }

    static void positionsXY(float[] cubics, int n, float[] s, float[] x, int atX, float[] y, int atY) {
        for (int i = 0; i < n; i += LANES) {
            FloatVector u = FloatVector.fromArray(FLOATS, s, U + i);
            FloatVector uu = u.mul(u);
            FloatVector ofChord =
                    FloatVector.broadcast(FLOATS, 3f).sub(u.add(u)).mul(uu);
            FloatVector ofLeaving = u.sub(2f).mul(u).add(1f).mul(u);
            FloatVector ofArriving = u.sub(1f).mul(uu);
            ofChord.mul(FloatVector.fromArray(FLOATS, cubics, X + CHORD + i))
                    .add(ofLeaving.mul(FloatVector.fromArray(FLOATS, cubics, X + LEAVING + i)))
                    .add(ofArriving.mul(FloatVector.fromArray(FLOATS, cubics, X + ARRIVING + i)))
                    .add(FloatVector.fromArray(FLOATS, cubics, X + i))
                    .intoArray(x, atX + i);
            ofChord.mul(FloatVector.fromArray(FLOATS, cubics, Y + CHORD + i))
                    .add(ofLeaving.mul(FloatVector.fromArray(FLOATS, cubics, Y + LEAVING + i)))
                    .add(ofArriving.mul(FloatVector.fromArray(FLOATS, cubics, Y + ARRIVING + i)))
                    .add(FloatVector.fromArray(FLOATS, cubics, Y + i))
                    .intoArray(y, atY + i);
        }
    }

    static void positionsZ(float[] cubics, int n, float[] s, float[] z, int at) {
        for (int i = 0; i < n; i += LANES) {
            FloatVector u = FloatVector.fromArray(FLOATS, s, U + i);
            FloatVector uu = u.mul(u);
            FloatVector ofChord =
                    FloatVector.broadcast(FLOATS, 3f).sub(u.add(u)).mul(uu);
            FloatVector ofLeaving = u.sub(2f).mul(u).add(1f).mul(u);
            FloatVector ofArriving = u.sub(1f).mul(uu);
            ofChord.mul(FloatVector.fromArray(FLOATS, cubics, Z + CHORD + i))
                    .add(ofLeaving.mul(FloatVector.fromArray(FLOATS, cubics, Z + LEAVING + i)))
                    .add(ofArriving.mul(FloatVector.fromArray(FLOATS, cubics, Z + ARRIVING + i)))
                    .add(FloatVector.fromArray(FLOATS, cubics, Z + i))
                    .intoArray(z, at + i);
        }
    }

    static boolean tangents2D(float[] cubics, int n, float[] s) {
        IntVector doubts = IntVector.zero(INTS);
        for (int i = 0; i < n; i += LANES) {
            FloatVector u = FloatVector.fromArray(FLOATS, s, U + i);
            FloatVector uu = u.mul(u);
            FloatVector twice = u.add(u);
            FloatVector ofChord = u.sub(uu).mul(6f);
            FloatVector ofArriving = uu.mul(3f).sub(twice);
            FloatVector ofLeaving = ofArriving.sub(twice).add(1f);
            FloatVector chordX = FloatVector.fromArray(FLOATS, cubics, X + CHORD + i);
            FloatVector x = ofChord.mul(chordX)
                    .add(ofLeaving.mul(FloatVector.fromArray(FLOATS, cubics, X + LEAVING + i)))
                    .add(ofArriving.mul(FloatVector.fromArray(FLOATS, cubics, X + ARRIVING + i)));
            FloatVector chordY = FloatVector.fromArray(FLOATS, cubics, Y + CHORD + i);
            FloatVector y = ofChord.mul(chordY)
                    .add(ofLeaving.mul(FloatVector.fromArray(FLOATS, cubics, Y + LEAVING + i)))
                    .add(ofArriving.mul(FloatVector.fromArray(FLOATS, cubics, Y + ARRIVING + i)));
            FloatVector squared = x.mul(x).add(y.mul(y));
            FloatVector trust = squared.sub(
                    chordX.mul(chordX).add(chordY.mul(chordY)).mul(TRUSTED).add(TINY));
            trust.intoArray(s, TRUST + i);
            doubts = doubts.or(trust.reinterpretAsInts());
            FloatVector size = squared.lanewise(VectorOperators.SQRT);
            x.div(size).add(0f).intoArray(s, TANGENT_X + i);
            y.div(size).add(0f).intoArray(s, TANGENT_Y + i);
        }
        return doubts.reduceLanes(VectorOperators.OR) >= 0;
    }

    static boolean tangents3D(float[] cubics, int n, float[] s) {
        IntVector doubts = IntVector.zero(INTS);
        for (int i = 0; i < n; i += LANES) {
            FloatVector u = FloatVector.fromArray(FLOATS, s, U + i);
            FloatVector uu = u.mul(u);
            FloatVector twice = u.add(u);
            FloatVector ofChord = u.sub(uu).mul(6f);
            FloatVector ofArriving = uu.mul(3f).sub(twice);
            FloatVector ofLeaving = ofArriving.sub(twice).add(1f);
            FloatVector chordX = FloatVector.fromArray(FLOATS, cubics, X + CHORD + i);
            FloatVector x = ofChord.mul(chordX)
                    .add(ofLeaving.mul(FloatVector.fromArray(FLOATS, cubics, X + LEAVING + i)))
                    .add(ofArriving.mul(FloatVector.fromArray(FLOATS, cubics, X + ARRIVING + i)));
            FloatVector chordY = FloatVector.fromArray(FLOATS, cubics, Y + CHORD + i);
            FloatVector y = ofChord.mul(chordY)
                    .add(ofLeaving.mul(FloatVector.fromArray(FLOATS, cubics, Y + LEAVING + i)))
                    .add(ofArriving.mul(FloatVector.fromArray(FLOATS, cubics, Y + ARRIVING + i)));
            FloatVector chordZ = FloatVector.fromArray(FLOATS, cubics, Z + CHORD + i);
            FloatVector z = ofChord.mul(chordZ)
                    .add(ofLeaving.mul(FloatVector.fromArray(FLOATS, cubics, Z + LEAVING + i)))
                    .add(ofArriving.mul(FloatVector.fromArray(FLOATS, cubics, Z + ARRIVING + i)));
            FloatVector squared = x.mul(x).add(y.mul(y)).add(z.mul(z));
            FloatVector trust = squared.sub(chordX.mul(chordX)
                    .add(chordY.mul(chordY))
                    .add(chordZ.mul(chordZ))
                    .mul(TRUSTED)
                    .add(TINY));
            trust.intoArray(s, TRUST + i);
            doubts = doubts.or(trust.reinterpretAsInts());
            FloatVector size = squared.lanewise(VectorOperators.SQRT);
            x.div(size).add(0f).intoArray(s, TANGENT_X + i);
            y.div(size).add(0f).intoArray(s, TANGENT_Y + i);
            z.div(size).add(0f).intoArray(s, TANGENT_Z + i);
        }
        return doubts.reduceLanes(VectorOperators.OR) >= 0;
    }

    /** The tangents have no negative zero, so the sign of y can be taken from its bits. */
    static void angles(int n, float[] s) {
        for (int i = 0; i < n; i += LANES) {
            FloatVector y = FloatVector.fromArray(FLOATS, s, TANGENT_Y + i);
            FloatVector q =
                    FloatVector.fromArray(FLOATS, s, TANGENT_X + i).div(y.abs().add(1f));
            FloatVector qq = q.mul(q);
            FloatVector all = qq.mul(PlaneLoops.ATAN_15)
                    .add(PlaneLoops.ATAN_13)
                    .mul(qq)
                    .add(PlaneLoops.ATAN_11)
                    .mul(qq)
                    .add(PlaneLoops.ATAN_9)
                    .mul(qq)
                    .add(PlaneLoops.ATAN_7)
                    .mul(qq)
                    .add(PlaneLoops.ATAN_5)
                    .mul(qq)
                    .add(PlaneLoops.ATAN_3)
                    .mul(qq)
                    .add(PlaneLoops.ATAN_1);
            FloatVector.broadcast(FLOATS, PlaneLoops.QUARTER_TURN)
                    .sub(all.mul(q))
                    .reinterpretAsInts()
                    .lanewise(VectorOperators.XOR, y.reinterpretAsInts().and(Integer.MIN_VALUE))
                    .reinterpretAsFloats()
                    .intoArray(s, OUT_X + i);
        }
    }

    static boolean quaternions(int n, float[] s) {
        IntVector doubts = IntVector.zero(INTS);
        for (int i = 0; i < n; i += LANES) {
            FloatVector aheadX = FloatVector.fromArray(FLOATS, s, TANGENT_X + i);
            FloatVector aheadY = FloatVector.fromArray(FLOATS, s, TANGENT_Y + i);
            FloatVector aheadZ = FloatVector.fromArray(FLOATS, s, TANGENT_Z + i);
            FloatVector sideX = FloatVector.fromArray(FLOATS, s, SIDE_X + i);
            FloatVector sideY = FloatVector.fromArray(FLOATS, s, SIDE_Y + i);
            FloatVector sideZ = FloatVector.fromArray(FLOATS, s, SIDE_Z + i);

            FloatVector upX = aheadY.mul(sideZ).sub(aheadZ.mul(sideY));
            FloatVector upY = aheadZ.mul(sideX).sub(aheadX.mul(sideZ));
            FloatVector upZ = aheadX.mul(sideY).sub(aheadY.mul(sideX));
            upX.intoArray(s, UP_X + i);
            upY.intoArray(s, UP_Y + i);
            upZ.intoArray(s, UP_Z + i);
            FloatVector wy = aheadX.sub(sideZ);
            FloatVector neverZero = wy.mul(PlaneLoops.SIGN_SCALE).add(PlaneLoops.SIGN_NUDGE);
            FloatVector sign = neverZero.div(neverZero.abs());
            FloatVector upright = upY.add(1f);
            FloatVector unturned = sideX.add(aheadZ);
            FloatVector x = upZ.sub(aheadY).add(sign.mul(sideY.add(upX)));
            FloatVector y = wy.add(sign.mul(upright.sub(unturned)));
            FloatVector z = sideY.sub(upX).add(sign.mul(upZ.add(aheadY)));
            FloatVector w = upright.add(unturned).abs().add(wy.abs());
            FloatVector squared = x.mul(x).add(y.mul(y)).add(z.mul(z)).add(w.mul(w));
            FloatVector trust = squared.sub(QuaternionLoops.LEAST_SQUARED_SUM);
            trust.intoArray(s, TRUST + i);
            doubts = doubts.or(trust.reinterpretAsInts());
            FloatVector size = squared.lanewise(VectorOperators.SQRT);
            x.div(size).intoArray(s, OUT_X + i);
            y.div(size).intoArray(s, OUT_Y + i);
            z.div(size).intoArray(s, OUT_Z + i);
            w.div(size).intoArray(s, OUT_W + i);
        }
        return doubts.reduceLanes(VectorOperators.OR) >= 0;
    }
}
