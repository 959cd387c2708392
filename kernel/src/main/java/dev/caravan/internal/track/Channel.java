package dev.caravan.internal.track;

import java.util.Arrays;

/**
 * A value along a track. For crowds it is also cut into lines in the u of each step, which a follower keeps a copy of.
 * Immutable.
 */
public final class Channel {
    /** A line is four floats: the u at which it starts and ends, its value at the start, and its slope. */
    public static final int START = 0;

    public static final int END = 1;
    public static final int VALUE = 2;
    /** Not finite where floats cannot give the value. */
    public static final int SLOPE = 3;

    public static final int WIDTH = 4;

    /** A follower's u may be off by this much, so this near to a jump in value it asks the doubles. */
    private static final float DOUBT = 0x1p-19f;

    public final float[] lines;

    final Knots knots;

    /** Where the lines of each step start, and one more. */
    private final int[] firsts;

    Channel(Knots knots, StepTable steps) {
        this.knots = knots;
        firsts = new int[steps.count + 1];
        double[] distances = knots.distances;
        float[] all = new float[WIDTH * (steps.count + 2 * distances.length)];
        int at = 0;
        for (int step = 0, knot = 0; step < steps.count; step++) {
            double end = steps.starts[step + 1];
            for (double from = steps.starts[step]; from < end; at += WIDTH) {
                while (knot < distances.length && distances[knot] <= from) {
                    knot++;
                }
                double to = knot < distances.length ? Math.min(end, distances[knot]) : end;
                double start = steps.progress(step, from);
                double value = knots.onPiece(knot, from);
                float slope = (float) ((knots.onPiece(knot, to) - value) / (steps.progress(step, to) - start));
                float u = (float) start;
                if (at > firsts[step] && isJump(knot - 1)) {
                    all[at - WIDTH + END] = Math.max(all[at - WIDTH + START], u - DOUBT);
                    put(all, at, all[at - WIDTH + END], u + DOUBT, 0, Float.NaN);
                    at += WIDTH;
                    u += DOUBT;
                } else if (at > firsts[step]) {
                    u = Math.max(u, all[at - WIDTH + END]);
                }
                put(
                        all,
                        at,
                        u,
                        to == end ? 2 : Math.max(u, (float) steps.progress(step, to)),
                        (float) (value + slope * (u - start)),
                        slope);
                from = to;
            }
            firsts[step + 1] = at;
        }
        lines = Arrays.copyOf(all, at);
    }

    public double at(double distance) {
        return knots.at(distance);
    }

    /** The index of the last line of a step that starts at or before u, or else of its first. */
    public int line(int step, float u) {
        int low = firsts[step];
        for (int high = firsts[step + 1]; high - low > WIDTH; ) {
            int middle = (low + high) >>> 1 & -WIDTH;
            if (lines[middle + START] <= u) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private boolean isJump(int knot) {
        return knot > 0 && knots.distances[knot] == knots.distances[knot - 1];
    }

    private static void put(float[] lines, int at, float start, float end, float value, float slope) {
        lines[at + START] = start;
        lines[at + END] = end;
        lines[at + VALUE] = value;
        lines[at + SLOPE] = slope;
    }
}
