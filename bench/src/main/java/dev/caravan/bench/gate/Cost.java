package dev.caravan.bench.gate;

import dev.caravan.bench.base.Text;
import org.jspecify.annotations.Nullable;

/**
 * What one call costs on one side.
 *
 * @param unit always ns/op
 * @param bytes allocated; null if that was not measured
 * @param measuredMs how long each fork was timed, which bounds how rare a cost it can have seen; null if not known
 */
public record Cost(
        double time,
        String unit,
        @Nullable Double bytes,
        @Nullable Double measuredMs) {
    static Cost of(double nanos, @Nullable Double bytes, @Nullable Double measuredMs) {
        return new Cost(nanos, "ns/op", bytes, measuredMs);
    }

    static String duration(double nanos) {
        String[] units = {" ns", " us", " ms", " s"};
        int unit = 0;
        double value = nanos;
        for (; Math.abs(value) >= 1000 && unit < units.length - 1; unit++) {
            value /= 1000;
        }
        return Text.number(value) + units[unit];
    }
}
