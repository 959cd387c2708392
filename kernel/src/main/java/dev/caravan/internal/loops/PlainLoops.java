package dev.caravan.internal.loops;

import static dev.caravan.internal.loops.Columns.ARRIVING;
import static dev.caravan.internal.loops.Columns.CHORD;
import static dev.caravan.internal.loops.Columns.INVERSE;
import static dev.caravan.internal.loops.Columns.LEAVING;
import static dev.caravan.internal.loops.Columns.X;
import static dev.caravan.internal.loops.Columns.Y;
import static dev.caravan.internal.loops.Columns.Z;
import static dev.caravan.internal.loops.Scratch.A;
import static dev.caravan.internal.loops.Scratch.OUT_X;
import static dev.caravan.internal.loops.Scratch.OUT_Y;
import static dev.caravan.internal.loops.Scratch.OUT_Z;
import static dev.caravan.internal.loops.Scratch.U;

import dev.caravan.internal.math.Hermite;

/** The loops in plain Java, each a run of {@link Loop}s. Progress and positions are here, and the rest beside it. */
public final class PlainLoops implements Loops {
    public static final Loops INSTANCE = new PlainLoops();

    private static final Loop[] PROGRESS = {PlainLoops::margins};
    private static final Loop[] POSITIONS_XY = {PlainLoops::offsetsX, PlainLoops::offsetsY, PlainLoops::addStarts};
    private static final Loop[] POSITIONS_Z = {PlainLoops::offsetsZ, PlainLoops::addStartsZ};

    private PlainLoops() {}

    @Override
    public void progress(float[] rows, int n, float[] s, long[] words) {
        Loop.runAll(PROGRESS, rows, s, n);
        Signs.whereSet(s, A, n, words);
    }

    @Override
    public void marks(float[] s, int n, long[] words) {
        Signs.whereClear(s, A, n, words);
    }

    @Override
    public boolean areForward(float[] speeds, int n) {
        return Signs.allClearAndFinite(speeds, 0, n);
    }

    @Override
    public void positionsXY(float[] cubics, int n, float[] s, float[] x, int atX, float[] y, int atY) {
        Loop.runAll(POSITIONS_XY, cubics, s, n);
        if (x != s) {
            System.arraycopy(s, OUT_X, x, atX, n);
            System.arraycopy(s, OUT_Y, y, atY, n);
        }
    }

    @Override
    public void positionsZ(float[] cubics, int n, float[] s, float[] z, int at) {
        Loop.runAll(POSITIONS_Z, cubics, s, n);
        if (z != s) {
            System.arraycopy(s, OUT_Z, z, at, n);
        }
    }

    @Override
    public boolean tangents2D(float[] cubics, int n, float[] s) {
        return TangentLoops.tangents2D(cubics, n, s);
    }

    @Override
    public boolean tangents3D(float[] cubics, int n, float[] s) {
        return TangentLoops.tangents3D(cubics, n, s);
    }

    @Override
    public void angles(int n, float[] s) {
        PlaneLoops.angles(n, s);
    }

    @Override
    public boolean quaternions(int n, float[] s) {
        return QuaternionLoops.quaternions(n, s);
    }

    /** Leaves every u, and in A a product that has a minus sign if u is outside its row. */
    private static void margins(float[] rows, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            float u = s[U + i] * rows[INVERSE + i];
            s[U + i] = u;
            s[A + i] = u * (LAST_INSIDE - u);
        }
    }

    private static void offsetsX(float[] cubics, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            s[OUT_X + i] = offset(cubics, X + i, s[U + i]);
        }
    }

    private static void offsetsY(float[] cubics, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            s[OUT_Y + i] = offset(cubics, Y + i, s[U + i]);
        }
    }

    private static void offsetsZ(float[] cubics, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            s[OUT_Z + i] = offset(cubics, Z + i, s[U + i]);
        }
    }

    private static void addStarts(float[] cubics, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            s[OUT_X + i] += cubics[X + i];
            s[OUT_Y + i] += cubics[Y + i];
        }
    }

    private static void addStartsZ(float[] cubics, float[] s, int n, float time) {
        for (int i = 0; i < n; i++) {
            s[OUT_Z + i] += cubics[Z + i];
        }
    }

    private static float offset(float[] cubics, int at, float u) {
        return Hermite.chordWeight(u) * cubics[at + CHORD]
                + Hermite.leavingWeight(u) * cubics[at + LEAVING]
                + Hermite.arrivingWeight(u) * cubics[at + ARRIVING];
    }
}
