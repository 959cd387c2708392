package dev.caravan.bench;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Holds every call of the kernel, outside what only a desktop reaches, to the runtime that RoboVM links on iOS. */
class IosTest {
    private static final String RUNTIME = "target/robovm-rt.jar";

    @Test
    void theKernelUsesOnlyWhatRoboVmHas() throws IOException {
        Set<String> missing = new TreeSet<>();
        try (ZipFile runtime = new ZipFile(RUNTIME)) {
            assertTrue(has(runtime, "java/util/ArrayList", "hashCode()I"));
            assertFalse(has(runtime, "java/lang/Math", "nextDown(D)D"));
            for (JavaClass type : new ClassFileImporter()
                    .withImportOption(new ImportOption.DoNotIncludeTests())
                    .importPackages("dev.caravan")) {
                if (!type.getName().startsWith("dev.caravan.bench") && !isDesktopOnly(type)) {
                    uses(type).stream()
                            .distinct()
                            .filter(use ->
                                    use.get(0).matches("(java|jdk|com)/.*") && !has(runtime, use.get(0), use.get(1)))
                            .forEach(use -> missing.add(type.getSimpleName() + " uses " + use));
                }
            }
        }
        assertEquals(Set.of(), missing);
    }

    private static boolean isDesktopOnly(JavaClass type) {
        return type.isAnnotatedWith("dev.caravan.internal.loops.DesktopOnly")
                || type.getEnclosingClass().filter(IosTest::isDesktopOnly).isPresent();
    }

    /** The members that a class uses. Each is an owner, and a member's name with its descriptor. */
    private static List<List<String>> uses(JavaClass type) throws IOException {
        List<List<String>> uses = new ArrayList<>();
        MethodVisitor code = new MethodVisitor(Opcodes.ASM9) {
            @Override
            public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean onInterface) {
                uses.add(List.of(owner, name + descriptor));
            }

            @Override
            public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
                uses.add(List.of(owner, name + descriptor));
            }

            /** RoboVM's compiler turns lambdas into classes, and knows no other dynamic call. */
            @Override
            public void visitInvokeDynamicInsn(String name, String descriptor, Handle bootstrap, Object... arguments) {
                Handle target = bootstrap.getOwner().endsWith("LambdaMetafactory") ? (Handle) arguments[1] : bootstrap;
                uses.add(List.of(target.getOwner(), target.getName() + target.getDesc()));
            }
        };
        new ClassReader(type.getName())
                .accept(
                        new ClassVisitor(Opcodes.ASM9) {
                            @Override
                            public MethodVisitor visitMethod(
                                    int access, String name, String descriptor, String signature, String[] thrown) {
                                return code;
                            }
                        },
                        0);
        return uses;
    }

    private static boolean has(ZipFile runtime, String owner, String member) {
        ZipEntry entry = runtime.getEntry(owner + ".class");
        if (entry == null) {
            return false;
        }
        List<String> members = new ArrayList<>();
        try {
            ClassReader type = new ClassReader(runtime.getInputStream(entry));
            type.accept(
                    new ClassVisitor(Opcodes.ASM9) {
                        @Override
                        public MethodVisitor visitMethod(
                                int access, String name, String descriptor, String signature, String[] thrown) {
                            members.add(name + descriptor);
                            return null;
                        }

                        @Override
                        public FieldVisitor visitField(
                                int access, String name, String descriptor, String signature, Object value) {
                            members.add(name + descriptor);
                            return null;
                        }
                    },
                    ClassReader.SKIP_CODE);
            return members.contains(member)
                    || (!member.startsWith("<init>")
                            && Stream.concat(Stream.of(type.getInterfaces()), Stream.ofNullable(type.getSuperName()))
                                    .anyMatch(parent -> has(runtime, parent, member)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
