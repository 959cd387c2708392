package dev.caravan.bench.files;

import dev.caravan.bench.base.Problem;
import dev.caravan.bench.base.Text;

/** The limits on a file: far above real files, and checked before the work that they bound. */
final class Limits {
    static final int BYTES = 100_000_000;
    static final int DOCUMENT_BYTES = 32_000_000;
    static final int POINTS = 2_000_000;
    /** Elements of XML, counting each copy that a use makes. */
    static final int ELEMENTS = 200_000;

    static final int PATHS = 200_000;
    static final int GEOJSON_VALUES = 7_000_000;
    static final int JSON_VALUES = 1_000_000;
    static final int DEPTH = 200;

    private Limits() {}

    static void checkDocument(long bytes) {
        check(bytes, DOCUMENT_BYTES, "bytes for a map, a drawing or JSON");
    }

    static void check(long count, long limit, String what) {
        if (count > limit) {
            throw new Problem("it is over the limit of " + Text.number((double) limit) + " " + what);
        }
    }
}
