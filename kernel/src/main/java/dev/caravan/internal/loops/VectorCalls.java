package dev.caravan.internal.loops;

/**
 * Calls every one of the {@link VectorLoops} from one place, where C2 sees too many to inline any. Inlined into a large
 * caller, a vector loop can run out of C2's budget halfway and allocate from then on. This way each stays the code that
 * {@link VectorWarmUp} has seen to be clean, for a few nanoseconds a block.
 */
final class VectorCalls implements Loops {
    private static final long[] NO_WORDS = {};

    // The calls are not static, because C2 would see through a constant.
    private final Call progress = (rows, s, x, y, words, n, atX, atY) -> {
        VectorLoops.progress(rows, n, s, words);
        return true;
    };
    private final Call marks = (rows, s, x, y, words, n, atX, atY) -> {
        VectorLoops.whereClear(s, n, words);
        return true;
    };
    private final Call positionsXY = (rows, s, x, y, words, n, atX, atY) -> {
        VectorLoops.positionsXY(rows, n, s, x, atX, y, atY);
        return true;
    };
    private final Call positionsZ = (rows, s, z, y, words, n, at, atY) -> {
        VectorLoops.positionsZ(rows, n, s, z, at);
        return true;
    };
    private final Call areForward = (speeds, s, x, y, words, n, atX, atY) -> VectorLoops.areForward(speeds, n);
    private final Call tangents2D = (rows, s, x, y, words, n, atX, atY) -> VectorLoops.tangents2D(rows, n, s);
    private final Call tangents3D = (rows, s, x, y, words, n, atX, atY) -> VectorLoops.tangents3D(rows, n, s);
    private final Call angles = (rows, s, x, y, words, n, atX, atY) -> {
        VectorLoops.angles(n, s);
        return true;
    };
    private final Call quaternions = (rows, s, x, y, words, n, atX, atY) -> VectorLoops.quaternions(n, s);

    @Override
    public void progress(float[] rows, int n, float[] s, long[] words) {
        call(progress, rows, s, s, s, words, n, 0, 0);
    }

    @Override
    public void marks(float[] s, int n, long[] words) {
        call(marks, s, s, s, s, words, n, 0, 0);
    }

    @Override
    public boolean areForward(float[] speeds, int n) {
        int whole = n & -MOST_LANES;
        return call(areForward, speeds, speeds, speeds, speeds, NO_WORDS, whole, 0, 0)
                && Signs.allClearAndFinite(speeds, whole, n - whole);
    }

    @Override
    public void positionsXY(float[] cubics, int n, float[] s, float[] x, int atX, float[] y, int atY) {
        call(positionsXY, cubics, s, x, y, NO_WORDS, n, atX, atY);
    }

    @Override
    public void positionsZ(float[] cubics, int n, float[] s, float[] z, int at) {
        call(positionsZ, cubics, s, z, z, NO_WORDS, n, at, 0);
    }

    @Override
    public boolean tangents2D(float[] cubics, int n, float[] s) {
        return call(tangents2D, cubics, s, s, s, NO_WORDS, n, 0, 0);
    }

    @Override
    public boolean tangents3D(float[] cubics, int n, float[] s) {
        return call(tangents3D, cubics, s, s, s, NO_WORDS, n, 0, 0);
    }

    @Override
    public void angles(int n, float[] s) {
        call(angles, s, s, s, s, NO_WORDS, n, 0, 0);
    }

    @Override
    public boolean quaternions(int n, float[] s) {
        return call(quaternions, s, s, s, s, NO_WORDS, n, 0, 0);
    }

    private static boolean call(
            Call loop, float[] columns, float[] s, float[] x, float[] y, long[] words, int n, int atX, int atY) {
        return loop.run(columns, s, x, y, words, n, atX, atY);
    }

    /** All the arguments that any of the loops takes. */
    private interface Call {
        boolean run(float[] columns, float[] s, float[] x, float[] y, long[] words, int n, int atX, int atY);
    }
}
