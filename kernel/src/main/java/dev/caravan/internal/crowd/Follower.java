package dev.caravan.internal.crowd;

import dev.caravan.internal.track.StepTable;
import dev.caravan.internal.track.TrackData;

/**
 * One follower taken out of its block to be changed: the general, slow way, which knows ends, paces and parking.
 * Load it, change it, store it. An instance is reused, and belongs to one thread.
 */
public final class Follower {
    @SuppressWarnings("NullAway.Init") // Set by load or begin.
    public TrackData track;

    int step;
    public int flags;
    public double distance;
    public double speed;
    public float factor;
    public float target;
    public float acceleration;

    private final Clock clock;
    private final double[] tangent = new double[3];

    Follower(Clock clock) {
        this.clock = clock;
    }

    public void begin(TrackData track, double distance, double speed, int mode) {
        flags = mode;
        factor = 1;
        target = 0;
        acceleration = 0;
        setSpeed(speed);
        place(track, distance);
    }

    void load(Block block, int i, double now) {
        long state = block.state(i);
        track = block.track(i);
        step = State.step(state);
        flags = State.flags(state);
        distance = block.distance(i, now);
        if (has(State.PACED)) {
            SpeedChanges paces = block.paces();
            speed = paces.speeds[i];
            factor = paces.factors[i];
            target = paces.targets[i];
            acceleration = paces.accelerations[i];
        } else {
            speed = State.velocity(state);
            factor = 1;
            target = 0;
            acceleration = 0;
        }
    }

    public boolean has(int flag) {
        return (flags & flag) != 0;
    }

    public void set(int flag, boolean value) {
        flags = value ? flags | flag : flags & ~flag;
    }

    void setSpeed(double value) {
        speed = value;
        if (value != 0) {
            set(State.FACES_BACK, value < 0);
        }
    }

    /** Puts the follower somewhere, with no event. */
    public void place(TrackData onto, double at) {
        track = onto;
        distance = has(State.LOOPS) ? onto.steps.wrap(at) : onto.steps.clamp(at);
        step = onto.steps.search(distance);
        set(State.RESTING, false);
        alignStep();
    }

    /** Brings the step and the flags into line with the distance and the direction of travel. */
    void alignStep() {
        boolean backward = has(State.FACES_BACK) != clock.rewinding;
        step = track.steps.locate(distance, step, backward);
        set(State.BACKWARD, backward);
        set(State.AT_END, distance == (backward ? 0 : track.steps.length));
        set(State.RESTING, has(State.RESTING) && has(State.AT_END) && !has(State.MODE));
    }

    void store(Block block, int i) {
        float velocity = (float) speed;
        set(State.PACED, factor != 1 || acceleration != 0);
        if (has(State.PACED)) {
            block.paces().set(i, speed, factor, target, acceleration);
            velocity = acceleration != 0
                    ? 0
                    : (float) Math.max(-Float.MAX_VALUE, Math.min(Float.MAX_VALUE, speed * factor));
        }
        if (block.tracks[i] != track) {
            block.tracks[i] = track;
        }
        StepTable steps = track.steps;
        double anchor = distance - velocity * clock.rest;

        double inverse = 1 / (steps.starts[step + 1] - steps.starts[step]);
        double rate = velocity * inverse;
        boolean parked =
                velocity == 0 || distance == 0 || distance == steps.length || !(Math.abs(rate) < clock.maxRate);
        set(State.PARKED, parked);
        long state = State.pack(velocity, step, flags);
        if (parked) {
            park(block, i);
            block.setMotion(i, anchor, state, 0.5f, clock.coarse, has(State.FACES_BACK) ? -0f : 0f);
        } else {
            block.loadCubics(i, steps.cubics, step);
            block.setMotion(
                    i, anchor, state, (float) ((anchor - steps.starts[step]) * inverse), clock.coarse, (float) rate);
        }
        block.setRestless(i, acceleration != 0 || (parked && velocity != 0 && !has(State.RESTING)));
    }

    /**
     * Holds the follower on an exact point, at no cost to a frame. It sits at u = ½ of a cubic with no chord and equal
     * tangents: there the tangents' weights cancel exactly, and the slope is −½ of the tangent.
     */
    private void park(Block block, int i) {
        StepTable steps = track.steps;
        double u = steps.progress(step, distance);
        steps.tangent(step, u, tangent);
        for (int axis = 0; axis < steps.dimensions; axis++) {
            float slope = (float) (-2 * tangent[axis]);
            Block.setCubic(block.axes[axis], i, (float) steps.position(step, u, axis), 0, slope, slope);
        }
    }
}
