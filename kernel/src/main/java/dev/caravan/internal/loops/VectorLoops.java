package dev.caravan.internal.loops;

import static dev.caravan.internal.loops.Columns.ARRIVING;
import static dev.caravan.internal.loops.Columns.CHORD;
import static dev.caravan.internal.loops.Columns.ENTRY;
import static dev.caravan.internal.loops.Columns.FACING;
import static dev.caravan.internal.loops.Columns.INVERSE;
import static dev.caravan.internal.loops.Columns.LEAVING;
import static dev.caravan.internal.loops.Columns.VELOCITY;
import static dev.caravan.internal.loops.Columns.WAY;
import static dev.caravan.internal.loops.Columns.WAY_LOW;
import static dev.caravan.internal.loops.Columns.X;
import static dev.caravan.internal.loops.Columns.Y;
import static dev.caravan.internal.loops.Columns.Z;
import static dev.caravan.internal.loops.Loops.REACH;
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
import static dev.caravan.internal.loops.Scratch.UP_X;
import static dev.caravan.internal.loops.Scratch.UP_Y;
import static dev.caravan.internal.loops.Scratch.UP_Z;
import static dev.caravan.internal.loops.SpeedLoops.FACTOR;
import static dev.caravan.internal.loops.SpeedLoops.GOAL;
import static dev.caravan.internal.loops.SpeedLoops.MEAN;
import static dev.caravan.internal.loops.SpeedLoops.RATE;
import static dev.caravan.internal.loops.SpeedLoops.SPEED;
import static dev.caravan.internal.loops.SpeedLoops.SPEED_LOW;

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
    private static final VectorSpecies<Float> FLOATS =
            FloatVector.SPECIES_PREFERRED.length() > 16 ? FloatVector.SPECIES_512 : FloatVector.SPECIES_PREFERRED;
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

    static void move(float[] block, int n, float seconds, float[] s, long[] words) {
        float high = Split.high(seconds);
        float low = seconds - high;
        for (int i = 0; i < n; i += LANES) {
            FloatVector velocity = FloatVector.fromArray(FLOATS, block, VELOCITY + i);
            FloatVector scaled = velocity.mul(Split.FACTOR);
            FloatVector cut = scaled.sub(scaled.sub(velocity));
            FloatVector tail = velocity.sub(cut);
            FloatVector main = velocity.mul(seconds);
            FloatVector rest = cut.mul(high)
                    .sub(main)
                    .add(cut.mul(low))
                    .add(tail.mul(high))
                    .add(tail.mul(low))
                    .add(FloatVector.fromArray(FLOATS, block, WAY_LOW + i));
            FloatVector way = FloatVector.fromArray(FLOATS, block, WAY + i);
            FloatVector sum = way.add(main.add(rest));
            FloatVector taken = sum.sub(way);
            sum.mul(FloatVector.fromArray(FLOATS, block, INVERSE + i))
                    .add(FloatVector.fromArray(FLOATS, block, ENTRY + i))
                    .sub(0.5f)
                    .abs()
                    .sub(REACH)
                    .intoArray(s, A + i);
            sum.intoArray(block, WAY + i);
            main.sub(taken).add(rest).add(way.sub(sum.sub(taken))).intoArray(block, WAY_LOW + i);
        }
        whereClear(s, n, words);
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

    static boolean keepCourse(float[] speeds, int from, float[] block, int n) {
        IntVector doubts = IntVector.zero(INTS);
        for (int i = 0; i < n; i += LANES) {
            IntVector bits = FloatVector.fromArray(FLOATS, speeds, from + i)
                    .mul(FloatVector.fromArray(FLOATS, block, FACING + i))
                    .add(0f)
                    .reinterpretAsInts();
            doubts = doubts.or(bits).or(bits.add(Signs.EXPONENT_ONE));
        }
        return doubts.reduceLanes(VectorOperators.OR) >= 0;
    }

    static void nearGoal(float[] changes, int n, float time, float[] s, long[] words) {
        for (int i = 0; i < n; i += LANES) {
            FloatVector rate = FloatVector.fromArray(FLOATS, changes, RATE + i);
            rate.mul(time)
                    .add(FloatVector.fromArray(FLOATS, changes, SPEED + i))
                    .sub(FloatVector.fromArray(FLOATS, changes, GOAL + i))
                    .mul(rate)
                    .add(0f)
                    .intoArray(s, A + i);
        }
        whereClear(s, n, words);
    }

    static void accelerate(float[] changes, float[] block, int n, float seconds, float[] s) {
        float time = Math.abs(seconds);
        float high = Split.high(time);
        float low = time - high;
        for (int i = 0; i < n; i += LANES) {
            FloatVector rate = FloatVector.fromArray(FLOATS, changes, RATE + i);
            FloatVector speed = FloatVector.fromArray(FLOATS, changes, SPEED + i);
            FloatVector speedLow = FloatVector.fromArray(FLOATS, changes, SPEED_LOW + i);
            FloatVector scaled = rate.mul(Split.FACTOR);
            FloatVector cut = scaled.sub(scaled.sub(rate));
            FloatVector tail = rate.sub(cut);
            FloatVector main = rate.mul(time);
            FloatVector rest = cut.mul(high)
                    .sub(main)
                    .add(cut.mul(low))
                    .add(tail.mul(high))
                    .add(tail.mul(low))
                    .add(speedLow);
            FloatVector sum = speed.add(main.add(rest));
            FloatVector taken = sum.sub(speed);
            sum.intoArray(changes, SPEED + i);
            main.sub(taken).add(rest).add(speed.sub(sum.sub(taken))).intoArray(changes, SPEED_LOW + i);

            FloatVector half = main.mul(0.5f);
            FloatVector mean = speed.add(half);
            FloatVector halfTaken = mean.sub(speed);
            FloatVector factor = FloatVector.fromArray(FLOATS, changes, FACTOR + i);
            mean.intoArray(s, MEAN + i);
            mean.mul(factor).intoArray(block, VELOCITY + i);
            half.sub(halfTaken)
                    .add(speed.sub(mean.sub(halfTaken)))
                    .add(speedLow.add(rest).mul(0.5f))
                    .mul(factor)
                    .mul(seconds)
                    .add(FloatVector.fromArray(FLOATS, block, WAY_LOW + i))
                    .intoArray(block, WAY_LOW + i);
        }
    }

    static void positions(float[] block, int n, float[] x, int atX, float[] y, int atY) {
        for (int i = 0; i < n; i += LANES) {
            FloatVector u = FloatVector.fromArray(FLOATS, block, WAY + i)
                    .mul(FloatVector.fromArray(FLOATS, block, INVERSE + i))
                    .add(FloatVector.fromArray(FLOATS, block, ENTRY + i));
            FloatVector uu = u.mul(u);
            FloatVector ofChord =
                    FloatVector.broadcast(FLOATS, 3f).sub(u.add(u)).mul(uu);
            FloatVector ofLeaving = u.sub(2f).mul(u).add(1f).mul(u);
            FloatVector ofArriving = u.sub(1f).mul(uu);
            ofChord.mul(FloatVector.fromArray(FLOATS, block, X + CHORD + i))
                    .add(ofLeaving.mul(FloatVector.fromArray(FLOATS, block, X + LEAVING + i)))
                    .add(ofArriving.mul(FloatVector.fromArray(FLOATS, block, X + ARRIVING + i)))
                    .add(FloatVector.fromArray(FLOATS, block, X + i))
                    .intoArray(x, atX + i);
            ofChord.mul(FloatVector.fromArray(FLOATS, block, Y + CHORD + i))
                    .add(ofLeaving.mul(FloatVector.fromArray(FLOATS, block, Y + LEAVING + i)))
                    .add(ofArriving.mul(FloatVector.fromArray(FLOATS, block, Y + ARRIVING + i)))
                    .add(FloatVector.fromArray(FLOATS, block, Y + i))
                    .intoArray(y, atY + i);
        }
    }

    static void depths(float[] block, int n, float[] z, int at) {
        for (int i = 0; i < n; i += LANES) {
            FloatVector u = FloatVector.fromArray(FLOATS, block, WAY + i)
                    .mul(FloatVector.fromArray(FLOATS, block, INVERSE + i))
                    .add(FloatVector.fromArray(FLOATS, block, ENTRY + i));
            FloatVector uu = u.mul(u);
            FloatVector ofChord =
                    FloatVector.broadcast(FLOATS, 3f).sub(u.add(u)).mul(uu);
            FloatVector ofLeaving = u.sub(2f).mul(u).add(1f).mul(u);
            FloatVector ofArriving = u.sub(1f).mul(uu);
            ofChord.mul(FloatVector.fromArray(FLOATS, block, Z + CHORD + i))
                    .add(ofLeaving.mul(FloatVector.fromArray(FLOATS, block, Z + LEAVING + i)))
                    .add(ofArriving.mul(FloatVector.fromArray(FLOATS, block, Z + ARRIVING + i)))
                    .add(FloatVector.fromArray(FLOATS, block, Z + i))
                    .intoArray(z, at + i);
        }
    }

    static boolean tangents2D(float[] block, int n, float[] s) {
        IntVector doubts = IntVector.zero(INTS);
        for (int i = 0; i < n; i += LANES) {
            FloatVector u = FloatVector.fromArray(FLOATS, block, WAY + i)
                    .mul(FloatVector.fromArray(FLOATS, block, INVERSE + i))
                    .add(FloatVector.fromArray(FLOATS, block, ENTRY + i));
            FloatVector uu = u.mul(u);
            FloatVector twice = u.add(u);
            FloatVector ofChord = u.sub(uu).mul(6f);
            FloatVector ofArriving = uu.mul(3f).sub(twice);
            FloatVector ofLeaving = ofArriving.sub(twice).add(1f);
            FloatVector chordX = FloatVector.fromArray(FLOATS, block, X + CHORD + i);
            FloatVector x = ofChord.mul(chordX)
                    .add(ofLeaving.mul(FloatVector.fromArray(FLOATS, block, X + LEAVING + i)))
                    .add(ofArriving.mul(FloatVector.fromArray(FLOATS, block, X + ARRIVING + i)));
            FloatVector chordY = FloatVector.fromArray(FLOATS, block, Y + CHORD + i);
            FloatVector y = ofChord.mul(chordY)
                    .add(ofLeaving.mul(FloatVector.fromArray(FLOATS, block, Y + LEAVING + i)))
                    .add(ofArriving.mul(FloatVector.fromArray(FLOATS, block, Y + ARRIVING + i)));
            FloatVector squared = x.mul(x).add(y.mul(y));
            FloatVector trust = squared.sub(
                    chordX.mul(chordX).add(chordY.mul(chordY)).mul(TRUSTED).add(TINY));
            trust.intoArray(s, TRUST + i);
            doubts = doubts.or(trust.reinterpretAsInts());
            FloatVector size = squared.lanewise(VectorOperators.SQRT);
            x.div(size).intoArray(s, TANGENT_X + i);
            y.div(size).intoArray(s, TANGENT_Y + i);
        }
        return doubts.reduceLanes(VectorOperators.OR) >= 0;
    }

    static boolean tangents3D(float[] block, int n, float[] s) {
        IntVector doubts = IntVector.zero(INTS);
        for (int i = 0; i < n; i += LANES) {
            FloatVector u = FloatVector.fromArray(FLOATS, block, WAY + i)
                    .mul(FloatVector.fromArray(FLOATS, block, INVERSE + i))
                    .add(FloatVector.fromArray(FLOATS, block, ENTRY + i));
            FloatVector uu = u.mul(u);
            FloatVector twice = u.add(u);
            FloatVector ofChord = u.sub(uu).mul(6f);
            FloatVector ofArriving = uu.mul(3f).sub(twice);
            FloatVector ofLeaving = ofArriving.sub(twice).add(1f);
            FloatVector chordX = FloatVector.fromArray(FLOATS, block, X + CHORD + i);
            FloatVector x = ofChord.mul(chordX)
                    .add(ofLeaving.mul(FloatVector.fromArray(FLOATS, block, X + LEAVING + i)))
                    .add(ofArriving.mul(FloatVector.fromArray(FLOATS, block, X + ARRIVING + i)));
            FloatVector chordY = FloatVector.fromArray(FLOATS, block, Y + CHORD + i);
            FloatVector y = ofChord.mul(chordY)
                    .add(ofLeaving.mul(FloatVector.fromArray(FLOATS, block, Y + LEAVING + i)))
                    .add(ofArriving.mul(FloatVector.fromArray(FLOATS, block, Y + ARRIVING + i)));
            FloatVector chordZ = FloatVector.fromArray(FLOATS, block, Z + CHORD + i);
            FloatVector z = ofChord.mul(chordZ)
                    .add(ofLeaving.mul(FloatVector.fromArray(FLOATS, block, Z + LEAVING + i)))
                    .add(ofArriving.mul(FloatVector.fromArray(FLOATS, block, Z + ARRIVING + i)));
            FloatVector squared = x.mul(x).add(y.mul(y)).add(z.mul(z));
            FloatVector trust = squared.sub(chordX.mul(chordX)
                    .add(chordY.mul(chordY))
                    .add(chordZ.mul(chordZ))
                    .mul(TRUSTED)
                    .add(TINY));
            trust.intoArray(s, TRUST + i);
            doubts = doubts.or(trust.reinterpretAsInts());
            FloatVector size = squared.lanewise(VectorOperators.SQRT);
            x.div(size).intoArray(s, TANGENT_X + i);
            y.div(size).intoArray(s, TANGENT_Y + i);
            z.div(size).intoArray(s, TANGENT_Z + i);
        }
        return doubts.reduceLanes(VectorOperators.OR) >= 0;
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
