package dev.caravan.bench.comparisons;

import static dev.caravan.bench.comparisons.BlockColumns.ARRIVING;
import static dev.caravan.bench.comparisons.BlockColumns.CHORD;
import static dev.caravan.bench.comparisons.BlockColumns.LEAVING;
import static dev.caravan.bench.comparisons.BlockColumns.U;
import static dev.caravan.bench.comparisons.BlockColumns.X;
import static dev.caravan.bench.comparisons.BlockColumns.Y;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;

/** The positions of a full block on the Vector API, in one pass, as the kernel has it. C2 vectorises the other passes. */
final class VectorColumns {
    private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED;
    private static final VectorSpecies<Double> DOUBLES = DoubleVector.SPECIES_PREFERRED;

    private VectorColumns() {}

    static void positions(float[] shapes, float[] scratch, int n, float[] x, float[] y, int at) {
        for (int i = 0; i < n; i += FLOATS.length()) {
            FloatVector u = FloatVector.fromArray(FLOATS, scratch, U + i);
            FloatVector uu = u.mul(u);
            FloatVector ofChord = FloatVector.broadcast(FLOATS, 3).sub(u.add(u)).mul(uu);
            FloatVector ofLeaving = u.sub(2).mul(u).add(1).mul(u);
            FloatVector ofArriving = u.sub(1).mul(uu);
            ofChord.mul(FloatVector.fromArray(FLOATS, shapes, X + CHORD + i))
                    .add(ofLeaving.mul(FloatVector.fromArray(FLOATS, shapes, X + LEAVING + i)))
                    .add(ofArriving.mul(FloatVector.fromArray(FLOATS, shapes, X + ARRIVING + i)))
                    .add(FloatVector.fromArray(FLOATS, shapes, X + i))
                    .intoArray(x, at + i);
            ofChord.mul(FloatVector.fromArray(FLOATS, shapes, Y + CHORD + i))
                    .add(ofLeaving.mul(FloatVector.fromArray(FLOATS, shapes, Y + LEAVING + i)))
                    .add(ofArriving.mul(FloatVector.fromArray(FLOATS, shapes, Y + ARRIVING + i)))
                    .add(FloatVector.fromArray(FLOATS, shapes, Y + i))
                    .intoArray(y, at + i);
        }
    }

    static void positions(double[] shapes, double[] scratch, int n, double[] x, double[] y, int at) {
        for (int i = 0; i < n; i += DOUBLES.length()) {
            DoubleVector u = DoubleVector.fromArray(DOUBLES, scratch, U + i);
            DoubleVector uu = u.mul(u);
            DoubleVector ofChord =
                    DoubleVector.broadcast(DOUBLES, 3).sub(u.add(u)).mul(uu);
            DoubleVector ofLeaving = u.sub(2).mul(u).add(1).mul(u);
            DoubleVector ofArriving = u.sub(1).mul(uu);
            ofChord.mul(DoubleVector.fromArray(DOUBLES, shapes, X + CHORD + i))
                    .add(ofLeaving.mul(DoubleVector.fromArray(DOUBLES, shapes, X + LEAVING + i)))
                    .add(ofArriving.mul(DoubleVector.fromArray(DOUBLES, shapes, X + ARRIVING + i)))
                    .add(DoubleVector.fromArray(DOUBLES, shapes, X + i))
                    .intoArray(x, at + i);
            ofChord.mul(DoubleVector.fromArray(DOUBLES, shapes, Y + CHORD + i))
                    .add(ofLeaving.mul(DoubleVector.fromArray(DOUBLES, shapes, Y + LEAVING + i)))
                    .add(ofArriving.mul(DoubleVector.fromArray(DOUBLES, shapes, Y + ARRIVING + i)))
                    .add(DoubleVector.fromArray(DOUBLES, shapes, Y + i))
                    .intoArray(y, at + i);
        }
    }
}
