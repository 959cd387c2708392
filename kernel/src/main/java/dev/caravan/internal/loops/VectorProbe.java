package dev.caravan.internal.loops;

/** Asks for the vector module, in a way that a runtime with no modules survives. */
@DesktopOnly
public final class VectorProbe {
    private VectorProbe() {}

    /** Whether the vector module is there. If it is not, the plain loops are chosen for good. */
    public static boolean findsModule() {
        try {
            if (ModuleLayer.boot().findModule("jdk.incubator.vector").isPresent()) {
                return true;
            }
            LoopChoice.stayPlain("the JVM was started without --add-modules jdk.incubator.vector");
        } catch (LinkageError noModules) {
            LoopChoice.stayPlain("this runtime has no vector module");
        }
        return false;
    }
}
