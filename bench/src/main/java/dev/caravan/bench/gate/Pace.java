package dev.caravan.bench.gate;

import dev.caravan.bench.jmh.Listing;
import dev.caravan.bench.jmh.Schedule;

/**
 * How long the forks of a row run.
 *
 * @param warmupGiven whether the user chose the warm-up, which then holds for single shots too
 * @param turnsGiven likewise for the turns, which then also stay the same in later looks
 */
public record Pace(Schedule usual, boolean warmupGiven, boolean turnsGiven) {
    static final int LOOKS = 3;

    /** About what it takes to start a pair of JVMs, and to set one of Caravan's rows up in them. */
    private static final double START_SECONDS = 1;

    private static final double OWN_SET_UP_SECONDS = 2.5;
    private static final double HANDOVER_MILLIS = 2;

    /** The second look doubles the turns, and the third also the forks, so that each doubles the pairs so far. */
    Schedule of(Listing row, int look) {
        int warmups = row.isSingleShot() && !warmupGiven ? row.warmupShots() : usual.warmups();
        int turns = turnsGiven
                ? usual.iterations()
                : row.isSingleShot() ? row.shots() : usual.iterations() * (look == 0 ? 1 : 2);
        return new Schedule(
                usual.forks() * Math.max(1, look),
                warmups,
                usual.warmupMillis(),
                turns,
                usual.iterationMillis(),
                usual.patience(),
                usual.pinned());
    }

    /**
     * About how long the first look at a row takes. Nothing is known of a user's set-up, or of a single shot's length.
     */
    double seconds(Listing row, boolean inEarlierFork) {
        double millis = row.isSingleShot()
                ? 0
                : usual.warmups() * usual.warmupMillis() * 1.5
                        + 2 * usual.iterations() * (usual.iterationMillis() + HANDOVER_MILLIS);
        return usual.forks()
                * ((inEarlierFork ? 0 : START_SECONDS)
                        + (OwnChecks.isOwn(row.key()) ? OWN_SET_UP_SECONDS / (inEarlierFork ? 2 : 1) : 0)
                        + millis / 1000);
    }
}
