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
    /** The couplings between this car and its engine. */
    int depth;

    /** How far an engine's last wagon is behind it. */
    double extent;

    /** False only if no car of an engine's train has two wagons. */
    boolean forks;

    // Where an engine was before its latest move, along its route.
    double before;
    int lapsBefore;

    /** Whether an engine set out towards the start of its route, and how often it then turned at an end. */
    boolean wentBack;

    double turns;

    private @Nullable Trail trail;

    Car(long handle, int slot) {
        this.handle = handle;
        this.slot = slot;
    }

    /** The routes that an engine has left. */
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

    /** Whether this car counts as ahead of another of its train that is at the same place. */
    boolean isAheadOf(Car other) {
        if (behindEngine != other.behindEngine) {
            return behindEngine < other.behindEngine;
        }
        return depth != other.depth ? depth < other.depth : handle < other.handle;
    }
}
