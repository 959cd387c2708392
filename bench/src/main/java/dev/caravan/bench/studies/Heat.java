package dev.caravan.bench.studies;

import dev.caravan.bench.jmh.Entrant;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * Variants that take turns in one run. The first is the one that the others are compared with.
 *
 * @param setting what they have in common, in words
 * @param size the swept number, or 0 if nothing is swept
 * @param threaded whether a variant uses several threads, none of which may then be tied to a processor
 */
record Heat(String setting, int size, List<Variant> variants, boolean threaded) {
    Heat(String setting, int size, List<Variant> variants) {
        this(setting, size, variants, false);
    }

    /**
     * @param items how many followers, segments or queries one operation handles
     * @param facts what is measured besides time
     */
    record Variant(Entrant entrant, int items, Supplier<Map<String, Double>> facts) {}
}
