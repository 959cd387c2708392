package dev.caravan;

import static dev.caravan.EndMode.LOOP;
import static dev.caravan.EndMode.PING_PONG;
import static dev.caravan.EndMode.STOP;

import dev.caravan.ModelRoute.Landmark;
import java.util.List;

/** A follower that is moved by the textbook formulas in doubles. It knows nothing of steps, and compares distances. */
final class ModelFollower {
    long handle;
    ModelRoute route;
    EndMode mode;
    double distance;
    double speed;
    float factor = 1;
    float target;
    float acceleration;
    final ModelLane lane = new ModelLane();
    long laps;

    /** A wagon's engine; null for any other follower. */
    ModelFollower engine;

    double behind;
    boolean facesBack;
    boolean finished;
    /** All the way gone since the follower was last put somewhere. */
    double travelled;

    double leftover;
    /** The events so far; null if they are not wanted. */
    List<String> events;

    double length() {
        return route.length();
    }

    private double within(double at) {
        return mode == LOOP ? at - length() * Math.floor(at / length()) : Math.max(0, Math.min(length(), at));
    }

    void place(double at) {
        distance = within(at);
        finished = false;
    }

    void setSpeed(double value, boolean rewinding) {
        speed = value;
        facesBack = value == 0 ? facesBack : value < 0;
        wake(rewinding);
    }

    void wake(boolean rewinding) {
        finished &= distance == (facesBack != rewinding ? 0 : length());
    }

    /** Where the follower would be at its present speed. */
    double distanceAfter(float seconds) {
        if (engine != null) {
            return within(engine.distanceAfter(seconds) - behind);
        }
        ModelFollower copy = new ModelFollower();
        copy.route = route;
        copy.mode = mode;
        copy.distance = distance;
        copy.facesBack = facesBack;
        copy.finished = finished;
        copy.travel(Math.abs((double) ((float) speed * factor) * seconds), seconds < 0, false);
        return copy.distance;
    }

    void move(double by, boolean rewinding) {
        boolean against = by < 0 != facesBack;
        wake(against);
        travel(Math.abs(by), against, against);
        wake(rewinding);
    }

    void followEngine() {
        route = engine.route;
        mode = engine.mode;
        speed = engine.speed;
        facesBack = engine.facesBack;
        travelled = engine.travelled;
        place(engine.distance - behind);
    }

    void advance(float seconds) {
        lane.advance(seconds);
        boolean rewinding = seconds < 0;
        double left = Math.abs(seconds);
        leftover = 0;
        if (acceleration == 0) {
            travel(Math.abs((float) speed * factor) * left, rewinding, false);
            return;
        }
        if (speed * target < 0) {
            left = ramp(0, left, rewinding);
        }
        left = ramp(target, left, rewinding);
        if (speed == target) {
            acceleration = 0;
            travel(Math.abs(speed) * factor * left, rewinding, false);
        }
    }

    /** Returns the time that is left when the goal is reached. */
    private double ramp(double goal, double seconds, boolean rewinding) {
        double time = Math.min(seconds, Math.abs(goal - speed) / acceleration);
        if (time > 0) {
            double end = time < seconds ? goal : speed + Math.signum(goal - speed) * acceleration * time;
            double mean = (speed + end) / 2;
            setSpeed(mean, rewinding);
            speed = end;
            travel(Math.abs(mean) * factor * time, rewinding, false);
        }
        return seconds - time;
    }

    void continueOn(ModelRoute next, double way, boolean rewinding) {
        route = next;
        finished = false;
        leftover = 0;
        enter(facesBack != rewinding);
        long before = laps;
        travel(way, rewinding, false);
        laps = before;
    }

    /** @param knockBack whether an end that is no seam just stops the follower */
    private void travel(double way, boolean rewinding, boolean knockBack) {
        if (mode == LOOP) {
            laps += (long) Math.floor((distance + (facesBack != rewinding ? -way : way)) / length());
        }
        travelled += way;
        double left = events == null && mode != STOP && !knockBack && way > 4 * length() ? way % (2 * length()) : way;
        while (left > 0 && !finished) {
            boolean backward = facesBack != rewinding;
            double room = backward ? distance : length() - distance;
            double to = left < room ? distance + (backward ? -left : left) : backward ? 0 : length();
            pass(to, backward, false);
            if (left < room) {
                return;
            }
            left -= room;
            if (mode == LOOP && room == 0) {
                distance = length(); // Its lap was counted when it came to 0.
            } else if (mode == LOOP) {
                report("LAP");
                enter(backward);
            } else if (knockBack) {
                return;
            } else if (mode == PING_PONG) {
                report("TURNED");
                speed = 0 - speed;
                target = 0 - target;
                facesBack = !facesBack;
            } else {
                report("FINISHED");
                leftover = 0;
                finished = true;
            }
        }
        leftover += left;
    }

    private void enter(boolean backward) {
        distance = backward ? length() : 0;
        pass(distance, backward, true);
    }

    private void pass(double to, boolean backward, boolean fromOutside) {
        List<Landmark> all = route.landmarks();
        for (int k = 0; events != null && k < all.size(); k++) {
            Landmark next = all.get(backward ? all.size() - 1 - k : k);
            double at = next.distance();
            if (fromOutside ? at == to : backward ? at < distance && at >= to : at > distance && at <= to) {
                report(next.name());
            }
        }
        distance = to;
    }

    private void report(String event) {
        if (events != null) {
            events.add(event);
        }
    }
}
