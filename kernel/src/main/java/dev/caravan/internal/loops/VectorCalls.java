package dev.caravan.internal.loops;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;

/**
 * Calls {@link VectorLoops} through method handles that are not constants, which C2 cannot inline. Inlined into a large
 * caller, a vector loop can run out of C2's budget halfway and allocate from then on. This way each loop stays the code
 * that {@link VectorWarmUp} has seen to be clean, for a few nanoseconds a block.
 */
final class VectorCalls implements Loops {
    private final MethodHandle move = find("move");
    private final MethodHandle keepCourse = find("keepCourse");
    private final MethodHandle nearGoal = find("nearGoal");
    private final MethodHandle accelerate = find("accelerate");
    private final MethodHandle positions = find("positions");
    private final MethodHandle depths = find("depths");
    private final MethodHandle tangents2D = find("tangents2D");
    private final MethodHandle tangents3D = find("tangents3D");

    @Override
    public void move(float[] block, int n, float seconds, float[] scratch, long[] words) {
        try {
            move.invokeExact(block, n, seconds, scratch, words);
        } catch (Throwable e) {
            throw failure(e);
        }
    }

    @Override
    public boolean keepCourse(float[] speeds, int from, float[] block, int n, float[] scratch) {
        if (n % 32 != 0) { // A vector would reach past the end of the caller's array.
            return SpeedLoops.keepCourse(speeds, from, block, n, scratch);
        }
        try {
            return (boolean) keepCourse.invokeExact(speeds, from, block, n);
        } catch (Throwable e) {
            throw failure(e);
        }
    }

    @Override
    public void nearGoal(float[] changes, int n, float time, float[] scratch, long[] words) {
        try {
            nearGoal.invokeExact(changes, n, time, scratch, words);
        } catch (Throwable e) {
            throw failure(e);
        }
    }

    @Override
    public void accelerate(float[] changes, float[] block, int n, float seconds, float[] scratch) {
        try {
            accelerate.invokeExact(changes, block, n, seconds, scratch);
        } catch (Throwable e) {
            throw failure(e);
        }
    }

    @Override
    public void positions(float[] block, int n, float[] scratch, float[] x, int atX, float[] y, int atY) {
        try {
            positions.invokeExact(block, n, x, atX, y, atY);
        } catch (Throwable e) {
            throw failure(e);
        }
    }

    @Override
    public void depths(float[] block, int n, float[] scratch, float[] z, int at) {
        try {
            depths.invokeExact(block, n, z, at);
        } catch (Throwable e) {
            throw failure(e);
        }
    }

    @Override
    public boolean tangents2D(float[] block, int n, float[] scratch) {
        return tangents(tangents2D, block, n, scratch);
    }

    @Override
    public boolean tangents3D(float[] block, int n, float[] scratch) {
        return tangents(tangents3D, block, n, scratch);
    }

    private static boolean tangents(MethodHandle loop, float[] block, int n, float[] scratch) {
        try {
            return (boolean) loop.invokeExact(block, n, scratch);
        } catch (Throwable e) {
            throw failure(e);
        }
    }

    private static MethodHandle find(String name) {
        try {
            for (Method method : VectorLoops.class.getDeclaredMethods()) {
                if (method.getName().equals(name)) {
                    return MethodHandles.lookup().unreflect(method);
                }
            }
            throw new NoSuchMethodException(name);
        } catch (ReflectiveOperationException e) {
            throw failure(e);
        }
    }

    private static IllegalStateException failure(Throwable cause) {
        return new IllegalStateException("a vector loop failed", cause);
    }
}
