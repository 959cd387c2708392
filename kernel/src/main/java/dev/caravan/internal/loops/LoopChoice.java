package dev.caravan.internal.loops;

/** Which loops run the frames: the plain ones, until {@link VectorWarmUp} finds the vector loops compiled. */
public final class LoopChoice {

    private static volatile Loops loops = PlainLoops.INSTANCE;
    private static volatile String description = "plain loop: the vector loop is still being compiled";

    private LoopChoice() {}

    public static Loops loops() {
        return loops;
    }

    public static boolean isVector() {
        return loops != PlainLoops.INSTANCE;
    }

    public static String describe() {
        return description;
    }

    public static void stayPlain(String why) {
        decide(PlainLoops.INSTANCE, "plain loop: " + why);
    }

    static void decide(Loops chosen, String why) {
        description = why;
        loops = chosen;
    }
}
