package dev.caravan.internal.traffic;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A follower in a train: a wagon, or the engine that all of the wagons hang on. */
final class Car {
    long handle;
    final List<Car> wagons = new ArrayList<>(1);
    /** See {@link Roster}. */
    int who;

    @Nullable
    Car leader;

    double behindLeader;
    Car engine = this;
    double behindEngine;
    /** The couplings between it and its engine. */
    int depth;

    // Where an engine was before its latest move, along its route.
    double before;
    int lapsBefore;

    /** Whether it set out towards the start of its route, and how often it then turned at an end. */
    boolean wentBack;

    double turns;

    Car(long handle, int who) {
        this.handle = handle;
        this.who = who;
    }

    /** Of two in one train at one place. */
    boolean isAheadOf(Car other) {
        if (behindEngine != other.behindEngine) {
            return behindEngine < other.behindEngine;
        }
        return depth != other.depth ? depth < other.depth : handle < other.handle;
    }
}
