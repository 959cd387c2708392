package dev.caravan.internal.loops;

/**
 * Calls every one of the {@link VectorLoops} from one place, where C2 sees too many to inline any. Inlined into a large
 * caller, a vector loop can run out of C2's budget halfway and allocate from then on. This way each stays the code that
 * {@link VectorWarmUp} has seen to be clean, for a few nanoseconds a block.
 */
final class VectorCalls implements Loops {
    private static final long[] NO_WORDS = {};

    // Not static, because C2 would see through a constant.
    private final Call move = (block, s, unused, words, n, atA, atB, time) -> {
        VectorLoops.move(block, n, time, s, words);
        return true;
    };
    private final Call marks = (s, unused, alsoUnused, words, n, atA, atB, time) -> {
        VectorLoops.whereClear(s, n, words);
        return true;
    };
    private final Call nearGoal = (changes, s, unused, words, n, atA, atB, time) -> {
        VectorLoops.nearGoal(changes, n, time, s, words);
        return true;
    };
    private final Call accelerate = (block, changes, s, words, n, atA, atB, time) -> {
        VectorLoops.accelerate(changes, block, n, time, s);
        return true;
    };
    private final Call positions = (block, x, y, words, n, atX, atY, time) -> {
        VectorLoops.positions(block, n, x, atX, y, atY);
        return true;
    };
    private final Call depths = (block, z, unused, words, n, at, atB, time) -> {
        VectorLoops.depths(block, n, z, at);
        return true;
    };
    private final Call keepCourse =
            (block, speeds, unused, words, n, from, atB, time) -> VectorLoops.keepCourse(speeds, from, block, n);
    private final Call tangents2D = (block, s, unused, words, n, atA, atB, time) -> VectorLoops.tangents2D(block, n, s);
    private final Call tangents3D = (block, s, unused, words, n, atA, atB, time) -> VectorLoops.tangents3D(block, n, s);
    private final Call quaternions = (s, unused, alsoUnused, words, n, atA, atB, time) -> VectorLoops.quaternions(n, s);

    @Override
    public void move(float[] block, int n, float seconds, float[] s, long[] words) {
        call(move, block, s, s, words, n, 0, 0, seconds);
    }

    @Override
    public void marks(float[] s, int n, long[] words) {
        call(marks, s, s, s, words, n, 0, 0, 0);
    }

    @Override
    public boolean keepCourse(float[] speeds, int from, float[] block, int n, float[] s) {
        if (n % 32 != 0) { // A vector would reach past the end of the caller's array.
            return SpeedLoops.keepCourse(speeds, from, block, n, s);
        }
        return call(keepCourse, block, speeds, s, NO_WORDS, n, from, 0, 0);
    }

    @Override
    public void nearGoal(float[] changes, int n, float time, float[] s, long[] words) {
        call(nearGoal, changes, s, s, words, n, 0, 0, time);
    }

    @Override
    public void accelerate(float[] changes, float[] block, int n, float seconds, float[] s) {
        call(accelerate, block, changes, s, NO_WORDS, n, 0, 0, seconds);
    }

    @Override
    public void positions(float[] block, int n, float[] s, float[] x, int atX, float[] y, int atY) {
        call(positions, block, x, y, NO_WORDS, n, atX, atY, 0);
    }

    @Override
    public void depths(float[] block, int n, float[] s, float[] z, int at) {
        call(depths, block, z, s, NO_WORDS, n, at, 0, 0);
    }

    @Override
    public boolean tangents2D(float[] block, int n, float[] s) {
        return call(tangents2D, block, s, s, NO_WORDS, n, 0, 0, 0);
    }

    @Override
    public boolean tangents3D(float[] block, int n, float[] s) {
        return call(tangents3D, block, s, s, NO_WORDS, n, 0, 0, 0);
    }

    @Override
    public boolean quaternions(int n, float[] s) {
        return call(quaternions, s, s, s, NO_WORDS, n, 0, 0, 0);
    }

    private static boolean call(
            Call loop, float[] columns, float[] a, float[] b, long[] words, int n, int atA, int atB, float time) {
        return loop.run(columns, a, b, words, n, atA, atB, time);
    }

    /** All the arguments that any of the loops takes. */
    private interface Call {
        boolean run(float[] columns, float[] a, float[] b, long[] words, int n, int atA, int atB, float time);
    }
}
