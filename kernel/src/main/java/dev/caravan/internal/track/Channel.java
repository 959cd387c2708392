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

    /**
     * A head is a copy of a step's first line, or one that no u is on if that has no slope; then where the step's lines start
     * and end, as the bits of ints.
     */
    public static final int HEAD = WIDTH + 2;

    /** The head of each step, and then the lines: one array, so that a follower needs one pointer. */
    public final float[] table;

    final Knots knots;

    Channel(Knots knots, StepTable steps) {
        this.knots = knots;

        double[] distances = knots.distances;
        float[] all = new float[(HEAD + WIDTH) * steps.count + 2 * WIDTH * distances.length];
        int at = HEAD * steps.count;
        for (int step = 0, knot = 0; step < steps.count; step++) {
            double end = steps.starts[step + 1];
            int first = at;
            for (double from = steps.starts[step]; from < end; at += WIDTH) {
                while (knot < distances.length && distances[knot] <= from) {
                    knot++;
                }
                double to = knot < distances.length ? Math.min(end, distances[knot]) : end;
                double start = steps.progress(step, from);
                double value = knots.onPiece(knot, from);
                float slope = (float) ((knots.onPiece(knot, to) - value) / (steps.progress(step, to) - start));
                float u = (float) start;
                if (at > first && isJump(knot - 1)) {
                    all[at - WIDTH + END] = Math.max(all[at - WIDTH + START], u - DOUBT);
                    put(all, at, all[at - WIDTH + END], u + DOUBT, 0, Float.NaN);
                    at += WIDTH;
                    u += DOUBT;
                } else if (at > first) {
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
            if (at > first && Math.abs(all[first + SLOPE]) <= Float.MAX_VALUE) {
                System.arraycopy(all, first, all, HEAD * step, WIDTH);
            }
            all[HEAD * step + WIDTH] = Float.intBitsToFloat(first);
            all[HEAD * step + WIDTH + 1] = Float.intBitsToFloat(at);
        }
        table = Arrays.copyOf(all, at);
    }

    public double at(double distance) {
        return knots.at(distance);
    }

    /** The index of the last line of a step that starts at or before u, or else of its first. */
    public static int line(float[] table, int step, float u) {
        int first = Float.floatToRawIntBits(table[HEAD * step + WIDTH]);
        int low = 0;
        int high = (Float.floatToRawIntBits(table[HEAD * step + WIDTH + 1]) - first) / WIDTH;
        // Lines are often equally long, so the first two probes are a guess from u and its neighbour.
        int guess = (int) (u * high);
        for (int round = 0; high - low > 1; round++) {
            int middle = round < 2 ? Math.max(low + 1, Math.min(high - 1, guess)) : (low + high) >>> 1;
            if (table[first + WIDTH * middle + START] <= u) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return first + WIDTH * low;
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
