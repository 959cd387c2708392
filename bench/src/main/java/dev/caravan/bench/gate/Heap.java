package dev.caravan.bench.gate;

import java.util.List;
import java.util.regex.Pattern;

/**
 * Holds a fork's heap still. The JVM would grow it at a moment of its own choosing in each fork, and new pages can cost
 * many times what the benchmark does. A small young generation also brings many collections into a short fork.
 */
final class Heap {
    private static final Pattern CHOSEN =
            Pattern.compile("-Xm[snx].*|-XX:.*(HeapSize|NewSize|NewRatio|RAM|UseZGC|Shenandoah|Epsilon|PreTouch).*");

    private Heap() {}

    /**
     * The flags that size a fork's heap; none if the given flags do. The initial size is cut down to the maximum, and
     * is not touched.
     */
    static List<String> flags(List<String> given) {
        return given.stream().anyMatch(CHOSEN.asMatchPredicate())
                ? List.of()
                : List.of("-XX:InitialRAMPercentage=100", "-Xmn64m");
    }
}
