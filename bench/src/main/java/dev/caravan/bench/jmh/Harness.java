package dev.caravan.bench.jmh;

import java.nio.ByteBuffer;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Puts a {@link Stopwatch} into a class that JMH has generated. JMH has no hook between a set-up and its timed loop, the
 * "stub". The calls go around the call of the stub, so the loop itself, and the benchmark, are compiled as they were.
 */
final class Harness extends ClassVisitor {
    private static final String STOPWATCH = Type.getInternalName(Stopwatch.class);
    private static final String RAW_RESULTS = "org/openjdk/jmh/results/RawResults";
    private static final String CONTROL = "org/openjdk/jmh/runner/InfraControl";

    private static final int MAJOR_VERSION = 6;

    private final boolean earlier;

    private Harness(ClassVisitor next, boolean earlier) {
        super(Opcodes.ASM9, next);
        this.earlier = earlier;
    }

    /**
     * ASM refuses a class of a JDK newer than itself. The generated code is plain in any, so it is read as Java 17's.
     *
     * @param earlier whether the benchmark runs before another in its fork. JMH takes each of its iterations for the last,
     *     and would set it up anew. Here none is, so it is never torn down
     */
    static byte[] withStopwatch(byte[] generated, boolean earlier) {
        ByteBuffer given = ByteBuffer.wrap(generated.clone());
        short version = given.getShort(MAJOR_VERSION);
        given.putShort(MAJOR_VERSION, (short) Math.min(version, Opcodes.V17));
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        new ClassReader(given.array()).accept(new Harness(writer, earlier), 0);
        return ByteBuffer.wrap(writer.toByteArray())
                .putShort(MAJOR_VERSION, version)
                .array();
    }

    @Override
    public MethodVisitor visitMethod(
            int access, String name, String descriptor, String signature, String[] exceptions) {
        return new MethodVisitor(api, super.visitMethod(access, name, descriptor, signature, exceptions)) {
            @Override
            public void visitMethodInsn(int opcode, String owner, String called, String type, boolean isInterface) {
                boolean stub = called.matches(".*" + Turn.STUB_SUFFIX);
                if (stub) {
                    call("start", "()V");
                }
                super.visitMethodInsn(opcode, owner, called, type, isInterface);
                if (stub) {
                    super.visitLdcInsn(called.replaceFirst(Turn.STUB_SUFFIX + "$", ""));
                    call("stop", "(Ljava/lang/String;)V");
                } else if (owner.equals(RAW_RESULTS) && called.equals("<init>")) {
                    super.visitInsn(Opcodes.DUP);
                    call("prepare", "(Ljava/lang/Object;)V");
                } else if (earlier && owner.equals(CONTROL) && called.equals("isLastIteration")) {
                    super.visitInsn(Opcodes.POP);
                    super.visitInsn(Opcodes.ICONST_0);
                }
            }

            private void call(String method, String type) {
                super.visitMethodInsn(Opcodes.INVOKESTATIC, STOPWATCH, method, type, false);
            }
        };
    }
}
