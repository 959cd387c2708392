package dev.caravan.internal.loops;

import static dev.caravan.internal.loops.Columns.ARRIVING;
import static dev.caravan.internal.loops.Columns.CHORD;
import static dev.caravan.internal.loops.Columns.ENTRY;
import static dev.caravan.internal.loops.Columns.LEAVING;
import static dev.caravan.internal.loops.Columns.RATE;
import static dev.caravan.internal.loops.Columns.SINCE;
import static dev.caravan.internal.loops.Columns.START;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/**
 * The loops on the Vector API; the only class that names it. No vector is passed to a helper, even at the price of
 * repeated lines, because a vector that crosses a call which C2 fails to inline is allocated. Nothing is fused, so that the bits are those of {@link PlainLoops}.
 */
final class VectorLoops implements Loops {
    private static final VectorSpecies<Float> FLOATS =
            FloatVector.SPECIES_PREFERRED.length() > 16 ? FloatVector.SPECIES_512 : FloatVector.SPECIES_PREFERRED;
    private static final VectorSpecies<Integer> INTS = FLOATS.withLanes(int.class);
    private static final int LANES = FLOATS.length();
    private static final int ONE_BITS = Float.floatToRawIntBits(1f);
    private static final int[] BITS = new int[32];

    static {
        for (int bit = 0; bit < BITS.length; bit++) {
            BITS[bit] = 1 << bit;
        }
    }

    static int lanes() {
        return LANES;
    }

    static Loops create() {
        return new VectorLoops();
    }

    /** Works on sign bits, because VectorMask.toLong is not an instruction on JDK 17. */
    @Override
    public void progress(float[] timing, int n, float coarse, float fine, float[] u, int[] words, float[] scratch) {
        for (int base = 0; base < n; base += 32) {
            words[base >> 5] = progress(timing, base, coarse, fine, u);
        }
    }

    private static int progress(float[] timing, int base, float coarse, float fine, float[] u) {
        IntVector word = IntVector.zero(INTS);
        for (int k = 0; k < 32; k += LANES) {
            FloatVector t = FloatVector.broadcast(FLOATS, coarse)
                    .sub(FloatVector.fromArray(FLOATS, timing, SINCE + base + k))
                    .add(fine)
                    .mul(FloatVector.fromArray(FLOATS, timing, RATE + base + k))
                    .add(FloatVector.fromArray(FLOATS, timing, ENTRY + base + k));
            t.intoArray(u, base + k);
            word = FloatVector.broadcast(FLOATS, REACH)
                    .sub(t.sub(0.5f).abs())
                    .reinterpretAsInts()
                    .lanewise(VectorOperators.ASHR, 31)
                    .and(IntVector.fromArray(INTS, BITS, k))
                    .or(word);
        }
        return word.reduceLanes(VectorOperators.OR);
    }

    @Override
    public void positions(float[] x, float[] y, float[] u, int n, float[] outX, float[] outY, int at, float[] scratch) {
        for (int i = 0; i < n; i += LANES) {
            FloatVector t = FloatVector.fromArray(FLOATS, u, i);
            FloatVector tt = t.mul(t);
            FloatVector ofChord =
                    FloatVector.broadcast(FLOATS, 3f).sub(t.add(t)).mul(tt);
            FloatVector ofLeaving = t.sub(2f).mul(t).add(1f).mul(t);
            FloatVector ofArriving = t.sub(1f).mul(tt);
            ofChord.mul(FloatVector.fromArray(FLOATS, x, CHORD + i))
                    .add(ofLeaving.mul(FloatVector.fromArray(FLOATS, x, LEAVING + i)))
                    .add(ofArriving.mul(FloatVector.fromArray(FLOATS, x, ARRIVING + i)))
                    .add(FloatVector.fromArray(FLOATS, x, START + i))
                    .intoArray(outX, at + i);
            ofChord.mul(FloatVector.fromArray(FLOATS, y, CHORD + i))
                    .add(ofLeaving.mul(FloatVector.fromArray(FLOATS, y, LEAVING + i)))
                    .add(ofArriving.mul(FloatVector.fromArray(FLOATS, y, ARRIVING + i)))
                    .add(FloatVector.fromArray(FLOATS, y, START + i))
                    .intoArray(outY, at + i);
        }
    }

    @Override
    public void positions(float[] z, float[] u, int n, float[] outZ, int at, float[] scratch) {
        for (int i = 0; i < n; i += LANES) {
            FloatVector t = FloatVector.fromArray(FLOATS, u, i);
            FloatVector tt = t.mul(t);
            FloatVector ofChord =
                    FloatVector.broadcast(FLOATS, 3f).sub(t.add(t)).mul(tt);
            FloatVector ofLeaving = t.sub(2f).mul(t).add(1f).mul(t);
            FloatVector ofArriving = t.sub(1f).mul(tt);
            ofChord.mul(FloatVector.fromArray(FLOATS, z, CHORD + i))
                    .add(ofLeaving.mul(FloatVector.fromArray(FLOATS, z, LEAVING + i)))
                    .add(ofArriving.mul(FloatVector.fromArray(FLOATS, z, ARRIVING + i)))
                    .add(FloatVector.fromArray(FLOATS, z, START + i))
                    .intoArray(outZ, at + i);
        }
    }

