package dev.caravan.internal.crowd;

/**
 * A crowd's time. A follower's progress is derived from the time since it entered its step, so nothing is summed from
 * frame to frame and nothing drifts. The frame loop gets the time as two floats, whose sum is as good as the double.
 */
public final class Clock {
    /** Beyond this many seconds the clock starts again from 0, which keeps {@link #rest} under 0.13 ms. */
    private static final double LIMIT = 4096;

    /** How many steps a follower may cover in the rest. */
    private static final double MAX_SLACK = 4;

    private static final double MAX_RATE = 1e30;

    double now;
    /** The float nearest to now. */
    float coarse;
    /** now − coarse. */
    double rest;
    /** The rest, as the frame loop gets it. */
    float fine;
    /** A follower that covers more steps than this in a second would lose its place in the rounding of floats. */
    double maxRate = MAX_RATE;
    /** The length of the last frame. */
    float seconds;

    long frame;
    public boolean rewinding;

    boolean mustRestartFor(float seconds) {
        return (seconds < 0) != rewinding || (now != 0 && Math.max(Math.abs(now), Math.abs(now + seconds)) > LIMIT);
    }

    public void restart(boolean rewinding) {
        this.rewinding = rewinding;
        set(0);
    }

    void tick(float seconds) {
        this.seconds = seconds;
        frame++;
        set(now + seconds);
    }

    private void set(double time) {
        now = time;
        coarse = (float) time;
        rest = time - coarse;
        fine = (float) rest;
        maxRate = Math.min(MAX_RATE, MAX_SLACK / Math.abs(rest));
    }
}
