package dev.caravan.bench.jmh;

import dev.caravan.bench.base.Problem;
import dev.caravan.bench.base.Text;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** JMH's units, as nanoseconds an operation. */
final class Units {
    private static final Map<String, Double> NANOS = Map.of(
            "ns", 1.0, "us", 1e3, "µs", 1e3, "μs", 1e3, "ms", 1e6, "s", 1e9, "min", 60e9, "hr", 3600e9, "day",
            86_400e9);

    private Units() {}

    static DoubleUnaryOperator converter(String mode, String unit) {
        Problem.require(
                Set.of("thrpt", "avgt", "sample", "ss").contains(mode),
                "the mode " + Text.quote(mode) + " is not one of JMH's");
        boolean rate = mode.equals("thrpt");
        Matcher shape = Pattern.compile(rate ? "ops/(.+)" : "(.+)/op").matcher(unit);
        Double nanos = shape.matches() ? NANOS.get(shape.group(1)) : null;
        if (nanos == null) {
            throw new Problem("the unit " + Text.quote(unit) + " does not fit the mode " + mode);
        }
        return score -> {
            Problem.require(score > 0 && Double.isFinite(score), "a score is " + score + ", not a number above 0");
            return rate ? nanos / score : score * nanos;
        };
    }

    /** A time such as "10 s"; one second if it is not known. */
    static double duration(String text) {
        Matcher parts = Pattern.compile("(\\d+) (\\w+)").matcher(text);
        return parts.matches() ? Double.parseDouble(parts.group(1)) * NANOS.getOrDefault(parts.group(2), 1e9) : 1e9;
    }
}
