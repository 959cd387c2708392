package dev.caravan.internal.traffic;

import dev.caravan.internal.track.LimitTable;
import dev.caravan.internal.track.TrackData;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A track as one crowd's traffic sees it: who is on it, its light, and the roads that lead into it. */
final class Road {
    static final int AMBER = 1;
    static final int RED = 2;

    private static final Road[] NONE = {};
    private static final double SHORT_OF_END = 0.0005;

    final TrackData track;
    final double length;
    /** Where drivers rest at its light. */
    final double stopLine;

    final @Nullable LimitTable limits;
    /** Any that is below the count of roads, and that no other has. */
    int number;

    int lights;

    /** Its place among the roads that have a light on, if it has. */
    int litPlace;
    /** The ends of the list of its followers; see {@link Roster}. */
    int front;

    int rear;
    boolean disordered;

    /** The roads before it on any route. There may be some that no route uses any more. */
    Road[] feeders = NONE;

    Road(TrackData track, int number) {
        this.track = track;
        this.number = number;
        length = track.length();
        stopLine = Math.min(length - Math.min(SHORT_OF_END, length / 1000), Math.nextDown(length));
        limits = track.limitTable();
    }

    void addFeeder(Road feeder) {
        for (Road known : feeders) {
            if (known == feeder) {
                return;
            }
        }
        feeders = Arrays.copyOf(feeders, feeders.length + 1);
        feeders[feeders.length - 1] = feeder;
    }

    void forgetFeeders() {
        feeders = NONE;
    }
}