    @Override
    public boolean headings(float[] timing, float[] x, float[] y, float[] u, int n, float[] outX, float[] outY) {
        IntVector doubts = IntVector.zero(INTS);
        for (int i = 0; i < n; i += LANES) {
            FloatVector t = FloatVector.fromArray(FLOATS, u, i);
            FloatVector thrice = t.mul(3f);
            FloatVector ofChord =
                    FloatVector.broadcast(FLOATS, 6f).sub(t.mul(6f)).mul(t);
            FloatVector ofLeaving = thrice.sub(4f).mul(t).add(1f);
            FloatVector ofArriving = thrice.sub(2f).mul(t);
            FloatVector cx = FloatVector.fromArray(FLOATS, x, CHORD + i);
            FloatVector sx = ofChord.mul(cx)
                    .add(ofLeaving.mul(FloatVector.fromArray(FLOATS, x, LEAVING + i)))
                    .add(ofArriving.mul(FloatVector.fromArray(FLOATS, x, ARRIVING + i)));
            FloatVector cy = FloatVector.fromArray(FLOATS, y, CHORD + i);
            FloatVector sy = ofChord.mul(cy)
                    .add(ofLeaving.mul(FloatVector.fromArray(FLOATS, y, LEAVING + i)))
                    .add(ofArriving.mul(FloatVector.fromArray(FLOATS, y, ARRIVING + i)));
            FloatVector squared = sx.mul(sx).add(sy.mul(sy));
            doubts = doubts.or(
                    squared.sub(cx.mul(cx).add(cy.mul(cy)).mul(TRUSTED).add(TINY))
                            .reinterpretAsInts());
            FloatVector scale = FloatVector.fromArray(FLOATS, timing, RATE + i)
                    .reinterpretAsInts()
                    .and(Integer.MIN_VALUE)
                    .or(ONE_BITS)
                    .reinterpretAsFloats()
                    .div(squared.lanewise(VectorOperators.SQRT));
            sx.mul(scale).intoArray(outX, i);
            sy.mul(scale).intoArray(outY, i);
        }
        return doubts.reduceLanes(VectorOperators.OR) >= 0;
    }

    @Override
    public boolean headings(float[] timing, float[] x, float[] y, float[] z, float[] u, int n, float[][] out) {
        float[] outX = out[0];
        float[] outY = out[1];
        float[] outZ = out[2];
        IntVector doubts = IntVector.zero(INTS);
        for (int i = 0; i < n; i += LANES) {
            FloatVector t = FloatVector.fromArray(FLOATS, u, i);
            FloatVector thrice = t.mul(3f);
            FloatVector ofChord =
                    FloatVector.broadcast(FLOATS, 6f).sub(t.mul(6f)).mul(t);
            FloatVector ofLeaving = thrice.sub(4f).mul(t).add(1f);
            FloatVector ofArriving = thrice.sub(2f).mul(t);
            FloatVector cx = FloatVector.fromArray(FLOATS, x, CHORD + i);
            FloatVector sx = ofChord.mul(cx)
                    .add(ofLeaving.mul(FloatVector.fromArray(FLOATS, x, LEAVING + i)))
                    .add(ofArriving.mul(FloatVector.fromArray(FLOATS, x, ARRIVING + i)));
            FloatVector cy = FloatVector.fromArray(FLOATS, y, CHORD + i);
            FloatVector sy = ofChord.mul(cy)
                    .add(ofLeaving.mul(FloatVector.fromArray(FLOATS, y, LEAVING + i)))
                    .add(ofArriving.mul(FloatVector.fromArray(FLOATS, y, ARRIVING + i)));
            FloatVector cz = FloatVector.fromArray(FLOATS, z, CHORD + i);
            FloatVector sz = ofChord.mul(cz)
                    .add(ofLeaving.mul(FloatVector.fromArray(FLOATS, z, LEAVING + i)))
                    .add(ofArriving.mul(FloatVector.fromArray(FLOATS, z, ARRIVING + i)));
            FloatVector squared = sx.mul(sx).add(sy.mul(sy)).add(sz.mul(sz));
            doubts = doubts.or(squared.sub(cx.mul(cx)
                            .add(cy.mul(cy))
                            .add(cz.mul(cz))
                            .mul(TRUSTED)
                            .add(TINY))
                    .reinterpretAsInts());
            FloatVector scale = FloatVector.fromArray(FLOATS, timing, RATE + i)
                    .reinterpretAsInts()
                    .and(Integer.MIN_VALUE)
                    .or(ONE_BITS)
                    .reinterpretAsFloats()
                    .div(squared.lanewise(VectorOperators.SQRT));
            sx.mul(scale).intoArray(outX, i);
            sy.mul(scale).intoArray(outY, i);
            sz.mul(scale).intoArray(outZ, i);
        }
        return doubts.reduceLanes(VectorOperators.OR) >= 0;
    }
}
