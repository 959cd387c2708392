package dev.caravan.internal.loops;

import com.sun.management.HotSpotDiagnosticMXBean;
import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.concurrent.locks.LockSupport;

/**
 * Runs the vector loops on scratch data until C2 has compiled them, and then hands them to {@link LoopChoice}. Uncompiled
 * vector code allocates and compiled code does not, so the thread's allocation count is an exact signal.
 */
@DesktopOnly
public final class VectorWarmUp {
    private static final int METHODS = 9;
    private static final long GIVE_UP_NANOS = 60_000_000_000L;
    /** Short bursts with pauses between them leave the processors to the game and the compiler. */
    private static final long PAUSE_NANOS = 200_000;

    private static final int CALLS = 64;
    /** C2 takes a method up after about this many calls. From then on there is only waiting to do. */
    private static final int CALLS_UNTIL_COMPILED = 8000;

    private final float[] block = new float[Columns.Z + Columns.AXIS];
    private final float[] scratch = Scratch.allocate(3);
    private final long[] words = new long[Columns.SIZE / 64];
    private int rounds;

    public void run() {
        Loops chosen = PlainLoops.INSTANCE;
        String why = "plain loop: the vector loop failed to start";
        try {
            String obstacle = obstacle();
            if (!obstacle.isEmpty()) {
                why = "plain loop: " + obstacle;
                return;
            }
            Loops vectors = new VectorCalls();
            if (compiles(vectors)) {
                chosen = vectors;
                why = "vector loop, " + VectorLoops.lanes() + " lanes: jdk.incubator.vector is present and compiled";
            } else {
                why = "plain loop: the JIT did not compile the vector loop within a minute";
            }
        } catch (RuntimeException | LinkageError e) {
            why = "plain loop: this JVM cannot run or check the vector loop (" + e + ")";
        } finally {
            LoopChoice.decide(chosen, why);
        }
    }

    private static String obstacle() {
        HotSpotDiagnosticMXBean vm = ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
        if (option(vm, "UseJVMCICompiler").equals("true")) {
            return "the JIT is Graal";
        }
        boolean stopsEarly = option(vm, "TieredCompilation").equals("true")
                && !option(vm, "TieredStopAtLevel").equals("4");
        if (stopsEarly
                || option(vm, "UseCompiler").equals("false")
                || System.getProperty("java.vm.info", "").contains("emulated-client")) {
            return "the C2 compiler is off";
        }
        if (option(vm, "UseAVX").equals("0")) {
            return "with -XX:UseAVX=0, or on an x86 without AVX, the JIT cannot compile the vector loop";
        }
        if (option(vm, "EnableVectorSupport").equals("false")
                || option(vm, "Inline").equals("false")) {
            return "the JIT's support for vectors, or its inlining, is turned off";
        }
        String widest = option(vm, "MaxVectorSize");
        if ((!widest.isEmpty() && Integer.parseInt(widest) < 16) || VectorLoops.lanes() < 4) {
            return "vectors are narrower than 128 bits";
        }
        return "";
    }

    private static String option(HotSpotDiagnosticMXBean vm, String name) {
        try {
            return vm.getVMOption(name).getValue();
        } catch (IllegalArgumentException unknownToThisJvm) {
            return "";
        }
    }

    private boolean compiles(Loops loops) {
        ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        if (thread.getCurrentThreadAllocatedBytes() < 0) {
            throw new IllegalStateException("allocation counting is off");
        }
        long start = System.nanoTime();
        // Compiled methods are left alone until the last round, in which all must be clean at once.
        int all = (1 << METHODS) - 1;
        for (int due = all; System.nanoTime() - start < GIVE_UP_NANOS; ) {
            int dirty = 0;
            for (int method = 0; method < METHODS; method++) {
                if ((due >> method & 1) != 0) {
                    long before = thread.getCurrentThreadAllocatedBytes();
                    burst(loops, method);
                    dirty |= thread.getCurrentThreadAllocatedBytes() == before ? 0 : 1 << method;
                }
            }
            if (dirty == 0 && due == all) {
                return true;
            }
            due = dirty == 0 ? all : dirty;
            rounds++;
            LockSupport.parkNanos(rounds * CALLS < CALLS_UNTIL_COMPILED ? PAUSE_NANOS : 20 * PAUSE_NANOS);
        }
        return false;
    }

    /** Shows the compiler full and partial blocks, so that neither makes it throw its code away later. */
    private void burst(Loops loops, int method) {
        for (int call = 0; call < CALLS; call++) {
            int n = call == 0 ? Columns.SIZE : call < 4 ? 13 * call : 1;
            // Both answers of each loop must have been seen too.
            for (int column = 0; column < block.length; column += Columns.SIZE) {
                Arrays.fill(block, column, column + Math.max(32, n), call % 3 - 1);
            }
            Arrays.fill(scratch, Scratch.U, Scratch.U + Math.max(32, n), 0.25f);
            switch (method) {
                case 0 -> loops.progress(block, n, scratch, words);
                case 1 -> loops.positionsXY(block, n, scratch, block, call, block, call);
                case 2 -> loops.positionsZ(block, n, scratch, block, call);
                case 3 -> loops.tangents2D(block, n, scratch);
                case 4 -> loops.areForward(block, call == 5 ? 0 : (n + 31) & -32);
                case 5 -> {
                    Arrays.fill(scratch, Scratch.TANGENT_X, Scratch.TANGENT_Z, 0);
                    Arrays.fill(scratch, Scratch.TANGENT_Z, Scratch.UP_X, 1);
                    scratch[Scratch.SIDE_X] = call % 3 - 1; // With −1 the frame is upside down.
                    loops.quaternions(n, scratch);
                }
                case 6 -> loops.marks(scratch, n, words);
                case 7 -> loops.angles(n, scratch);
                default -> loops.tangents3D(block, n, scratch);
            }
        }
    }
}
