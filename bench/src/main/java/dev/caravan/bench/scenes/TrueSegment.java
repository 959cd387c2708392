package dev.caravan.bench.scenes;

/** Arc length along a segment by adaptive Simpson's rule in doubles: on purpose not the kernel's method. */
public final class TrueSegment {
    /** Slower than this share of the segment's mean speed is next to a cusp. */
    private static final double CUSP_SPEED = 0.05;

    private static final int CELLS = 32;

    private final Cubic cubic;
    private final double[] sums = new double[CELLS + 1];
    private final double precision;

    public TrueSegment(Cubic cubic) {
        this.cubic = cubic;
        precision = 1e-11 * (cubic.speed(0) + cubic.speed(0.4) + cubic.speed(1));
        for (int i = 0; i < CELLS; i++) {
            sums[i + 1] = sums[i] + between((double) i / CELLS, (i + 1.0) / CELLS);
        }
    }

    public Cubic cubic() {
        return cubic;
    }

    public double length() {
        return sums[CELLS];
    }

    public boolean nextToCusp(double t) {
        return cubic.speed(t) < CUSP_SPEED * length();
    }

    public double distanceAt(double t) {
        int cell = (int) (t * CELLS);
        return sums[cell] + between((double) cell / CELLS, t);
    }

    /** The t at a distance, by Newton's method, kept inside a bracket. */
    public double parameterAt(double distance) {
        double low = 0;
        double high = 1;
        double t = Math.max(0, Math.min(1, distance / length()));
        for (int round = 0; round < 60; round++) {
            double miss = distanceAt(t) - distance;
            if (!(Math.abs(miss) > 1e-10 * length())) {
                break;
            }
            low = miss < 0 ? t : low;
            high = miss < 0 ? high : t;
            double next = t - miss / cubic.speed(t);
            t = next > low && next < high ? next : (low + high) / 2;
        }
        return t;
    }

    public double between(double from, double to) {
        return refine(from, to, cubic.speed(from), cubic.speed((from + to) / 2), cubic.speed(to), 0);
    }

    private double refine(double from, double to, double first, double centre, double last, int depth) {
        double middle = (from + to) / 2;
        double left = cubic.speed((from + middle) / 2);
        double right = cubic.speed((middle + to) / 2);
        double coarse = (to - from) * (first + 4 * centre + last) / 6;
        double fine = (to - from) * (first + 4 * left + 2 * centre + 4 * right + last) / 12;
        if (depth == 20 || Math.abs(fine - coarse) <= 15 * precision) {
            return fine + (fine - coarse) / 15;
        }
        return refine(from, middle, first, left, centre, depth + 1)
                + refine(middle, to, centre, right, last, depth + 1);
    }
}
