package dev.caravan.bench.jmh;

/**
 * What the system has counted for a measuring thread.
 *
 * @param runNanos its time on a processor; 0 if that is not counted
 * @param readyNanos its time waiting for one
 * @param sleeps how often it gave its processor up
 */
record Usage(long runNanos, long readyNanos, long sleeps, boolean asleep) {
    static final Usage NONE = new Usage(0, 0, 0, false);

    Usage since(Usage before) {
        return new Usage(runNanos - before.runNanos, readyNanos - before.readyNanos, sleeps - before.sleeps, asleep);
    }

    /**
     * How much of a turn's timed part went to other programs. A thread that slept only at the turn's end was running or
     * waiting all along. For any other, waiting counts only as far as it cannot have fallen outside the timed part.
     */
    double stolen(double timedNanos, double untimedNanos) {
        if (runNanos <= 0) {
            return 0;
        }
        double notRunning = Math.max(0, timedNanos - runNanos);
        return sleeps <= (asleep ? 1 : 0) ? notRunning : Math.min(notRunning, Math.max(0, readyNanos - untimedNanos));
    }
}
