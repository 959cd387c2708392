package dev.caravan.internal.math;

/** Binary search among distances that never fall, and may repeat. */
public final class Rising {
    private Rising() {}

    public static int countUpTo(double[] distances, double limit) {
        return countUpTo(distances, limit, 0, distances.length);
    }

    /** How many distances are at most a limit, where that count is known to lie between two others. */
    public static int countUpTo(double[] distances, double limit, int least, int most) {
        int low = least;
        for (int high = most; low < high; ) {
            int middle = (low + high) >>> 1;
            if (distances[middle] <= limit) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    public static int countBelow(double[] distances, double limit) {
        int low = 0;
        for (int high = distances.length; low < high; ) {
            int middle = (low + high) >>> 1;
            if (distances[middle] < limit) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
