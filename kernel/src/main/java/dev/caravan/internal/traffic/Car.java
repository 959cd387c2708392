package dev.caravan.internal.traffic;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A follower in a train: a wagon, or the engine that all of the wagons hang on. */
final class Car {
    long handle;
    final List<Car> wagons = new ArrayList<>(1);

    int slot;

    @Nullable
    Car leader;

    double behindLeader;
    Car engine = this;
    double behindEngine;
    /** The couplings between it and its engine. */
    int depth;

    /** Of an engine: how far its last wagon is behind it. */
    double extent;

    /** Of an engine: false only if no car of its train has two wagons. */
    boolean forks;

    // Where an engine was before its latest move, along its route.
    double before;
    int lapsBefore;

    /** Whether it set out towards the start of its route, and how often it then turned at an end. */
    boolean wentBack;

    double turns;

    private @Nullable Trail trail;

    Car(long handle, int slot) {
        this.handle = handle;
        this.slot = slot;
    }

    /** Of an engine. */
    Trail trail() {
        if (trail == null) {
            trail = new Trail();
        }
        return trail;
    }

    boolean hasTrail() {
        return trail != null && trail.count > 0;
    }

    void forgetTrail() {
        if (trail != null) {
            trail.clear();
        }
    }

    /** Of two in one train at one place. */
    boolean isAheadOf(Car other) {
        if (behindEngine != other.behindEngine) {
            return behindEngine < other.behindEngine;
        }
        return depth != other.depth ? depth < other.depth : handle < other.handle;
    }
}
