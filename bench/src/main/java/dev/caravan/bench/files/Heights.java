package dev.caravan.bench.files;

import java.util.stream.IntStream;

/** The heights of a map's points, which are every third value, and NaN where the file gives none. */
final class Heights {
    static final String LEFT_OUT = "its heights were left out, so lengths are horizontal; --heights makes 3D paths";

    private Heights() {}

    /** Some programs write 0 for no height. */
    static boolean any(double[] values) {
        return IntStream.range(0, values.length / 3).anyMatch(point -> Math.abs(values[3 * point + 2]) > 0);
    }

    static double[] dropped(double[] values) {
        return IntStream.range(0, values.length)
                .filter(at -> at % 3 < 2)
                .mapToDouble(at -> values[at])
                .toArray();
    }

    /** Puts each point with no height on the slope between the nearest that have one. Returns whether there was any. */
    static boolean fillGaps(double[] values) {
        int count = values.length / 3;
        double[] ways = new double[count];
        for (int at = 3; at < values.length; at += 3) {
            ways[at / 3] = ways[at / 3 - 1] + Math.hypot(values[at] - values[at - 3], values[at + 1] - values[at - 2]);
        }
        int[] known = IntStream.range(0, count)
                .filter(point -> !Double.isNaN(values[3 * point + 2]))
                .toArray();
        for (int point = 0, next = 0; point < count; point++) {
            if (Double.isNaN(values[3 * point + 2])) {
                int before = known.length == 0 ? -1 : known[Math.max(0, next - 1)];
                int after = known.length == 0 ? -1 : known[Math.min(known.length - 1, next)];
                double share = before == after
                        ? 0
                        : (ways[point] - ways[before]) / Math.max(1e-300, ways[after] - ways[before]);
                values[3 * point + 2] =
                        before < 0 ? 0 : (1 - share) * values[3 * before + 2] + share * values[3 * after + 2];
            } else {
                next++;
            }
        }
        return known.length < count;
    }
}
