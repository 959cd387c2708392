package dev.caravan.internal.frame;

import static dev.caravan.internal.loops.Columns.MASK;
import static dev.caravan.internal.loops.Columns.SIZE;

import dev.caravan.internal.loops.Bits;
import dev.caravan.internal.loops.LoopChoice;
import dev.caravan.internal.math.Checks;
import dev.caravan.internal.motion.Follower;
import dev.caravan.internal.store.Block;
import dev.caravan.internal.store.Lanes;
import dev.caravan.internal.store.Speeds;
import dev.caravan.internal.track.RouteData;
import dev.caravan.internal.track.TrackData;
import dev.caravan.internal.track.TrackEdit;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/** The calls that change followers between frames, by slot and with arguments already checked. Each tells the listener. */
public final class Editor {
    private final Crowd crowd;
    private final Follower added = new Follower();

    public Editor(Crowd crowd) {
        this.crowd = crowd;
    }

    /** Returns the new follower's handle. With a route, the track is its first leg. */
    public long add(TrackData track, @Nullable RouteData route, double distance, float speed, int mode) {
        added.begin(speed, mode);
        added.setPath(track, route, 0);
        added.place(distance);
        return crowd.add(added);
    }

    public void setDistance(int slot, double distance) {
        crowd.open(slot).place(distance);
        crowd.close(slot);
        crowd.listener.jumped(slot);
    }

    public void setRoute(int slot, RouteData route, double distance) {
        crowd.listener.beforeRerouting(slot);
        Follower follower = crowd.open(slot);
        follower.setPath(route.legs[0], route, 0);
        follower.place(distance);
        crowd.close(slot);
        crowd.listener.rerouted(slot);
    }

    public void continueOn(int slot, TrackData track, double leftover) {
        crowd.listener.beforeRerouting(slot);
        crowd.mover.continueOn(crowd.open(slot), track, leftover, crowd.rewinding);
        crowd.close(slot);
        crowd.listener.rerouted(slot);
    }

    public void dash(int slot, double shift) {
        if (shift != 0) {
            crowd.listener.beforeDash(slot, shift);
            crowd.mover.dash(crowd.open(slot), shift);
            crowd.close(slot);
            crowd.listener.afterDash(slot);
        }
    }

    public void setMode(int slot, int mode) {
        Follower follower = crowd.open(slot);
        follower.mode = mode;
        if (mode == Follower.LOOPS && follower.distance == follower.track().length()) {
            follower.placeOnRoute(0);
        }
        crowd.close(slot);
        crowd.listener.modeChanged(slot);
    }

    public void setSpeed(int slot, float speed) {
        Speeds speeds = crowd.block(slot).speeds;
        if (Bits.get(speeds.held, slot & MASK)) {
            crowd.open(slot).setSteadySpeed(speed);
            crowd.close(slot);
        } else {
            speeds.setSteady(slot & MASK, speed, speeds.factor(slot & MASK));
        }
        crowd.listener.changed(slot);
    }

    public void setFactor(int slot, float factor) {
        Speeds speeds = crowd.block(slot).speeds;
        if (Bits.get(speeds.held, slot & MASK) || speeds.accelerates(slot & MASK)) {
            crowd.open(slot).factor = factor;
            crowd.close(slot);
        } else {
            speeds.setSteady(slot & MASK, speeds.speed(slot & MASK), factor);
        }
    }

    public void accelerate(int slot, float target, float acceleration) {
        crowd.listener.accelerating(slot);
        Follower follower = crowd.open(slot);
        follower.target = target;
        follower.acceleration = acceleration;
        crowd.close(slot);
    }

    /** Sets every speed, or refuses them all if one is not finite. The listener is not told. */
    public void setSpeeds(float[] speeds) {
        boolean forward = LoopChoice.loops().areForward(speeds, crowd.size());
        for (int slot = forward ? crowd.size() : 0; slot < crowd.size(); slot++) {
            if (!(Math.abs(speeds[slot]) <= Float.MAX_VALUE)) {
                Checks.finite("speeds[" + slot + "]", speeds[slot]);
            }
        }
        crowd.catchUp();
        for (int first = 0; first < crowd.size(); first += SIZE) {
            Block block = crowd.block(first);
            block.speeds.setAll(speeds, first, block.count, forward);
            crowd.wake(block);
        }
    }

    /** Begins a change of lane. With 0 seconds, the follower is there at once. */
    public void changeLane(int slot, float offset, float seconds) {
        Lanes lanes = crowd.block(slot).lanes;
        if (seconds == 0) {
            lanes.set(slot & MASK, offset);
            crowd.changes.note(slot);
        } else {
            lanes.change(slot & MASK, offset, seconds);
        }
    }

    /** Returns how many were on the old track. Those that shared a route with it share the new one. */
    public int replaceTrack(TrackEdit edit) {
        IdentityHashMap<RouteData, RouteData> editedRoutes = new IdentityHashMap<>(2);
        crowd.catchUp();
        TrackUsers.SlotList users = crowd.trackUsers.of(edit.old);
        int moved = 0;
        for (int k = 0; k < users.count; k++) {
            Follower follower = crowd.open(users.slots[k]);
            RouteData route = follower.route;
            if (route != null && route.hasFrom(0, edit.old) && !editedRoutes.containsKey(route)) {
                editedRoutes.put(route, route.replacing(edit.old, edit.edited));
            }
            boolean onIt = follower.track() == edit.old;
            follower.setPath(
                    onIt ? edit.edited : follower.track(),
                    editedRoutes.containsKey(route) ? editedRoutes.get(route) : route,
                    follower.leg);
            if (onIt) {
                moveOver(follower, edit);
                moved++;
            }
            crowd.close(users.slots[k]);
        }
        crowd.listener.replaced(edit, users.slots, users.count);
        crowd.trackUsers.nowHave(users, edit.edited);
        return moved;
    }

    /** A follower that has finished stays so, unless the edit has put more track beyond the end that held it. */
    private void moveOver(Follower follower, TrackEdit edit) {
        boolean held = follower.held;
        boolean finished = follower.finished;
        follower.place(edit.map(follower.distance));
        follower.held = held;
        follower.wake(crowd.rewinding);
        follower.finished = finished && follower.held == held;
    }
}
