package dev.caravan.internal.crowd;

import static dev.caravan.internal.crowd.Block.MASK;
import static dev.caravan.internal.loops.Columns.WAY;
import static dev.caravan.internal.loops.Columns.WAY_LOW;

import dev.caravan.internal.track.RouteData;
import dev.caravan.internal.track.TrackData;
import org.jspecify.annotations.Nullable;

/**
 * All that a follower's future depends on besides its track, bit for bit, with nothing of steps or blocks. On the same
 * track the rest follows from it. On other steps the distance is kept, and anchored afresh if it must be. Reused.
 */
public final class FollowerRecord {
    public int mode;
    public boolean facesBack;
    public boolean finished;
    /** It is held on its anchor, and its way is too short to show in the distance. */
    public boolean parked;

    public double anchor;
    public float way;
    public float wayLow;
    public float speed;
    public float speedLow;
    public float factor;
    /** 0 unless it accelerates. */
    public float target;

    public float acceleration;
    public float lane;
    /** Whether a change of lane is under way, and its floats. */
    public boolean changesLane;

    public final float[] laneChange = new float[LaneChanges.FLOATS];
    public boolean resting;
    public int laps;
    public @Nullable RouteData route;
    public int leg;

    public double distance() {
        return parked ? anchor : anchor + ((double) way + wayLow);
    }

    public void read(Crowd crowd, int slot) {
        Block block = crowd.block(slot);
        int i = slot & MASK;
        boolean accelerates = block.accelerates(i);
        mode = block.state(i) & State.MODE;
        facesBack = block.facesBack(i);
        finished = block.has(i, State.FINISHED);
        parked = block.has(i, State.PARKED);
        anchor = block.anchor(i);
        // The frame loop goes on adding to a finished follower's way, which means nothing.
        way = finished ? 0 : block.floats[WAY + i];
        wayLow = finished ? 0 : block.floats[WAY_LOW + i];
        speed = accelerates ? block.changes().speedHigh(i) : block.speed(i);
        speedLow = accelerates ? block.changes().speedLow(i) : 0;
        factor = block.factor(i);
        target = accelerates ? block.changes().target(i) : 0;
        acceleration = accelerates ? block.changes().acceleration(i) : 0;
        lane = block.lane(i);
        LaneChanges change = block.lanes == null ? null : block.lanes.changeOf(i);
        changesLane = change != null;
        if (change != null) {
            change.read(i, laneChange);
        }
        resting = block.isResting(i);
        laps = block.laps.get(i);
        route = block.route(i);
        leg = block.leg(i);
    }

    /** Adds this follower to a crowd, at its distance or at the one that stands for it on a rebuilt track. */
    public void append(Crowd crowd, TrackData track, double distance) {
        int i = crowd.size() & MASK;
        Block block = crowd.append();
        Follower it = crowd.worker.travel.it;
        it.begin((double) speed + speedLow, mode);
        it.setPath(track, route);
        it.setLeg(leg);
        it.place(distance);
        it.resting = resting;
        it.facesBack = it.speed == 0 ? facesBack : it.facesBack;
        it.finished = finished;
        it.factor = factor;
        it.target = target;
        it.acceleration = acceleration;
        it.alignStep();
        if (it.distance == distance() && (parked || anchorServes(it))) {
            block.setWay(i, way, wayLow);
            it.storeAnchor(block, i, anchor, parked);
        } else {
            it.store(block, i);
        }
        if (acceleration != 0) {
            block.changes().setSpeed(i, speed, speedLow);
        }
        block.setLane(i, lane);
        if (changesLane) {
            block.lanes().changes().write(i, block.lanes().offsets, laneChange, 0, 1);
        }
        block.laps.set(i, laps);
    }

    private boolean anchorServes(Follower it) {
        double start = it.track().starts[it.step];
        double end = it.track().starts[it.step + 1];
        // Floats that are not those of a way within this step would put u somewhere else than the distance.
        return it.fitsFloats() && anchor >= start && anchor < end && Math.abs(wayLow) <= (end - start) * 0x1p-21;
    }
}
