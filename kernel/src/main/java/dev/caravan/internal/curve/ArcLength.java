package dev.caravan.internal.curve;

/**
 * Lengths along one segment, by adaptive Gauss-Legendre quadrature. The speed has a kink at a cusp, which quadrature
 * can step over unawares, so every integral is first cut at the speed's minima.
 */
public final class ArcLength {
    private static final double INNER_NODE = 0.5384693101056831;
    private static final double OUTER_NODE = 0.906179845938664;
    private static final double CENTRE_WEIGHT = 0.5688888888888889;
    private static final double INNER_WEIGHT = 0.47862867049936647;
    private static final double OUTER_WEIGHT = 0.23692688505618908;
    /** Halving cuts the five-point rule's error about a thousandfold, so the result is far better than this. */
    private static final double AGREEMENT = 1e-11;

    private static final double[] NONE = {};

    public final Segment segment;
    public final double[] slowest;
    public final double total;

    public ArcLength(Segment segment) {
        this.segment = segment;
        slowest = segment.straight ? NONE : segment.slowest();
        total = between(0, 1);
    }

    public double between(double from, double to) {
        if (segment.straight) {
            return segment.chord(from, to);
        }
        double sum = 0;
        double at = from;
        for (double cut : slowest) {
            if (cut > at && cut < to) {
                sum += refine(at, cut, estimate(at, cut), 0);
                at = cut;
            }
        }
        return sum + refine(at, to, estimate(at, to), 0);
    }

    /** The t at a distance from the start, by Newton's method within a bracket. */
    public double parameterAt(double distance) {
        if (distance <= 0 || distance >= total) {
            return distance <= 0 ? 0 : 1;
        }
        double low = 0;
        double high = 1;
        double t = distance / total;
        double miss = between(0, t) - distance;
        for (int step = 0; step < 100; step++) {
            if (Math.abs(miss) <= 1e-13 * total) {
                break;
            }
            low = miss < 0 ? t : low;
            high = miss < 0 ? high : t;
            double next = t - miss / segment.speed(t);
            next = next > low && next < high ? next : (low + high) / 2;
            miss += next > t ? between(t, next) : -between(next, t);
            t = next;
        }
        return t;
    }

    /** One application of the five-point rule: enough for a short stretch with no cusp inside. */
    public double estimate(double from, double to) {
        double half = (to - from) / 2;
        double centre = from + half;
        double inner = segment.speed(centre - half * INNER_NODE) + segment.speed(centre + half * INNER_NODE);
        double outer = segment.speed(centre - half * OUTER_NODE) + segment.speed(centre + half * OUTER_NODE);
        return half * (CENTRE_WEIGHT * segment.speed(centre) + INNER_WEIGHT * inner + OUTER_WEIGHT * outer);
    }

    private double refine(double from, double to, double whole, int depth) {
        double middle = (from + to) / 2;
        double left = estimate(from, middle);
        double right = estimate(middle, to);
        if (depth == 20 || Math.abs(left + right - whole) <= AGREEMENT * segment.hullLength() * (to - from)) {
            return left + right;
        }
        return refine(from, middle, left, depth + 1) + refine(middle, to, right, depth + 1);
    }
}
