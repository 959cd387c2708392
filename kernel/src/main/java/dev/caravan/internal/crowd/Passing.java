package dev.caravan.internal.crowd;

import dev.caravan.internal.loops.Columns;
import dev.caravan.internal.track.TrackData;
import org.jspecify.annotations.Nullable;

/** How the follower whose events are being recorded moves. That gives each event its track, direction and time. */
final class Passing {
    @Nullable
    TrackData track;

    boolean backward;
    /** The distance on this track at which its way would end, if the track went straight on. */
    double goal;

    // At the end of that way: its speed, how fast that grows, and the seconds that the frame goes on after it.
    private double speed;
    private double rate;
    private double after;
    /** The length of the frame. */
    private double most;

    void aim(TrackData on, boolean back, double at) {
        if (track != on) {
            track = on;
        }
        backward = back;
        goal = at;
    }

    void pace(double endSpeed, double growth, double secondsAfter, double seconds) {
        speed = endSpeed;
        rate = growth;
        after = secondsAfter;
        most = seconds;
    }

    /** For a follower that the fast loops have taken through a frame, in which it neither turned nor reached a target. */
    void pace(Block block, int i, float seconds) {
        if (block.accelerates(i)) {
            SpeedChanges changes = block.changes();
            double own = changes.speed(i);
            double growth =
                    Math.copySign(changes.acceleration(i), (changes.target(i) - own) * (block.facesBack(i) ? -1 : 1));
            pace(Math.abs(own) * changes.factor(i), growth * changes.factor(i), 0, Math.abs(seconds));
        } else {
            pace(Math.abs(block.floats[Columns.VELOCITY + i]), 0, 0, Math.abs(seconds));
        }
    }

    /** Solves way = speed·t − rate·t² / 2 for the t since it was at a distance, in the form that does not cancel. */
    float secondsAgo(double distance) {
        double way = backward ? distance - goal : goal - distance;
        double speedThere = rate == 0 ? speed : Math.sqrt(Math.max(0, speed * speed - 2 * rate * way));
        double time = way > 0 && speed + speedThere > 0 ? 2 * way / (speed + speedThere) : 0;
        return (float) (after + time < most ? after + time : most);
    }
}
